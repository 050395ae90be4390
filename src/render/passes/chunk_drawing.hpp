// Draws the selected chunks' patches, for the passes that stand on the terrain's meshes.
#pragma once

#include "render/chunk_store.hpp"
#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Gives a program that includes chunk.glsl one chunk's place and textures.
void setChunkUniforms(const Program& program, const Frame& frame, const ChunkStore& store, const stream::Draw& draw);

/// `part` picks each chunk's ground or its water. The program must be in use.
void drawChunks(const Program& program, stream::PatchMask stream::Draw::* part, const Frame& frame,
                const ChunkStore& store, const Slice& slice, DrawStats& stats);

}  // namespace ridgeline::render
