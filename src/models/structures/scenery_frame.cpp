#include "models/structures/scenery_frame.hpp"

#include <algorithm>
#include <numbers>

namespace ridgeline::models {
namespace {

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;
constexpr Colour lamplight{1.0f, 0.42f, 0.1f};

/// An even scatter from 0 to 1.
float scatter(int index, float step) { return glm::fract(static_cast<float>(index) * step); }

}  // namespace

void SceneryFrame::begin(const Moment& moment) {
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

void SceneryFrame::smoke(glm::vec3 place, float random, float scale, float distance) {
    const int count = distance < 220 * scale ? 12 : 6;
    const float faint = glm::smoothstep(900 * scale, 500 * scale, distance) * (count == 12 ? 0.3f : 0.45f);
    for (int i = 0; faint > 0 && i < count; ++i) {
        const float age = phase(11 * std::sqrt(scale), static_cast<float>(i) / static_cast<float>(count) + random);
        const float sway = std::sin(wholeTurn * (age * 1.3f + phase(17, random))) * age * 0.7f;
        const glm::vec3 drift = upright * (11 * age) + moment_.downwind * (6 * age * age) +
                                glm::vec3{moment_.downwind.z, 0, -moment_.downwind.x} * sway;
        particles.push_back({place + drift * scale, (0.35f + 2.2f * age) * scale, Colour{0.62f, 0.62f, 0.64f},
                             faint * glm::smoothstep(0.0f, 0.06f, age) * (1 - age) * (1 - age) + 1e-4f, 1.3f});
    }
}

/// It is drawn a little toward the eye, so that what it lies on does not cut it.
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

/// Mist rises and drifts from the foot of each drop, and from a plunge pool drops are flung up too.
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

/// Birds wheel in it, and close by, seeds drift up it.
void SceneryFrame::soar(glm::vec3 foot, const Emitter& thermal) {
    const float distance = glm::distance(glm::vec2{foot.x, foot.z}, glm::vec2{eye_.x, eye_.z});
    const float sense = thermal.random < 0.5f ? 1 : -1;
    for (int i = 0; i < 9 && distance < 1500 && moment_.night < 1; ++i) {
        const float circle = thermal.size.x * (0.3f + 0.4f * scatter(i, 0.56984f));
        const float height = thermal.size.y * (0.16f + 0.7f * scatter(i + 1, 0.618034f)) +
                             9 * std::sin(wholeTurn * phase(31, scatter(i, 0.3f)));
        // Far birds are drawn large, or they would be no sign at all.
        const float span = std::max(1.6f, std::sqrt(glm::distance(foot + upright * height, eye_)) * 0.2f) *
                           (1 - moment_.night) * glm::smoothstep(1500.0f, 1100.0f, distance);
        const PartBuilder bird =
            PartBuilder{parts, 0}
                .moved(foot, sense * wholeTurn * phase(circle * 0.55f, scatter(i, 0.754878f) + thermal.random))
                .moved({circle, height, 0}, sense > 0 ? 0 : wholeTurn / 2)
                .moved({}, sense * 0.4f, alongZ);
        const float flap = 0.14f + 0.35f * std::sin(wholeTurn * phase(0.55f, scatter(i, 0.4f))) *
                                       glm::smoothstep(0.8f, 0.86f, phase(9, scatter(i, 0.37f)));
        const Colour feathers = i % 3 == 0 ? Colour{0.8f} : Colour{0.05f, 0.035f, 0.025f};
        bird.add(PartMaterial::plain, feathers, {}, glm::vec3{0.06f, 0.05f, 0.34f} * span);
        for (const float side : {-1.0f, 1.0f}) {
            bird.moved({}, side * (wholeTurn / 4 - flap), alongZ)
                .stand(PartMaterial::plain, feathers, {}, span, glm::vec2{0.06f, 0.24f} * span)
                .tapered(0.5f, 0.35f);
        }
    }
    if (distance > 260) return;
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
    if (piece.landmark) size *= std::clamp(std::sqrt(distance / 550), 1.0f, 2.8f);
    const auto place = [&](Part part) {
        part.middle = origin + part.middle * size;
        part.half *= size;
        parts.push_back(part);
    };
    const float nearest = std::max(0.0f, distance - (piece.landmark ? 0 : piece.radius * 0.5f)) / moment_.detail;
    for (const Part& part : piece.parts) {
        if (!seen || part.range < nearest) break;
        place(part);
    }
    const glm::quat spin = glm::angleAxis(wholeTurn * phase(13, piece.hub.x), piece.axle);
    for (Part sail : piece.sails) {
        sail.middle = piece.hub + spin * (sail.middle - piece.hub);
        sail.turn = spin * sail.turn;
        if (seen && sail.range * 3 >= nearest) place(sail);
    }
    for (const Emitter& emitter : piece.emitters) {
        const glm::vec3 at = origin + emitter.place * size;
        const auto isHere = [&](glm::dvec2 lit) { return glm::distance(lit, {piece.origin.x, piece.origin.z}) < 400; };
        if (emitter.kind == Emitter::Kind::chimney) smoke(at, emitter.random, 1, distance);
        if (emitter.kind == Emitter::Kind::thermal && seen) soar(at, emitter);
        if (emitter.kind >= Emitter::Kind::cascade && seen) spray(at, emitter, distance);
        if (emitter.kind == Emitter::Kind::beacon && std::ranges::any_of(signals.lit, isHere))
            fire(at, emitter.random, size, distance);
        if (moment_.night == 0) continue;
        // From afar a house's windows are too small to draw, and are one spark.
        if (emitter.kind == Emitter::Kind::hearth && emitter.random < 0.8f && distance > 200) {
            glow(at + glm::normalize(eye_ - at) * 7.0f, distance * 0.0035f,
                 lamplight * (1.6f * size * moment_.night * glm::smoothstep(200.0f, 500.0f, distance)));
        }
        if (emitter.kind == Emitter::Kind::lamp && distance < 400) {
            glow(at, 0.4f + 0.5f * emitter.size.x,
                 lamplight * (0.55f * moment_.night * glm::smoothstep(400.0f, 250.0f, distance)));
            lamps.push_back({at, emitter.size.x * moment_.night});
        }
    }
}

/// Specks that hang still in the air, and so show how fast it is going by.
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

/// An arch of cells on lines, which swells from the pack as it opens.
void SceneryFrame::add(const Wing& wing) {
    if (wing.spread <= 0.01f) return;
    constexpr int cells = 13;
    constexpr Colour cream{0.82f, 0.74f, 0.56f};
    const float open = glm::smoothstep(0.0f, 1.0f, wing.spread);
    const glm::vec3 pack{0, 1.25f, 0.1f};
    const float radius = 2.9f * (0.2f + 0.8f * open);
    const float step = 0.155f * open;
    const std::size_t first = parts.size();
    const PartBuilder builder{parts, 0};
    for (int i = 0; i < cells; ++i) {
        const auto out = static_cast<float>(i - (cells - 1) / 2.0);
        const float chord = 1.0f * std::sqrt(1 - out * out / 44) * (0.3f + 0.7f * open);
        const float ripple = 0.03f * std::sin(wholeTurn * phase(0.7f, out * 0.17f));
        const PartBuilder cell = builder.moved(pack, out * step, alongZ)
                                     .moved({0, radius, out * out * 0.008f - 0.25f}, 0.42f + ripple, alongX);
        const Colour colour =
            i % 4 == 2 ? cream : (i == 0 || i == cells - 1 ? Colour{0.03f, 0.25f, 0.3f} : Colour{0.8f, 0.16f, 0.03f});
        const float width = radius * step * 0.54f + 0.01f;
        // A blunt nose, and a tail that thins to an edge.
        cell.moved({0, 0, -chord * 0.5f}, wholeTurn / 4, alongX)
            .stand(PartMaterial::cloth, colour, {}, chord * 1.5f, {width, 0.12f * chord})
            .tapered(1, 0.08f);
        cell.moved({0, 0, -chord * 0.5f}, -wholeTurn / 4, alongX)
            .stand(PartMaterial::cloth, cream, {}, chord * 0.4f, {width, 0.12f * chord})
            .tapered(1, 0.35f);
        if (i % 2 == 1 || i == cells / 2) continue;
        const glm::vec3 shoulder = pack + alongX * (out > 0 ? -0.33f : 0.33f);
        for (const float z : {-0.5f, 0.6f})
            builder.beam(cream * 0.5f, shoulder, cell.placed({0, 0, z * chord}), 0.005f);
    }
    motes(open);
    for (Part& part : std::span{parts}.subspan(first)) {
        part.middle = glm::vec3{wing.feet - moment_.origin} + wing.turn * part.middle;
        part.turn = wing.turn * part.turn;
        part.carried = true;
    }
}

void SceneryFrame::markNext(const glm::dvec3& foot) {
    const glm::vec3 place = foot - moment_.origin;
    const float distance = glm::distance(place, eye_);
    const float width = std::max(2.2f, distance * 0.0045f);
    const float pulse = (0.8f + 0.2f * std::sin(wholeTurn * phase(3, 0))) * glm::smoothstep(15.0f, 120.0f, distance);
    for (int i = 0; i < 6; ++i) {
        const auto up = static_cast<float>(i);
        particles.push_back({place + upright * (26 + width * (8 + 7 * up)), width,
                             Colour{1.5f, 0.85f, 0.22f} * (pulse * (1 - up / 6)), 0, 11});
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
