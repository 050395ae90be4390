#include "ui/widgets/form.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "core/text.hpp"
#include "ridgeline/error.hpp"
#include "ui/widgets/text_drawing.hpp"
#include "ui/widgets/typed_number.hpp"

namespace ridgeline::ui {
namespace {

using input::Action;

/// ImGui's resize callback, which lets InputText edit a std::string.
int growText(ImGuiInputTextCallbackData* data) {
    std::string& words = *static_cast<std::string*>(data->UserData);
    words.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = words.data();
    return 0;
}

/// Moves a value by `steps` presses of an arrow. A logarithmic scale rounds to three significant figures or to a
/// whole number.
double stepped(double value, int steps, const SliderRange& scale) {
    // Dividing, so that three steps of 0.1 give the very number that "0.3" does.
    if (scale.step > 0) {
        const double count = std::round(value / scale.step) + steps;
        return scale.step < 1 ? count / std::round(1 / scale.step) : count * scale.step;
    }
    constexpr double logarithmicSteps = 40.0;
    const double moved = value * std::pow(scale.high / scale.low, steps / logarithmicSteps);
    const double digits = 2 - std::floor(std::log10(moved));
    return digits > 0 ? std::round(moved * std::pow(10.0, digits)) / std::pow(10.0, digits) : std::round(moved);
}

/// Returns whether Enter has just ended the typing, if `flags` asks for that.
bool inputText(std::string& words, ImGuiInputTextFlags flags = 0) {
    return ImGui::InputText("##", words.data(), words.capacity() + 1,
                            flags | ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackResize, growText,
                            &words);
}

/// Like Dear ImGui's own state, there is one for the whole interface.
std::vector<std::string>& refusals() {
    static std::vector<std::string> all;
    return all;
}

/// Draws a handle along the foot of the slider just made, below its number. The theme makes ImGui's own transparent.
void drawHandle(double value, const SliderRange& scale) {
    const bool logarithmic = scale.step <= 0 && scale.low > 0;
    const double share = logarithmic ? std::log(value / scale.low) / std::log(scale.high / scale.low)
                                     : (value - scale.low) / (scale.high - scale.low);
    const float inset = ImGui::GetStyle().GrabMinSize / 2 + 2;
    const glm::vec2 start{ImGui::GetItemRectMin().x + inset, ImGui::GetItemRectMax().y - ems(0.1f)};
    const glm::vec2 at{glm::mix(start.x, ImGui::GetItemRectMax().x - inset, std::clamp(share, 0.0, 1.0)), start.y};
    ImGui::GetWindowDrawList()->AddLine(im(start), im(at), ImGui::GetColorU32(faded(amber, 0.6f)), ems(0.14f));
    ImGui::GetWindowDrawList()->AddCircleFilled(im(at), ems(0.22f), ImGui::GetColorU32(amber));
}

}  // namespace

bool toggleButton(std::string_view name, bool on, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, on ? faded(amber, 0.4f) : ImGui::GetColorU32(ImGuiCol_Button));
    const bool pressed = ImGui::Button(std::string{name}.c_str(), {ems(width), 0});
    ImGui::PopStyleColor();
    return pressed;
}

void Form::begin(std::optional<Action> menuKey, float nameEms) {
    menuKey_ = menuKey;
    nameEms_ = nameEms;
    widgetCount_ = 0;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ringShown_ = false;
    if ((menuKey == Action::up || menuKey == Action::down) && lastWidgetCount_ > 0) {
        const int next = (focus_ + 1) % lastWidgetCount_;
        const int previous = (std::max(focus_, 0) + lastWidgetCount_ - 1) % lastWidgetCount_;
        focus_ = menuKey == Action::down ? next : previous;
        scrollToFocus_ = true;
    }
    if (menuKey && focus_ >= 0) ringShown_ = true;
    if (menuKey) lastKeyTime_ = ImGui::GetTime();
}

void Form::end() {
    // A drag that began on no widget scrolls the window, as on a touch screen.
    if (ImGui::GetActiveID() == ImGui::GetCurrentWindow()->MoveId && !ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
    lastWidgetCount_ = widgetCount_;
    if (typingAt_ > widgetCount_) typingAt_ = -1;
    scrollToFocus_ = scrollToFocus_ || focusShift_ != 0;
    // Keep the focus on a widget that exists. It stays -1 if none has had it.
    const int lowest = std::min(focus_, 0);
    focus_ = std::min(std::max(focus_ + std::exchange(focusShift_, 0), lowest), lastWidgetCount_ - 1);
}

std::vector<std::string> Form::takeRefusals() { return std::exchange(refusals(), {}); }

void Form::focusNext(Typing typing) {
    menuKey_.reset();
    typingBegins_ = typing == Typing::begins;
    focus_ = widgetCount_;
    ringShown_ = scrollToFocus_ = true;
}

int Form::arrowStep() const { return (keyPressed(Action::right) ? 1 : 0) - (keyPressed(Action::left) ? 1 : 0); }

void Form::beginFocusable() { ImGui::PushID(widgetCount_++); }

void Form::endFocusable(std::string_view help) {
    ImGui::PopID();
    if (ImGui::IsItemClicked()) focus_ = widgetCount_ - 1;
    const bool ringed = ringShown_ && focus_ == widgetCount_ - 1;
    if (ringed) {
        ImGui::GetWindowDrawList()->AddRect(im(vec(ImGui::GetItemRectMin()) - ems(0.13f)),
                                            im(vec(ImGui::GetItemRectMax()) + ems(0.13f)), ImGui::GetColorU32(accent),
                                            ImGui::GetStyle().FrameRounding, 0, ems(0.11f));
        if (std::exchange(scrollToFocus_, false)) ImGui::SetScrollHereY();
    }
    if (help.empty()) return;
    constexpr double noteSeconds = 4;
    if (!ringShown_ || ImGui::GetTime() > lastKeyTime_ + noteSeconds) {
        tooltip(help);
    } else if (ringed && ImGui::IsItemVisible()) {
        noteBeside(help);
    }
}

void Form::beginRow(const Row& row) {
    ImGui::AlignTextToFramePadding();
    text(row.name);
    if (!row.help.empty()) tooltip(row.help);
    ImGui::SameLine(ems(nameEms_));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ems(row.spareEms));
    beginFocusable();
}

void Form::endRow(const Row& row) {
    endFocusable(row.help);
    if (row.spareEms > 0) ImGui::SameLine();
}

/// Shows a text field in place of a slider, and returns the value once a valid one is entered. ImGui's own text input
/// is not used, since it drops a decimal comma and clamps silently.
std::optional<double> Form::typeValue(const Row& row, const SliderRange& scale) {
    ImGui::PushID("typing");
    if (std::exchange(typingBegins_, false)) ImGui::SetKeyboardFocusHere();
    inputText(typed_);
    ImGui::PopID();
    if (ImGui::IsItemDeactivated()) typingAt_ = -1;
    if (!ImGui::IsItemDeactivatedAfterEdit()) return std::nullopt;
    try {
        // The unit is what follows the number in a format such as "%.1f m".
        const std::string_view unit = trimmed(std::string_view{scale.format}.substr(scale.format.find('f') + 1));
        return typedNumber(row.name, typed_, unit, scale.lowestTyped.value_or(scale.low), scale.high);
    } catch (const InputError& refusal) {
        refusals().emplace_back(refusal.what());
        return std::nullopt;
    }
}

bool Form::slider(const Row& row, double& value, const SliderRange& scale) {
    beginRow(row);
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 corner = layoutCursor();
    const bool clickedToType =
        (io.KeyCtrl || io.KeySuper) && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsWindowHovered() &&
        ImGui::IsMouseHoveringRect(im(corner), im(corner + glm::vec2{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}));
    if (scale.allowsTyping && typingAt_ != widgetCount_ && (keyPressed(Action::enter) || clickedToType)) {
        typingAt_ = widgetCount_;
        typed_ = toText(value);
        typingBegins_ = true;
    }
    double moved = value;
    if (typingAt_ == widgetCount_) {
        moved = typeValue(row, scale).value_or(value);
    } else {
        const ImGuiSliderFlags flags = ImGuiSliderFlags_NoInput | (scale.step > 0 ? 0 : ImGuiSliderFlags_Logarithmic) |
                                       (scale.allowsTyping ? 0 : ImGuiSliderFlags_NoRoundToFormat);
        ImGui::SliderScalar("##", ImGuiDataType_Double, &moved, &scale.low, &scale.high, scale.format.c_str(), flags);
        drawHandle(moved, scale);
        if (arrowStep() != 0) moved = stepped(value, arrowStep(), scale);
        if (moved != value) moved = std::clamp(moved, scale.low, scale.high);
    }
    endRow(row);
    if (moved == value || !std::isfinite(moved)) return false;
    value = moved;
    return true;
}

bool Form::choice(const Row& row, std::size_t& chosen, std::span<const std::string_view> names) {
    RIDGELINE_ASSERT(chosen < names.size());
    beginRow(row);
    bool picked = false;
    if (ImGui::BeginCombo("##", std::string{names[chosen]}.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (!ImGui::Selectable(std::string{names[i]}.c_str(), i == chosen)) continue;
            chosen = i;
            picked = true;
        }
        ImGui::EndCombo();
    }
    if (arrowStep() != 0 || keyPressed(Action::enter)) {
        chosen = (chosen + (keyPressed(Action::left) ? names.size() - 1 : 1)) % names.size();
        picked = true;
    }
    endRow(row);
    return picked;
}

bool Form::toggle(const Row& row, bool& value) {
    beginFocusable();
    const bool before = value;
    ImGui::Checkbox(std::string{row.name}.c_str(), &value);
    if (arrowStep() != 0 || keyPressed(Action::enter)) value = !value;
    endFocusable(row.help);
    return value != before;
}

bool Form::button(const Row& row, bool enabled, float width) {
    beginFocusable();
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(std::string{row.name}.c_str(), {ems(width), 0}) || keyPressed(Action::enter);
    ImGui::EndDisabled();
    endFocusable(row.help);
    focusShift_ += arrowStep();
    return pressed && enabled;
}

bool Form::progress(const Row& stop, double share, std::string_view words) {
    // The button is at the right, so that a double click on the one that began the work does not stop it.
    ImGui::ProgressBar(static_cast<float>(share), {ImGui::GetContentRegionAvail().x - ems(4.6f), 0}, "");
    ImGui::SameLine();
    const bool pressed = button(stop);
    dimText(words);
    return pressed;
}

bool Form::blankEntry(float height, bool picked) {
    beginFocusable();
    ImGui::PushStyleColor(ImGuiCol_Button, picked ? faded(amber, 0.14f) : 0);
    const bool pressed = ImGui::Button("##", {ImGui::GetContentRegionAvail().x, height}) || keyPressed(Action::enter);
    ImGui::PopStyleColor();
    endFocusable({});
    return pressed;
}

bool Form::entry(std::string_view words, std::string_view note) {
    const glm::vec2 corner = layoutCursor() + glm::vec2{ems(0.4f), ems(0.2f)};
    const float width = ImGui::GetContentRegionAvail().x;
    const bool pressed = blankEntry(ems(1.4f), /*picked=*/false);
    if (ImGui::IsItemVisible()) {
        drawText(corner, words, {.colour = ImGui::GetColorU32(ImGuiCol_Text)});
        drawText(corner + glm::vec2{width - ems(0.8f), 0}, note,
                 {.colour = ImGui::GetColorU32(ImGuiCol_TextDisabled), .pivot = {1, 0}});
    }
    return pressed;
}

Form::LineEnd Form::line(const Row& row, std::string& words) {
    beginRow(row);
    if (std::exchange(typingBegins_, false) || keyPressed(Action::enter)) ImGui::SetKeyboardFocusHere();
    const bool isEntered = inputText(words, ImGuiInputTextFlags_EnterReturnsTrue);
    const bool isLeft = ImGui::IsItemDeactivated();
    endRow(row);
    return isEntered ? LineEnd::entered : (isLeft ? LineEnd::abandoned : LineEnd::none);
}

bool Form::field(const Row& row, std::string& words) {
    beginRow(row);
    if (std::exchange(typingBegins_, false) || keyPressed(Action::enter)) ImGui::SetKeyboardFocusHere();
    inputText(words);
    const bool done = ImGui::IsItemDeactivatedAfterEdit();
    endRow(row);
    return done;
}

bool Form::treeNode(std::string_view name, int flags) {
    // Its ImGui id comes from its name, not its index, since the index changes when another section unfolds.
    ++widgetCount_;
    const std::string label{name};
    const bool open =
        ImGui::GetStateStorage()->GetBool(ImGui::GetID(label.c_str()), (flags & ImGuiTreeNodeFlags_DefaultOpen) != 0);
    if (arrowStep() != 0 || keyPressed(Action::enter))
        ImGui::SetNextItemOpen(keyPressed(Action::enter) ? !open : arrowStep() > 0);
    const bool shown = ImGui::TreeNodeEx(label.c_str(), flags);
    ImGui::PushID(widgetCount_);
    endFocusable({});
    return shown;
}

bool Form::heading(std::string_view name, bool openAtFirst) {
    return treeNode(name, ImGuiTreeNodeFlags_CollapsingHeader | (openAtFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0));
}

bool Form::fold(std::string_view name) { return treeNode(name, ImGuiTreeNodeFlags_NoTreePushOnOpen); }

}  // namespace ridgeline::ui
