// Draws the atmosphere's lookup tables, and the sky.
#pragma once

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// The tables of Sébastien Hillaire's sky, the light that it casts, and the sky itself.
class SkyPass {
public:
    explicit SkyPass(Quality quality);

    /// Redraws the tables if the sun, the eye or the weather has changed enough to show.
    SkyLuts updateLuts(const Frame& frame, const Uniforms& uniforms, DrawStats& stats);

    /// Draws the sky at the far plane, in the pixels that nothing else has covered.
    void draw(const NoiseTextures& noise, const SkyLuts& luts, const gl::Texture* clouds, DrawStats& stats) const;

private:
    /// Draws one table from those before it.
    void fill(const gl::RenderTarget& table, const FullscreenPass& pass, DrawStats& stats) const;

    Quality quality_;
    gl::RenderTarget transmittance_{GL_RGBA16F, {256, 64}};
    gl::RenderTarget scattering_{GL_RGBA16F, {32, 32}};
    gl::RenderTarget view_;
    gl::RenderTarget light_{GL_RGBA16F, {4, 1}};
    FullscreenPass viewFill_;
    FullscreenPass lightFill_;
    FullscreenPass sky_;
    glm::dvec3 drawnSun_{0};
    double drawnAltitude_ = 0;
    glm::vec3 drawnWeather_{0};
};

}  // namespace ridgeline::render
