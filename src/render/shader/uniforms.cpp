#include "render/shader/uniforms.hpp"

#include <algorithm>

#include "core/bearing.hpp"
#include "render/shader/weather_uniforms.hpp"

namespace ridgeline::render {
namespace {

/// The eye opens as the light fails, though not so far that night looks like day.
double exposureFor(double sunHeight) {
    const double dusk = std::clamp((0.62 - sunHeight) / 0.64, 0.0, 1.0);
    const double night = glm::smoothstep(0.03, -0.16, sunHeight);
    return 6.3 * std::exp2(1.75 * dusk * dusk + 2.9 * night);
}

/// The slope and the offset that take a stored depth to 1 over the metres along the camera's axis.
glm::dvec2 depthToInverse(const Slice& slice) {
    const double slope = (1 / slice.near - 1 / slice.far) / (slice.depthRange.y - slice.depthRange.x);
    return {slope, 1 / slice.far - slope * slice.depthRange.x};
}

void describeTracks(const Frame& frame, Uniforms& uniforms) {
    uniforms.tracks.fill({0, 0, 0, -1});
    RIDGELINE_ASSERT(frame.tracks.size() <= game::mostTracks);
    std::ranges::transform(frame.tracks, uniforms.tracks.begin(), [&](const game::Track& track) {
        const double heading = track.onWater ? 9 : glm::radians(std::remainder(track.heading, 360.0));
        return glm::vec4{flat(track.place) - originOf(frame), heading, track.age};
    });
}

}  // namespace

glm::dvec2 originOf(const Frame& frame) { return glm::floor(glm::dvec2{frame.camera.eye.x, frame.camera.eye.z}); }

glm::vec3 localOf(const glm::dvec3& position, const Frame& frame) {
    const glm::dvec2 origin = originOf(frame);
    return position - glm::dvec3{origin.x, 0, origin.y};
}

glm::mat4 clipFromEye(const stream::Camera& camera, const Slice& slice, glm::dvec2 shift) {
    const double farDepth = slice.clipControl ? 0 : -1;
    const double bias = (1 - farDepth) * slice.near * slice.far / (slice.far - slice.near);
    return glm::transpose(glm::dmat4{glm::dvec4{camera.right / camera.spread.x + camera.forward * shift.x, 0},
                                     glm::dvec4{camera.up() / camera.spread.y + camera.forward * shift.y, 0},
                                     glm::dvec4{camera.forward * (1 - bias / slice.near), bias},
                                     glm::dvec4{camera.forward, 0}});
}

glm::dvec3 keyLightOf(const Frame& frame) {
    const glm::dvec3 sun = frame.environment.sun();
    return sun.y > -0.045 ? sun : -sun;
}

Uniforms uniformsOf(const Frame& frame, glm::ivec2 pixels, std::span<const Slice> slices) {
    const glm::dvec2 origin = originOf(frame);
    const stream::Camera& camera = frame.camera;
    const Recipe& recipe = frame.scene->terrain().recipe();
    const game::Environment& environment = frame.environment;
    const glm::dvec3 sun = environment.sun();
    const bool morning = sun.x > 0;
    Uniforms out;
    out.eye = {localOf(camera.eye, frame), frame.submergedUnder.value_or(-1e6)};
    out.viewForward = {camera.forward, 0};
    out.viewRight = {camera.right, camera.spread.x};
    out.viewUp = {camera.up(), camera.spread.y};
    out.sun = {sun, 0};
    const glm::dvec3 key = keyLightOf(frame);
    // The light never comes near the celestial pole, so these axes turn smoothly all day.
    const glm::dvec3 keyRight = glm::normalize(glm::cross(glm::dvec3{0, 0.669, -0.743}, key));
    out.keyLight = {key, 0};
    out.keyRight = {keyRight, 0};
    out.keyUp = {glm::cross(key, keyRight), 0};
    if (frame.props != nullptr && frame.style.shows(Effect::trees)) {
        out.reaches = {frame.props->reaches[0], frame.props->reaches[1], frame.props->reaches[2], 0};
        out.wildReaches = {frame.props->reaches[3], frame.props->reaches[4], frame.props->reaches[5], 0};
    }
    if (frame.style.shows(Effect::grass)) {
        // Grass grows only on ground that does not morph.
        out.reaches.w = std::clamp(static_cast<float>(frame.selection->bands.front().morphStart), 0.0f,
                                   settingsFor(frame.style.quality).grassReach);
    }
    if (frame.avatar) out.avatar = {localOf(frame.avatar->feet, frame), 1};
    out.focus = frame.selection->focus - origin;
    out.wideOrigin = glm::mod(origin, 65536.0);
    out.fineOrigin = glm::mod(origin, 1024.0);
    out.cloudOrigin =
        glm::mod(origin - environment.windTravel + static_cast<double>(recipe.seed() % 509) * 1777, 65536.0);
    constexpr double gustShare = 0.5;  // Of the wind's speed at the clouds' height.
    out.gustOrigin = glm::mod(origin - environment.windTravel * gustShare, 1024.0);
    out.keptClear = frame.keptClear - origin;
    out.lens = {1 / frame.lens.focus, frame.lens.blur};
    out.compensation = static_cast<float>(std::exp2(frame.lens.exposure));
    out.depthToInverse = {depthToInverse(slices.front()), depthToInverse(slices.back())};
    out.depthSplit = static_cast<float>(slices.front().depthRange.x);
    out.viewport = pixels;
    out.seconds = static_cast<float>(std::fmod(frame.environment.seconds, 4096));
    out.exposure = static_cast<float>(exposureFor(sun.y));
    out.viewDistance = static_cast<float>(frame.selection->layout.viewDistance);
    out.seaLevel = static_cast<float>(recipe.get("sea_level"));
    out.cloudHeight = static_cast<float>(1300 - 600 * std::max(environment.weather.cloud, 0.0) +
                                         recipe.get("peak_height") * std::max(1.0, recipe.get("ridge")));
    out.mistiness =
        morning ? static_cast<float>(glm::smoothstep(0.45, 0.1, sun.y) * glm::smoothstep(-0.5, -0.1, sun.y)) : 0;
    out.switchedOff = static_cast<int>(frame.style.switchedOff.to_ulong());
    out.tints = (frame.style.tintChunks ? 1 : 0) + (frame.style.tintLevels ? 2 : 0);
    describeWeather(frame, out);
    describeTracks(frame, out);
    return out;
}

}  // namespace ridgeline::render
