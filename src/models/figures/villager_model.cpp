// Villagers: capsule-shaped people like the character, each with clothes and a hat of their own.
//
// A figure stands on the origin and faces -z. Its `strides` counts the strides taken, and these run from 0 to 1:
// `speedFraction` (standing to full speed), `stoopAmount` (working), `restAmount` (sitting) and `greeting`.
// `showsDetail` is true when it is near enough for small features to be seen, and `idlePhase` cycles from 0 to 1 to
// drive idle movements.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   tilted(radians, axis)              turns a part about an axis of its own
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include "models/figures/figure_builders.hpp"

namespace ridgeline::models {
namespace {

constexpr std::array<Colour, 8> dyes{{{0.07f, 0.2f, 0.45f},
                                      {0.13f, 0.3f, 0.08f},
                                      {0.6f, 0.4f, 0.06f},
                                      {0.32f, 0.08f, 0.25f},
                                      {0.05f, 0.32f, 0.3f},
                                      {0.55f, 0.2f, 0.2f},
                                      {0.3f, 0.18f, 0.09f},
                                      {0.45f, 0.5f, 0.6f}}};
constexpr Colour linen{0.8f, 0.72f, 0.56f};
constexpr Colour straw{0.62f, 0.45f, 0.14f};
constexpr Colour soot{0.012f, 0.014f, 0.02f};

/// Adds one of four hats. The origin of `crown` is the top of the head.
void addHat(const PartBuilder& crown, const NamedRandom& rng) {
    const Colour felt = rng.oneOf("hat", dyes) * 0.7f;
    switch (rng.intBetween("style", 0, 3)) {
    case 0:  // A straw hat with a wide brim.
        crown.addEllipsoid(PartMaterial::plain, straw, /*middle=*/{0, -0.08f, 0}, /*halfSize=*/{0.56f, 0.035f, 0.56f});
        crown.addEllipsoid(PartMaterial::plain, straw, /*middle=*/{0, 0, 0}, /*halfSize=*/{0.29f, 0.15f, 0.29f},
                           /*roundness=*/0.6f);
        break;
    case 1:  // A pointed felt hat.
        crown
            .addEllipsoid(PartMaterial::plain, felt, /*middle=*/{0, 0.1f, 0.02f}, /*halfSize=*/{0.36f, 0.3f, 0.36f},
                          /*roundness=*/0.6f)
            .tapered(0.1f, 0.1f);
        break;
    case 2:  // A woollen hat with a bobble.
        crown.addEllipsoid(PartMaterial::fleece, felt, /*middle=*/{0, -0.08f, 0.02f},
                           /*halfSize=*/{0.35f, 0.17f, 0.35f});
        crown.addEllipsoid(PartMaterial::fleece, linen, /*middle=*/{0, 0.14f, 0.02f}, /*halfSize=*/glm::vec3{0.09f});
        break;
    // A beret.
    default:
        crown.addEllipsoid(PartMaterial::plain, felt, /*middle=*/{0.05f, -0.04f, 0}, /*halfSize=*/{0.37f, 0.09f, 0.37f})
            .tilted(/*radians=*/-0.2f, alongZ);
    }
}

}  // namespace

void buildVillager(const PartBuilder& builder, const Figure& figure, bool showsDetail, float idlePhase) {
    const NamedRandom rng{figure.hash};
    const Colour dye = rng.oneOf("coat", dyes);
    const float girth = rng.between("girth", 0.33f, 0.41f);
    const float swing = std::sin(wholeTurn * figure.strides) * std::min(figure.speedFraction * 4, 1.0f);
    const float workLean = figure.stoopAmount * (0.3f + 0.15f * std::sin(2 * wholeTurn * idlePhase));
    const float seat = glm::mix(0.32f, 0.02f, figure.restAmount) + 0.03f * std::abs(swing);
    const PartBuilder trunk =
        builder.childFrame({0, seat, 0}, -workLean, alongX)
            .childFrame({}, /*radians=*/0.05f * swing + 0.02f * std::sin(wholeTurn * idlePhase), alongZ);
    // The body, then the head.
    trunk.addEllipsoid(PartMaterial::plain, dye, /*middle=*/{0, 0.48f, 0}, /*halfSize=*/{girth, 0.5f, girth},
                       /*roundness=*/0.75f);
    trunk.addEllipsoid(PartMaterial::plain, linen * rng.between("face", 0.55f, 1), /*middle=*/{0, 1, 0},
                       /*halfSize=*/{0.32f, 0.32f, 0.32f}, /*roundness=*/0.9f);
    addHat(trunk.childFrame({0, 1.28f, 0}), rng);
    for (const float side : {-1.0f, 1.0f}) {
        // A leg. Its foot swings and lifts when walking, and stretches forward when sitting.
        const glm::vec3 walking{
            0.15f * side, 0.07f + 0.1f * std::max(0.0f, side * std::cos(wholeTurn * figure.strides)) * std::abs(swing),
            -0.24f * side * swing};
        const glm::vec3 ankle = glm::mix(walking, glm::vec3{0.17f * side, 0.08f, -0.55f}, figure.restAmount);
        builder.addCapsule(dye * 0.3f, {0.15f * side, seat + 0.1f, 0}, ankle, /*radius=*/0.075f);
        // An arm. It swings against the leg, or reaches forward to carry or work. The right one waves in greeting.
        glm::vec3 hand{(girth + 0.12f) * side, 0.26f, 0.22f * side * swing};
        hand =
            glm::mix(hand, glm::vec3{0.18f * side, 0.42f, -girth - 0.18f}, figure.holdsParcel ? 1 : figure.stoopAmount);
        if (side > 0)
            hand = glm::mix(hand, glm::vec3{0.6f + 0.13f * std::sin(6 * wholeTurn * idlePhase), 1.1f, -0.1f},
                            figure.greeting);
        trunk.addCapsule(dye, {girth * side * 0.9f, 0.66f, 0}, hand, /*radius=*/0.065f);
        if (!showsDetail) continue;
        // A shoe, a hand, and an eye that blinks at the start of each idle cycle.
        builder.addEllipsoid(PartMaterial::plain, /*colour=*/{0.08f, 0.04f, 0.02f}, /*middle=*/ankle - alongZ * 0.05f,
                             /*halfSize=*/{0.09f, 0.075f, 0.14f}, /*roundness=*/0.7f);
        trunk.addEllipsoid(PartMaterial::plain, linen, hand, /*halfSize=*/glm::vec3{0.08f});
        trunk.addEllipsoid(PartMaterial::plain, soot, /*middle=*/{0.11f * side, 1.03f, -0.295f},
                           /*halfSize=*/{0.032f, idlePhase < 0.04f ? 0.008f : 0.052f, 0.025f});
    }
    if (figure.holdsParcel)
        trunk.addBox(PartMaterial::plain, /*colour=*/{0.5f, 0.33f, 0.15f}, /*middle=*/{-0.03f, 0.55f, -girth - 0.2f},
                     /*halfSize=*/{0.22f, 0.14f, 0.17f});
    // The handle of a tool, while working.
    if (figure.stoopAmount > 0.5f)
        builder.addBeam(straw * 0.5f, {0.1f, 1.2f, -0.5f}, {0, 0.02f, -0.7f - workLean}, /*halfWidth=*/0.022f);
    if (!showsDetail) return;
    // The nose, a neckerchief, and perhaps an apron.
    trunk.addEllipsoid(PartMaterial::plain, /*colour=*/{0.7f, 0.3f, 0.2f}, /*middle=*/{0, 0.94f, -0.32f},
                       /*halfSize=*/glm::vec3{0.045f});
    trunk.addEllipsoid(PartMaterial::plain, rng.oneOf("kerchief", dyes) * 1.3f, /*middle=*/{0, 0.77f, 0},
                       /*halfSize=*/{girth * 0.98f, 0.06f, girth * 0.98f}, /*roundness=*/0.7f);
    if (rng.chance("apron", 0.5f))
        trunk.addEllipsoid(PartMaterial::plain, linen, /*middle=*/{0, 0.36f, -girth * 0.62f},
                           /*halfSize=*/{girth * 0.72f, 0.3f, girth * 0.45f}, /*roundness=*/0.6f);
}

}  // namespace ridgeline::models
