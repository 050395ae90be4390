#pragma once

#include "render/program.hpp"
#include "render/species.hpp"

namespace ridgeline::render {

/// Every model on the graphics card: as a mesh, and as pictures for its impostor. The leaves' pictures too.
class ModelStore {
public:
    struct Entry {
        std::size_t firstIndex = 0;
        std::size_t indices = 0;
        std::size_t coarseIndices = 0;
        GLint firstVertex = 0;
        float radius = 0;  ///< Metres.
        float top = 0;     ///< Metres.
    };

    explicit ModelStore(Quality quality);

    [[nodiscard]] const Entry& at(std::size_t model) const { return entries_.at(model); }
    [[nodiscard]] std::size_t bytes() const { return meshBytes_ + leaves_.bytes + impostors_.bytes + normals_.bytes; }

    /// Gives a program that includes prop.glsl the models' sizes and colours.
    void describeTo(const Program& program) const;

    /// With the program in use.
    void draw(std::size_t model, bool coarse, std::size_t count, Tally& tally) const;

private:
    void upload();
    void photograph(Quality quality);

    std::array<Entry, modelCount> entries_{};
    std::size_t meshBytes_ = 0;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::VertexArray layout_;
    gl::Canvas leaves_;
    gl::Canvas impostors_;
    gl::Canvas normals_;
};

}  // namespace ridgeline::render
