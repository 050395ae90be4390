// Sheep, deer, goats, foxes and camels: one body plan, with each kind's measures and marks.
//
// A figure stands on the origin and faces -z. Its `strides` counts the strides taken, and these run from 0 to 1:
// `speedFraction` (standing to full speed), `stoopAmount` (grazing), `restAmount` (lying down) and `greeting`.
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

/// Sizes are in metres.
struct BodyPlan {
    glm::vec3 torsoHalfSize;
    float legLength;
    float legRadius;
    float neckLength;
    float neckRise;  ///< The neck's angle above level, in radians.
    glm::vec3 headHalfSize;
    float earLength;
    float tailLength;
    Colour coat;
    Colour faceAndLegs;
    Colour tailTip;
};

// In the order of FigureKind.
// clang-format off
constexpr std::array<BodyPlan, 5> bodyPlans{{
    // Sheep.
    {.torsoHalfSize = {0.36f, 0.34f, 0.55f}, .legLength = 0.36f, .legRadius = 0.045f,
     .neckLength = 0.24f, .neckRise = 0.6f, .headHalfSize = {0.11f, 0.13f, 0.2f}, .earLength = 0.13f,
     .tailLength = 0.12f, .coat = {0.74f, 0.69f, 0.57f}, .faceAndLegs = {0.025f, 0.022f, 0.02f},
     .tailTip = {0.74f, 0.69f, 0.57f}},
    // Deer.
    {.torsoHalfSize = {0.23f, 0.28f, 0.62f}, .legLength = 0.8f, .legRadius = 0.04f,
     .neckLength = 0.58f, .neckRise = 1.05f, .headHalfSize = {0.095f, 0.11f, 0.22f}, .earLength = 0.2f,
     .tailLength = 0.12f, .coat = {0.3f, 0.13f, 0.045f}, .faceAndLegs = {0.22f, 0.1f, 0.04f},
     .tailTip = {0.8f, 0.75f, 0.65f}},
    // Goat.
    {.torsoHalfSize = {0.26f, 0.32f, 0.52f}, .legLength = 0.5f, .legRadius = 0.055f,
     .neckLength = 0.36f, .neckRise = 0.8f, .headHalfSize = {0.1f, 0.12f, 0.21f}, .earLength = 0.11f,
     .tailLength = 0.1f, .coat = {0.78f, 0.75f, 0.68f}, .faceAndLegs = {0.7f, 0.67f, 0.6f},
     .tailTip = {0.78f, 0.75f, 0.68f}},
    // Fox.
    {.torsoHalfSize = {0.13f, 0.14f, 0.36f}, .legLength = 0.27f, .legRadius = 0.028f,
     .neckLength = 0.17f, .neckRise = 0.6f, .headHalfSize = {0.095f, 0.085f, 0.17f}, .earLength = 0.14f,
     .tailLength = 0.5f, .coat = {0.6f, 0.17f, 0.025f}, .faceAndLegs = {0.42f, 0.12f, 0.025f},
     .tailTip = {0.8f, 0.75f, 0.65f}},
    // Camel.
    {.torsoHalfSize = {0.38f, 0.42f, 0.85f}, .legLength = 1.25f, .legRadius = 0.065f,
     .neckLength = 1.0f, .neckRise = 0.85f, .headHalfSize = {0.13f, 0.14f, 0.3f}, .earLength = 0.08f,
     .tailLength = 0.3f, .coat = {0.45f, 0.28f, 0.12f}, .faceAndLegs = {0.42f, 0.26f, 0.11f},
     .tailTip = {0.1f, 0.06f, 0.03f}},
}};
// clang-format on

/// Adds a goat's horn or a stag's antler, on the side given by -1 or 1. Other animals get nothing.
void addHorns(const PartBuilder& head, const Figure& figure, float side) {
    constexpr Colour bone{0.4f, 0.32f, 0.2f};
    if (figure.kind == FigureKind::goat) {
        head.addCapsule(bone * 0.15f, {0.05f * side, 0.1f, 0.05f}, {0.08f * side, 0.3f, 0.14f}, /*radius=*/0.028f);
        head.addCapsule(bone * 0.15f, {0.08f * side, 0.3f, 0.14f}, {0.11f * side, 0.36f, 0.33f}, /*radius=*/0.02f)
            .tapered(0.3f, 0.3f);
    }
    if (figure.kind != FigureKind::deer || !NamedRandom{figure.hash}.chance("stag", 0.35f)) return;
    const glm::vec3 root{0.05f * side, 0.09f, 0.08f};
    const glm::vec3 tip{0.36f * side, 0.62f, 0.25f};
    head.addBeam(bone, root, tip, /*halfWidth=*/0.016f);
    for (const float share : {0.25f, 0.55f, 0.85f})
        head.addBeam(bone, glm::mix(root, tip, share),
                     glm::mix(root, tip, share) + glm::vec3{-0.03f * side, 0.17f, -0.15f}, /*halfWidth=*/0.012f);
}

/// Adds the neck and head. The neck lifts in greeting, and drops and bobs for grazing.
void addHead(const PartBuilder& body, const BodyPlan& plan, const Figure& figure, bool showsDetail, float idlePhase) {
    const glm::vec3 neckBase{0, plan.torsoHalfSize.y * 0.3f, -plan.torsoHalfSize.z * 0.72f};
    const float rise = glm::mix(plan.neckRise + 0.25f * figure.greeting,
                                -1.0f + 0.06f * std::sin(4 * wholeTurn * idlePhase), figure.stoopAmount);
    const glm::vec3 neckTop =
        neckBase + glm::vec3{0, std::sin(rise), -std::cos(rise)} * (plan.neckLength * (1 + 0.5f * figure.stoopAmount));
    body.addCapsule(plan.coat, neckBase, neckTop, /*radius=*/plan.headHalfSize.x * 1.3f).tapered(0.7f, 0.7f);
    const PartBuilder head = body.childFrame(neckTop, /*radians=*/-0.3f - 0.8f * figure.stoopAmount, alongX)
                                 .childFrame({0, 0, -plan.headHalfSize.z * 0.45f});
    // The head is tilted so that its y axis, along which parts taper, points to the muzzle.
    head.addEllipsoid(PartMaterial::plain, plan.faceAndLegs, /*middle=*/{},
                      /*halfSize=*/{plan.headHalfSize.x * 1.25f, plan.headHalfSize.z, plan.headHalfSize.y * 1.25f},
                      /*roundness=*/0.85f)
        .tapered(0.45f, 0.45f)
        .tilted(/*radians=*/-wholeTurn / 4, alongX);
    for (const float side : {-1.0f, 1.0f}) {
        addHorns(head, figure, side);
        if (!showsDetail) continue;
        // An ear, then an eye.
        const float droop = figure.kind == FigureKind::sheep ? 1.4f : 0.7f;
        head.childFrame({plan.headHalfSize.x * 0.7f * side, plan.headHalfSize.y * 0.6f, plan.headHalfSize.z * 0.5f},
                        /*radians=*/-side * (droop - 0.35f * figure.greeting), alongZ)
            .addEllipsoid(PartMaterial::plain, plan.faceAndLegs, /*middle=*/{0, plan.earLength * 0.45f, 0},
                          /*halfSize=*/{plan.earLength * 0.28f, plan.earLength * 0.55f, 0.018f});
        head.addEllipsoid(PartMaterial::plain, Colour{figure.kind == FigureKind::sheep ? 0.6f : 0.01f},
                          /*middle=*/{plan.headHalfSize.x * 0.8f * side, plan.headHalfSize.y * 0.4f, 0},
                          /*halfSize=*/glm::vec3{0.02f});
    }
    // The nose.
    if (showsDetail)
        head.addEllipsoid(PartMaterial::plain, Colour{0.015f}, /*middle=*/{0, 0, -plan.headHalfSize.z * 0.95f},
                          /*halfSize=*/glm::vec3{0.028f});
}

}  // namespace

void buildQuadruped(const PartBuilder& builder, const Figure& figure, bool showsDetail, float idlePhase) {
    BodyPlan plan = bodyPlans.at(static_cast<std::size_t>(figure.kind));
    const NamedRandom rng{figure.hash};
    plan.coat *=
        figure.kind == FigureKind::sheep && rng.chance("black", 0.08f) ? 0.08f : rng.between("shade", 0.85f, 1.1f);
    const float gallop = glm::smoothstep(0.4f, 0.8f, figure.speedFraction);
    const float swingRadians = std::min(figure.speedFraction * 6, 1.0f) * (0.4f + 0.4f * gallop);
    // At a gallop the body leaps once a stride.
    const float leapMetres = gallop * std::abs(std::sin(wholeTurn / 2 * figure.strides)) * plan.legLength * 0.4f;
    const float belly = plan.legLength * (1 - figure.restAmount) + leapMetres;
    const PartBuilder body =
        builder.childFrame({0, belly + plan.torsoHalfSize.y * 0.7f, 0},
                           /*radians=*/0.14f * gallop * std::sin(wholeTurn * figure.strides), alongX);
    // The torso, and a camel's hump.
    const bool woolly = figure.kind == FigureKind::sheep || figure.kind == FigureKind::goat;
    body.addEllipsoid(woolly ? PartMaterial::fleece : PartMaterial::plain, plan.coat, /*middle=*/{},
                      {plan.torsoHalfSize.x, plan.torsoHalfSize.z, plan.torsoHalfSize.y}, /*roundness=*/0.75f)
        .tilted(/*radians=*/wholeTurn / 4, alongX);
    if (figure.kind == FigureKind::camel)
        body.addEllipsoid(PartMaterial::plain, plan.coat, /*middle=*/{0, 0.38f, 0}, /*halfSize=*/{0.3f, 0.36f, 0.45f});
    addHead(body, plan, figure, showsDetail, idlePhase);
    // The tail wags, and lifts at a gallop. Only a fox has more of it than the tip.
    const glm::vec3 rump{0, plan.torsoHalfSize.y * 0.35f, plan.torsoHalfSize.z * 0.92f};
    const glm::vec3 tail =
        rump + glm::vec3{0.25f * std::sin(2 * wholeTurn * idlePhase), -0.5f + 0.5f * gallop, 0.8f} * plan.tailLength;
    if (figure.kind == FigureKind::fox) body.addCapsule(plan.coat, rump, tail, /*radius=*/0.075f);
    body.addEllipsoid(PartMaterial::plain, plan.tailTip, tail, /*halfSize=*/{0.06f, 0.07f, 0.09f});
    // Legs 0 and 1 are the forelegs. None is drawn once the animal is lying down.
    for (int leg = 0; leg < 4 && figure.restAmount < 0.9f; ++leg) {
        const glm::vec3 hip{plan.torsoHalfSize.x * (leg % 2 == 0 ? -0.55f : 0.55f), -plan.torsoHalfSize.y * 0.3f,
                            plan.torsoHalfSize.z * (leg < 2 ? -0.58f : 0.62f)};
        // Diagonal pairs move together at a trot, and the fore and hind pairs at a gallop.
        const float lag = glm::mix(leg == 0 || leg == 3 ? 0 : 0.5f, leg < 2 ? 0 : 0.5f, gallop);
        const float angle = swingRadians * std::sin(wholeTurn * (figure.strides + lag));
        const float length = plan.legLength * (1 - figure.restAmount) + plan.torsoHalfSize.y * 0.4f;
        body.addCapsule(plan.faceAndLegs, hip + glm::vec3{0, -std::cos(angle), std::sin(angle)} * length, hip,
                        /*radius=*/plan.legRadius * 0.8f)
            .tapered(2, 2.4f);
    }
}

}  // namespace ridgeline::models
