#include "ui/screens/settings_screen.hpp"

#include <fmt/format.h>

#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

void percentSlider(Form& form, const Row& row, double& share, double low, double high, double step) {
    double percent = share * 100;
    const SliderRange scale{
        .low = low * 100, .high = high * 100, .step = step * 100, .format = "%.0f%%", .allowsTyping = false};
    if (form.slider(row, percent, scale)) share = std::round(percent) / 100;
}

void showFrameLimit(Form& form, double& limit) {
    form.slider({"Frame limit", "The most frames a second"}, limit,
                {.low = 0, .high = 240, .step = 10, .format = limit > 0 ? "%.0f" : "none", .allowsTyping = false});
    limit = std::round(limit);
}

void showControlsChoice(Form& form, std::string& setting) {
    constexpr std::array<std::string_view, 3> names{"auto", "on", "off"};
    auto chosen = static_cast<std::size_t>(std::ranges::find(names, setting) - names.begin());
    if (form.choice({"Stick and buttons", "On the screen. With auto, a click brings them until a key is pressed"},
                    chosen, names))
        setting = names.at(chosen);
}

void showKeys(Form& form, UiState& ui, const Status& status, game::Settings& settings) {
    for (std::size_t i = 0; i < input::actions.size(); ++i) {
        const auto key = static_cast<input::Action>(i);
        if (form.entry(input::actions[i].meaning, ui.rebinding == key ? "Press a key, or Esc" : status.label(key)))
            ui.rebinding = key;
    }
    if (form.button({"Back to the usual keys"}, !settings.keys.empty())) settings.keys.clear();
}

}  // namespace

void sendChanges(UiState& ui, const Status& status, const render::GraphicsSettings& graphics,
                 const game::Settings& settings) {
    if (graphics != *status.graphics) ui.send(graphics);
    if (settings != status.game->settings()) ui.send(game::commands::ChangeSettings{settings});
}

void showQuality(Form& form, render::GraphicsSettings& graphics, game::Settings& settings) {
    const std::string automatic =
        fmt::format("auto ({}, {:.0f}%)", nameOf(graphics.style.quality), graphics.style.scale * 100);
    const std::array<std::string_view, 4> names{render::qualityNames[0], render::qualityNames[1],
                                                render::qualityNames[2],
                                                graphics.automaticQuality ? std::string_view{automatic} : "auto"};
    constexpr std::size_t autoIndex = 3;
    std::size_t quality = graphics.automaticQuality ? autoIndex : static_cast<std::size_t>(graphics.style.quality);
    if (!form.choice({"Quality", "Auto aims at 60 frames a second"}, quality, names)) return;
    graphics.automaticQuality = quality == autoIndex;
    graphics.style.scale = 1;
    settings.quality = graphics.automaticQuality ? "auto" : names.at(quality);
    if (!graphics.automaticQuality) graphics.useQuality(static_cast<render::Quality>(quality));
}

void showSettings(Form& form, UiState& ui, const Status& status) {
    game::Settings settings = status.game->settings();
    render::GraphicsSettings graphics = *status.graphics;
    title("Settings");
    caption("Looking");
    percentSlider(form, {"Sensitivity"}, settings.sensitivity, /*low=*/0.1, /*high=*/5, /*step=*/0.1);
    form.slider({"Field of view"}, settings.fieldOfView, {.low = 40, .high = 100, .step = 2, .format = "%.0f°"});
    form.toggle({"Invert up and down"}, settings.invertLook);
    form.toggle({"Look with the mouse, without dragging"}, settings.captureMouse);
    form.toggle({"The camera eases in behind you"}, settings.cameraFollows);
    caption("Picture");
    showQuality(form, graphics, settings);
    percentSlider(form, {"Interface"}, settings.interfaceScale, /*low=*/0.5, /*high=*/3, /*step=*/0.1);
    form.toggle({"Small map in the corner"}, settings.cornerMap);
    form.toggle({"Vertical sync", "Waits for the display, so that the picture does not tear"}, settings.verticalSync);
    showFrameLimit(form, settings.frameLimit);
    caption("Sound");
    percentSlider(form, {"Volume"}, settings.volume, /*low=*/0, /*high=*/1, /*step=*/0.05);
    form.toggle({"Mute"}, settings.muted);
    caption("Journeys");
    form.toggle({"Gentle", "No fall sends you back to camp"}, settings.gentle);
    caption("Comfort");
    form.toggle({"Keep the field of view fixed", "Otherwise it widens with speed"}, settings.fixedFieldOfView);
    form.toggle({"The camera sways", "It tilts with slopes and glides, and draws back for the glider"},
                settings.cameraSways);
    form.toggle({"Flashes", "Lightning, and the glitter of snow"}, settings.flashes);
    form.toggle({"Sprint is a toggle", "One press starts it, and the next stops it"}, settings.toggleSprint);
    showControlsChoice(form, settings.onScreenControls);
    if (!status.onGamepad) {
        ImGui::Spacing();
        if (form.heading("Keys")) showKeys(form, ui, status, settings);
    }
    sendChanges(ui, status, graphics, settings);
}

}  // namespace ridgeline::ui
