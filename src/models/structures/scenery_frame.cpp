// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   addEllipsoid(...)                  a true ellipsoid at roundness 1 (the default), and a cylinder toward 0
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//
// A piece is one house, bridge or monument, and its emitters are its lights and effects.
// An emitter's `random` (0 to 1) sets it apart from others of its kind. Its `size` is a thermal's
// radius and height, falling water's half width and drop, steam's width and height, a geyser's height (y), a lamp's
// strength (x), or a chimney's extra scale of smoke (x).
#include "models/structures/scenery_frame.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "models/wonders/wonder_models.hpp"

namespace ridgeline::models {
namespace {

constexpr Colour lamplight{1.0f, 0.42f, 0.1f};

}  // namespace

void SceneryFrame::begin(const Moment& moment) {
    RIDGELINE_ASSERT(moment.detail > 0 && moment.night >= 0 && moment.night <= 1);
    moment_ = moment;
    eye_ = moment.eye - moment.origin;
    parts.clear();
    particles.clear();
    lamps.clear();
    pools.clear();
}

float SceneryFrame::phase(float periodSeconds, float offset) const {
    return static_cast<float>(glm::fract(moment_.seconds / double{periodSeconds} + double{offset}));
}

/// Adds a column of puffs that rise, spread, drift downwind and fade. A distant column has fewer, denser puffs.
void SceneryFrame::addSmoke(glm::vec3 place, float random, float scale, float distance) {
    constexpr float riseMetres = 11;
    constexpr float downwindMetres = 6;
    const bool isNear = distance < 220 * scale;
    const int count = isNear ? 12 : 6;
    const float peakOpacity = glm::smoothstep(900 * scale, 500 * scale, distance) * (isNear ? 0.3f : 0.45f);
    for (int i = 0; peakOpacity > 0 && i < count; ++i) {
        const float age =
            phase(/*periodSeconds=*/11 * std::sqrt(scale), static_cast<float>(i) / static_cast<float>(count) + random);
        const float sway = std::sin(wholeTurn * (age * 1.3f + phase(/*periodSeconds=*/17, random))) * age * 0.7f;
        const glm::vec3 drift = upright * (riseMetres * age) + moment_.downwind * (downwindMetres * age * age) +
                                glm::vec3{moment_.downwind.z, 0, -moment_.downwind.x} * sway;
        particles.push_back(
            {.place = place + drift * scale,
             .radius = (0.35f + 2.2f * age) * scale,
             .colour = Colour{0.62f, 0.62f, 0.64f},
             .opacity = peakOpacity * glm::smoothstep(0.0f, 0.06f, age) * (1 - age) * (1 - age) + minOpacity,
             .heightOverWidth = 1.3f});
    }
}

/// Adds a disc of light. It is moved toward the eye by its radius, so that the surface it lies on does not clip it.
void SceneryFrame::glow(glm::vec3 place, float radius, Colour colour) {
    particles.push_back({.place = place + glm::normalize(eye_ - place + 1e-3f) * radius,
                         .radius = radius,
                         .colour = colour,
                         .opacity = 0});
}

void SceneryFrame::fire(glm::vec3 place, float random, float size, float distance) {
    constexpr int flames = 14;
    constexpr float baseWidthMetres = 1.9f;
    constexpr float riseMetres = 4.6f;
    constexpr Colour youngYellow{3.2f, 1.5f, 0.3f};
    constexpr Colour oldRed{2.2f, 0.3f, 0.03f};
    for (int i = 0; i < flames; ++i) {
        const float age = phase(/*periodSeconds=*/1.1f, lowDiscrepancy(i, goldenRatioStep) + random);
        const glm::vec3 aside = glm::vec3{lowDiscrepancy(i, r2StepX) - 0.5f, 0, lowDiscrepancy(i, r2StepY) - 0.5f} *
                                (baseWidthMetres * (1 - age));
        particles.push_back(
            {.place = place + (aside + upright * (riseMetres * age) + moment_.downwind * (age * age)) * size,
             .radius = (1.35f - age) * size,
             .colour = glm::mix(youngYellow, oldRed, age) * std::min(age * 8, 1 - age),
             .opacity = 0,
             .heightOverWidth = 1.5f});
    }
    glow(place + upright * 1.5f, /*radius=*/std::max(6.0f, distance * 0.007f),
         lamplight * (0.45f * glm::smoothstep(1500.0f, 400.0f, distance) + 0.7f * moment_.night));
    addSmoke(place + upright * (3 * size), random, /*scale=*/4 * size, /*distance=*/distance * 0.5f);
    lamps.push_back({.place = place, .strength = 16 * moment_.night});
}

/// Adds the mist that rises from the foot of a waterfall. A plunge pool also throws up droplets.
void SceneryFrame::addWaterfallSpray(glm::vec3 foot, const Emitter& fall, float distance) {
    const bool plunges = fall.kind == Emitter::Kind::plunge;
    const float halfWidth = fall.size.x;
    const float dropMetres = fall.size.y;
    const float size = halfWidth * 0.7f + std::sqrt(dropMetres) * (plunges ? 0.9f : 0.4f);
    const float distanceFade = glm::smoothstep(1300.0f, 700.0f, distance);
    const int puffs = plunges ? 14 : 4;
    const auto asideOf = [&](int i) {
        return glm::vec3{lowDiscrepancy(i, r2StepX) - 0.5f, 0, lowDiscrepancy(i, r2StepY) - 0.5f} * 2.0f;
    };
    for (int i = 0; distanceFade > 0 && i < puffs; ++i) {
        const float age = phase(/*periodSeconds=*/4.5f, lowDiscrepancy(i, goldenRatioStep) + fall.random);
        const glm::vec3 drift =
            asideOf(i) * (0.4f + age) + upright * (0.3f + 1.9f * age) + moment_.downwind * age * age;
        particles.push_back(
            {.place = foot + drift * size,
             .radius = (0.7f + 1.1f * age) * size,
             .colour = Colour{0.95f},
             .opacity = 0.42f * distanceFade * std::min(age * 6, 1.0f) * (1 - age) * (1 - age) + minOpacity});
    }
    if (!plunges) return;
    pools.push_back({.place = foot, .radius = 2 * size});
    constexpr float dropletDrawDistance = 90;
    constexpr int droplets = 50;
    for (int i = 0; distance < dropletDrawDistance && i < droplets; ++i) {
        const float age = phase(/*periodSeconds=*/1.1f, lowDiscrepancy(i, goldenRatioStep));
        const glm::vec3 flight =
            asideOf(i) * (0.3f + age) + upright * (age * (1 - age) * (1 + 3 * lowDiscrepancy(i, 0.41f)));
        particles.push_back({.place = foot + flight * size,
                             .radius = 0.06f * size,
                             .colour = Colour{1},
                             .opacity = 0.8f * (1 - age) + minOpacity});
    }
}

void SceneryFrame::splash(const glm::dvec3& place, float force, float age) {
    constexpr float gravity = 9.8f;
    constexpr float lifeSeconds = 1.2f;
    constexpr float dropsAtFullForce = 70;
    for (int i = 0; age < lifeSeconds && i < static_cast<int>(force * dropsAtFullForce); ++i) {
        const float angle = wholeTurn * lowDiscrepancy(i, goldenRatioStep);
        const float height = (1.6f + 4 * force * lowDiscrepancy(i, r2StepX)) * age - gravity / 2 * age * age;
        const float radialMetres = 0.35f + (0.5f + 1.8f * lowDiscrepancy(i, r2StepY)) * age;
        if (height <= 0) continue;
        particles.push_back({.place = glm::vec3{place - moment_.origin} +
                                      glm::vec3{std::cos(angle) * radialMetres, height, std::sin(angle) * radialMetres},
                             .radius = 0.05f + 0.09f * lowDiscrepancy(i, 0.41f),
                             .colour = Colour{1},
                             .opacity = 0.85f});
    }
}

/// On a journey, a thermal shows from afar as a helix of pale wisps that winds up to its top.
void SceneryFrame::addThermalWisps(glm::vec3 foot, const Emitter& thermal, float top, float strength) {
    constexpr int wisps = 190;
    constexpr float metresPerTurn = 130;
    constexpr float drawDistance = 1400;  // Metres.
    const float distance = glm::distance(glm::vec2{foot.x, foot.z}, glm::vec2{eye_.x, eye_.z});
    const float shown =
        glm::smoothstep(0.3f, 0.8f, strength) * glm::smoothstep(drawDistance, 0.8f * drawDistance, distance);
    for (int i = 0; i < wisps && shown > 0.01f; ++i) {
        const float risen = phase(/*periodSeconds=*/80, static_cast<float>(i) / wisps);
        const float angle = wholeTurn * (risen * top / metresPerTurn + phase(/*periodSeconds=*/14, thermal.random));
        const glm::vec3 place =
            foot + glm::vec3{std::cos(angle), 0, std::sin(angle)} * (0.4f * thermal.size.x) + upright * (risen * top);
        const float range = glm::distance(place, eye_);
        const float fade = glm::smoothstep(12.0f, 70.0f, range) * std::min(1.0f, 14 * std::min(risen, 1 - risen));
        particles.push_back({.place = place,
                             .radius = 2.2f + 0.004f * range,
                             .colour = Colour{1.7f, 1.6f, 1.3f},
                             .opacity = minOpacity + 0.26f * shown * fade});
    }
}

/// Marks a thermal with circling birds, and from close by with rising seeds.
void SceneryFrame::addThermalMarkers(glm::vec3 foot, const Emitter& thermal) {
    const float distance = glm::distance(glm::vec2{foot.x, foot.z}, glm::vec2{eye_.x, eye_.z});
    // The stronger it is, the more birds and seeds it carries.
    const float strength = thermalStrength(thermal.facing, moment_.sunshine);
    const Thermal column{.place = {moment_.origin.x + double{foot.x}, moment_.origin.z + double{foot.z}},
                         .ground = foot.y,
                         .top = foot.y + thermal.size.y,
                         .facing = thermal.facing};
    const float top = static_cast<float>(thermalTopOf(column, moment_.sunshine)) - foot.y;
    constexpr float shortestMarked = 90;  // Metres.
    if (top < shortestMarked) return;
    const auto birds = static_cast<int>(11 * strength - 2);
    constexpr float birdDrawDistance = 1500;
    constexpr float seedDrawDistance = 260;
    const float turnSign = thermal.random < 0.5f ? 1 : -1;
    for (int i = 0; i < birds && distance < birdDrawDistance && moment_.night < 1; ++i) {
        const float orbitRadius = thermal.size.x * (0.3f + 0.4f * lowDiscrepancy(i, r2StepY));
        const float height = top * (0.16f + 0.7f * lowDiscrepancy(i + 1, goldenRatioStep)) +
                             9 * std::sin(wholeTurn * phase(/*periodSeconds=*/31, /*offset=*/lowDiscrepancy(i, 0.3f)));
        // Distant birds are enlarged, so that they still mark the thermal.
        const float wingLength = std::max(1.6f, std::sqrt(glm::distance(foot + upright * height, eye_)) * 0.2f) *
                                 (1 - moment_.night) * glm::smoothstep(birdDrawDistance, 1100.0f, distance);
        const PartBuilder bird = PartBuilder{parts, /*hash=*/0}
                                     .childFrame(foot, /*radians=*/turnSign * wholeTurn *
                                                           phase(/*periodSeconds=*/orbitRadius * 0.55f,
                                                                 lowDiscrepancy(i, r2StepX) + thermal.random))
                                     .childFrame({orbitRadius, height, 0}, /*radians=*/turnSign > 0 ? 0 : wholeTurn / 2)
                                     .childFrame({}, /*radians=*/turnSign * 0.4f, alongZ);
        // The wings' angle above level. A bird mostly glides, and flaps for the last fifth of every nine seconds.
        const float flap =
            0.14f + 0.35f * std::sin(wholeTurn * phase(/*periodSeconds=*/0.55f, /*offset=*/lowDiscrepancy(i, 0.4f))) *
                        glm::smoothstep(0.8f, 0.86f, phase(/*periodSeconds=*/9, /*offset=*/lowDiscrepancy(i, 0.37f)));
        const Colour feathers = i % 3 == 0 ? Colour{0.8f} : Colour{0.05f, 0.035f, 0.025f};
        // The body, then the two wings.
        bird.addBox(PartMaterial::plain, feathers, /*middle=*/{},
                    /*halfSize=*/glm::vec3{0.06f, 0.05f, 0.34f} * wingLength);
        for (const float side : {-1.0f, 1.0f}) {
            bird.childFrame({}, /*radians=*/side * (wholeTurn / 4 - flap), alongZ)
                .addUprightBox(PartMaterial::plain, feathers, /*foot=*/{}, wingLength,
                               /*halfSize=*/glm::vec2{0.06f, 0.24f} * wingLength)
                .tapered(0.5f, 0.35f);
        }
    }
    if (moment_.sunshine) addThermalWisps(foot, thermal, top, strength);
    if (distance > seedDrawDistance) return;
    // The seeds spiral up the column, making two turns on the way.
    const auto seeds = static_cast<int>(220 * strength);
    for (int i = 0; i < seeds; ++i) {
        const float risen = phase(/*periodSeconds=*/70, lowDiscrepancy(i, goldenRatioStep));
        const float angle = wholeTurn * (lowDiscrepancy(i, r2StepX) + turnSign * risen * 2);
        const float radialMetres = thermal.size.x * 0.8f * std::sqrt(lowDiscrepancy(i, r2StepY));
        const glm::vec3 place =
            foot + glm::vec3{std::cos(angle) * radialMetres, risen * top, std::sin(angle) * radialMetres};
        const float range = glm::distance(place, eye_);
        const float opacity = glm::smoothstep(190.0f, 90.0f, range) * std::min(1.0f, 12 * std::min(risen, 1 - risen));
        if (opacity > 0.01f)
            particles.push_back({.place = place,
                                 .radius = std::max(0.1f, range * 0.0035f),
                                 .colour = Colour{1.5f},
                                 .opacity = opacity,
                                 .heightOverWidth = 1.2f});
    }
}

void SceneryFrame::add(const Piece& piece, float size, bool seen, const Signals& signals) {
    const glm::vec3 origin = piece.origin - moment_.origin;
    const float distance = glm::distance(origin, eye_);
    constexpr float enlargedBeyondMetres = 550;
    constexpr float maxEnlargement = 2.8f;
    if (piece.landmark) size *= std::clamp(std::sqrt(distance / enlargedBeyondMetres), 1.0f, maxEnlargement);
    const auto place = [&](Part part) {
        part.middle = origin + part.middle * size;
        part.halfSize *= size;
        parts.push_back(part);
    };
    const float detailDistance = std::max(0.0f, distance - (piece.landmark ? 0 : piece.radius * 0.5f)) / moment_.detail;
    for (const Part& part : piece.parts) {
        // Parts are sorted by falling draw distance.
        if (!seen || part.drawDistance < detailDistance) break;
        place(part);
    }
    // A windmill's sails turn, and are drawn three times as far away as other parts.
    // The hub's x only serves to put mills out of step.
    const glm::quat spin = glm::angleAxis(wholeTurn * phase(/*periodSeconds=*/13, piece.hub.x), piece.axle);
    for (Part sail : piece.sails) {
        sail.middle = piece.hub + spin * (sail.middle - piece.hub);
        sail.rotation = spin * sail.rotation;
        if (seen && sail.drawDistance * 3 >= detailDistance) place(sail);
    }
    for (const Emitter& emitter : piece.emitters) {
        // Whether any of `places` is within `reach` metres of this piece, on the map.
        const auto isAmong = [&](const std::vector<glm::dvec2>& places, double reach) {
            return std::ranges::any_of(places, [&](glm::dvec2 other) {
                return glm::distance(other, {piece.origin.x, piece.origin.z}) < reach;
            });
        };
        const glm::vec3 at = origin + emitter.place * size;
        using Kind = Emitter::Kind;
        switch (emitter.kind) {
        case Kind::chimney: addSmoke(at, emitter.random, /*scale=*/1 + emitter.size.x, distance); break;
        case Kind::hearth:
        case Kind::lamp: addNightLight(at, emitter, size, distance); break;
        case Kind::beacon:
            if (isAmong(signals.lit, /*reach=*/400)) fire(at, emitter.random, size, distance);
            break;
        case Kind::thermal:
            if (seen) addThermalMarkers(at, emitter);
            break;
        case Kind::cascade:
        case Kind::plunge:
            if (seen) addWaterfallSpray(at, emitter, distance);
            break;
        case Kind::steam: addSteam(at, emitter, distance); break;
        case Kind::geyser: addGeyserJet(at, emitter); break;
        case Kind::feather:
            if (!isAmong(signals.claimed, /*reach=*/50)) addCollectableFeather(at, size);
            break;
        case Kind::crystal:
            if (distance < 200) glow(at, /*radius=*/1.6f, Colour{0.05f, 0.3f, 0.42f});
            break;
        }
    }
}

/// Adds the glow of a hearth or a lamp at night. A lamp also lights its surroundings.
/// A hearth's `random` leaves one house in five dark. `size` is the scale at which the piece is drawn.
void SceneryFrame::addNightLight(glm::vec3 place, const Emitter& light, float size, float distance) {
    if (moment_.night == 0) return;
    // From afar a house's windows are too small to draw, so one point of light stands for them.
    if (light.kind == Emitter::Kind::hearth && light.random < 0.8f && distance > 200) {
        glow(place + glm::normalize(eye_ - place) * 7.0f, /*radius=*/distance * 0.0035f,
             lamplight * (1.6f * size * moment_.night * glm::smoothstep(200.0f, 500.0f, distance)));
    }
    if (light.kind == Emitter::Kind::lamp && distance < 400) {
        glow(place, /*radius=*/0.4f + 0.5f * light.size.x,
             lamplight * (0.55f * moment_.night * glm::smoothstep(400.0f, 250.0f, distance)));
        lamps.push_back({.place = place, .strength = light.size.x * moment_.night});
    }
}

void SceneryFrame::addSteam(glm::vec3 place, const Emitter& pool, float distance) {
    constexpr int puffs = 9;
    // It is thin close by, so that a bather can see.
    const float opacity = 0.1f + 0.3f * glm::smoothstep(20.0f, 200.0f, distance);
    for (int i = 0; i < puffs; ++i) {
        const float age = phase(/*periodSeconds=*/12, static_cast<float>(i) / puffs + pool.random);
        const glm::vec3 aside{lowDiscrepancy(i, r2StepX) - 0.5f, 0, lowDiscrepancy(i, r2StepY) - 0.5f};
        particles.push_back({.place = place + aside * pool.size.x +
                                      (upright * 0.9f + moment_.downwind * 0.4f * age) * (pool.size.y * age * age),
                             .radius = pool.size.x * (0.5f + 1.6f * age),
                             .colour = Colour{0.95f},
                             .opacity = opacity * std::min(age * 6, 1.0f) * (1 - age) + minOpacity,
                             .heightOverWidth = 1.3f});
    }
}

/// Adds a geyser's jet. Each drop's height follows the force of the eruption at the time that it left the vent.
void SceneryFrame::addGeyserJet(glm::vec3 vent, const Emitter& geyser) {
    constexpr int drops = 70;
    constexpr float flight = 2.6f;  // Seconds.
    for (int i = 0; i < drops; ++i) {
        const float age = phase(flight, lowDiscrepancy(i, goldenRatioStep));
        const float force = eruptionAt(moment_.seconds - double{age * flight}, geyser.random);
        if (force <= 0) continue;
        const glm::vec3 aside{lowDiscrepancy(i, r2StepX) - 0.5f, 0, lowDiscrepancy(i, r2StepY) - 0.5f};
        const float height = geyser.size.y * force * age * (2 - age) * (0.6f + 0.4f * lowDiscrepancy(i, 0.41f));
        particles.push_back({.place = vent + upright * height + (aside * 9.0f + moment_.downwind * 5.0f) * (age * age),
                             .radius = 0.9f + 5.5f * age * age,
                             .colour = Colour{1.1f},
                             .opacity = 0.8f * (1 - age * age) + minOpacity,
                             .heightOverWidth = 2 - age});
    }
}

/// Draws a wonder's golden feather, which turns and bobs. Its glow grows with distance, so that it is seen from afar.
void SceneryFrame::addCollectableFeather(glm::vec3 place, float size) {
    constexpr Colour gold{1.0f, 0.62f, 0.1f};
    const float distance = glm::distance(place, eye_);
    place.y += 0.12f * std::sin(wholeTurn * phase(/*periodSeconds=*/2.4f, /*offset=*/0));
    const float twinkle = 0.6f + 0.4f * std::sin(wholeTurn * phase(/*periodSeconds=*/1.7f, /*offset=*/0));
    glow(place, /*radius=*/std::max(1.3f, distance * 0.006f),
         gold * (size * twinkle * glm::mix(0.5f, 3.0f, glm::smoothstep(20.0f, 300.0f, distance))));
    if (distance > 250) return;
    const std::size_t first = parts.size();
    const PartBuilder quill = PartBuilder{parts, /*hash=*/0}
                                  .childFrame(place, /*radians=*/wholeTurn * phase(/*periodSeconds=*/4, /*offset=*/0))
                                  .childFrame({}, /*radians=*/0.35f, alongZ);
    quill.addEllipsoid(PartMaterial::glow, gold, /*middle=*/{0.02f, 0.1f, 0}, /*halfSize=*/{0.17f, 0.5f, 0.025f})
        .tapered(0.55f, 1);
    quill.addCapsule(Colour{0.9f}, {0, -0.62f, 0}, {0, 0.4f, 0}, /*radius=*/0.022f);
    for (Part& part : std::span{parts}.subspan(first)) part.isSelfAnimated = true;
}

/// The specks are fixed in the world, so they show the player's speed. They repeat every `period` metres on each axis.
void SceneryFrame::addAirSpecks(float opacityScale) {
    constexpr double period = 44;
    constexpr int specks = 90;
    constexpr float fadeStartMetres = 9;
    constexpr float fadeEndMetres = 20;
    for (int i = 0; i < specks; ++i) {
        // These are the steps of the three-dimensional R3 sequence.
        const glm::dvec3 home =
            glm::dvec3{lowDiscrepancy(i, 0.819173f), lowDiscrepancy(i, 0.671044f), lowDiscrepancy(i, 0.5497f)} * period;
        const glm::vec3 offset = glm::mod(home - moment_.eye, period) - period / 2;
        const float range = glm::length(offset);
        if (range < fadeEndMetres)
            particles.push_back(
                {.place = eye_ + offset,
                 .radius = 0.03f + range * 0.002f,
                 .colour = Colour{1.3f},
                 .opacity = 0.6f * opacityScale * glm::smoothstep(fadeEndMetres, fadeStartMetres, range) + minOpacity});
    }
}

void SceneryFrame::markGoal(const glm::dvec3& foot, bool isBold) {
    const glm::vec3 place = foot - moment_.origin;
    const float distance = glm::distance(place, eye_);
    const float width = std::max(2.2f, distance * 0.0065f);
    constexpr float clearanceMetres = 26;  // The shaft starts above the tower.
    constexpr int segments = 6;
    const float pulse = (0.8f + 0.2f * std::sin(wholeTurn * phase(/*periodSeconds=*/3, /*offset=*/0))) *
                        glm::smoothstep(15.0f, 120.0f, distance);
    const Colour light = isBold ? Colour{2.2f, 0.04f, 0.02f} : Colour{2.0f, 1.1f, 0};
    for (int i = 0; i < segments; ++i) {
        const auto up = static_cast<float>(i);
        particles.push_back({.place = place + upright * (clearanceMetres + width * (8 + 7 * up)),
                             .radius = width,
                             .colour = light,
                             .opacity = minOpacity + 0.8f * pulse * (1 - up / segments),
                             .heightOverWidth = 11});
    }
}

void SceneryFrame::finish() {
    const auto squaredDistance = [&](const auto& thing) { return glm::dot(thing.place - eye_, thing.place - eye_); };
    std::ranges::sort(particles, std::greater{}, squaredDistance);
    std::erase_if(lamps, [](const Lamp& lamp) { return lamp.strength <= 0; });
    std::ranges::sort(lamps, {}, squaredDistance);
    std::ranges::sort(pools, {}, squaredDistance);
}

}  // namespace ridgeline::models
