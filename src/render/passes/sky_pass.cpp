#include "render/passes/sky_pass.hpp"

namespace ridgeline::render {
void SkyPass::fill(const gl::RenderTarget& table, const FullscreenPass& pass, DrawStats& stats) const {
    Samplers earlier{{"transmittanceMap", &transmittance_.texture},
                     {"scatteringMap", &scattering_.texture},
                     {"skyMap", &view_.texture}};
    std::erase_if(earlier, [&](const Sampler& sampler) { return sampler.texture == &table.texture; });
    table.bindForDrawing();
    pass.draw(earlier, stats);
}

SkyPass::SkyPass(Quality quality)
    : quality_(quality),
      view_(GL_RGBA16F, settingsFor(quality).skyViewSize),
      viewFill_("sky/sky_view.frag", quality),
      lightFill_("sky/sky_light.frag", quality),
      sky_("sky/sky.frag", quality) {
    DrawStats once;
    fill(transmittance_, {"sky/sky_transmittance.frag", quality}, once);
    fill(scattering_, {"sky/sky_scattering.frag", quality}, once);
}

SkyLuts SkyPass::updateLuts(const Frame& frame, const Uniforms& uniforms, DrawStats& stats) {
    const glm::vec3 weather{uniforms.overcast, uniforms.storminess, uniforms.addedColdness};
    const double tolerance = settingsFor(quality_).skyTolerance;
    const glm::dvec3 sun = frame.environment.sun();
    if (glm::distance(sun, drawnSun_) > 1e-4 * tolerance ||
        std::abs(frame.camera.eye.y - drawnAltitude_) >= 5 * tolerance ||
        glm::distance(weather, drawnWeather_) > 0.003f) {
        drawnWeather_ = weather;
        drawnSun_ = sun;
        drawnAltitude_ = frame.camera.eye.y;
        fill(view_, viewFill_, stats);
        fill(light_, lightFill_, stats);
    }
    return {&view_.texture, &light_.texture};
}

void SkyPass::draw(const NoiseTextures& noise, const SkyLuts& luts, const gl::Texture* clouds, DrawStats& stats) const {
    // Depth is reversed, so 0 is the far plane.
    glDepthRange(0, 0);
    sky_.draw(noise.samplers() + luts.samplers() + Samplers{{"cloudMap", clouds}}, stats);
}

}  // namespace ridgeline::render
