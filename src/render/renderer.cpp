// The order of a frame's passes, and what each hands to the next.
#include "render/renderer.hpp"

#include <algorithm>
#include <limits>

#include "core/assert.hpp"
#include "render/gl/debug_output.hpp"
#include "render/gpu_timer.hpp"
#include "render/passes/auto_exposure_pass.hpp"
#include "render/passes/avatar_pass.hpp"
#include "render/passes/bloom_pass.hpp"
#include "render/passes/cascade_shadow_pass.hpp"
#include "render/passes/cloud_pass.hpp"
#include "render/passes/depth_of_field_pass.hpp"
#include "render/passes/dissolve_pass.hpp"
#include "render/passes/grass_pass.hpp"
#include "render/passes/noise_texture_pass.hpp"
#include "render/passes/occlusion_pass.hpp"
#include "render/passes/precipitation_pass.hpp"
#include "render/passes/prop_pass.hpp"
#include "render/passes/scenery_pass.hpp"
#include "render/passes/sky_pass.hpp"
#include "render/passes/temporal_pass.hpp"
#include "render/passes/terrain_pass.hpp"
#include "render/passes/terrain_shadow_pass.hpp"
#include "render/passes/tonemap_pass.hpp"
#include "render/passes/volumetric_pass.hpp"
#include "render/passes/water_pass.hpp"
#include "render/scene_target.hpp"

namespace ridgeline::render {
namespace {

/// The depth slices to draw, nearest first. Without clip control, depth has only 24 bits of precision, which is too
/// little for one range, so the view is split in two.
std::vector<Slice> slicesFor(const Frame& frame) {
    constexpr double far = 3e5;
    constexpr double split = 250;
    if (GLAD_GL_ARB_clip_control != 0)
        return {{.near = frame.nearPlane, .far = far, .depthRange = {0, 1}, .clipControl = true}};
    // They overlap, so that no pixel falls between them.
    return {{.near = frame.nearPlane, .far = split * 1.01, .depthRange = {0.5, 1}, .clipControl = false},
            {.near = split, .far = far, .depthRange = {0, 0.5}, .clipControl = false}};
}

/// All that is built for one quality.
struct Passes {
    Quality quality;
    float anisotropy;
    NoiseTexturePass noise{quality, anisotropy};
    SkyPass sky{quality};
    CloudPass clouds{quality};
    TerrainShadowPass terrainShadows{quality};
    CascadeShadowPass cascades{quality};
    TerrainPass terrain{quality};
    WaterPass water{quality};
    PropPass props{quality};
    GrassPass grass{quality};
    AvatarPass avatar{quality};
    SceneryPass scenery{quality};
    BloomPass bloom{quality};
    AutoExposurePass autoExposure{quality};
    TonemapPass tonemap{quality};
    DepthOfFieldPass depthOfField{quality};
    PrecipitationPass precipitation{quality};
    DissolvePass dissolve{quality};
    std::optional<OcclusionPass> occlusion;
    std::optional<VolumetricPass> volumetric;
    std::optional<TemporalPass> temporal;

    Passes(Quality level, float samples) : quality(level), anisotropy(samples) {
        if (settingsFor(quality).stillSamples > 1) temporal.emplace(quality);
        if (!settingsFor(quality).hasScreenSpaceEffects) return;
        occlusion.emplace(quality);
        volumetric.emplace(quality);
    }

    [[nodiscard]] std::size_t bytes() const {
        return noise.bytes() + clouds.bytes() + terrainShadows.bytes() + cascades.bytes() + props.bytes() +
               grass.bytes() + bloom.bytes() + dissolve.bytes() + (temporal ? temporal->bytes() : 0);
    }
};

template <class T>
void flipRows(std::vector<T>& values, int rows) {
    const auto stride = std::ssize(values) / rows;
    for (int row = 0; row < rows / 2; ++row) {
        std::swap_ranges(values.begin() + row * stride, values.begin() + (row + 1) * stride,
                         values.end() - (row + 1) * stride);
    }
}

}  // namespace

struct Renderer::State {
    Destination destination;
    Driver driver;
    ChunkStore store;
    UniformBlock uniforms;
    std::unique_ptr<Passes> passes;
    std::unique_ptr<Passes> comingPasses;  ///< For another quality, whose shaders are being compiled.
    std::unique_ptr<SceneTarget> target;
    std::unique_ptr<gl::RenderTarget> picture;
    glm::ivec2 pixels{0};
    std::vector<Slice> slices;
    GpuTimer timer;
    Cost cost;

    /// Times a pass, and counts its draw calls.
    template <class Work>
    void measure(Pass pass, const Work& work) {
        const std::size_t before = cost.drawn.drawCalls;
        timer.time(pass, work);
        cost.drawCalls.at(static_cast<std::size_t>(pass)) += cost.drawn.drawCalls - before;
    }

    /// Draws one picture, averaging `samples` jittered renderings of the scene if temporal anti-aliasing is on.
    void draw(const Frame& frame, int samples) {
        DrawStats& stats = cost.drawn = {};
        cost.drawCalls = {};
        prepare(frame);
        passes->props.gather(frame, passes->noise.textures());
        passes->scenery.gather(frame, uniforms.values);
        TemporalPass* temporal =
            passes->temporal && frame.style.shows(Effect::antiAliasing) ? &*passes->temporal : nullptr;
        if (passes->temporal && (temporal == nullptr || samples > 1)) passes->temporal->forget();

        Lighting lighting{.noise = passes->noise.textures()};
        const gl::Texture* clouds = nullptr;
        measure(Pass::air, [&] {
            lighting.sky = passes->sky.updateLuts(frame, uniforms.values, stats);
            clouds = passes->clouds.draw(frame, target->size(), lighting.noise, lighting.sky, stats);
        });
        measure(Pass::shadows, [&] {
            lighting.terrainShadows = passes->terrainShadows.refresh(frame, store, uniforms, stats);
            lighting.cascadeShadows = drawCascades(frame, lighting.noise);
        });
        const Cost shared = cost;
        SceneTextures scene = target->textures();
        for (int sample = 0; sample < (temporal != nullptr ? samples : 1); ++sample) {
            // The statistics count only one sample, which is what a frame of play costs.
            cost = shared;
            if (temporal != nullptr) temporal->begin(frame, pixels, samples > 1, uniforms.values);
            drawScene(frame, lighting, clouds);
            if (temporal != nullptr)
                measure(Pass::finish, [&] { scene.colour = &temporal->blend(target->textures(), stats); });
        }
        measure(Pass::finish, [&] { postProcess(frame, scene, lighting.sky); });

        timer.endFrame(cost);
        cost.videoBytes = store.bytes() + target->bytes() + passes->bytes();
    }

    /// Builds the passes for a quality. Unless it `waits`, the old ones stay until the new ones' shaders are ready.
    void moveToward(Quality quality, bool waits) {
        if (passes && passes->quality == quality) {
            comingPasses.reset();
            return;
        }
        // Anisotropic filtering is ten times slower on a software driver, so it is left off there.
        const bool isAnisotropic = !driver.software && GLAD_GL_EXT_texture_filter_anisotropic != 0;
        glDisable(GL_BLEND);
        if (!comingPasses || comingPasses->quality != quality)
            comingPasses = std::make_unique<Passes>(quality, isAnisotropic ? settingsFor(quality).anisotropy : 0);
        if (waits || !passes) Program::finishCompiling();
        if (Program::advanceCompiling()) passes = std::move(comingPasses);
    }

    /// Sends the frame's uniforms, and recreates the targets if the size has changed.
    void prepare(const Frame& frame) {
        const Style& style = frame.style;
        const QualitySettings& quality = settingsFor(style.quality);
        const glm::ivec2 drawn = glm::max(glm::ivec2{glm::dvec2{pixels} * style.scale}, 1);
        slices = slicesFor(frame);
        uniforms.values = uniformsOf(frame, drawn, slices);
        uniforms.values.lacksAnisotropy = passes->anisotropy > 0 ? 0 : 1;
        if (quality.stillSamples > 1)
            uniforms.values.upscalingMipBias = static_cast<float>(std::log2(style.scale) - 0.4);
        uniforms.send();
        glDisable(GL_BLEND);
        if (!target || target->size() != drawn) target = std::make_unique<SceneTarget>(drawn);
        if (destination == Destination::memory && (!picture || picture->size != pixels)) {
            picture = std::make_unique<gl::RenderTarget>(GL_RGBA8, pixels);
        }
    }

    const gl::Texture* drawCascades(const Frame& frame, const NoiseTextures& noise) {
        return passes->cascades.draw(frame, uniforms, [&](const Cascade& cascade) {
            if (cascade.usesMeshCasters) passes->avatar.cast(frame, cost.drawn);
            passes->props.cast(frame, cascade, noise, cost.drawn);
            passes->scenery.cast(cost.drawn);
        });
    }

    /// Calls `draw` for each depth slice, with that slice's jittered projection and depth range set.
    template <class Draw>
    void inEachSlice(const Frame& frame, const Draw& draw) {
        for (const Slice& slice : slices) {
            uniforms.values.clipFromEye =
                clipFromEye(frame.camera, slice, 2.0f * uniforms.values.jitterPixels / uniforms.values.viewportPixels);
            uniforms.send();
            glDepthRange(slice.depthRange.x, slice.depthRange.y);
            draw(slice);
        }
    }

    void drawOpaque(const Frame& frame, const Lighting& lighting) {
        DrawStats& stats = cost.drawn;
        target->bindForDrawing();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);
        glClearDepth(0);
        glClear(GL_DEPTH_BUFFER_BIT);
        inEachSlice(frame, [&](const Slice& slice) {
            const bool nearest = &slice == slices.data();
            if (nearest) measure(Pass::ground, [&] { passes->avatar.draw(frame, lighting, stats); });
            measure(Pass::scenery, [&] { passes->scenery.draw(lighting, stats); });
            // Plants go first, since they hide much of the ground, which costs more to shade.
            measure(Pass::trees, [&] { passes->props.draw(frame, slice, lighting, stats); });
            if (nearest)
                measure(Pass::grass,
                        [&] { passes->grass.draw(frame, uniforms.values.grassDrawDistance, store, lighting, stats); });
            measure(Pass::ground, [&] { passes->terrain.draw(frame, store, slice, lighting, stats); });
        });
    }

    void drawScene(const Frame& frame, const Lighting& lighting, const gl::Texture* clouds) {
        DrawStats& stats = cost.drawn;
        drawOpaque(frame, lighting);
        measure(Pass::sky, [&] { passes->sky.draw(lighting.noise, lighting.sky, clouds, stats); });

        const bool occludes = passes->occlusion && frame.style.shows(Effect::occlusion);
        const bool showsWater =
            std::ranges::any_of(frame.selection->draws, [](const auto& draw) { return draw.water != 0; });
        SceneTextures behind;
        measure(Pass::shadows, [&] {
            if (occludes || showsWater) behind = target->copy();
            target->bindColour();
            if (occludes) passes->occlusion->draw(behind, stats);
        });
        target->bindForDrawing();
        measure(Pass::water, [&] {
            if (!showsWater) return;
            inEachSlice(frame, [&](const Slice& slice) {
                passes->water.draw(frame, store, slice, {lighting, behind, clouds}, stats);
            });
        });
        measure(Pass::scenery,
                [&] { inEachSlice(frame, [&](const Slice&) { passes->scenery.drawParticles(lighting, stats); }); });
        glDisable(GL_DEPTH_TEST);
        if (!passes->volumetric) return;
        target->bindColour();
        measure(Pass::air, [&] { passes->volumetric->draw(lighting, target->textures().depth, clouds, stats); });
    }

    void postProcess(const Frame& frame, SceneTextures scene, const SkyLuts& sky) {
        DrawStats& stats = cost.drawn;
        scene.colour = passes->depthOfField.draw(frame.lens, scene, pixels, stats);
        const gl::Texture* exposure = passes->autoExposure.draw(frame, *scene.colour, stats);
        const gl::Texture* bloom = passes->bloom.draw(frame, *scene.colour, pixels, stats);
        const GLuint framebuffer = picture ? picture->framebuffer.name() : 0;
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, pixels.x, pixels.y);
        passes->tonemap.draw({scene, sky, bloom, exposure}, stats);
        passes->precipitation.draw(uniforms.values, sky, scene.depth, stats);
        passes->dissolve.draw(frame, framebuffer, pixels, stats);
    }

    void run(const Frame& frame, glm::ivec2 size, int samples) {
        if (size.x <= 0 || size.y <= 0) return;
        RIDGELINE_ASSERT(frame.scene != nullptr && frame.selection != nullptr);
        RIDGELINE_ASSERT(!frame.selection->bands.empty() && frame.style.scale > 0);
        pixels = size;
        uniforms.send();  // The shaders that bake textures need the block to be bound, though they read none of it.
        moveToward(frame.style.quality, /*waits=*/destination == Destination::memory || samples > 1);
        if (passes->quality == frame.style.quality) {
            draw(frame, samples);
        } else {
            Frame meanwhile = frame;
            meanwhile.style.quality = passes->quality;
            draw(meanwhile, samples);
        }
        gl::unbindBufferTextures();  // The interface fills buffers of its own.
        requireNoGlFault();
    }
};

Renderer::Renderer(Destination destination, const Driver& driver) : state_(std::make_unique<State>()) {
    state_->destination = destination;
    state_->driver = driver;
    if (GLAD_GL_ARB_clip_control != 0) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
}

Renderer::~Renderer() = default;

stream::MeshStore& Renderer::meshStore() { return state_->store; }

const Cost& Renderer::cost() const { return state_->cost; }

void Renderer::draw(const Frame& frame, glm::ivec2 pixels) { state_->run(frame, pixels, /*samples=*/1); }

void Renderer::drawStill(const Frame& frame, glm::ivec2 pixels) {
    Frame still = frame;
    still.dissolve = {};
    state_->run(still, pixels, settingsFor(frame.style.quality).stillSamples);
}

void Renderer::cut() {
    if (state_->passes && state_->passes->temporal) state_->passes->temporal->forget();
}

void Renderer::finish() {
    glFinish();
    state_->timer.endFrame(state_->cost);
    requireNoGlFault();
    gl::requireNoError("drawing");
}

std::vector<std::uint8_t> Renderer::readPixels() const {
    const glm::ivec2 size = state_->pixels;
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(size.x * size.y) * 3);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, state_->picture ? state_->picture->framebuffer.name() : 0);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
    flipRows(bytes, size.y);
    return bytes;
}

std::vector<double> Renderer::readDepth() const {
    RIDGELINE_ASSERT(state_->target != nullptr);
    std::vector<double> metres;
    for (const float stored : state_->target->readDepth()) {
        const auto depth = static_cast<double>(stored);
        const Slice& slice =
            depth >= state_->slices.front().depthRange.x ? state_->slices.front() : state_->slices.back();
        // Within a slice, the stored depth is linear in 1 / distance.
        const double nearness = (depth - slice.depthRange.x) / (slice.depthRange.y - slice.depthRange.x);
        metres.push_back(depth == 0 ? std::numeric_limits<double>::infinity()
                                    : 1 / glm::mix(1 / slice.far, 1 / slice.near, nearness));
    }
    flipRows(metres, state_->target->size().y);
    return metres;
}

}  // namespace ridgeline::render
