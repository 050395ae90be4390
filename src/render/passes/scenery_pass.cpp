// A piece is one house, bridge or monument, and is made of parts: boxes, drums, balls and lumps. Pieces stream in
// layers, each drawn out to its reach in metres from the focus, the point on the map that loading is centred on.
//
// gl::attribute(location, floats, stride, start, divisor) describes one input of the vertex shader, and byteAttribute
// does so for bytes. A divisor of 1 advances it once for each instance.
#include "render/passes/scenery_pass.hpp"

#include <algorithm>
#include <cstddef>

#include "models/figures/character_model.hpp"
#include "models/structures/camp.hpp"

namespace ridgeline::render {
namespace {

PartInstance instanceOf(const models::Part& part) {
    return {.middle = part.middle,
            .halfSize = part.halfSize,
            .rotation = {part.rotation.x, part.rotation.y, part.rotation.z, part.rotation.w},
            .taper = part.taper,
            .roundness = part.roundness,
            .random = part.random,
            .gammaColour = glm::round(glm::sqrt(glm::clamp(part.colour, 0.0f, 1.0f)) * 255.0f),
            .material = part.material,
            .snowy = part.snowy,
            .carried = part.movesWithCharacter,
            .restless = part.isSelfAnimated};
}

/// Describes PartInstance to the bound vertex array, at the locations that shaders/models/part.vert declares.
void describePartInstance() {
    constexpr std::size_t stride = sizeof(PartInstance);
    gl::attribute(0, 3, stride, offsetof(PartInstance, middle), 1);
    gl::attribute(1, 3, stride, offsetof(PartInstance, halfSize), 1);
    gl::attribute(2, 4, stride, offsetof(PartInstance, rotation), 1);
    gl::attribute(3, 2, stride, offsetof(PartInstance, taper), 1);
    gl::attribute(4, 1, stride, offsetof(PartInstance, roundness), 1);
    gl::attribute(5, 1, stride, offsetof(PartInstance, random), 1);
    gl::byteAttribute(6, 3, stride, offsetof(PartInstance, gammaColour), 1);
    gl::byteAttribute(7, 1, stride, offsetof(PartInstance, material), 1);
    gl::byteAttribute(8, 1, stride, offsetof(PartInstance, snowy), 1);
    gl::byteAttribute(9, 1, stride, offsetof(PartInstance, carried), 1);
    gl::byteAttribute(10, 1, stride, offsetof(PartInstance, restless), 1);
}

/// Puts the nearest lamps into `uniforms`; `lamps` must be sorted nearest first. A lamp fades as its distance
/// approaches that of the first one left out, so that none pops.
void describeLamps(const std::vector<models::Lamp>& lamps, Uniforms& uniforms) {
    const auto rangeOf = [&](std::size_t lamp) { return glm::distance(lamps[lamp].place, uniforms.eyePosition); };
    const float limit = lamps.size() > maxLamps ? rangeOf(maxLamps) : 1e9f;
    for (std::size_t i = 0; i < std::min(lamps.size(), maxLamps); ++i) {
        uniforms.lamps.at(i) = {.position = lamps[i].place,
                                .strength = lamps[i].strength * glm::smoothstep(limit, limit * 0.7f, rangeOf(i))};
    }
}

}  // namespace

SceneryPass::SceneryPass(Quality quality)
    : quality_(quality),
      parts_("models/part.vert", "models/part.frag", quality),
      caster_("models/part.vert", "lib/depth_only.frag", quality),
      particles_("models/particle.vert", "models/particle.frag", quality) {
    for (std::size_t shape = 0; shape < forms_.size(); ++shape) {
        Form& form = forms_[shape];
        form.mesh = models::partMeshes[shape];
        const std::vector<std::uint16_t> indices = models::partIndices(static_cast<models::PartShape>(shape));
        form.triangles = static_cast<int>(indices.size() / 3);
        glBindVertexArray(form.layout.name());
        gl::fill<std::uint16_t>(form.indices, GL_ELEMENT_ARRAY_BUFFER, indices);
        glBindBuffer(GL_ARRAY_BUFFER, form.instances.name());
        describePartInstance();
    }
    using models::Particle;
    glBindVertexArray(particleLayout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, particleInstances_.name());
    gl::attribute(0, 3, sizeof(Particle), offsetof(Particle, place), 1);
    gl::attribute(1, 1, sizeof(Particle), offsetof(Particle, radius), 1);
    gl::attribute(2, 3, sizeof(Particle), offsetof(Particle, colour), 1);
    gl::attribute(3, 1, sizeof(Particle), offsetof(Particle, opacity), 1);
    gl::attribute(4, 1, sizeof(Particle), offsetof(Particle, heightOverWidth), 1);
    glBindVertexArray(0);
}

void SceneryPass::gatherPieces(const Frame& frame) {
    const stream::Frustum frustum{frame.camera};
    // Pieces within this many metres are kept even when out of view, since their shadows may fall into it.
    const double casters = settingsFor(quality_).cascadeCount > 0 ? 90 : 0;
    for (const auto& layer : frame.props != nullptr ? frame.props->scenery : stream::Props{}.scenery) {
        for (const auto& [cell, tile] : layer.tiles()) {
            for (const models::Piece& piece : tile->pieces) {
                const glm::dvec2 place{piece.origin.x, piece.origin.z};
                const double distance = glm::distance(place, frame.selection->focus);
                if (distance >= layer.reach()) continue;
                // Landmarks are drawn up to 2.8 times their size from afar.
                const double radius = double{piece.radius} * (piece.landmark ? 3 : 1);
                const auto height = static_cast<float>(piece.origin.y);
                const bool seen = distance < casters ||
                                  frustum.sees({place - radius, 2 * radius}, {height - static_cast<float>(radius),
                                                                              height + static_cast<float>(radius)});
                // A nearby piece that is out of view is still added, for the light that it gives.
                if (!seen && distance > 200) continue;
                // A piece shrinks to nothing over the last 12% of its layer's reach, so that it does not pop.
                scenery_.add(piece, static_cast<float>(glm::smoothstep(layer.reach(), layer.reach() * 0.88, distance)),
                             seen, frame.signals);
            }
        }
    }
}

void SceneryPass::gather(const Frame& frame, Uniforms& uniforms) {
    const glm::dvec2 origin = originOf(frame);
    // Night falls as the sun sinks from about 3 degrees above the horizon to 4 below.
    uniforms.nightWeight = static_cast<float>(glm::smoothstep(0.06, -0.07, frame.environment.sun().y));
    scenery_.begin({{origin.x, 0, origin.y},
                    frame.camera.eye,
                    frame.environment.seconds,
                    uniforms.nightWeight,
                    settingsFor(quality_).partDetail,
                    uniforms.windDirection * uniforms.relativeWindSpeed,
                    frame.thermalSunshine});
    gatherPieces(frame);
    if (frame.avatar) models::drawCharacter(scenery_, frame.avatar->feet, frame.avatar->rig, /*followed=*/true);
    for (const Avatar& other : frame.otherAvatars)
        models::drawCharacter(scenery_, other.feet, other.rig, /*followed=*/false);
    if (frame.props != nullptr) {
        for (const models::Figure& figure : frame.figures) models::drawFigure(scenery_, figure);
        models::drawCourse(scenery_, frame.course);
        if (frame.trail) models::drawTrail(scenery_, *frame.trail);
        for (const models::ShrineView& shrine : frame.shrines) models::drawShrine(scenery_, shrine);
        for (const models::CampView& camp : frame.camps) models::drawCamp(scenery_, camp);
    }
    for (std::size_t i = 0; i < frame.signals.goals.size(); ++i)
        scenery_.markGoal(frame.signals.goals[i], /*isBold=*/i > 0);
    for (const game::Track& track : frame.tracks)
        scenery_.splash(track.place, static_cast<float>(track.splash), static_cast<float>(track.age));
    scenery_.finish();
    for (std::size_t i = 0; i < std::min(scenery_.pools.size(), maxPlungePools); ++i)
        uniforms.plungePools.at(i) = {.position = scenery_.pools[i].place, .radius = scenery_.pools[i].radius};
    describeLamps(scenery_.lamps, uniforms);

    for (Form& form : forms_) form.parts.clear();
    for (const models::Part& part : scenery_.parts)
        forms_.at(static_cast<std::size_t>(part.shape)).parts.push_back(instanceOf(part));
    for (const Form& form : forms_) gl::fill<PartInstance>(form.instances, GL_ARRAY_BUFFER, form.parts, GL_STREAM_DRAW);
    gl::fill<models::Particle>(particleInstances_, GL_ARRAY_BUFFER, scenery_.particles, GL_STREAM_DRAW);
}

void SceneryPass::drawParts(const Program& program, const Samplers& samplers, DrawStats& stats) const {
    glEnable(GL_CULL_FACE);
    for (const Form& form : forms_) {
        if (form.parts.empty()) continue;
        program.use(samplers);
        program.set("mesh.sides", form.mesh.sides);
        program.set("mesh.bands", form.mesh.bands);
        program.set("mesh.lumpy", form.mesh.lumpy ? 1 : 0);
        glBindVertexArray(form.layout.name());
        glDrawElementsInstanced(GL_TRIANGLES, 3 * form.triangles, GL_UNSIGNED_SHORT, nullptr,
                                static_cast<GLsizei>(form.parts.size()));
        stats.add(static_cast<std::size_t>(form.triangles) * form.parts.size());
    }
    glDisable(GL_CULL_FACE);
}

void SceneryPass::drawParticles(const Lighting& lighting, DrawStats& stats) const {
    if (scenery_.particles.empty()) return;
    particles_.use(lighting.samplers());
    glBindVertexArray(particleLayout_.name());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(scenery_.particles.size()));
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    stats.add(2 * scenery_.particles.size());
}

}  // namespace ridgeline::render
