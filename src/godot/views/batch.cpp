#include "godot/views/batch.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace ridgeline::godot {

Batch::Batch(const Stage& stage, Variant mesh, const Variant& material, bool castsShadows)
    : mesh_(std::move(mesh)),
      multimesh_(renderingServer(), "multimesh_create"),
      instance_(renderingServer(), "instance_create2", multimesh_.rid(), stage.scenario) {
    if (material) instance_.call("instance_geometry_set_material_override", material);
    if (!castsShadows) instance_.call("instance_geometry_set_cast_shadows_setting", 0);
}

void Batch::fill(const Stage& stage, glm::dvec3 corner, std::vector<Copy> copies, const Aabb& bounds) {
    constexpr int transform3d = 1;
    const std::size_t count = copies.size();
    if (std::exchange(count_, count) == 0 && count == 0) return;
    if (count > capacity_) {
        // A batch that has had to grow is likely to grow again.
        capacity_ = capacity_ == 0 ? count : std::bit_ceil(count);
        multimesh_.call("multimesh_allocate_data", capacity_, transform3d, /*colours=*/true, /*custom data=*/true);
        multimesh_.call("multimesh_set_mesh", mesh_);
    }
    multimesh_.call("multimesh_set_custom_aabb", bounds);
    copies.resize(capacity_);
    if (count > 0) multimesh_.call("multimesh_set_buffer", Variant::packed(Type::floats, copies));
    multimesh_.call("multimesh_set_visible_instances", count);
    corner_ = corner;
    place(stage);
}

void Batch::place(const Stage& stage) const {
    instance_.call("instance_set_transform", Transform{.origin = corner_ - stage.origin});
    instance_.call("instance_set_visible", stage.visible);
}

Aabb boundsOf(std::span<const Copy> copies, float margin) {
    if (copies.empty()) return {glm::vec3{0}, glm::vec3{1}};
    glm::vec3 low{1e30f};
    glm::vec3 high{-1e30f};
    for (const Copy& copy : copies) {
        const glm::vec3 origin{copy.rows[0].w, copy.rows[1].w, copy.rows[2].w};
        low = glm::min(low, origin);
        high = glm::max(high, origin);
    }
    return {low - margin, high - low + 2 * margin};
}

ServerObject makeMesh(MeshArrays arrays) {
    // The engine's ARRAY and PRIMITIVE constants.
    enum Slot : std::uint8_t { vertex = 0, normal = 1, uv = 4, secondUv = 5, firstCustom = 6, index = 12, slots = 13 };
    constexpr int triangles = 3;
    constexpr std::int64_t fourFloats = 7;
    constexpr std::size_t firstCustomShift = 13;
    // Godot's front faces are clockwise.
    for (std::size_t corner = 0; corner < arrays.indices.size(); corner += 3)
        std::swap(arrays.indices[corner + 1], arrays.indices[corner + 2]);
    std::array<Variant, slots> all;
    all[vertex] = Variant::packed(Type::vector3s, arrays.positions);
    all[normal] = Variant::packed(Type::vector3s, std::vector(arrays.positions.size(), glm::vec3{0, 1, 0}));
    all[index] = Variant::packed(Type::integers, arrays.indices);
    if (!arrays.uvs.empty()) all[uv] = Variant::packed(Type::vector2s, arrays.uvs);
    if (!arrays.secondUvs.empty()) all[secondUv] = Variant::packed(Type::vector2s, arrays.secondUvs);
    std::int64_t format = 0;
    for (std::size_t k = 0; k < arrays.custom.size() && !arrays.custom.at(k).empty(); ++k) {
        all.at(firstCustom + k) = Variant::packed(Type::floats, arrays.custom.at(k));
        format |= fourFloats << (firstCustomShift + 3 * k);
    }
    ServerObject mesh{renderingServer(), "mesh_create"};
    mesh.call("mesh_add_surface_from_arrays", triangles, Variant::array(all), Variant::array({}),
              Variant::dictionary({}), format);
    return mesh;
}

Variant makeImage(glm::ivec2 size, std::span<const std::byte> texels) {
    constexpr int rgba8 = 5;
    constexpr int rgbaFloat = 11;
    const int format = std::ssize(texels) == std::ptrdiff_t{4} * size.x * size.y ? rgba8 : rgbaFloat;
    Variant image = instantiate("Image");
    image.call("set_data", size.x, size.y, /*mipmaps=*/false, format, Variant::packed(Type::bytes, texels));
    return image;
}

}  // namespace ridgeline::godot
