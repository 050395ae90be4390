#include "render/shader/uniforms.hpp"

#include <algorithm>

#include "core/bearing.hpp"
#include "render/shader/weather_uniforms.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::render {
namespace {

/// `sunHeight` is the sine of the sun's elevation. The exposure rises as the light fails, though not so far that night
/// looks like day.
double exposureFor(double sunHeight) {
    constexpr double dayExposure = 6.3;
    constexpr double duskStops = 1.75;
    constexpr double nightStops = 2.9;
    const double dusk = std::clamp((0.62 - sunHeight) / 0.64, 0.0, 1.0);
    const double night = glm::smoothstep(0.03, -0.16, sunHeight);
    return dayExposure * std::exp2(duskStops * dusk * dusk + nightStops * night);
}

Uniforms::Flag flagOf(bool value) { return value ? 1 : 0; }

Uniforms::DepthMapping depthMappingOf(const Slice& slice) {
    const double slope = (1 / slice.near - 1 / slice.far) / (slice.depthRange.y - slice.depthRange.x);
    return {.slope = static_cast<float>(slope),
            .offset = static_cast<float>(1 / slice.far - slope * slice.depthRange.x)};
}

void describeTracks(const Frame& frame, Uniforms& uniforms) {
    RIDGELINE_ASSERT(frame.tracks.size() <= maxTracks);
    uniforms.trackCount = static_cast<int>(frame.tracks.size());
    std::ranges::transform(frame.tracks, uniforms.tracks.begin(), [&](const game::Track& track) {
        return Uniforms::Track{.position = flat(track.place) - originOf(frame),
                               .heading = static_cast<float>(glm::radians(std::remainder(track.heading, 360.0))),
                               .age = static_cast<float>(track.age),
                               .onWater = flagOf(track.onWater)};
    });
}

void describeCamera(const Frame& frame, Uniforms& uniforms) {
    const stream::Camera& camera = frame.camera;
    uniforms.eyePosition = localOf(camera.eye, frame);
    uniforms.waterLevelAtEye = static_cast<float>(frame.waterLevelAboveEye.value_or(0));
    uniforms.eyeUnderWater = flagOf(frame.waterLevelAboveEye && uniforms.eyePosition.y < uniforms.waterLevelAtEye);
    uniforms.viewForward = camera.forward;
    uniforms.viewRight = camera.right;
    uniforms.viewUp = camera.up();
    uniforms.tanHalfFov = camera.tanHalfFov;
    uniforms.inverseFocusDistance = static_cast<float>(1 / frame.lens.focus);
    uniforms.lensBlur = static_cast<float>(frame.lens.blur);
    uniforms.exposureCompensation = static_cast<float>(std::exp2(frame.lens.exposure));
}

void describeKeyLight(const Frame& frame, Uniforms& uniforms) {
    // The light never comes near the celestial pole, so these axes turn smoothly all day.
    constexpr glm::dvec3 celestialPole{0, 0.669, -0.743};
    const glm::dvec3 key = keyLightOf(frame);
    const glm::dvec3 right = glm::normalize(glm::cross(celestialPole, key));
    uniforms.toKeyLight = key;
    uniforms.keyRight = right;
    uniforms.keyUp = glm::cross(key, right);
}

}  // namespace

glm::dvec2 originOf(const Frame& frame) { return glm::floor(glm::dvec2{frame.camera.eye.x, frame.camera.eye.z}); }

glm::vec3 localOf(const glm::dvec3& position, const Frame& frame) {
    const glm::dvec2 origin = originOf(frame);
    return position - glm::dvec3{origin.x, 0, origin.y};
}

glm::mat4 clipFromEye(const stream::Camera& camera, const Slice& slice, glm::dvec2 shift) {
    RIDGELINE_ASSERT(slice.near > 0 && slice.near < slice.far);
    // Solve for a depth, after the perspective divide, of 1 at the near plane and `farDepth` at the far one.
    const double farDepth = slice.clipControl ? 0 : -1;
    const double bias = (1 - farDepth) * slice.near * slice.far / (slice.far - slice.near);
    return glm::transpose(glm::dmat4{glm::dvec4{camera.right / camera.tanHalfFov.x + camera.forward * shift.x, 0},
                                     glm::dvec4{camera.up() / camera.tanHalfFov.y + camera.forward * shift.y, 0},
                                     glm::dvec4{camera.forward * (1 - bias / slice.near), bias},
                                     glm::dvec4{camera.forward, 0}});
}

glm::dvec3 keyLightOf(const Frame& frame) {
    const glm::dvec3 sun = frame.environment.sun();
    constexpr double handOverSunHeight = -0.045;  // The sine of about 2.6 degrees below the horizon.
    // The moon is opposite the sun.
    return sun.y > handOverSunHeight ? sun : -sun;
}

Uniforms uniformsOf(const Frame& frame, glm::ivec2 pixels, std::span<const Slice> slices) {
    RIDGELINE_ASSERT(frame.scene != nullptr && frame.selection != nullptr && !slices.empty());
    const glm::dvec2 origin = originOf(frame);
    const Recipe& recipe = frame.scene->terrain().recipe();
    const terrain::Land& land = terrain::landOf(frame.scene->terrain());
    const game::Environment& environment = frame.environment;
    const glm::dvec3 sun = environment.sun();
    // +x is east.
    const bool morning = sun.x > 0;
    Uniforms out;
    describeCamera(frame, out);
    describeKeyLight(frame, out);
    out.sunDirection = sun;
    if (frame.props != nullptr && frame.style.shows(Effect::trees))
        out.treeDrawDistance =
            static_cast<float>(frame.props->reaches[static_cast<std::size_t>(terrain::ScatterLayer::canopy)]);
    if (frame.style.shows(Effect::grass)) {
        // Grass grows only on ground that does not morph.
        out.grassDrawDistance = std::clamp(static_cast<float>(frame.selection->bands.front().morphStart), 0.0f,
                                           settingsFor(frame.style.quality).grassDrawDistance);
    }
    out.showsFlashes = flagOf(frame.showsFlashes);
    out.hasAvatar = flagOf(frame.avatar.has_value());
    if (frame.avatar) out.avatarFeet = localOf(frame.avatar->feet, frame);
    out.lodCentre = frame.selection->focus - origin;
    out.originMod65536 = glm::mod(origin, 65536.0);
    out.originMod1024 = glm::mod(origin, 1024.0);
    // The seed offsets the cloud pattern, so that worlds have different skies.
    out.cloudScrollOffset =
        glm::mod(origin - environment.windTravel + static_cast<double>(recipe.seed() % 509) * 1777, 65536.0);
    constexpr double gustShare = 0.5;  // Of the wind's speed at the clouds' height.
    out.gustScrollOffset = glm::mod(origin - environment.windTravel * gustShare, 1024.0);
    out.spawnClearingCentre = frame.spawnClearingCentre - origin;
    out.nearSliceDepth = depthMappingOf(slices.front());
    out.farSliceDepth = depthMappingOf(slices.back());
    out.nearSliceStartDepth = static_cast<float>(slices.front().depthRange.x);
    out.viewportPixels = pixels;
    out.clockSeconds = static_cast<float>(std::fmod(frame.environment.seconds, 4096));
    out.exposure = static_cast<float>(exposureFor(sun.y));
    out.viewDistance = static_cast<float>(frame.selection->layout.viewDistance);
    out.seaLevel = static_cast<float>(land.seaLevel);
    out.cloudBaseHeight = static_cast<float>(1300 - 600 * std::max(environment.weather.cloud, 0.0) + land.ridgeHeight);
    // Mist gathers from the evening on, is thickest at dawn, and all but clears as the sun climbs.
    const double atDawn = morning ? glm::smoothstep(-0.5, -0.1, sun.y) : 0;
    out.mistiness = static_cast<float>(glm::mix(0.07, glm::mix(0.45, 1.0, atDawn), glm::smoothstep(0.5, 0.1, sun.y)));
    out.switchedOff = static_cast<int>(frame.style.switchedOff.to_ulong());
    out.tintChunks = flagOf(frame.style.tintChunks);
    out.tintLevels = flagOf(frame.style.tintLevels);
    describeWeather(frame, out);
    describeTracks(frame, out);
    return out;
}

}  // namespace ridgeline::render
