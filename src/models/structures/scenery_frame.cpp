// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)              a box
//   stand(material, colour, foot, top, half)         an upright box from `foot` up to y = `top`; `half` is in x and z
//   ball(material, colour, middle, half, roundness)  an ellipsoid at roundness 1 (the default), a cylinder toward 0
//   limb(colour, from, to, radius)                   a rod with round ends
//   moved(place, radians, axis)                      a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                                    scales a part's top, relative to its foot
//   scatter(index, step)                             evenly spread from 0 to 1; each irrational step is a new sequence
//
// A particle is {place, radius, colour, cover, stretch}: `cover` is its opacity, or 0 for one that adds light, and
// `stretch` is its height over its width. A piece is one house, bridge or monument, and its emitters are its lights and
// effects. An emitter's `random` (0 to 1) sets it apart from others of its kind. Its `size` is a thermal's radius and
// height, falling water's half width and drop, steam's width and height, a geyser's height (y), a lamp's strength (x),
// or a chimney's extra scale of smoke (x).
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

float SceneryFrame::phase(float period, float offset) const {
    return static_cast<float>(glm::fract(moment_.seconds / double{period} + double{offset}));
}

/// Adds a column of puffs that rise, spread, drift downwind and fade. A distant column has fewer, denser puffs.
void SceneryFrame::smoke(glm::vec3 place, float random, float scale, float distance) {
    const int count = distance < 220 * scale ? 12 : 6;
    const float faint = glm::smoothstep(900 * scale, 500 * scale, distance) * (count == 12 ? 0.3f : 0.45f);
    for (int i = 0; faint > 0 && i < count; ++i) {
        const float age = phase(11 * std::sqrt(scale), static_cast<float>(i) / static_cast<float>(count) + random);
        const float sway = std::sin(wholeTurn * (age * 1.3f + phase(17, random))) * age * 0.7f;
        const glm::vec3 drift = upright * (11 * age) + moment_.downwind * (6 * age * age) +
                                glm::vec3{moment_.downwind.z, 0, -moment_.downwind.x} * sway;
        // The 1e-4, here and below, keeps the cover above 0, which would mean a particle that adds light.
        particles.push_back({place + drift * scale, (0.35f + 2.2f * age) * scale, Colour{0.62f, 0.62f, 0.64f},
                             faint * glm::smoothstep(0.0f, 0.06f, age) * (1 - age) * (1 - age) + 1e-4f, 1.3f});
    }
}

/// Adds a disc of light. It is moved toward the eye by its radius, so that the surface it lies on does not clip it.
void SceneryFrame::glow(glm::vec3 place, float radius, Colour colour) {
    particles.push_back({place + glm::normalize(eye_ - place + 1e-3f) * radius, radius, colour, 0});
}

void SceneryFrame::fire(glm::vec3 place, float random, float size, float distance) {
    for (int i = 0; i < 14; ++i) {
        const float age = phase(1.1f, scatter(i, 0.618034f) + random);
        const glm::vec3 aside =
            glm::vec3{scatter(i, 0.754878f) - 0.5f, 0, scatter(i, 0.56984f) - 0.5f} * (1.9f * (1 - age));
        particles.push_back(
            {place + (aside + upright * (4.6f * age) + moment_.downwind * (age * age)) * size, (1.35f - age) * size,
             glm::mix(Colour{3.2f, 1.5f, 0.3f}, Colour{2.2f, 0.3f, 0.03f}, age) * std::min(age * 8, 1 - age), 0, 1.5f});
    }
    glow(place + upright * 1.5f, std::max(6.0f, distance * 0.007f), lamplight * (0.45f + 0.6f * moment_.night));
    smoke(place + upright * (3 * size), random, 4 * size, distance * 0.5f);
    lamps.push_back({place, 16 * moment_.night});
}

/// Adds the mist that rises from the foot of a waterfall. A plunge pool also throws up droplets.
void SceneryFrame::spray(glm::vec3 foot, const Emitter& fall, float distance) {
    const bool plunges = fall.kind == Emitter::Kind::plunge;
    const float size = fall.size.x * 0.7f + std::sqrt(fall.size.y) * (plunges ? 0.9f : 0.4f);
    const float faint = glm::smoothstep(1300.0f, 700.0f, distance);
    const int puffs = plunges ? 14 : 4;
    const auto asideOf = [&](int i) {
        return glm::vec3{scatter(i, 0.754878f) - 0.5f, 0, scatter(i, 0.56984f) - 0.5f} * 2.0f;
    };
    for (int i = 0; faint > 0 && i < puffs; ++i) {
        const float age = phase(4.5f, scatter(i, 0.618034f) + fall.random);
        const glm::vec3 drift =
            asideOf(i) * (0.4f + age) + upright * (0.3f + 1.9f * age) + moment_.downwind * age * age;
        particles.push_back({foot + drift * size, (0.7f + 1.1f * age) * size, Colour{0.95f},
                             0.42f * faint * std::min(age * 6, 1.0f) * (1 - age) * (1 - age) + 1e-4f});
    }
    if (!plunges) return;
    pools.push_back({foot, 2 * size});
    for (int i = 0; distance < 90 && i < 50; ++i) {
        const float age = phase(1.1f, scatter(i, 0.618034f));
        const glm::vec3 flight = asideOf(i) * (0.3f + age) + upright * (age * (1 - age) * (1 + 3 * scatter(i, 0.41f)));
        particles.push_back({foot + flight * size, 0.06f * size, Colour{1}, 0.8f * (1 - age) + 1e-4f});
    }
}

void SceneryFrame::splash(const glm::dvec3& place, float force, float age) {
    constexpr float gravity = 9.8f;
    for (int i = 0; age < 1.2f && i < static_cast<int>(force * 70); ++i) {
        const float angle = wholeTurn * scatter(i, 0.618034f);
        const float height = (1.6f + 4 * force * scatter(i, 0.754878f)) * age - gravity / 2 * age * age;
        const float out = 0.35f + (0.5f + 1.8f * scatter(i, 0.56984f)) * age;
        if (height <= 0) continue;
        particles.push_back(
            {glm::vec3{place - moment_.origin} + glm::vec3{std::cos(angle) * out, height, std::sin(angle) * out},
             0.05f + 0.09f * scatter(i, 0.41f), Colour{1}, 0.85f});
    }
}

/// Marks a thermal with circling birds, and from close by with rising seeds.
void SceneryFrame::soar(glm::vec3 foot, const Emitter& thermal) {
    const float distance = glm::distance(glm::vec2{foot.x, foot.z}, glm::vec2{eye_.x, eye_.z});
    const float sense = thermal.random < 0.5f ? 1 : -1;  // The direction of circling.
    for (int i = 0; i < 9 && distance < 1500 && moment_.night < 1; ++i) {
        const float circle = thermal.size.x * (0.3f + 0.4f * scatter(i, 0.56984f));
        const float height = thermal.size.y * (0.16f + 0.7f * scatter(i + 1, 0.618034f)) +
                             9 * std::sin(wholeTurn * phase(31, scatter(i, 0.3f)));
        // Distant birds are enlarged, so that they still mark the thermal.
        const float span = std::max(1.6f, std::sqrt(glm::distance(foot + upright * height, eye_)) * 0.2f) *
                           (1 - moment_.night) * glm::smoothstep(1500.0f, 1100.0f, distance);
        const PartBuilder bird =
            PartBuilder{parts, /*hash=*/0}
                .moved(foot, sense * wholeTurn * phase(circle * 0.55f, scatter(i, 0.754878f) + thermal.random))
                .moved({circle, height, 0}, sense > 0 ? 0 : wholeTurn / 2)
                .moved({}, sense * 0.4f, alongZ);
        // The wings' angle above level. A bird mostly glides, and flaps for the last fifth of every nine seconds.
        const float flap = 0.14f + 0.35f * std::sin(wholeTurn * phase(0.55f, scatter(i, 0.4f))) *
                                       glm::smoothstep(0.8f, 0.86f, phase(9, scatter(i, 0.37f)));
        const Colour feathers = i % 3 == 0 ? Colour{0.8f} : Colour{0.05f, 0.035f, 0.025f};
        // The body, then the two wings.
        bird.add(PartMaterial::plain, feathers, {}, glm::vec3{0.06f, 0.05f, 0.34f} * span);
        for (const float side : {-1.0f, 1.0f}) {
            bird.moved({}, side * (wholeTurn / 4 - flap), alongZ)
                .stand(PartMaterial::plain, feathers, {}, span, glm::vec2{0.06f, 0.24f} * span)
                .tapered(0.5f, 0.35f);
        }
    }
    if (distance > 260) return;
    // The seeds spiral up the column, making two turns on the way.
    constexpr int seeds = 220;
    for (int i = 0; i < seeds; ++i) {
        const float risen = phase(70, scatter(i, 0.618034f));
        const float angle = wholeTurn * (scatter(i, 0.754878f) + sense * risen * 2);
        const float out = thermal.size.x * 0.8f * std::sqrt(scatter(i, 0.56984f));
        const glm::vec3 place = foot + glm::vec3{std::cos(angle) * out, risen * thermal.size.y, std::sin(angle) * out};
        const float range = glm::distance(place, eye_);
        const float cover = glm::smoothstep(190.0f, 90.0f, range) * std::min(1.0f, 12 * std::min(risen, 1 - risen));
        if (cover > 0.01f) particles.push_back({place, std::max(0.1f, range * 0.0035f), Colour{1.5f}, cover, 1.2f});
    }
}

void SceneryFrame::add(const Piece& piece, float size, bool seen, const Signals& signals) {
    const glm::vec3 origin = piece.origin - moment_.origin;
    const float distance = glm::distance(origin, eye_);
    // Beyond 550 m a landmark is enlarged, by up to 2.8 times.
    if (piece.landmark) size *= std::clamp(std::sqrt(distance / 550), 1.0f, 2.8f);
    const auto place = [&](Part part) {
        part.middle = origin + part.middle * size;
        part.half *= size;
        parts.push_back(part);
    };
    const float nearest = std::max(0.0f, distance - (piece.landmark ? 0 : piece.radius * 0.5f)) / moment_.detail;
    for (const Part& part : piece.parts) {
        // A part's range is the distance beyond which it is too small to draw. Parts are sorted by falling range.
        if (!seen || part.range < nearest) break;
        place(part);
    }
    // A windmill's sails turn once in 13 seconds.
    // The hub's x only serves to put mills out of step.
    const glm::quat spin = glm::angleAxis(wholeTurn * phase(13, piece.hub.x), piece.axle);
    for (Part sail : piece.sails) {
        sail.middle = piece.hub + spin * (sail.middle - piece.hub);
        sail.turn = spin * sail.turn;
        if (seen && sail.range * 3 >= nearest) place(sail);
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
        case Kind::chimney: smoke(at, emitter.random, 1 + emitter.size.x, distance); break;
        case Kind::hearth:
        case Kind::lamp: shine(at, emitter, size, distance); break;
        case Kind::beacon:
            if (isAmong(signals.lit, 400)) fire(at, emitter.random, size, distance);
            break;
        case Kind::thermal:
            if (seen) soar(at, emitter);
            break;
        case Kind::cascade:
        case Kind::plunge:
            if (seen) spray(at, emitter, distance);
            break;
        case Kind::steam: steam(at, emitter, distance); break;
        case Kind::geyser: erupt(at, emitter); break;
        case Kind::feather:
            if (!isAmong(signals.claimed, 50)) feather(at, size);
            break;
        case Kind::crystal:
            if (distance < 200) glow(at, /*radius=*/1.6f, Colour{0.05f, 0.3f, 0.42f});
            break;
        }
    }
}

/// Adds the glow of a hearth or a lamp at night. A lamp also lights its surroundings.
/// A hearth's `random` leaves one house in five dark. `size` is the scale at which the piece is drawn.
void SceneryFrame::shine(glm::vec3 place, const Emitter& light, float size, float distance) {
    if (moment_.night == 0) return;
    // From afar a house's windows are too small to draw, so one point of light stands for them.
    if (light.kind == Emitter::Kind::hearth && light.random < 0.8f && distance > 200) {
        glow(place + glm::normalize(eye_ - place) * 7.0f, distance * 0.0035f,
             lamplight * (1.6f * size * moment_.night * glm::smoothstep(200.0f, 500.0f, distance)));
    }
    if (light.kind == Emitter::Kind::lamp && distance < 400) {
        glow(place, 0.4f + 0.5f * light.size.x,
             lamplight * (0.55f * moment_.night * glm::smoothstep(400.0f, 250.0f, distance)));
        lamps.push_back({place, light.size.x * moment_.night});
    }
}

void SceneryFrame::steam(glm::vec3 place, const Emitter& pool, float distance) {
    constexpr int puffs = 9;
    // It is thin close by, so that a bather can see.
    const float cover = 0.1f + 0.3f * glm::smoothstep(20.0f, 200.0f, distance);
    for (int i = 0; i < puffs; ++i) {
        const float age = phase(12, static_cast<float>(i) / puffs + pool.random);
        const glm::vec3 aside{scatter(i, 0.754878f) - 0.5f, 0, scatter(i, 0.56984f) - 0.5f};
        particles.push_back(
            {place + aside * pool.size.x + (upright * 0.9f + moment_.downwind * 0.4f * age) * (pool.size.y * age * age),
             pool.size.x * (0.5f + 1.6f * age), Colour{0.95f}, cover * std::min(age * 6, 1.0f) * (1 - age) + 1e-4f,
             1.3f});
    }
}

/// Adds a geyser's jet. Each drop's height follows the force of the eruption at the time that it left the vent.
void SceneryFrame::erupt(glm::vec3 vent, const Emitter& geyser) {
    constexpr int drops = 70;
    constexpr float flight = 2.6f;  // Seconds.
    for (int i = 0; i < drops; ++i) {
        const float age = phase(flight, scatter(i, 0.618034f));
        const float force = eruptionAt(moment_.seconds - double{age * flight}, geyser.random);
        if (force <= 0) continue;
        const glm::vec3 aside{scatter(i, 0.754878f) - 0.5f, 0, scatter(i, 0.56984f) - 0.5f};
        const float height = geyser.size.y * force * age * (2 - age) * (0.6f + 0.4f * scatter(i, 0.41f));
        particles.push_back({vent + upright * height + (aside * 9.0f + moment_.downwind * 5.0f) * (age * age),
                             0.9f + 5.5f * age * age, Colour{1.1f}, 0.8f * (1 - age * age) + 1e-4f, 2 - age});
    }
}

/// Draws a wonder's golden feather, which turns and bobs. Its glow grows with distance, so that it is seen from afar.
void SceneryFrame::feather(glm::vec3 place, float size) {
    constexpr Colour gold{1.0f, 0.62f, 0.1f};
    const float distance = glm::distance(place, eye_);
    place.y += 0.12f * std::sin(wholeTurn * phase(2.4f, 0));
    const float twinkle = 0.6f + 0.4f * std::sin(wholeTurn * phase(1.7f, 0));
    glow(place, std::max(1.3f, distance * 0.006f),
         gold * (size * twinkle * glm::mix(0.5f, 3.0f, glm::smoothstep(20.0f, 300.0f, distance))));
    if (distance > 250) return;
    const std::size_t first = parts.size();
    const PartBuilder quill =
        PartBuilder{parts, /*hash=*/0}.moved(place, wholeTurn * phase(4, 0)).moved({}, 0.35f, alongZ);
    quill.ball(PartMaterial::glow, gold, {0.02f, 0.1f, 0}, {0.17f, 0.5f, 0.025f}).tapered(0.55f, 1);
    quill.limb(Colour{0.9f}, {0, -0.62f, 0}, {0, 0.4f, 0}, 0.022f);
    for (Part& part : std::span{parts}.subspan(first)) part.restless = true;
}

/// The specks are fixed in the world, so they show the player's speed. They repeat every `period` metres on each axis.
void SceneryFrame::motes(float cover) {
    constexpr double period = 44;
    for (int i = 0; i < 90; ++i) {
        const glm::dvec3 home = glm::dvec3{scatter(i, 0.819173f), scatter(i, 0.671044f), scatter(i, 0.5497f)} * period;
        const glm::vec3 offset = glm::mod(home - moment_.eye, period) - period / 2;
        const float range = glm::length(offset);
        if (range < 20)
            particles.push_back({eye_ + offset, 0.03f + range * 0.002f, Colour{1.3f},
                                 0.6f * cover * glm::smoothstep(20.0f, 9.0f, range) + 1e-4f});
    }
}

void SceneryFrame::markNext(const glm::dvec3& foot) {
    const glm::vec3 place = foot - moment_.origin;
    const float distance = glm::distance(place, eye_);
    const float width = std::max(2.2f, distance * 0.0045f);
    const float pulse = (0.8f + 0.2f * std::sin(wholeTurn * phase(3, 0))) * glm::smoothstep(15.0f, 120.0f, distance);
    constexpr Colour gold{2.0f, 0.7f, 0};  // The sky's blue is added to it.
    for (int i = 0; i < 6; ++i) {
        const auto up = static_cast<float>(i);
        particles.push_back(
            {place + upright * (26 + width * (8 + 7 * up)), width, gold * (pulse * (1 - up / 6)), 0, 11});
    }
}

void SceneryFrame::finish() {
    const auto range = [&](const auto& thing) { return glm::dot(thing.place - eye_, thing.place - eye_); };
    std::ranges::sort(particles, std::greater{}, range);
    std::erase_if(lamps, [](const Lamp& lamp) { return lamp.strength <= 0; });
    std::ranges::sort(lamps, {}, range);
    std::ranges::sort(pools, {}, range);
}

}  // namespace ridgeline::models
