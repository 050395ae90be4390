// Every screen in a small window.
#include <imgui.h>
#include <imgui_internal.h>

#include "support/catch.hpp"
#include "support/studio.hpp"
#include "ui/interface.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

TEST_CASE("every screen fits its window, at any scale, with the panel and the on-screen controls") {
    const glm::ivec2 pixels = GENERATE(glm::ivec2{640, 400}, glm::ivec2{1000, 900});
    Studio studio{"--seed=3 --at=0,0 --quality=low --view-distance=256"};
    studio.session.send(game::commands::ChangeSettings{{.interfaceScale = 3}});
    ui::Interface interface{nullptr, studio.session.scheduler()};
    ui::UiState& ui = studio.session.ui;
    ui.pointerControls.isShown = ui.showPanel = true;
    for (std::size_t screen = 0; screen < ui::screenNames.size(); ++screen) {
        ui.screen = static_cast<ui::Screen>(screen);
        ui.features.on = true;
        for (int frame = 0; frame < 4; ++frame) interface.update(ui, studio.session.status(), {}, pixels);
        for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
            if (!window->Active || window->Hidden) continue;
            INFO(ui::screenNames.at(screen) << ": " << window->Name << " in " << pixels.x);
            CHECK(ImRect{{-1, -1}, {static_cast<float>(pixels.x + 1), static_cast<float>(pixels.y + 1)}}.Contains(
                window->Rect()));
            // What is too tall scrolls, but nothing may be cut off at the side.
            CHECK(window->ContentSize.x <= window->InnerRect.GetWidth());
        }
    }
}
