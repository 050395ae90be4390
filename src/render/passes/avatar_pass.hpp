// Draws each player's capsule. Their limbs and gear are parts of the scenery.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// The character: a capsule with a visor. The vertex shader computes its vertices from their indices.
class AvatarPass {
public:
    explicit AvatarPass(Quality quality)
        : program_("models/avatar.vert", "models/avatar.frag", quality),
          caster_("models/avatar.vert", "lib/depth_only.frag", quality) {}

    void draw(const Frame& frame, const Lighting& lighting, DrawStats& stats) const;
    /// Draws the capsules into the shadow map that is bound.
    void cast(const Frame& frame, DrawStats& stats) const;

private:
    Program program_;
    Program caster_;
    gl::VertexArray nothing_;  // Empty: the core profile needs a vertex array bound even with no attributes.
};

}  // namespace ridgeline::render
