#include "render/passes/avatar_pass.hpp"

namespace ridgeline::render {

namespace {

/// Draws one capsule. There is no vertex buffer: the shader computes each vertex from its index.
void drawCapsule(const Program& program, const Avatar& avatar, const Frame& frame, DrawStats& stats) {
    constexpr int around = 28;
    constexpr int rings = 21;
    const models::Rig& rig = avatar.rig;
    program.set("coatColour", rig.coat);
    program.set("capsule.feet", localOf(avatar.feet, frame));
    program.set("capsule.radius", float{models::trunkRadius});
    program.set("capsule.height", float{models::trunkHeight});
    program.set("capsule.segments", around);
    program.set("capsule.rings", rings);
    program.set("capsule.base", glm::vec3{rig.seat});
    program.set("capsule.squash", float{rig.squash});
    program.set("capsule.rotation", glm::vec4{rig.turn.x, rig.turn.y, rig.turn.z, rig.turn.w});
    glDrawArrays(GL_TRIANGLES, 0, 6 * around * rings);
    stats.add(std::size_t{2} * around * rings);
}

}  // namespace

void AvatarPass::draw(const Frame& frame, const Lighting& lighting, DrawStats& stats) const {
    program_.use(lighting.samplers());
    glBindVertexArray(nothing_.name());
    program_.set("isFollowedAvatar", 1);
    if (frame.avatar) drawCapsule(program_, *frame.avatar, frame, stats);
    program_.set("isFollowedAvatar", 0);
    for (const Avatar& other : frame.otherAvatars) drawCapsule(program_, other, frame, stats);
}

void AvatarPass::cast(const Frame& frame, DrawStats& stats) const {
    caster_.use({});
    glBindVertexArray(nothing_.name());
    if (frame.avatar) drawCapsule(caster_, *frame.avatar, frame, stats);
    for (const Avatar& other : frame.otherAvatars) drawCapsule(caster_, other, frame, stats);
}

}  // namespace ridgeline::render
