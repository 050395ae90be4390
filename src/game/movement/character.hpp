// Movement, as a pure function of a fixed step.
//
// To glissade is to slide on a board. `flat(v)` is a vector's horizontal part, (x, z). A Solid is part of something
// built, and an Obstacle is a trunk, a boulder or a crag.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/bearing.hpp"
#include "game/movement/ground.hpp"

namespace ridgeline::game {

inline constexpr double stepSeconds = 1.0 / 120;
inline constexpr double bodyHeight = 1.8;
inline constexpr double bodyRadius = 0.38;

/// The moves that can be started.
struct Abilities {
    bool boat = true;
    bool glissade = true;
    bool climb = true;
    int flaps = 2;               ///< How many flaps of the wings are allowed before landing again.
    double staminaSeconds = 12;  ///< How long a climb can last.
    bool hasBoots = false;       ///< A journey's slopes slow a runner less.
    bool hasRope = false;        ///< Hanging still restores some stamina, once on each wall.
    bool hasCoat = false;        ///< Cold and wet rock cost no more than dry.
};

struct Tuning {
    double runSpeed = 6.7;       ///< Metres a second.
    double sprintSpeed = 11;     ///< Metres a second.
    double swimShare = 0.5;      ///< Of the speed on land.
    double groundGrip = 60;      ///< Metres a second squared. Too small, and the ground feels like ice.
    double airGrip = 16;         ///< Metres a second squared. Too large, and a jump commits to nothing.
    double waterGrip = 12;       ///< Metres a second squared.
    double gravity = 24;         ///< Metres a second squared. Earth's makes a game's jump float.
    double jumpSpeed = 8.5;      ///< Metres a second.
    double coyoteTime = 0.12;    ///< Seconds after leaving the ground in which a jump still works.
    double jumpBuffer = 0.15;    ///< Seconds before landing in which a jump is remembered.
    double steepest = 1.28;      ///< Rise over run (52 degrees). Steeper ground is slid down.
    double slideDrag = 0.7;      ///< Per second. Too small, and a long slide is as fast as a fall.
    double floatDepth = 1.15;    ///< Metres from the water's surface down to a swimmer's feet.
    double turnRate = 14;        ///< Per second: how quickly the body faces the way it is going.
    double glideRatio = 9.3;     ///< Metres ahead for each metre down, at best.
    double cruiseSpeed = 17;     ///< Metres a second. Too slow, and a glide is a wait.
    double diveSpeed = 44;       ///< Metres a second. Any faster, and one step would pass through a body's width.
    double launchHeight = 70;    ///< Metres that a lit beacon throws the glider.
    double climbSpeed = 2.6;     ///< Metres a second.
    double boatSpeed = 10;       ///< Metres a second.
    double flapSpeed = 13;       ///< Metres a second, upward.
    bool isStrenuous = false;    ///< Whether effort and falls count, as they do on a journey (effort.hpp).
    bool isAccompanied = false;  ///< A friend is close by, so stamina comes back faster on a journey.
    bool isBelayed = false;      ///< A friend holds the climber from above, so climbing takes no stamina.
    Abilities abilities;
};

enum class MovementMode : std::uint8_t {
    standing,
    airborne,
    sliding,
    swimming,
    gliding,
    climbing,
    glissading,
    boating,
    sitting
};

/// The ways of travelling that a journey times. Jumping and falling count as running.
enum class Pace : std::uint8_t { run, climb, glide, board, boat, swim, still };
inline constexpr std::array<std::string_view, 7> paceNames{"run", "climb", "glide", "board", "boat", "swim", "still"};

/// What has ended a player's attempt, and sends them back to camp.
enum class Mishap : std::uint8_t { none, fell, sank };

/// The rock face or wall that is being climbed.
struct Face {
    static constexpr double sheer = 1e3;

    glm::dvec2 inward{0, -1};
    double slope = sheer;  ///< Rise over run.
};

struct Glide {
    double speed = 0;    ///< Metres a second, through the air.
    double slope = 0;    ///< Radians of climb.
    double bank = 0;     ///< Radians, to the right.
    double lift = 0;     ///< Metres a second that the air is carrying it up.
    double ceiling = 0;  ///< Metres: the greatest height that its speed can be traded for.
    double seconds = 0;  ///< Since it opened.
};

struct Character {
    glm::dvec3 feet{0};
    glm::dvec3 velocity{0};
    double heading = 0;  ///< Degrees, as a yaw.
    MovementMode mode = MovementMode::airborne;
    double sinceGrounded = 1e9;  ///< Seconds since it could last have jumped.
    double sinceJumpKey = 1e9;   ///< Seconds since a jump was asked for and not yet made.
    Glide glide;
    bool opensGliderAtApex = false;
    Face face;
    double staminaUsedSeconds = 0;  ///< How much of Abilities::staminaSeconds has been used up.
    double ropeRestSeconds = 0;     ///< How long it has rested on the rope, on this wall.
    bool isWinded = false;          ///< It ran out of stamina, and cannot sprint until most has come back.
    double fallenMetres = 0;        ///< So far, in the present fall or slide.
    Mishap mishap = Mishap::none;   ///< It stays until the mode has dealt with it.
    double sinceLedge = 1e9;        ///< Seconds since a climb came out on top of something.
    int flapsUsed = 0;
    double sinceFlap = 1e9;  ///< Seconds.
};

struct Command {
    glm::dvec2 move{0};  ///< To the right and ahead. Longer than 1 counts as 1.
    double yaw = 0;      ///< Which way is ahead.
    bool sprint = false;
    bool jump = false;       ///< True for the one step in which the key went down.
    double pitch = 0;        ///< The camera's pitch, in degrees.
    bool launching = false;  ///< A jump is a beacon's launch.
    bool use = false;        ///< Starts or ends the move that is at hand. Like `sit`, it is true for one step.
    bool sit = false;
};

[[nodiscard]] Pace paceOf(const Character& body);

/// Returns the direction in the world in which the player wishes to move. Its length is at most 1.
[[nodiscard]] glm::dvec2 wishDirectionOf(const Command& command);

/// Returns the steering, from -1 for hard left to 1 for hard right. Pushing the stick sideways turns, and pushing it
/// ahead steers toward where the camera looks.
[[nodiscard]] double steeringOf(const Character& body, const Command& command);

/// Returns the character one `stepSeconds` later.
[[nodiscard]] Character step(Character character, Command command, const Tuning& tuning, const Ground& ground);

/// Returns a character at rest on the ground, or afloat where the water is deep.
[[nodiscard]] Character placedAt(glm::dvec2 place, double heading, const Tuning& tuning, const Ground& ground);

}  // namespace ridgeline::game
