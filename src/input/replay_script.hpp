// Replay scripts: one step a line.
#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <variant>
#include <vector>

#include "input/actions.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::input {

inline constexpr double longestStep = 86400;  ///< Seconds.
inline constexpr std::size_t maxSteps = 1'000'000;

namespace steps {

/// `hold` and `wait`; and `press`, which lasts one frame.
struct Hold {
    ActionSet keys;
    double seconds = 0;
};
struct Look {
    ridgeline::Look look;
};
struct Teleport {
    glm::dvec2 place;
};
struct Set {
    io::ParameterValue setting;
};
struct Speed {
    double metresASecond;
};
struct Time {
    double hours;
};
struct Open {
    std::string text;  ///< A path or a code.
};
struct Return {};
struct Journey {};
struct Say {
    std::string words;
};
struct Ghost {
    std::filesystem::path file;
};
struct Settle {};
struct Shot {
    std::filesystem::path file;
};

}  // namespace steps

using Step = std::variant<steps::Hold, steps::Look, steps::Teleport, steps::Set, steps::Speed, steps::Time, steps::Open,
                          steps::Return, steps::Journey, steps::Ghost, steps::Say, steps::Settle, steps::Shot>;

/// Reads one line of a script, which has no comment. Throws InputError.
[[nodiscard]] Step stepFrom(std::string_view line);

/// Reads it all before anything runs. Throws InputError, naming `source` and the line.
[[nodiscard]] std::vector<Step> readScript(std::istream& in, const std::string& source);

}  // namespace ridgeline::input
