#include "ui/screens/journal_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "game/expedition/tools.hpp"
#include "game/modes/daily.hpp"
#include "ui/hud/announcements.hpp"
#include "ui/screens/journey_cards.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"
#include "world/world_file.hpp"

namespace ridgeline::ui {
namespace {

using game::Discovery;

void showRecords(const game::Journal& journal) {
    const std::optional<Place>& summit = journal.highestSummit;
    const std::array<std::pair<std::string, std::string>, 4> records{
        {{std::to_string(journal.beaconsLit()), "Beacons lit"},
         {distanceText(journal.walked), "Walked"},
         {summit ? fmt::format("{:.0f} m", summit->height) : "–",
          summit ? "Highest: " + summit->name : "Highest summit"},
         {journal.longestGlide > 0 ? distanceText(journal.longestGlide) : "–", "Longest glide"}}};
    const glm::vec2 corner = layoutCursor() + glm::vec2{0, ems(0.4f)};
    const glm::vec2 cell{ImGui::GetContentRegionAvail().x / 2, ems(3.8f)};
    for (std::size_t i = 0; i < records.size(); ++i) {
        const glm::vec2 place = corner + glm::vec2{i / 2, i % 2} * cell;
        drawText(place, records[i].first, {.colour = amber, .large = true});
        drawText(place + glm::vec2{0, ems(2.15f)}, records[i].second,
                 {.colour = ImGui::GetColorU32(ImGuiCol_TextDisabled)});
    }
    ImGui::Dummy({0, 2 * cell.y + ems(0.5f)});
}

void showPlace(Form& form, UiState& ui, const Status& status, const Place& place, std::string_view kind) {
    const glm::dvec2 where{place.x, place.z};
    if (form.entry(place.name, fmt::format("{}  ·  {}", kind, distanceText(glm::distance(where, status.here())))))
        ui.toggle(Screen::map, where);
}

/// Lists the places that have been reached, or else those that were only revealed, the latest first.
void showEntries(Form& form, UiState& ui, const Status& status, std::string_view heading, bool visited) {
    const std::vector<game::Entry>& entries = status.journal().entries;
    const auto belongs = [&](const game::Entry& entry) { return (entry.known != Discovery::revealed) == visited; };
    const auto count = std::ranges::count_if(entries, belongs);
    if (count == 0) return;
    caption(fmt::format("{}  ·  {}", heading, count));
    for (const game::Entry& entry : std::views::reverse(entries)) {
        if (belongs(entry))
            showPlace(form, ui, status, entry.place,
                      entry.known == Discovery::lit ? "lit beacon" : wordsFor(entry.place.kind));
    }
}

void showModes(Form& form, UiState& ui, const Status& status) {
    const auto offer = [&](const Row& row, const game::GameCommand& command) {
        if (!form.button(row)) return;
        ui.send(command);
        ui.screen = Screen::none;
    };
    const bool onJourney = status.journal().logbook.onJourney();
    const bool canResume = game::canResumeJourney(status.game->local(), status.game->world().recipe);
    if (onJourney) offer({"Open the sandbox", "The journey waits for you"}, game::commands::SetJourneyActive{false});
    if (canResume) offer({"Go on with the journey"}, game::commands::SetJourneyActive{true});
    if (onJourney || canResume) ImGui::SameLine();
    offer({"Begin a new journey", "In a new world. This one stays in your list"},
          game::commands::BeginJourney{world::newWorld(world::randomSeed())});
    offer({"Today's journey", "The same for everyone, until midnight UTC"}, game::dailyJourney(""));
    if (status.game->world().heightmap) {
        ImGui::SameLine();
        offer({"Climb the highest summit", "A journey on this land. This world stays in your list"},
              game::commands::BeginJourney{});
    }
    if (form.button({"Your worlds", "Every world and journey that you have played"})) ui.screen = Screen::worlds;
    ImGui::SameLine();
    if (form.button({"Play together", "Host this world, or join a friend"})) ui.screen = Screen::together;
}

void showJourney(Form& form, UiState& ui, const Status& status, const game::Journey& journey) {
    caption(fmt::format("Journey  ·  {} of {} beacons", std::min(journey.lit, game::Journey::beacons),
                        game::Journey::beacons));
    showPlace(form, ui, status, journey.mountain, fmt::format("{:.0f} m", journey.mountain.height));
    for (const std::string_view gift : game::journeyGifts | std::views::take(journey.giftsEarned())) dimText(gift);
    for (const game::Tool tool : journey.tools) {
        if (tool != game::Tool::feather)
            dimText(fmt::format("{}. {}", game::wordsFor(tool).title, game::wordsFor(tool).effect));
    }
    showSplits(journey);
    showWaysOn(form, ui, journey);
}

}  // namespace

void showJournal(Form& form, UiState& ui, const Status& status, const std::function<void()>& showLogbook) {
    const game::Journal& journal = status.journal();
    title("Journal");
    showRecords(journal);
    if (form.button({journal.lastBeaconHere() ? "Return to the last beacon" : "Return to the start"})) {
        ui.send(game::commands::Return{});
        ui.screen = Screen::none;
    }
    ImGui::SameLine();
    if (form.button({"Settings"})) ui.screen = Screen::settings;
    ImGui::SameLine();
    if (form.button({"Save and exit"})) ui.send(game::commands::Exit{});
    showModes(form, ui, status);
    if (journal.logbook.onJourney()) showJourney(form, ui, status, *journal.logbook.journey);
    if (journal.nextBeacon) {
        caption("Next");
        showPlace(form, ui, status, *journal.nextBeacon, "beacon");
        if (const game::Offer* bold = journal.logbook.boldOffer())
            showPlace(form, ui, status, bold->goal, "bold beacon");
    }
    showLogbook();
    showEntries(form, ui, status, "Reached", /*visited=*/true);
    showEntries(form, ui, status, journal.beaconsLit() > 0 ? "Seen from a beacon" : "Seen from afar",
                /*visited=*/false);
    if (!journal.elsewhere.empty()) {
        ImGui::Spacing();
        dimText(fmt::format("{} more will come back with the sliders that they were found under.",
                            journal.elsewhere.size()));
    }
    if (!journal.entries.empty()) return;
    ImGui::Spacing();
    dimText("Each place that you reach is written here.");
}

}  // namespace ridgeline::ui
