// Draws each player's capsule. Their limbs and gear are parts of the scenery.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// The character: a capsule with a visor, whose vertices the shader makes from their numbers.
class AvatarPass {
public:
    explicit AvatarPass(Quality quality)
        : program_("models/avatar.vert", "models/avatar.frag", quality),
          caster_("models/avatar.vert", "lib/depth_only.frag", quality) {}

    void draw(const Frame& frame, const Lighting& lighting, DrawStats& stats) const;
    void cast(const Frame& frame, DrawStats& stats) const;

private:
    Program program_;
    Program caster_;
    gl::VertexArray nothing_;
};

}  // namespace ridgeline::render
