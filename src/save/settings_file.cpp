#include "save/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <variant>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "game/company/company.hpp"
#include "io/line_reader.hpp"
#include "io/toml.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::save {
namespace {

constexpr int settingsFormat = 1;

struct Setting {
    std::string_view key;
    std::variant<double Settings::*, bool Settings::*, std::string Settings::*> member;
    double low = 0;
    double high = 0;
    std::string_view choices = "false, true";

    [[nodiscard]] std::size_t choiceIn(std::string_view text) const {
        const std::vector<std::string_view> names = io::splitAndTrim(choices, ",");
        return indexAmong(text, {names.begin(), names.end()}, key);
    }

    void read(std::string_view text, double& value) const { value = io::numberWithin(key, text, low, high); }
    void read(std::string_view text, bool& value) const { value = choiceIn(text) == 1; }
    void read(std::string_view text, std::string& value) const {
        value = choices.empty() ? game::checkedWords(key, text, game::longestPlayerName)
                                : std::string{io::splitAndTrim(choices, ",")[choiceIn(text)]};
    }

    [[nodiscard]] std::string line(double value) const {
        return fmt::format("{} = {}  # {} to {}\n", key, toText(std::clamp(value, low, high)), low, high);
    }
    [[nodiscard]] std::string line(bool value) const { return fmt::format("{} = {}\n", key, value); }
    [[nodiscard]] std::string line(const std::string& value) const {
        return fmt::format("{} = {}  # {}\n", key, io::tomlString(value), choices.empty() ? "any words" : choices);
    }
};

constexpr std::array settingsTable{
    Setting{"sensitivity", &Settings::sensitivity, 0.1, 5},
    Setting{"invert_look", &Settings::invertLook},
    Setting{"capture_mouse", &Settings::captureMouse},
    Setting{"camera_follows", &Settings::cameraFollows},
    Setting{"field_of_view", &Settings::fieldOfView, 40, 100},
    Setting{"fixed_field_of_view", &Settings::fixedFieldOfView},
    Setting{"camera_sways", &Settings::cameraSways},
    Setting{"flashes", &Settings::flashes},
    Setting{"toggle_sprint", &Settings::toggleSprint},
    Setting{"on_screen_controls", &Settings::onScreenControls, 0, 0, "auto, on, off"},
    Setting{"vertical_sync", &Settings::verticalSync},
    Setting{"frame_limit", &Settings::frameLimit, 0, 500},
    Setting{"quality", &Settings::quality, 0, 0, "auto, low, medium, high"},
    Setting{"interface_scale", &Settings::interfaceScale, 0.5, 3},
    Setting{"volume", &Settings::volume, 0, 1},
    Setting{"muted", &Settings::muted},
    Setting{"corner_map", &Settings::cornerMap},
    Setting{"gentle", &Settings::gentle},
    Setting{"name", &Settings::name, 0, 0, ""},
};

void readSetting(const io::TomlPair& pair, Settings& settings) {
    std::vector<std::string> keys;
    for (const Setting& setting : settingsTable) keys.emplace_back(setting.key);
    const Setting& setting = settingsTable.at(indexAmong(pair.key, keys, "key"));
    std::visit([&](auto member) { setting.read(pair.text, settings.*member); }, setting.member);
}

/// Leaves out each line that cannot be parsed, up to a few.
io::Toml readableLines(std::string_view bytes, const std::string& source, std::vector<std::string>& faults) {
    constexpr int maxLeftOut = 10;
    std::vector<std::string> lines;
    std::istringstream in{std::string{bytes}};
    for (io::LineReader reader{in, source}; std::optional<std::string> line = reader.nextWithComments();)
        lines.push_back(std::move(*line));
    for (int leftOut = 0;; ++leftOut) {
        try {
            return {fmt::format("{}\n", fmt::join(lines, "\n")), source, settingsFormat};
        } catch (const io::LineError& error) {
            if (leftOut == maxLeftOut || error.line - 1 >= lines.size()) throw;
            faults.emplace_back(error.what());
            lines[error.line - 1].clear();
        }
    }
}

}  // namespace

std::string settingsText(const Settings& settings) {
    std::string text = fmt::format("# Ridgeline's settings.\nformat = {}\n\n", settingsFormat);
    for (const Setting& setting : settingsTable) {
        text += std::visit([&](auto member) { return setting.line(settings.*member); }, setting.member);
    }
    if (!settings.keys.empty()) text += "\n[keys]\n";
    for (const auto& [action, key] : settings.keys)
        text += fmt::format("{} = {}\n", io::tomlString(action), io::tomlString(key));
    return text;
}

Settings readSettings(std::string_view bytes, const std::string& source, std::vector<std::string>& faults) {
    const auto tryOrRecordFault = [&](const auto& read) {
        try {
            read();
        } catch (const io::NewerFormat&) {
            throw;
        } catch (const InputError& error) {
            faults.emplace_back(error.what());
        }
    };
    Settings settings;
    tryOrRecordFault([&] {
        const io::Toml file = readableLines(bytes, source, faults);
        for (const io::TomlPair& pair : file.top().pairs) {
            // onLine adds the file and the line to any InputError.
            tryOrRecordFault([&] { file.onLine(pair.line, [&] { readSetting(pair, settings); }); });
        }
        // [keys] maps an action's name to the key that it has been moved to. `refuse` throws InputError.
        for (const io::TomlTable& table : file.tables()) {
            if (table.name != "keys") file.refuse(table.line, "unknown table " + inQuotes(table.name));
            for (const io::TomlPair& pair : table.pairs) {
                // These keys are written back one to a line, where the TOML reader would take one named "format" for
                // the file's version. Whether a name is really an action's is checked later, by input::Bindings.
                if (pair.key.empty() || pair.key == "format" ||
                    pair.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_- ") != std::string::npos) {
                    file.refuse(pair.line, inQuotes(pair.key) + " is not the name of an action");
                }
                settings.keys[pair.key] = pair.text;
            }
        }
    });
    return settings;
}

Settings withChanges(Settings theirs, const Settings& before, const Settings& after) {
    const auto carry = [&](auto member) {
        if (after.*member != before.*member) theirs.*member = after.*member;
    };
    for (const Setting& setting : settingsTable) std::visit(carry, setting.member);
    carry(&Settings::keys);
    return theirs;
}

}  // namespace ridgeline::save
