#include "input/gestures.hpp"

#include "input/bindings.hpp"
#include "input/gamepad.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using input::Action;
using input::Gamepad;
using input::Gestures;

TEST_CASE("a tap shorter than a frame still jumps, once") {
    Gestures gestures;
    gestures.key(Action::jump, true);
    gestures.key(Action::jump, false);
    CHECK(gestures.take().input().jump);
    CHECK_FALSE(gestures.take().input().jump);
}

TEST_CASE("losing focus, or entering a text field, lets go of held keys") {
    Gestures gestures;
    gestures.key(Action::forward, true);
    CHECK(gestures.take().input().move.y == 1);
    CHECK(gestures.take().input().move.y == 1);
    SECTION("focus") { gestures.loseFocus(); }
    SECTION("text") { gestures.setClaims({.keys = true}); }
    CHECK(gestures.take().input().move.y == 0);
}

TEST_CASE("keys typed into the panel do nothing in the game") {
    Gestures gestures;
    gestures.setClaims({.keys = true});
    for (const Action key : {Action::forward, Action::tint, Action::escape}) gestures.key(key, true);
    const input::Controls controls = gestures.take();
    CHECK(controls.held == input::ActionSet{});
    CHECK(controls.pressed == input::ActionSet{});
}

TEST_CASE("a drag belongs to where it began") {
    const bool onPanel = GENERATE(false, true);
    Gestures gestures;
    gestures.setClaims({.mouse = onPanel});
    gestures.pointer({10, 10});
    gestures.button(true);
    gestures.wheel(1);
    gestures.setClaims({.mouse = !onPanel});
    gestures.pointer({110, 60});
    const input::Controls controls = gestures.take();
    CHECK(controls.turn.yaw == (onPanel ? 0 : 20));
    CHECK(controls.turn.pitch == (onPanel ? 0 : -10));
    CHECK(controls.wheel == (onPanel ? 0 : 1));
}

TEST_CASE("capturing the pointer does not turn the camera") {
    Gestures gestures;
    gestures.pointer({10, 10});
    gestures.button(true);
    gestures.forgetPointer();
    gestures.pointer({640, 360});
    CHECK(gestures.take().turn.yaw == 0);
}

TEST_CASE("mouse look turns with no button held, until focus is lost") {
    Gestures gestures;
    gestures.setLooking(true);
    gestures.pointer({10, 10});
    gestures.pointer({60, 10});
    gestures.loseFocus();
    gestures.pointer({160, 10});
    CHECK(gestures.take().turn.yaw == 10);
}

TEST_CASE("a resting stick and an absent trigger do nothing, and half a stick is slower") {
    const auto read = [](const Gamepad::State& state, input::Focus focus = input::Focus::play) {
        input::Controls controls;
        Gamepad{}.read(state, focus, false, 0.1, controls);
        return controls;
    };
    const Gamepad::State resting{{0.12, -0.12}, {-0.15, 0.1}, 0, 0};
    CHECK(read(resting).input().move == glm::dvec2{0, 0});
    CHECK(read(resting).turn.yaw == 0);
    CHECK_FALSE(read(resting).input().sprint);
    CHECK(read({.leftTrigger = 0}, input::Focus::map).wheel == 0);
    CHECK(read({.leftStick = {0, -0.5}}).input().move.y == Approx(0.4));
    CHECK(read({.leftStick = {0, -1}}).input().move.y == 1);
    CHECK(read({.rightStick = {1, 0}}).turn.yaw > 10);
    CHECK(read({.rightTrigger = 1}).input().sprint);
}

TEST_CASE("a gamepad's buttons jump once in play and work the menus, and none leaves the game") {
    Gamepad pad;
    const auto hold = [&](Gamepad::Button button, input::Focus focus, double seconds = 0.01) {
        input::Controls controls;
        pad.read({.buttons = 1U << static_cast<unsigned>(button)}, focus, false, seconds, controls);
        return controls.keyPresses;
    };
    CHECK(hold(Gamepad::Button::a, input::Focus::play) == std::vector{Action::jump});
    CHECK(hold(Gamepad::Button::a, input::Focus::play).empty());
    CHECK(hold(Gamepad::Button::b, input::Focus::play) == std::vector{Action::use});
    input::Controls pulled;
    for (int frame = 0; frame < 3; ++frame) pad.read({.leftTrigger = 1}, input::Focus::play, false, 0.01, pulled);
    CHECK(pulled.keyPresses == std::vector{Action::talk});
    CHECK(hold(Gamepad::Button::a, input::Focus::map) == std::vector{Action::enter});
    CHECK(hold(Gamepad::Button::b, input::Focus::menu) == std::vector{Action::escape});
    CHECK(hold(Gamepad::Button::down, input::Focus::menu) == std::vector{Action::down});
    CHECK(hold(Gamepad::Button::down, input::Focus::menu, 0.25).empty());
    CHECK(hold(Gamepad::Button::down, input::Focus::menu, 0.25) == std::vector{Action::down});
}

TEST_CASE("binding a key that is taken swaps the two, and what is not a key is told and left out") {
    input::Bindings bindings;
    CHECK(bindings.bind(Action::forward, 'M'));
    const input::Bindings::Moved moved = bindings.moved();
    CHECK(moved == input::Bindings::Moved{{"forward", "M"}, {"map", "W"}});
    CHECK(input::Bindings{moved}.moved() == moved);

    game::Notices notices;
    const input::Bindings read{{{"jump", "Esc"}, {"dance", "Q"}, {"photo", " k"}}, &notices};
    CHECK(read.actionOf(' ') == Action::jump);
    CHECK(read.actionOf('K') == Action::photo);
    CHECK(notices.shown().size() == 2);
}
