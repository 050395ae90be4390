#include "app/gestures.hpp"

#include "support/catch.hpp"

using namespace ridgeline;
using app::Gestures;
using game::Key;

TEST_CASE("a tap shorter than a frame still jumps, once") {
    Gestures gestures;
    gestures.key(Key::space, true);
    gestures.key(Key::space, false);
    CHECK(gestures.take().input().jump);
    CHECK_FALSE(gestures.take().input().jump);
}

TEST_CASE("losing focus, or entering a text field, lets go of held keys") {
    Gestures gestures;
    gestures.key(Key::w, true);
    CHECK(gestures.take().input().move.y == 1);
    CHECK(gestures.take().input().move.y == 1);
    SECTION("focus") { gestures.loseFocus(); }
    SECTION("text") { gestures.setClaims({.keys = true}); }
    CHECK(gestures.take().input().move.y == 0);
}

TEST_CASE("keys typed into the panel do nothing in the game") {
    Gestures gestures;
    gestures.setClaims({.keys = true});
    for (const Key key : {Key::w, Key::g, Key::escape}) gestures.key(key, true);
    const game::Controls controls = gestures.take();
    CHECK(controls.held == game::Keys{});
    CHECK(controls.pressed == game::Keys{});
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
    const game::Controls controls = gestures.take();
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
