#include "ui/interface.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>

#include "ui/hud.hpp"
#include "ui/theme.hpp"

namespace ridgeline::ui {

Interface::Interface(GLFWwindow* window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    if (window_ != nullptr) events_.emplace(window_);
}

Interface::~Interface() {
    if (density_ > 0) ImGui_ImplOpenGL3_Shutdown();
    events_.reset();
    ImGui::DestroyContext();
}

bool Interface::takesKeys() { return ImGui::GetIO().WantTextInput; }

bool Interface::closeMenu() {
    if (ImGui::GetCurrentContext()->OpenPopupStack.empty()) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

bool Interface::takesMouseAt(glm::dvec2 pointer) {
    const ImVec2 place{static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return std::ranges::any_of(windows, [&](const ImGuiWindow* window) {
        const bool solid = window->Active && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0;
        return solid && window->Rect().Contains(place);
    });
}

void Interface::followDisplay() {
    float density = 1;
    float pixelsInUnit = 1;
    if (window_ != nullptr) {
        glfwGetWindowContentScale(window_, &density, nullptr);
        int units = 0;
        int pixels = 0;
        glfwGetWindowSize(window_, &units, nullptr);
        glfwGetFramebufferSize(window_, &pixels, nullptr);
        if (units > 0 && pixels > 0) pixelsInUnit = static_cast<float>(pixels) / static_cast<float>(units);
    }
    if (density == density_) return;
    // The type is drawn afresh for each density, so that it stays sharp.
    if (density_ > 0) ImGui_ImplOpenGL3_Shutdown();
    density_ = density;
    applyTheme(density, pixelsInUnit);
    ImGui_ImplOpenGL3_Init("#version 410 core");
}

void Interface::draw(Choices& choices, const Status& status, glm::ivec2 pixels) {
    followDisplay();
    ImGui_ImplOpenGL3_NewFrame();
    if (window_ != nullptr) {
        events_->beginFrame();
        // A captured pointer has no true place, and must not brush the panel.
        const bool captured = glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
        ImGui::GetIO().ConfigFlags = captured ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
    } else {
        ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
    }
    ImGui::NewFrame();
    if (choices.showPanel) panel_.show(choices, status);
    showHud(choices, status);
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace ridgeline::ui
