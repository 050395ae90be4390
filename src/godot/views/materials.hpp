// The five materials that the land is drawn with, and the uniforms that the add-on gives them.
#pragma once

#include "godot/views/batch.hpp"
#include "render/quality.hpp"

namespace ridgeline::godot {

/// The add-on's shaders and textures are the game's at this quality.
inline constexpr render::Quality drawnQuality = render::Quality::medium;

enum class MaterialUse : std::uint8_t { ground, water, plant, impostor, building };
inline constexpr std::array<std::string_view, 5> materialUseNames{"ground", "water", "plant", "impostor", "building"};

/// The textures that the game bakes as it starts, by the names of their uniforms.
inline constexpr std::array<std::string_view, 6> bakedTextureNames{"noiseMap", "rockMap",     "stoneMap",
                                                                   "leafMap",  "impostorMap", "impostorNormalMap"};

/// For each use, a ShaderMaterial, or nil for the add-on's own.
using MaterialChoices = std::array<Variant, materialUseNames.size()>;

class Materials {
public:
    /// Throws std::runtime_error if a file of the add-on is missing.
    explicit Materials(const MaterialChoices& choices);

    [[nodiscard]] Variant rid(MaterialUse use) const;

    /// Sets a uniform of all five. It is not saved with a material that the user gave.
    void set(std::string_view name, const Variant& value) const;

    /// Sets the uniforms that say where the eye is. `eye` is a point of the world.
    void followEye(const Stage& stage, glm::dvec3 eye) const;

private:
    MaterialChoices materials_;
    std::vector<Variant> textures_;
    Variant server_ = renderingServer();
};

}  // namespace ridgeline::godot
