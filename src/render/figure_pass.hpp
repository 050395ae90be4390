#pragma once

#include "render/program.hpp"

namespace ridgeline::render {

/// The character: a capsule with a visor, whose vertices the shader makes from their numbers.
class FigurePass {
public:
    explicit FigurePass(Quality quality) : program_("figure.vert", "figure.frag", quality) {}

    void draw(const Frame& frame, Tally& tally) const;

private:
    Program program_;
    gl::VertexArray nothing_;
};

}  // namespace ridgeline::render
