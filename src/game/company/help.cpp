#include "game/company/help.hpp"

#include <algorithm>
#include <ranges>

#include "core/bearing.hpp"

namespace ridgeline::game {

const Companion* belayerOf(const Character& climber, const Abilities& can, const Company& company) {
    constexpr double handReach = 10;  // Metres, like the next.
    constexpr double ropeReach = 50;
    if (climber.mode != MovementMode::climbing) return nullptr;
    for (const auto& [number, companion] : company.companions) {
        const std::optional<Character>& body = companion.body;
        const bool isPlanted = body && (body->mode == MovementMode::standing || body->mode == MovementMode::sitting) &&
                               glm::length(body->velocity) < 1;
        if (isPlanted && body->feet.y > climber.feet.y &&
            glm::distance(body->feet, climber.feet) <
                (can.hasRope || companion.profile.hasRope ? ropeReach : handReach))
            return &companion;
    }
    return nullptr;
}

Tuning withHelp(Tuning tuning, const Character& body, const Company& company) {
    constexpr double sideBySideWithin = 15;  // Metres.
    tuning.isBelayed = belayerOf(body, tuning.abilities, company) != nullptr;
    tuning.isAccompanied = std::ranges::any_of(company.companions | std::views::values, [&](const Companion& each) {
        return each.body && glm::distance(each.body->feet, body.feet) < sideBySideWithin;
    });
    return tuning;
}

std::optional<glm::dvec2> nearerCamp(glm::dvec2 place, glm::dvec2 ownCamp, const Company& company) {
    std::optional<glm::dvec2> nearest;
    for (const auto& [number, companion] : company.companions) {
        const std::optional<glm::dvec3>& camp = companion.profile.camp;
        if (camp && glm::distance(flat(*camp), place) < glm::distance(nearest.value_or(ownCamp), place))
            nearest = flat(*camp);
    }
    return nearest;
}

bool areAllSitting(const Company& company) {
    return std::ranges::all_of(company.companions | std::views::values, [](const Companion& each) {
        return each.body && each.body->mode == MovementMode::sitting;
    });
}

}  // namespace ridgeline::game
