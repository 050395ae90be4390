#include "render/passes/temporal_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace ridgeline::render {

void TemporalPass::begin(const Frame& frame, glm::ivec2 pixels, bool still, Uniforms& uniforms) {
    constexpr double longestMove = 200;  // Metres in a frame. More is a teleport.
    constexpr int period = 1024;
    if (histories_.empty() || histories_.front().size != pixels) {
        histories_.clear();
        for (int i = 0; i < 2; ++i) histories_.emplace_back(GL_RGBA16F, pixels);
        forget();
    }
    if (last_ && glm::distance(last_->camera.eye, frame.camera.eye) > longestMove) forget();
    frames_ = last_ ? frames_ % period + 1 : 0;
    still_ = still;
    const Last now{frame.camera, frame.avatar ? std::optional{frame.avatar->feet} : std::nullopt};
    const Last last = std::exchange(last_, now).value_or(now);

    // The jitter follows Martin Roberts's R2 low-discrepancy sequence, starting from the pixel's middle.
    uniforms.jitterPixels = glm::fract(0.5 + static_cast<double>(frames_) * glm::dvec2{0.7548777, 0.5698403}) - 0.5;
    uniforms.accumulatedFrames = frames_;
    // The previous frame's projection, for positions that are measured from this frame's eye.
    // The slice is {near, far, depth range, clip control}.
    uniforms.lastClipFromEye =
        glm::translate(clipFromEye(last.camera, {1, 2, {0, 1}, true}), glm::vec3{now.camera.eye - last.camera.eye});
    if (now.feet && last.feet) uniforms.avatarDisplacement = *now.feet - *last.feet;
}

const gl::Texture& TemporalPass::blend(const SceneTextures& scene, DrawStats& stats) {
    std::swap(histories_[0], histories_[1]);
    histories_[1].bindForDrawing();
    blender_.draw(scene.samplers() + Samplers{{"historyMap", &histories_[0].texture}}, "isStillImage", still_ ? 1 : 0,
                  stats);
    return histories_[1].texture;
}

}  // namespace ridgeline::render
