#include "render/passes/avatar_pass.hpp"

namespace ridgeline::render {

void AvatarPass::drawWith(const Program& program, const Samplers& samplers, const Frame& frame,
                          DrawStats& stats) const {
    if (!frame.avatar) return;
    constexpr int around = 28;
    constexpr int rings = 21;
    const models::Rig& rig = frame.avatar->rig;
    program.use(samplers);
    program.set("capsule.radius", float{models::trunkRadius});
    program.set("capsule.height", float{models::trunkHeight});
    program.set("capsule.segments", around);
    program.set("capsule.rings", rings);
    program.set("capsule.base", glm::vec3{rig.seat});
    program.set("capsule.squash", float{rig.squash});
    program.set("capsule.rotation", glm::vec4{rig.turn.x, rig.turn.y, rig.turn.z, rig.turn.w});
    glBindVertexArray(nothing_.name());
    glDrawArrays(GL_TRIANGLES, 0, 6 * around * rings);
    stats.add(std::size_t{2} * around * rings);
}

}  // namespace ridgeline::render
