// Writes a grid of floats through OpenEXR.
#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "io/output_file.hpp"

namespace ridgeline::exporter {

/// Red, green and blue all hold the value, since Godot and Terrain3D read no other kind.
class ExrWriter {
public:
    ExrWriter(io::OutputFile& file, glm::ivec2 size);
    ExrWriter(const ExrWriter&) = delete;
    ExrWriter(ExrWriter&&) = delete;
    ExrWriter& operator=(const ExrWriter&) = delete;
    ExrWriter& operator=(ExrWriter&&) = delete;

    /// The file is whole only after this.
    ~ExrWriter();

    /// Whole rows of floats, from the top down.
    void write(std::span<const std::uint8_t> rows);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ridgeline::exporter
