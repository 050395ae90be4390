#include "input/replay_script.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "game/company/company.hpp"
#include "io/line_reader.hpp"
#include "io/output_paths.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::input {
namespace {

ActionSet keysFrom(std::string_view text) {
    static const std::vector<std::string> names{keyNames.begin(), keyNames.end()};
    ActionSet keys;
    for (const std::string_view name : io::splitAndTrim(text, "+"))
        keys.add(static_cast<Action>(indexAmong(name, names, "key")));
    if (keys == ActionSet{}) throw InputError{"name a key, such as W or W+Shift"};
    return keys;
}

Step holdFrom(std::string_view text) {
    const std::size_t gap = text.find_last_of(" \t");
    if (gap == std::string_view::npos) throw InputError{"hold takes keys and seconds, as in: hold W+Shift 60"};
    return steps::Hold{keysFrom(text.substr(0, gap)), io::numberWithin("hold", text.substr(gap + 1), 0, longestStep)};
}

Step setFrom(std::string_view text) { return steps::Set{io::parameterFrom("set", text)}; }

/// Returns a step that takes no argument, and throws InputError if it was given one.
Step withoutArgument(std::string_view name, std::string_view text, Step step) {
    if (!text.empty()) throw InputError{fmt::format("{} takes nothing after it, but has {}", name, inQuotes(text))};
    return step;
}

/// Strips the double quotes from around a name, if it has them.
std::string_view unquoted(std::string_view text) {
    return text.size() > 2 && text.front() == '"' && text.back() == '"' ? text.substr(1, text.size() - 2) : text;
}

Step openFrom(std::string_view text) {
    if (text.empty()) throw InputError{"open takes a file or a code, as in: open world.toml"};
    return steps::Open{std::string{unquoted(text)}};
}

Step shotFrom(std::string_view text) {
    text = unquoted(text);
    if (!lowered(text).ends_with(".png")) throw InputError{"shot takes a PNG file's name, as in: shot view.png"};
    io::requireWritable(text);
    return steps::Shot{text};
}

Step ghostFrom(std::string_view text) {
    text = unquoted(text);
    if (!lowered(text).ends_with(".ghost"))
        throw InputError{"ghost takes a ghost file's name, as in: ghost mine.ghost"};
    io::requireWritable(text);
    return steps::Ghost{text};
}

struct Verb {
    std::string_view name;
    Step (*read)(std::string_view rest);
};

constexpr std::array verbs{
    Verb{"look", [](std::string_view text) -> Step { return steps::Look{io::lookFrom("look", text)}; }},
    Verb{"hold", holdFrom},
    Verb{"press", [](std::string_view text) -> Step { return steps::Hold{keysFrom(text), 0}; }},
    Verb{"wait",
         [](std::string_view text) -> Step { return steps::Hold{{}, io::numberWithin("wait", text, 0, longestStep)}; }},
    Verb{"teleport", [](std::string_view text) -> Step { return steps::Teleport{io::placeFrom("teleport", text)}; }},
    Verb{"set", setFrom},
    Verb{"speed",
         [](std::string_view text) -> Step {
             return steps::Speed{io::numberWithin("speed", text, game::slowestFlight, game::fastestFlight)};
         }},
    Verb{"time", [](std::string_view text) -> Step { return steps::Time{io::hoursFrom("time", text)}; }},
    Verb{"open", openFrom},
    Verb{"return", [](std::string_view text) { return withoutArgument("return", text, steps::Return{}); }},
    Verb{"settle", [](std::string_view text) { return withoutArgument("settle", text, steps::Settle{}); }},
    Verb{"shot", shotFrom},
    Verb{"journey", [](std::string_view text) { return withoutArgument("journey", text, steps::Journey{}); }},
    Verb{"ghost", ghostFrom},
    Verb{"say",
         [](std::string_view text) -> Step { return steps::Say{game::checkedWords("say", text, game::longestChat)}; }},
};

}  // namespace

Step stepFrom(std::string_view line) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        all.reserve(verbs.size());
        for (const Verb& verb : verbs) all.emplace_back(verb.name);
        return all;
    }();
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return verbs.at(indexAmong(word, names, "step")).read(trimmed(line.substr(word.size())));
}

std::vector<Step> readScript(std::istream& in, const std::string& source) {
    io::LineReader lines{in, source};
    std::vector<Step> script;
    while (const std::optional<std::string> line = lines.next()) {
        try {
            if (script.size() == maxSteps) throw InputError{fmt::format("a script holds at most {} steps", maxSteps)};
            script.push_back(stepFrom(*line));
        } catch (const InputError& error) {
            throw InputError{lines.where() + ": " + error.what()};
        }
    }
    return script;
}

}  // namespace ridgeline::input
