// Draws the sea, lakes and rivers, on the chunks' own meshes where they are wet.
#pragma once

#include "render/passes/chunk_drawing.hpp"

namespace ridgeline::render {

class WaterPass {
public:
    struct Inputs {
        Lighting lighting;
        SceneTextures behind;  ///< A copy of the colour and depth of what is behind the water.
        const gl::Texture* clouds;
    };

    explicit WaterPass(Quality quality) : program_("water/water.vert", "water/water.frag", quality) {}

    void draw(const Frame& frame, const ChunkStore& store, const Slice& slice, const Inputs& in,
              DrawStats& stats) const;

private:
    Program program_;
};

}  // namespace ridgeline::render
