#include "godot/views/materials.hpp"

#include <stdexcept>

namespace ridgeline::godot {
namespace {

Variant load(const std::string& file) {
    const std::string path = "res://addons/ridgeline/" + file;
    Variant resource = Variant::singleton("ResourceLoader").call("load", path);
    if (!resource) throw std::runtime_error{path + " cannot be loaded. Unpack the whole add-on into the project again"};
    return resource;
}

}  // namespace

Materials::Materials(const MaterialChoices& choices) {
    for (std::size_t use = 0; use < choices.size(); ++use) {
        Variant& material = materials_.at(use) = choices.at(use);
        if (material) continue;
        material = instantiate("ShaderMaterial");
        material.set("shader", load("shaders/" + std::string{materialUseNames.at(use)} + ".gdshader"));
    }
    for (const std::string_view name : bakedTextureNames)
        set(name, textures_.emplace_back(load("textures/" + std::string{name} + ".png")).call("get_rid"));
}

Variant Materials::rid(MaterialUse use) const { return materials_.at(static_cast<std::size_t>(use)).call("get_rid"); }

void Materials::set(std::string_view name, const Variant& value) const {
    const Variant key = Variant::from(Type::stringName, internedName(name));
    for (const Variant& material : materials_) server_.call("material_set_param", material.call("get_rid"), key, value);
}

void Materials::followEye(const Stage& stage, glm::dvec3 eye) const {
    constexpr double smallWrap = 1024;
    constexpr double largeWrap = 65536;
    const glm::dvec3 anchor = glm::round(glm::dvec3{eye.x, 0, eye.z} / smallWrap) * smallWrap;
    set("anchorInScene", glm::vec3{anchor - stage.origin});
    set("eyePosition", glm::vec3{eye - anchor});
    set("originMod65536", glm::vec2{glm::mod(glm::dvec2{anchor.x, anchor.z}, largeWrap)});
}

}  // namespace ridgeline::godot
