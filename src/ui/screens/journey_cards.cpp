#include "ui/screens/journey_cards.hpp"

#include <fmt/format.h>

#include "game/expedition/splits.hpp"
#include "game/journey/grades.hpp"
#include "ui/widgets/text_drawing.hpp"
#include "world/world_file.hpp"

namespace ridgeline::ui {
namespace {

constexpr float buttonEms = 9;
}  // namespace

void showWelcome(Form& form, UiState& ui, const Status& status) {
    title("Ridgeline");
    ImGui::Spacing();
    if (form.button({"Journey"}, /*enabled=*/true, buttonEms)) ui.screen = Screen::none;
    paragraph("Run, soar and climb to the mountain, by way of six beacons. It takes about an hour.", ems(paragraphEms));
    ImGui::Spacing();
    if (form.button({"Sandbox"}, /*enabled=*/true, buttonEms)) {
        // The seed's own land has no raised mountain.
        ui.send(game::commands::SetJourneyActive{false});
        ui.send(game::commands::ChangeWorld{world::newWorld(status.game->world().recipe.seed())});
        ui.screen = Screen::none;
    }
    paragraph("Everything is open: every move, the whole map, free flight, and the sliders that shape the land.",
              ems(paragraphEms));
    ImGui::Spacing();
    dimText(status.game->local().comingJourney ? "Looking for a mountain…"
                                               : "The journal changes from one to the other.");
}

void showSplits(const game::Journey& journey) {
    if (journey.run.splits.empty()) return;
    caption(fmt::format("Legs  ·  {} in all  ·  Falls: {}", game::clockText(journey.run.splits.back().seconds),
                        journey.falls));
    for (std::size_t leg = 0; leg < journey.run.splits.size(); ++leg)
        text(journey.run.splits[leg].goal + "  ·  " + game::splitText(journey.run, leg));
}

void showWaysOn(Form& form, UiState& ui, const game::Journey& journey) {
    if (journey.isFireLit()) {
        const int grade = std::min(journey.grade + 1, game::Journey::hardestGrade);
        const game::Grade& next = game::grades.at(static_cast<std::size_t>(grade));
        caption(fmt::format("Mountain {} of {}", grade + 1, game::grades.size()));
        paragraph(fmt::format("{}. {}.", next.title, next.promise), ems(paragraphEms));
        if (form.button({grade > journey.grade ? "On to the next mountain" : "Another as hard",
                         "In a new world, with a taller horn and weaker thermals"})) {
            ui.send(game::commands::BeginJourney{game::worldOfGrade(grade, world::randomSeed()), {.grade = grade}});
            ui.screen = Screen::none;
        }
        ImGui::SameLine();
    }
    if (form.button({"Save your ghost", "A file that a friend can drop on the game, to race you"}))
        ui.send(requests::SaveGhost{});
}

void showEnding(Form& form, UiState& ui, const Status& status) {
    const std::optional<game::Journey>& journey = status.journal().logbook.journey;
    if (!journey || !journey->isFireLit()) {
        ui.screen = Screen::none;
        return;
    }
    title(journey->mountain.name);
    paragraph(fmt::format("Its fire burns again, at {:.0f} m, and every village below has sent up a lantern.",
                          journey->mountain.height),
              ems(paragraphEms));
    showSplits(*journey);
    ImGui::Spacing();
    if (form.button({"Stay a while"})) ui.screen = Screen::none;
    showWaysOn(form, ui, *journey);
}

}  // namespace ridgeline::ui
