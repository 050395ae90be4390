#include "game/company/company.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/toml.hpp"

namespace ridgeline::game {

std::string checkedWords(std::string_view what, std::string_view typed, std::size_t longest) {
    std::string words = printable(trimmed(typed));
    if (words.size() > longest) throw InputError{fmt::format("{} may have {} bytes at most", what, longest)};
    try {
        std::ignore = io::tomlString(words);
    } catch (const InputError&) {
        throw InputError{fmt::format("{} must be in UTF-8", what)};
    }
    return words;
}

glm::vec3 colourOf(PlayerNumber player) {
    constexpr std::array<glm::vec3, 10> colours{{{0.72f, 0.13f, 0.035f},
                                                 {0.03f, 0.3f, 0.72f},
                                                 {0.85f, 0.6f, 0.03f},
                                                 {0.42f, 0.1f, 0.62f},
                                                 {0.03f, 0.52f, 0.42f},
                                                 {0.85f, 0.22f, 0.45f},
                                                 {0.75f, 0.75f, 0.7f},
                                                 {0.32f, 0.6f, 0.05f},
                                                 {0.25f, 0.62f, 0.85f},
                                                 {0.3f, 0.14f, 0.05f}}};
    return colours.at(player % colours.size());
}

void Company::update(double seconds, const glm::dvec3& viewer, const Ground* ground) {
    constexpr std::size_t mostPosed = 16;  // The nearest, so that a crowd cannot slow a frame.
    std::multimap<double, Companion*> byDistance;
    for (auto& [number, companion] : companions) {
        companion.motion.advance(seconds);
        companion.sinceChirp += seconds;
        companion.body = companion.motion.body();
        if (companion.body && ground != nullptr)
            byDistance.emplace(glm::distance(companion.body->feet, viewer), &companion);
    }
    std::size_t rank = 0;
    for (const auto& [metres, companion] : byDistance) {
        // The rest keep their last pose, but are given a first one in turn.
        if (rank < mostPosed || (rank == mostPosed && !companion->drawn.pose())) {
            companion->drawn.update(*companion->body, viewer, *ground, seconds);
            ++rank;
        }
    }
}

void Company::addChat(ChatLine line) {
    constexpr std::size_t mostKept = 50;
    if (chat.size() == mostKept) chat.pop_front();
    chat.push_back(std::move(line));
}

}  // namespace ridgeline::game
