#include "ui/screens/photo_screen.hpp"

#include <fmt/format.h>

#include "ui/hud/hud.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {

void showSkyRows(Form& form, UiState& ui, const game::Environment& environment) {
    double hours = environment.hours;
    const int minutes = static_cast<int>(hours * 60);
    const std::string clock = fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
    if (form.slider({"Time", "The time of day"}, hours,
                    {.low = 0, .high = 23.99, .step = 0.25, .format = clock, .allowsTyping = false}))
        ui.send(game::commands::SetTime{hours});
    WeatherKind weather = environment.weatherKind;
    if (form.choose({"Weather", "With auto, it follows the seed and the clock"}, weather, weatherNames))
        ui.send(game::commands::ChooseSky{{.weather = weather}});
    Season season = environment.seasonKind;
    if (form.choose({"Season", "With auto, each lasts three days"}, season, seasonNames))
        ui.send(game::commands::ChooseSky{{.season = season}});
}

void showPhotoControls(Form& form, UiState& ui, const Status& status, std::optional<input::Action> menuKey) {
    using input::Action;
    beginBackdrop("photo hints", /*colour=*/0, ImGuiWindowFlags_NoInputs);
    showHints(ui, status,
              {{status.label(Action::photo), "take the photo"},
               {status.label(Action::photoMode), "leave"},
               {moveKeys(status), "move"},
               {"Wheel", "speed"}});
    endBackdrop();

    ImGui::SetNextWindowPos({ems(0.7f), ems(0.7f)});
    ImGui::SetNextWindowSize({ems(19), 0});
    beginWindow("photo");
    form.begin(menuKey);
    ImGui::TextColored(accent, "PHOTO");
    game::Lens lens = status.game->local().lens;
    form.slider({"Field of view"}, lens.fieldOfView, {.low = 10, .high = 100, .step = 2, .format = "%.0f°"});
    form.slider({"Focus", "The distance that is sharp"}, lens.focus,
                {.low = 1, .high = 5000, .step = logarithmicStep, .format = "%.1f m"});
    form.slider({"Blur", "Of what is out of focus"}, lens.blur, {.low = 0, .high = 1, .step = 0.05, .format = "%.2f"});
    form.slider({"Exposure", "In stops"}, lens.exposure, {.low = -2, .high = 2, .step = 0.1, .format = "%+.1f"});
    if (lens != status.game->local().lens) ui.send(game::commands::SetLens{lens});
    showSkyRows(form, ui, status.game->environment());
    form.end();
    ImGui::End();
}

}  // namespace ridgeline::ui
