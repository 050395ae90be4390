#include "platform/folders.hpp"

#include <cstdlib>
#include <fstream>
#include <string>

namespace ridgeline::platform {

namespace fs = std::filesystem;

namespace {

fs::path variable(const char* name) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the game sets no variable
    return text != nullptr ? text : "";
}

fs::path under(const fs::path& folder, const fs::path& rest) { return folder.empty() ? folder : folder / rest; }

#if defined(_WIN32)

constexpr const char* homeVariable = "USERPROFILE";
fs::path usualData() { return under(variable("APPDATA"), "Ridgeline"); }
fs::path usualSettings() { return usualData(); }
fs::path usualPictures() { return under(homeFolder(), "Pictures"); }

#elif defined(__APPLE__)

constexpr const char* homeVariable = "HOME";
fs::path usualData() { return under(homeFolder(), "Library/Application Support/Ridgeline"); }
fs::path usualSettings() { return usualData(); }
fs::path usualPictures() { return under(homeFolder(), "Pictures"); }

#else

constexpr const char* homeVariable = "HOME";

/// The XDG Base Directory Specification says to ignore a relative path.
fs::path xdgFolder(const char* name, const char* usual) {
    const fs::path given = variable(name);
    return given.is_absolute() ? given : under(homeFolder(), usual);
}

fs::path usualData() { return under(xdgFolder("XDG_DATA_HOME", ".local/share"), "ridgeline"); }
fs::path usualSettings() { return under(xdgFolder("XDG_CONFIG_HOME", ".config"), "ridgeline"); }

/// A desktop names it in the user's language, and lists it as XDG_PICTURES_DIR="$HOME/Bilder".
fs::path usualPictures() {
    constexpr std::string_view key = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view home = "$HOME/";
    std::ifstream list{under(xdgFolder("XDG_CONFIG_HOME", ".config"), "user-dirs.dirs")};
    for (std::string line; std::getline(list, line);) {
        if (!line.starts_with(key)) continue;
        const std::string named = line.substr(key.size(), line.rfind('"') - key.size());
        if (named.starts_with('/')) return named;
        if (named.starts_with(home) && named != home) return under(homeFolder(), named.substr(home.size()));
    }
    return under(homeFolder(), "Pictures");
}

#endif

fs::path chosenOr(const fs::path& usual) {
    const fs::path chosen = variable("RIDGELINE_HOME");
    return chosen.empty() ? usual : chosen;
}

}  // namespace

fs::path homeFolder() { return variable(homeVariable); }

fs::path savesFolder() { return under(chosenOr(usualData()), "saves"); }

fs::path heightmapLocationsFolder() { return under(chosenOr(usualData()), "heightmap-locations"); }

fs::path settingsFolder() { return chosenOr(usualSettings()); }

fs::path photosFolder() {
    std::error_code ignored;
    const fs::path pictures = usualPictures();
    if (variable("RIDGELINE_HOME").empty() && fs::is_directory(pictures, ignored)) return pictures / "Ridgeline";
    return under(chosenOr(usualData()), "photos");
}

}  // namespace ridgeline::platform
