// Rows of sliders, choices and buttons that the keys can work as well as the mouse.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/actions.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

struct Row {
    std::string_view name;
    std::string_view help;
    float spareEms = 0;  ///< Left free at the right, for buttons.
};

/// The `step` that makes a slider logarithmic.
inline constexpr double logarithmicStep = 0;

struct SliderRange {
    double low;
    double high;
    double step;  ///< For one press of an arrow.
    std::string format;
    bool allowsTyping = true;           ///< Whether a value may be typed in.
    std::optional<double> lowestTyped;  ///< If a value below `low` may be typed.
};

/// A button that shows whether it is on, for the mouse alone. `width` is in ems, or 0 to fit the name.
bool toggleButton(std::string_view name, bool on, float width = 0);

/// A window's widgets, which mouse, keyboard and gamepad can all work. Up and Down go from one to the next, Left and
/// Right change a value, and Enter presses or starts typing. ImGui's own navigation would take Space and Tab from the
/// game, and differs from one version to the next.
///
/// Each widget returns whether the user has just changed or pressed it.
class Form {
public:
    /// Call these inside the window. `menuKey` is this frame's key, if the form has the keyboard.
    void begin(std::optional<input::Action> menuKey, float nameEms = nameColumnEms);
    void end();

    /// Hides the keyboard's focus ring until the next key.
    void hideRing() { ringShown_ = false; }

    enum class Typing : std::uint8_t { waits, begins };

    /// Gives the focus to the next widget, and scrolls to it. That widget ignores this frame's key.
    void focusNext(Typing typing = Typing::waits);

    /// Why each value that was typed into any slider since the last call was not taken.
    [[nodiscard]] static std::vector<std::string> takeRefusals();

    bool slider(const Row& row, double& value, const SliderRange& scale);
    bool choice(const Row& row, std::size_t& chosen, std::span<const std::string_view> names);
    bool toggle(const Row& row, bool& value);

    /// `width` is in ems, or 0 to fit the name.
    bool button(const Row& row, bool enabled = true, float width = 0);

    /// A bar with `words` under it, beside the button that stops the work.
    bool progress(const Row& stop, double share, std::string_view words);

    /// A line of a list: `words` at the left and `note` at the right, both as typed.
    bool entry(std::string_view words, std::string_view note = {});

    /// A line of a list that the caller draws on. `height` is in pixels.
    bool blankEntry(float height, bool picked);

    /// Returns true once the typing is over, if it changed the text.
    bool field(const Row& row, std::string& words);

    enum class LineEnd : std::uint8_t { none, entered, abandoned };

    /// A field whose text is only taken when Enter is pressed. It returns how the typing has ended, if it just has.
    LineEnd line(const Row& row, std::string& words);

    /// These return whether what follows them is unfolded.
    bool heading(std::string_view name, bool openAtFirst = false);
    bool fold(std::string_view name);

    template <class Choice>
    bool choose(const Row& row, Choice& chosen, std::span<const std::string_view> names) {
        auto index = static_cast<std::size_t>(chosen);
        const bool picked = choice(row, index, names);
        chosen = static_cast<Choice>(index);
        return picked;
    }

    /// Whether `key` was pressed in this frame while the widget just made had the focus.
    [[nodiscard]] bool keyPressed(input::Action key) const { return focus_ == widgetCount_ - 1 && menuKey_ == key; }

private:
    /// These bracket a widget that can take the keyboard's focus. The second draws its ring and its help.
    void beginFocusable();
    void endFocusable(std::string_view help);
    void beginRow(const Row& row);
    void endRow(const Row& row);
    [[nodiscard]] std::optional<double> typeValue(const Row& row, const SliderRange& scale);
    bool treeNode(std::string_view name, int flags);
    /// Returns 1 or -1 if Right or Left was pressed on the widget just made, and otherwise 0.
    [[nodiscard]] int arrowStep() const;

    std::optional<input::Action> menuKey_;
    float nameEms_ = 0;
    int widgetCount_ = 0;  ///< So far in this frame.
    int lastWidgetCount_ = 0;
    int focus_ = -1;
    int focusShift_ = 0;      ///< Widgets to move the focus by, since Left and Right on a button move on.
    bool ringShown_ = false;  ///< The keyboard was used after the mouse.
    bool scrollToFocus_ = false;
    double lastKeyTime_ = 0;  ///< By ImGui's clock.

    int typingAt_ = -1;  ///< The `widgetCount_` of the slider that is being typed into, or -1.
    std::string typed_;
    bool typingBegins_ = false;
};

}  // namespace ridgeline::ui
