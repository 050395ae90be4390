// All that a picture depends on. No OpenGL is needed to fill it in.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "game/environment/environment.hpp"
#include "game/environment/lens.hpp"
#include "game/environment/track.hpp"
#include "models/figures/course_model.hpp"
#include "models/figures/figure.hpp"
#include "models/figures/rig.hpp"
#include "models/figures/trail_model.hpp"
#include "models/structures/camp.hpp"
#include "models/wonders/shrine.hpp"
#include "render/quality.hpp"

namespace ridgeline::render {

/// The visual effects that can be switched off one by one.
enum class Effect : std::uint8_t {
    haze,
    mist,
    clouds,
    mountainShadows,
    nearShadows,
    reflections,
    trees,
    grass,
    bloom,
    adaptation,
    antiAliasing,
    occlusion,
    shafts
};

struct EffectName {
    std::string_view shown;
    std::string_view inShaders;
};

inline constexpr std::array<EffectName, 13> effectNames{{{"Haze", "HAZE"},
                                                         {"Mist", "MIST"},
                                                         {"Clouds", "CLOUDS"},
                                                         {"Mountain shadows", "MOUNTAIN_SHADOWS"},
                                                         {"Near shadows", "NEAR_SHADOWS"},
                                                         {"Reflections", "REFLECTIONS"},
                                                         {"Trees and rocks", "TREES"},
                                                         {"Grass", "GRASS"},
                                                         {"Glow", "BLOOM"},
                                                         {"Eye adaptation", "ADAPTATION"},
                                                         {"Anti-aliasing", "ANTI_ALIASING"},
                                                         {"Occlusion", "OCCLUSION"},
                                                         {"Shafts of light", "SHAFTS"}}};

struct Style {
    Quality quality = Quality::high;
    double scale = 1;  ///< The world is drawn at this share of the window's width and height.
    std::bitset<effectNames.size()> switchedOff;
    bool tintChunks = false;
    bool tintLevels = false;
    bool wireframe = false;

    friend bool operator==(const Style&, const Style&) = default;

    [[nodiscard]] bool shows(Effect effect) const { return !switchedOff[static_cast<std::size_t>(effect)]; }
    Style& without(Effect effect) {
        switchedOff.set(static_cast<std::size_t>(effect));
        return *this;
    }
};

/// How far from the focus each scatter layer of plants and stones is wanted.
[[nodiscard]] inline stream::Reaches scatterReaches(const Style& style) {
    return style.shows(Effect::trees) ? settingsFor(style.quality).scatterReaches : stream::Reaches{};
}

/// The character as it is drawn.
struct Avatar {
    glm::dvec3 feet{0};
    models::Rig rig;
};

/// The cross-fade that hides the swap from one land to the next.
struct Dissolve {
    bool isLandChanging = false;  ///< Whether a swap is on its way.
    float oldShare = 0;           ///< From 1 down to 0: how much still shows of the picture before the last swap.
};

struct Frame {
    const stream::Scene* scene = nullptr;
    const stream::Selection* selection = nullptr;
    const stream::Props* props = nullptr;  ///< Null for bare land.
    stream::Camera camera;
    double nearPlane = 0.1;
    std::optional<Avatar> avatar;  ///< The one that the camera follows. Grass and leaves give way to it.
    std::vector<Avatar> otherAvatars;
    models::Signals signals;
    std::vector<models::Figure> figures;
    models::CourseView course;
    std::shared_ptr<const models::Trail> trail;
    std::vector<models::ShrineView> shrines;
    std::vector<models::CampView> camps;
    models::Sunshine thermalSunshine;
    std::optional<double> waterLevelAboveEye;  ///< The water's level, if the eye is below it.
    std::vector<game::Track> tracks;           ///< Newest first.
    glm::dvec2 spawnClearingCentre{0};         ///< Where the player arrived. No thicket is drawn there.
    game::Environment environment;
    game::Lens lens;
    Style style;
    Dissolve dissolve;
    bool showsFlashes = true;
};

/// The parts of a frame that are timed and counted.
enum class Pass : std::uint8_t { air, shadows, ground, trees, grass, scenery, sky, water, finish };
inline constexpr std::array<std::string_view, 9> passNames{"air",     "shadows", "ground", "trees", "grass",
                                                           "scenery", "sky",     "water",  "finish"};

struct DrawStats {
    std::size_t triangles = 0;
    std::size_t drawCalls = 0;

    void add(std::size_t count) {
        triangles += count;
        ++drawCalls;
    }
};

/// What the last frame cost.
struct Cost {
    DrawStats drawn;
    std::array<double, passNames.size()> milliseconds{};  ///< On the GPU, a few frames ago.
    std::array<std::size_t, passNames.size()> drawCalls{};
    std::size_t videoBytes = 0;  ///< The buffers and textures that we hold.
};

}  // namespace ridgeline::render
