#include "platform/folders.hpp"

#include <cstdlib>
#include <fstream>
#include <string>

namespace ridgeline::platform {

namespace fs = std::filesystem;

namespace {

fs::path environmentPath(const char* name) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the game sets no variable
    return text != nullptr ? text : "";
}

fs::path joinUnlessEmpty(const fs::path& folder, const fs::path& rest) {
    return folder.empty() ? folder : folder / rest;
}

#if defined(_WIN32)

constexpr const char* homeVariable = "USERPROFILE";
fs::path usualData() { return joinUnlessEmpty(environmentPath("APPDATA"), "Ridgeline"); }
fs::path usualSettings() { return usualData(); }
fs::path usualPictures() { return joinUnlessEmpty(homeFolder(), "Pictures"); }

#elif defined(__APPLE__)

constexpr const char* homeVariable = "HOME";
fs::path usualData() { return joinUnlessEmpty(homeFolder(), "Library/Application Support/Ridgeline"); }
fs::path usualSettings() { return usualData(); }
fs::path usualPictures() { return joinUnlessEmpty(homeFolder(), "Pictures"); }

#else

constexpr const char* homeVariable = "HOME";

/// The XDG Base Directory Specification says to ignore a relative path.
fs::path xdgFolder(const char* name, const char* usual) {
    const fs::path given = environmentPath(name);
    return given.is_absolute() ? given : joinUnlessEmpty(homeFolder(), usual);
}

fs::path usualData() { return joinUnlessEmpty(xdgFolder("XDG_DATA_HOME", ".local/share"), "ridgeline"); }
fs::path usualSettings() { return joinUnlessEmpty(xdgFolder("XDG_CONFIG_HOME", ".config"), "ridgeline"); }

/// A desktop names it in the user's language, and lists it as XDG_PICTURES_DIR="$HOME/Bilder".
fs::path usualPictures() {
    constexpr std::string_view key = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view home = "$HOME/";
    std::ifstream list{joinUnlessEmpty(xdgFolder("XDG_CONFIG_HOME", ".config"), "user-dirs.dirs")};
    for (std::string line; std::getline(list, line);) {
        if (!line.starts_with(key)) continue;
        const std::string named = line.substr(key.size(), line.rfind('"') - key.size());
        if (named.starts_with('/')) return named;
        if (named.starts_with(home) && named != home) return joinUnlessEmpty(homeFolder(), named.substr(home.size()));
    }
    return joinUnlessEmpty(homeFolder(), "Pictures");
}

#endif

fs::path ridgelineHomeOr(const fs::path& usual) {
    const fs::path chosen = environmentPath("RIDGELINE_HOME");
    return chosen.empty() ? usual : chosen;
}

}  // namespace

fs::path homeFolder() { return environmentPath(homeVariable); }

fs::path savesFolder() { return joinUnlessEmpty(ridgelineHomeOr(usualData()), "saves"); }

fs::path heightmapLocationsFolder() { return joinUnlessEmpty(ridgelineHomeOr(usualData()), "heightmap-locations"); }

fs::path startsFolder() { return joinUnlessEmpty(ridgelineHomeOr(usualData()), "starts"); }

fs::path logFile() { return joinUnlessEmpty(ridgelineHomeOr(usualData()), "log.txt"); }

fs::path settingsFolder() { return ridgelineHomeOr(usualSettings()); }

fs::path photosFolder() {
    std::error_code ignored;
    const fs::path pictures = usualPictures();
    if (environmentPath("RIDGELINE_HOME").empty() && fs::is_directory(pictures, ignored)) return pictures / "Ridgeline";
    return joinUnlessEmpty(ridgelineHomeOr(usualData()), "photos");
}

}  // namespace ridgeline::platform
