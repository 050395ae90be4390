#include "ui/screens/journey_cards.hpp"

#include <fmt/format.h>

#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr float buttonEms = 9;
constexpr float paragraphEms = 23;

}  // namespace

void showWelcome(Form& form, UiState& ui) {
    title("Ridgeline");
    ImGui::Spacing();
    if (form.button({"Journey"}, /*enabled=*/true, buttonEms)) {
        ui.send(game::commands::BeginJourney{});
        ui.screen = Screen::none;
    }
    paragraph(
        "One far mountain, six beacons and a blank map. Each beacon teaches a new way to move. It takes an hour or "
        "two.",
        ems(paragraphEms));
    ImGui::Spacing();
    if (form.button({"Sandbox"}, /*enabled=*/true, buttonEms)) ui.screen = Screen::none;
    paragraph("Everything is open: every move, the whole map, free flight, and the sliders that shape the land.",
              ems(paragraphEms));
    ImGui::Spacing();
    dimText("The journal changes from one to the other, and lists your worlds.");
}

void showEnding(Form& form, UiState& ui, const Status& status) {
    const game::Logbook& logbook = status.journal().logbook;
    if (!logbook.journey || logbook.journey->climbed.empty()) {
        ui.screen = Screen::none;
        return;
    }
    const Place& climbed = logbook.journey->climbed.back();
    const Place& next = logbook.journey->mountain;
    title(climbed.name);
    paragraph(fmt::format("Its fire burns again, at {:.0f} m, and every village below has sent up a lantern.",
                          climbed.height),
              ems(paragraphEms));
    caption("On the way");
    text(fmt::format("{} on foot and afloat", distanceText(status.journal().walked)));
    text(fmt::format("Wonders found: {}", logbook.wonders.size()));
    text(fmt::format("Golden feathers: {}", logbook.feathers()));
    text(fmt::format("Kinds of animal: {}", logbook.animals.size()));
    // They are the same if no further mountain has been chosen.
    if (next != climbed) {
        caption("Beyond");
        paragraph(fmt::format("A new star stands over {}, {:.0f} m high and {} away.", next.name, next.height,
                              distanceText(glm::distance(game::flatOf(next), status.here()))),
                  ems(paragraphEms));
    }
    ImGui::Spacing();
    if (form.button({"Go on"}, /*enabled=*/true, buttonEms)) ui.screen = Screen::none;
}

}  // namespace ridgeline::ui
