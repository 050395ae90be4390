#include "ui/screens/map_places.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {

/// Returns the places of the squares in view that have been searched, by rank, and asks for the other squares.
std::vector<Place> MapPlaces::gather(const Projection& projection, UiJobs& uiJobs) {
    constexpr std::size_t maxSquares = 4000;
    const map::Naming naming = map::namingAt(projection.metresPerUnit);
    if (naming == map::Naming::nothing) return {};
    if (squares_->size() > maxSquares) squares_->clear();
    std::vector<Place> places;
    for (const glm::i64vec2 cell : projection.cellsInView(map::searchSize(naming))) {
        const Square square{naming, cell.x, cell.y};
        if (const auto found = squares_->find(square); found != squares_->end()) {
            places.insert(places.end(), found->second.begin(), found->second.end());
            continue;
        }
        const std::uint64_t id = hashOf(hashOf(static_cast<std::uint64_t>(naming), "places"), cell.x, cell.y);
        uiJobs.request(id, [terrain = *terrain_, naming, cell, square, owner = std::weak_ptr{squares_}] {
            return [owner, square, found = map::placesToName(terrain, naming, cell.x, cell.y)] {
                if (const auto squares = owner.lock()) squares->emplace(square, found);
            };
        });
    }
    std::ranges::sort(places, map::outranks);
    return places;
}

void MapPlaces::draw(const Status& status, const Projection& projection, float left, UiJobs& uiJobs) {
    if (!terrain_ || !sameLand(*terrain_, *status.terrain)) {
        terrain_ = *status.terrain;
        squares_ = std::make_shared<Squares>();
    }
    const game::Journal& journal = status.journal();
    std::vector<Place> places;
    for (const game::Entry& entry : journal.entries) {
        const glm::vec2 point = projection.toScreen({entry.place.x, entry.place.z});
        if (glm::clamp(point, glm::vec2{0}, displaySize()) == point) places.push_back(entry.place);
    }
    std::ranges::sort(places, map::outranks);
    std::ranges::stable_partition(places, [&](const Place& place) { return journal.isLit(place); });
    for (const Place& goal : game::goalsOf(journal)) places.insert(places.begin(), goal);
    const std::size_t known = places.size();
    // A place may now be listed twice. The layout drops the second, since the first has taken its room.
    if (status.game->freedoms().wholeMap) std::ranges::move(gather(projection, uiJobs), std::back_inserter(places));

    constexpr double coarsestBeaconScale = 12;
    const map::Page page{.from = {left, 0},
                         .to = displaySize(),
                         .em = ems(1),
                         .pointOf = [&](const Place& place) { return projection.toScreen({place.x, place.z}); },
                         .widthOf = [](std::string_view words) { return textSize(words).x; },
                         .favoured = known,
                         .keepsBeaconSigns = projection.metresPerUnit <= coarsestBeaconScale};
    for (const map::Label& label : map::layOutLabels(places, page)) {
        const bool inJournal = label.place < places.data() + known && !label.words.empty();
        const glm::vec2 padding{ems(0.25f), ems(0.1f)};
        if (inJournal)
            ImGui::GetWindowDrawList()->AddRectFilled(
                im(label.corner - padding), im(label.corner + label.size + padding), faded(slate, 0.8f), ems(0.3f));
        drawSign(label.point, *label.place, journal);
        drawText(label.corner, label.words,
                 inJournal ? TextStyle{.colour = amber}
                           : TextStyle{.colour = packed(map::signOf(label.place->kind).ink),
                                       .halo = faded(packed(map::haloColour), 0.62f)});
    }
}

}  // namespace ridgeline::ui
