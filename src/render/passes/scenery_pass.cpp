#include "render/passes/scenery_pass.hpp"

#include <algorithm>
#include <cstddef>

#include "models/figures/character_model.hpp"

namespace ridgeline::render {
namespace {

/// As shaders/models/part.vert reads it. A float holds 24 bits exactly, which is enough for a colour.
glm::mat4 packedPart(const models::Part& part) {
    const glm::vec3 bytes = glm::round(glm::sqrt(glm::clamp(part.colour, 0.0f, 1.0f)) * 255.0f);
    const float motion = part.carried ? 2 : (part.restless ? 3 : (part.snowy ? 1 : 0));
    return {glm::vec4{part.middle, static_cast<float>(part.material) + 0.5f * part.roundness},
            glm::vec4{part.half, part.random}, glm::vec4{part.turn.x, part.turn.y, part.turn.z, part.turn.w},
            glm::vec4{part.taper, glm::dot(bytes, {1, 256, 65536}), motion}};
}

/// The last few fade as they near the first that is left out, so that none pops.
void tellOfLamps(const std::vector<models::Lamp>& lamps, Uniforms& uniforms) {
    const auto rangeOf = [&](std::size_t lamp) { return glm::distance(lamps[lamp].place, glm::vec3{uniforms.eye}); };
    const float limit = lamps.size() > maxLamps ? rangeOf(maxLamps) : 1e9f;
    for (std::size_t i = 0; i < std::min(lamps.size(), maxLamps); ++i) {
        uniforms.lamps.at(i) = {lamps[i].place, lamps[i].strength * glm::smoothstep(limit, limit * 0.7f, rangeOf(i))};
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
        std::tie(form.sides, form.bands) = models::partMeshSizes[shape];
        const std::vector<std::uint16_t> indices = models::partIndices(static_cast<models::PartShape>(shape));
        form.triangles = static_cast<int>(indices.size() / 3);
        glBindVertexArray(form.layout.name());
        gl::fill<std::uint16_t>(form.indices, GL_ELEMENT_ARRAY_BUFFER, indices);
        glBindBuffer(GL_ARRAY_BUFFER, form.instances.name());
        for (GLuint column = 0; column < 4; ++column)
            gl::attribute(column, 4, sizeof(glm::mat4), column * sizeof(glm::vec4), 1);
    }
    using models::Particle;
    glBindVertexArray(particleLayout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, particleInstances_.name());
    gl::attribute(0, 4, sizeof(Particle), offsetof(Particle, place), 1);
    gl::attribute(1, 4, sizeof(Particle), offsetof(Particle, colour), 1);
    gl::attribute(2, 1, sizeof(Particle), offsetof(Particle, stretch), 1);
    glBindVertexArray(0);
}

void SceneryPass::gatherPieces(const Frame& frame) {
    const stream::Frustum frustum{frame.camera};
    // What is near may be out of sight and still cast a shadow into it.
    const double casters = settingsFor(quality_).cascadeCount > 0 ? 90 : 0;
    for (const auto& layer : frame.props != nullptr ? frame.props->scenery : stream::Props{}.scenery) {
        for (const auto& [cell, tile] : layer.tiles()) {
            for (const models::Piece& piece : tile->pieces) {
                const glm::dvec2 place{piece.origin.x, piece.origin.z};
                const double distance = glm::distance(place, frame.selection->focus);
                if (distance >= layer.reach()) continue;
                const double radius = double{piece.radius} * (piece.landmark ? 3 : 1);
                const auto height = static_cast<float>(piece.origin.y);
                const bool seen = distance < casters ||
                                  frustum.sees({place - radius, 2 * radius}, {height - static_cast<float>(radius),
                                                                              height + static_cast<float>(radius)});
                if (!seen && distance > 200) continue;
                display_.add(piece, static_cast<float>(glm::smoothstep(layer.reach(), layer.reach() * 0.88, distance)),
                             seen, frame.signals);
            }
        }
    }
}

void SceneryPass::gather(const Frame& frame, Uniforms& uniforms) {
    const glm::dvec2 origin = originOf(frame);
    uniforms.night = static_cast<float>(glm::smoothstep(0.06, -0.07, frame.environment.sun().y));
    display_.begin({{origin.x, 0, origin.y},
                    frame.camera.eye,
                    frame.environment.seconds,
                    uniforms.night,
                    settingsFor(quality_).partDetail,
                    glm::vec3{uniforms.downwind} * uniforms.downwind.w});
    gatherPieces(frame);
    if (frame.avatar) models::drawCharacter(display_, frame.avatar->feet, frame.avatar->rig);
    if (frame.props != nullptr) {
        for (const models::Figure& figure : frame.figures) models::drawFigure(display_, figure);
        models::drawCourse(display_, frame.course);
        if (frame.trail) models::drawTrail(display_, *frame.trail);
        for (const models::ShrineView& shrine : frame.shrines) models::drawShrine(display_, shrine);
    }
    if (frame.signals.next) display_.markNext(*frame.signals.next);
    for (const game::Track& track : frame.tracks)
        display_.splash(track.place, static_cast<float>(track.splash), static_cast<float>(track.age));
    display_.finish();
    for (std::size_t i = 0; i < std::min<std::size_t>(display_.pools.size(), 4); ++i)
        uniforms.pools[static_cast<int>(i)] = {display_.pools[i].place, display_.pools[i].radius};
    tellOfLamps(display_.lamps, uniforms);

    for (Form& form : forms_) form.packed.clear();
    for (const models::Part& part : display_.parts)
        forms_.at(static_cast<std::size_t>(part.shape)).packed.push_back(packedPart(part));
    for (const Form& form : forms_) gl::fill<glm::mat4>(form.instances, GL_ARRAY_BUFFER, form.packed, GL_STREAM_DRAW);
    gl::fill<models::Particle>(particleInstances_, GL_ARRAY_BUFFER, display_.particles, GL_STREAM_DRAW);
}

void SceneryPass::drawParts(const Program& program, const Samplers& samplers, DrawStats& stats) const {
    glEnable(GL_CULL_FACE);
    for (const Form& form : forms_) {
        if (form.packed.empty()) continue;
        program.use(samplers);
        program.set("mesh", glm::vec4{form.sides, form.bands, &form == &forms_.back() ? 1 : 0, 0});
        glBindVertexArray(form.layout.name());
        glDrawElementsInstanced(GL_TRIANGLES, 3 * form.triangles, GL_UNSIGNED_SHORT, nullptr,
                                static_cast<GLsizei>(form.packed.size()));
        stats.add(static_cast<std::size_t>(form.triangles) * form.packed.size());
    }
    glDisable(GL_CULL_FACE);
}

void SceneryPass::drawParticles(const Lighting& lighting, DrawStats& stats) const {
    if (display_.particles.empty()) return;
    particles_.use(lighting.samplers());
    glBindVertexArray(particleLayout_.name());
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(display_.particles.size()));
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    stats.add(2 * display_.particles.size());
}

}  // namespace ridgeline::render
