#include "render/passes/avatar_pass.hpp"

namespace ridgeline::render {

void AvatarPass::drawWith(const Program& program, const Samplers& samplers, const Frame& frame,
                          DrawStats& stats) const {
    if (!frame.avatar) return;
    constexpr int around = 28;
    constexpr int rings = 21;
    const models::Rig& rig = frame.avatar->rig;
    program.use(samplers);
    program.set("build", glm::vec4{models::trunkRadius, models::trunkHeight, around, rings});
    program.set("seat", glm::vec4{rig.seat, rig.squash});
    program.set("turn", glm::vec4{rig.turn.x, rig.turn.y, rig.turn.z, rig.turn.w});
    glBindVertexArray(nothing_.name());
    glDrawArrays(GL_TRIANGLES, 0, 6 * around * rings);
    stats.add(std::size_t{2} * around * rings);
}

}  // namespace ridgeline::render
