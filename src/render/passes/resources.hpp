// The textures that one pass hands to another. Any may be null, if its effect is switched off.
#pragma once

#include "render/shader/program.hpp"

namespace ridgeline::render {

/// Tiling noise, which materials, ripples, gusts and clouds are made from.
struct NoiseTextures {
    const gl::Texture* grain = nullptr;
    const gl::Texture* crags = nullptr;
    const gl::Texture* stones = nullptr;

    [[nodiscard]] Samplers samplers() const { return {{"noiseMap", grain}, {"rockMap", crags}, {"stoneMap", stones}}; }
};

/// Look-up tables of the sky's colour, and of the light that comes from it.
struct SkyLuts {
    const gl::Texture* view = nullptr;
    const gl::Texture* light = nullptr;

    [[nodiscard]] Samplers samplers() const { return {{"skyMap", view}, {"lightColourMap", light}}; }
};

/// All that a lit surface reads, through shaders/lib/lighting.glsl.
struct Lighting {
    NoiseTextures noise;
    SkyLuts sky;
    const gl::Texture* terrainShadows = nullptr;
    const gl::Texture* cascadeShadows = nullptr;

    [[nodiscard]] Samplers samplers() const {
        return noise.samplers() + sky.samplers() +
               Samplers{{"terrainShadowMaps", terrainShadows}, {"nearShadowMap", cascadeShadows}};
    }
};

/// A copy of what has been drawn so far. shaders/lib/scene_copy.glsl turns its depth into metres.
struct SceneTextures {
    const gl::Texture* colour = nullptr;
    const gl::Texture* depth = nullptr;

    [[nodiscard]] Samplers samplers() const { return {{"sceneMap", colour}, {"sceneDepthMap", depth}}; }
};

}  // namespace ridgeline::render
