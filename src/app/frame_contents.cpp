#include "app/frame_contents.hpp"

namespace ridgeline::app {
namespace {

bool holdsEye(const glm::dvec3& feet, const glm::dvec3& eye) {
    constexpr double hiddenWithinMetres = 0.75;
    return glm::distance(eye, feet + glm::dvec3{0, game::bodyHeight * 0.75, 0}) < hiddenWithinMetres;
}

}  // namespace

models::Signals signalsOf(const game::Journal& journal) {
    models::Signals signals;
    for (const game::Entry& entry : journal.entries) {
        if (entry.known == game::Discovery::lit) signals.lit.emplace_back(entry.place.x, entry.place.z);
    }
    for (const game::FoundWonder& wonder : journal.logbook.wonders) {
        if (wonder.featherTaken) signals.claimed.push_back(wonder.place);
    }
    for (const Place& goal : game::goalsOf(journal)) {
        if (goal.kind == PlaceKind::beacon) signals.goals.emplace_back(goal.x, goal.height, goal.z);
    }
    if (const std::optional<game::Journey>& journey = journal.logbook.journey;
        journal.logbook.onJourney() && journey->isHomeward())
        signals.goals.push_back(game::homeOf(*journey));
    return signals;
}

std::optional<render::Avatar> ownAvatarOf(const game::GameState& game, const glm::dvec3& eye) {
    const game::Player& subject = game.local().subject();
    const game::Logbook& logbook = game.journal().logbook;
    const glm::dvec3 feet = subject.shown().feet;
    if (subject.flying() || holdsEye(feet, eye)) return std::nullopt;
    render::Avatar avatar{feet, subject.pose().rig};
    avatar.rig.coat = game::colourOf(game.company().self);
    avatar.rig.carriesParcel = logbook.parcel.has_value();
    // On a journey it has to be earned. Anyone else takes one out at dusk.
    avatar.rig.carriesLantern =
        logbook.onJourney() ? logbook.journey->has(game::Tool::lantern) : game.environment().sun().y < 0.06;
    return avatar;
}

std::vector<render::Avatar> otherAvatarsOf(const game::GameState& game, const glm::dvec3& eye) {
    constexpr glm::vec3 rivalsCoat{0.04f, 0.16f, 0.6f};
    std::vector<render::Avatar> avatars;
    const auto add = [&](const std::optional<game::Character>& body, const std::optional<game::Pose>& pose,
                         glm::vec3 coat) {
        if (!body || !pose || holdsEye(body->feet, eye)) return;
        avatars.push_back({body->feet, pose->rig});
        avatars.back().rig.coat = coat;
    };
    const game::Rival& rival = game.local().guide.rival();
    add(rival.body(), rival.pose(), rivalsCoat);
    for (const auto& [number, companion] : game.company().companions)
        add(companion.body, companion.drawn.pose(), game::colourOf(number));
    return avatars;
}

std::vector<models::CampView> campsOf(const game::GameState& game) {
    std::vector<models::CampView> camps;
    const auto add = [&](const std::optional<glm::dvec3>& foot) {
        if (!foot) return;
        const bool isNear = glm::distance(flat(*foot), game.here()) < game::posedOnGroundWithin;
        camps.push_back({*foot, isNear ? game.ground().at(flat(*foot)).slope : glm::dvec2{0}});
    };
    if (game.journal().logbook.onJourney()) add(game.journal().logbook.journey->camp);
    for (const auto& [number, companion] : game.company().companions) add(companion.profile.camp);
    return camps;
}

}  // namespace ridgeline::app
