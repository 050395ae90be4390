#include "input/gamepad_mappings.hpp"

#include <fmt/format.h>
#include <utility>

#include <algorithm>
#include <sstream>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"
#include "platform/folders.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::input {
namespace {

constexpr std::size_t guidDigits = 32;
constexpr std::size_t largestMappingsFile = std::size_t{8} << 20U;  ///< Bytes. The whole database is under 1 MB.

void appendMappings(const std::string& text, const std::string& source, std::string& mappings, game::Notices& notices) {
    std::istringstream in{text};
    io::LineReader lines{in, source};
    bool complained = false;
    while (const std::optional<std::string> whole = lines.nextWithComments()) {
        std::string line{trimmed(*whole)};
        // The database has one line for Windows that goes by a name, which GLFW has built in.
        if (line.empty() || line.starts_with('#') || line.starts_with("xinput,")) continue;
        const bool startsWithGuid =
            line.find_first_not_of("0123456789abcdefABCDEF") == guidDigits && line[guidDigits] == ',';
        if (startsWithGuid && line.find(':') != std::string::npos) {
            // SDL 2.26 and later put a checksum of the pad's name here, where GLFW's identifier has zeros.
            // The GUID's first four hex digits are the bus, whose high byte is 0, and the next four are that checksum.
            if (line.substr(2, 2) == "00") line.replace(4, 4, "0000");
            mappings += line + '\n';
        } else if (!std::exchange(complained, true)) {
            notices.add(lines.where() + ": this is not a gamepad's mapping, and is left out",
                        game::Notice::Kind::trouble);
        }
    }
}

}  // namespace

std::filesystem::path gamepadMappingsFile() { return platform::settingsFolder() / "gamecontrollerdb.txt"; }

std::string gamepadMappings(const std::filesystem::path& file, std::string_view variable, game::Notices& notices) {
    std::string mappings;
    const auto add = [&](const std::string& source, const auto& read) {
        try {
            appendMappings(read(), source, mappings, notices);
        } catch (const InputError& error) {
            notices.add(error.what(), game::Notice::Kind::trouble);
        }
    };
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored)) {
        add(file.string(), [&] {
            std::string bytes = io::firstBytesOf(file, largestMappingsFile + 1);
            if (bytes.size() > largestMappingsFile)
                throw InputError{file.string() + " is larger than 8 MiB, and is left out"};
            return bytes;
        });
    }
    add("SDL_GAMECONTROLLERCONFIG", [&] { return std::string{variable}; });
    return mappings;
}

std::string unmappedPadAdvice(std::string_view name, std::string_view guid) {
    return fmt::format("The gamepad {} has no mapping. Add a line for {} to {}, or set SDL_GAMECONTROLLERCONFIG",
                       inQuotes(name), guid, gamepadMappingsFile().string());
}

}  // namespace ridgeline::input
