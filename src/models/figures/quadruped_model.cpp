// Sheep, deer, goats, foxes and camels: one body plan, with each kind's measures and marks.
//
// A figure stands on the origin and faces -z. Its `strides` counts the strides taken, and these run from 0 to 1: `pace`
// (standing to full speed), `stoop` (grazing), `rest` (lying down) and `greeting`. `detail` is true when it is near
// enough for small features to be seen, and `idlePhase` cycles from 0 to 1 to drive idle movements.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   beam(colour, from, to, halfWidth)                a square bar
//   limb(colour, from, to, radius)                   a rod with round ends
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   tilted(radians, axis)                            turns a part about an axis of its own
//   between(name, low, high)                         a random number, fixed by the name and not by the order of calls
#include "models/figures/figure_builders.hpp"

namespace ridgeline::models {
namespace {

/// Sizes are in metres. `legs`, `neck`, `ears` and `tail` are lengths.
struct BodyPlan {
    glm::vec3 barrel;  ///< Half the width, height and length of the torso.
    float legs;
    float legRadius;
    float neck;
    float neckRise;  ///< The neck's angle above level, in radians.
    glm::vec3 head;  ///< Half its width, height and length.
    float ears;
    float tail;
    Colour coat;
    Colour points;  ///< The colour of the face and legs.
    Colour tailTip;
};

// In the order of FigureKind.
// clang-format off
constexpr std::array<BodyPlan, 5> bodyPlans{{
    // Sheep.
    {.barrel = {0.36f, 0.34f, 0.55f}, .legs = 0.36f, .legRadius = 0.045f, .neck = 0.24f, .neckRise = 0.6f,
     .head = {0.11f, 0.13f, 0.2f}, .ears = 0.13f, .tail = 0.12f,
     .coat = {0.74f, 0.69f, 0.57f}, .points = {0.025f, 0.022f, 0.02f}, .tailTip = {0.74f, 0.69f, 0.57f}},
    // Deer.
    {.barrel = {0.23f, 0.28f, 0.62f}, .legs = 0.8f, .legRadius = 0.04f, .neck = 0.58f, .neckRise = 1.05f,
     .head = {0.095f, 0.11f, 0.22f}, .ears = 0.2f, .tail = 0.12f,
     .coat = {0.3f, 0.13f, 0.045f}, .points = {0.22f, 0.1f, 0.04f}, .tailTip = {0.8f, 0.75f, 0.65f}},
    // Goat.
    {.barrel = {0.26f, 0.32f, 0.52f}, .legs = 0.5f, .legRadius = 0.055f, .neck = 0.36f, .neckRise = 0.8f,
     .head = {0.1f, 0.12f, 0.21f}, .ears = 0.11f, .tail = 0.1f,
     .coat = {0.78f, 0.75f, 0.68f}, .points = {0.7f, 0.67f, 0.6f}, .tailTip = {0.78f, 0.75f, 0.68f}},
    // Fox.
    {.barrel = {0.13f, 0.14f, 0.36f}, .legs = 0.27f, .legRadius = 0.028f, .neck = 0.17f, .neckRise = 0.6f,
     .head = {0.095f, 0.085f, 0.17f}, .ears = 0.14f, .tail = 0.5f,
     .coat = {0.6f, 0.17f, 0.025f}, .points = {0.42f, 0.12f, 0.025f}, .tailTip = {0.8f, 0.75f, 0.65f}},
    // Camel.
    {.barrel = {0.38f, 0.42f, 0.85f}, .legs = 1.25f, .legRadius = 0.065f, .neck = 1.0f, .neckRise = 0.85f,
     .head = {0.13f, 0.14f, 0.3f}, .ears = 0.08f, .tail = 0.3f,
     .coat = {0.45f, 0.28f, 0.12f}, .points = {0.42f, 0.26f, 0.11f}, .tailTip = {0.1f, 0.06f, 0.03f}},
}};
// clang-format on

/// Adds a goat's horn or a stag's antler, on the side given by -1 or 1. Other animals get nothing.
void addHorns(const PartBuilder& head, const Figure& figure, float side) {
    constexpr Colour bone{0.4f, 0.32f, 0.2f};
    if (figure.kind == FigureKind::goat) {
        head.limb(bone * 0.15f, {0.05f * side, 0.1f, 0.05f}, {0.08f * side, 0.3f, 0.14f}, 0.028f);
        head.limb(bone * 0.15f, {0.08f * side, 0.3f, 0.14f}, {0.11f * side, 0.36f, 0.33f}, 0.02f).tapered(0.3f, 0.3f);
    }
    if (figure.kind != FigureKind::deer || !NamedRandom{figure.hash}.chance("stag", 0.35f)) return;
    const glm::vec3 root{0.05f * side, 0.09f, 0.08f};
    const glm::vec3 tip{0.36f * side, 0.62f, 0.25f};
    head.beam(bone, root, tip, 0.016f);
    for (const float share : {0.25f, 0.55f, 0.85f})
        head.beam(bone, glm::mix(root, tip, share),
                  glm::mix(root, tip, share) + glm::vec3{-0.03f * side, 0.17f, -0.15f}, 0.012f);
}

/// Adds the neck and head. The neck lifts in greeting, and drops and bobs for grazing.
void addHead(const PartBuilder& body, const BodyPlan& plan, const Figure& figure, bool detail, float idlePhase) {
    // The neck runs from the withers (the top of the shoulders) to the poll (the back of the head).
    const glm::vec3 withers{0, plan.barrel.y * 0.3f, -plan.barrel.z * 0.72f};
    const float rise = glm::mix(plan.neckRise + 0.25f * figure.greeting,
                                -1.0f + 0.06f * std::sin(4 * wholeTurn * idlePhase), figure.stoop);
    const glm::vec3 poll =
        withers + glm::vec3{0, std::sin(rise), -std::cos(rise)} * (plan.neck * (1 + 0.5f * figure.stoop));
    body.limb(plan.coat, withers, poll, plan.head.x * 1.3f).tapered(0.7f, 0.7f);
    const PartBuilder head = body.moved(poll, -0.3f - 0.8f * figure.stoop, alongX).moved({0, 0, -plan.head.z * 0.45f});
    // The head is tilted so that its y axis, along which parts taper, points to the muzzle.
    head.ball(PartMaterial::plain, plan.points, {}, {plan.head.x * 1.25f, plan.head.z, plan.head.y * 1.25f}, 0.85f)
        .tapered(0.45f, 0.45f)
        .tilted(-wholeTurn / 4, alongX);
    for (const float side : {-1.0f, 1.0f}) {
        addHorns(head, figure, side);
        if (!detail) continue;
        // An ear, then an eye.
        const float droop = figure.kind == FigureKind::sheep ? 1.4f : 0.7f;
        head.moved({plan.head.x * 0.7f * side, plan.head.y * 0.6f, plan.head.z * 0.5f},
                   -side * (droop - 0.35f * figure.greeting), alongZ)
            .ball(PartMaterial::plain, plan.points, {0, plan.ears * 0.45f, 0},
                  {plan.ears * 0.28f, plan.ears * 0.55f, 0.018f});
        head.ball(PartMaterial::plain, Colour{figure.kind == FigureKind::sheep ? 0.6f : 0.01f},
                  {plan.head.x * 0.8f * side, plan.head.y * 0.4f, 0}, glm::vec3{0.02f});
    }
    // The nose.
    if (detail) head.ball(PartMaterial::plain, Colour{0.015f}, {0, 0, -plan.head.z * 0.95f}, glm::vec3{0.028f});
}

}  // namespace

void buildQuadruped(const PartBuilder& builder, const Figure& figure, bool detail, float idlePhase) {
    BodyPlan plan = bodyPlans.at(static_cast<std::size_t>(figure.kind));
    const NamedRandom rng{figure.hash};
    plan.coat *=
        figure.kind == FigureKind::sheep && rng.chance("black", 0.08f) ? 0.08f : rng.between("shade", 0.85f, 1.1f);
    const float gallop = glm::smoothstep(0.4f, 0.8f, figure.pace);
    const float reach = std::min(figure.pace * 6, 1.0f) * (0.4f + 0.4f * gallop);  // The legs' swing, in radians.
    // At a gallop the body leaps once a stride, by `bound` metres.
    const float bound = gallop * std::abs(std::sin(wholeTurn / 2 * figure.strides)) * plan.legs * 0.4f;
    const float belly = plan.legs * (1 - figure.rest) + bound;
    const PartBuilder body = builder.moved({0, belly + plan.barrel.y * 0.7f, 0},
                                           0.14f * gallop * std::sin(wholeTurn * figure.strides), alongX);
    // The torso, and a camel's hump.
    const bool woolly = figure.kind == FigureKind::sheep || figure.kind == FigureKind::goat;
    body.ball(woolly ? PartMaterial::fleece : PartMaterial::plain, plan.coat, {},
              {plan.barrel.x, plan.barrel.z, plan.barrel.y}, 0.75f)
        .tilted(wholeTurn / 4, alongX);
    if (figure.kind == FigureKind::camel)
        body.ball(PartMaterial::plain, plan.coat, {0, 0.38f, 0}, {0.3f, 0.36f, 0.45f});
    addHead(body, plan, figure, detail, idlePhase);
    // The tail wags, and lifts at a gallop. Only a fox has more of it than the tip.
    const glm::vec3 rump{0, plan.barrel.y * 0.35f, plan.barrel.z * 0.92f};
    const glm::vec3 tail =
        rump + glm::vec3{0.25f * std::sin(2 * wholeTurn * idlePhase), -0.5f + 0.5f * gallop, 0.8f} * plan.tail;
    if (figure.kind == FigureKind::fox) body.limb(plan.coat, rump, tail, 0.075f);
    body.ball(PartMaterial::plain, plan.tailTip, tail, {0.06f, 0.07f, 0.09f});
    // Legs 0 and 1 are the forelegs. None is drawn once the animal is lying down.
    for (int leg = 0; leg < 4 && figure.rest < 0.9f; ++leg) {
        const glm::vec3 hip{plan.barrel.x * (leg % 2 == 0 ? -0.55f : 0.55f), -plan.barrel.y * 0.3f,
                            plan.barrel.z * (leg < 2 ? -0.58f : 0.62f)};
        // Diagonal pairs move together at a trot, and the fore and hind pairs at a gallop.
        const float lag = glm::mix(leg == 0 || leg == 3 ? 0 : 0.5f, leg < 2 ? 0 : 0.5f, gallop);
        const float angle = reach * std::sin(wholeTurn * (figure.strides + lag));
        const float length = plan.legs * (1 - figure.rest) + plan.barrel.y * 0.4f;
        body.limb(plan.points, hip + glm::vec3{0, -std::cos(angle), std::sin(angle)} * length, hip,
                  plan.legRadius * 0.8f)
            .tapered(2, 2.4f);
    }
}

}  // namespace ridgeline::models
