#include "export/scene/export_scene.hpp"

#include <fmt/format.h>

#include <set>

#include "export/scene/backdrop.hpp"
#include "export/scene/glb_builder.hpp"
#include "export/scene/ground_patch.hpp"
#include "export/scene/ground_textures.hpp"
#include "export/scene/instances.hpp"
#include "export/scene/material_textures.hpp"
#include "export/scene/plant_meshes.hpp"
#include "export/scene/structure_meshes.hpp"
#include "export/texels.hpp"
#include "export/tiles.hpp"
#include "terrain/surface/ground_sample.hpp"

namespace ridgeline::embedded {
std::span<const std::pair<std::string_view, std::string_view>> engineScripts();
}

namespace ridgeline::exporter {
namespace {

using Json = nlohmann::ordered_json;

constexpr int sceneFormat = 1;
constexpr unsigned defaultMaxTexels = 2048;
constexpr double defaultMaxCells = 4096;  ///< Along a tile's side. Twice as many are measured if a tolerance is given.

std::string nameOf(const ModelId& model) {
    return fmt::format("{}_{}", terrain::sizeOf(model.first).name, model.second);
}

Material groundMaterial(const std::string& suffix, const std::vector<std::string>& pngs, GroundTexture normal) {
    const auto png = [&](GroundTexture texture) -> std::string_view {
        return pngs.at(static_cast<std::size_t>(texture));
    };
    return {.name = "ground" + suffix,
            .colourPng = png(GroundTexture::colour),
            .normalPng = png(normal),
            .occlusionPng = png(GroundTexture::occlusion)};
}

std::string loneMeshGlb(const std::string& name, const Mesh& mesh, const Material& material) {
    GlbBuilder glb;
    glb.addNode(name, {mesh, glb.addMaterial(material)});
    return glb.bytes();
}

std::string waterGlb(const Mesh& mesh) {
    return loneMeshGlb("water", mesh, {.name = "water", .colour = {0.02f, 0.1f, 0.17f, 0.72f}, .roughness = 0.08f});
}

/// One level of detail as a .glb, with a node for each patch. With no material it is a collision mesh, of positions
/// only.
std::string patchesGlb(const TileMeshes& meshes, std::size_t level, const std::optional<Material>& material) {
    GlbBuilder glb;
    const std::optional<std::size_t> index = material ? std::optional{glb.addMaterial(*material)} : std::nullopt;
    for (std::size_t k = 0; const glm::ivec2 patch : allTiles(meshes.patches)) {
        Mesh mesh = meshes.levels[level].patch(k++);
        if (!material) mesh = {.positions = std::move(mesh.positions), .indices = std::move(mesh.indices)};
        // Godot makes a static body of a node whose name ends so.
        const std::string ending = material ? fmt::format("_LOD{}", level) : "-colonly";
        glb.addNode(fmt::format("ground_{}_{}{}", patch.x, patch.y, ending), {std::move(mesh), index});
    }
    return glb.bytes();
}

/// Godot's settings for a picture. Left to itself it would make no mipmaps for one that a script loads, and would fill
/// in the texels of a splat map whose fourth weight is 0.
std::string godotImportOf(const std::string& path) {
    return fmt::format(
        "[remap]\n\nimporter=\"texture\"\n\n[params]\n\nmipmaps/generate=true\n"
        "process/fix_alpha_border={}\ndetect_3d/compress_to=0\n",
        path.starts_with("models/"));
}

class SceneExport {
public:
    SceneExport(const Terrain& terrain, const EngineJob& job, const EngineLayout& layout, const AddFile& addFile)
        : terrain_(terrain),
          job_(job),
          layout_(layout),
          addFile_(addFile),
          tolerance_(static_cast<float>(job.tolerance.value_or(std::max(0.25, layout.tileSide() / 8000)))),
          cells_(static_cast<int>(
              std::clamp(std::round(layout.tileSide()), 1.0, defaultMaxCells * (job.tolerance ? 2 : 1)))),
          texels_(job.texture.value_or(
              std::clamp<unsigned>(std::bit_ceil(static_cast<unsigned>(cells_)), smallestTexture, defaultMaxTexels))) {}

    WrittenScene run(importer::Range range, const jobs::JobContext& context) {
        const glm::dvec3 origin = layout_.origin;
        Json scene{{"generator", importer::sidecarGenerator},
                   {"format", sceneFormat},
                   {"axes", "metres: +X is east, +Y up and +Z south"},
                   {"origin", {{"x", origin.x}, {"y", origin.y}, {"z", origin.z}}},
                   {"tolerance", tolerance_},
                   {"texels", texels_},
                   {"heightmaps",
                    {{"pixels", layout_.tilePixels},
                     {"cell", layout_.area.cell},
                     {"min", range.low - origin.y},
                     {"max", range.high - origin.y}}}};
        forEachTile(job_.tiles, context.part(0, 0.88), [&](glm::ivec2 tile, const jobs::JobContext& part) {
            scene["tiles"].push_back(writeTile({origin, layout_.tileSide(), job_.tiles, tile, texels_}, part));
        });
        const glm::dvec2 extent = glm::dvec2{job_.tiles} * layout_.tileSide();
        scene["backdrop"] = add("backdrop.glb", backdropGlb(terrain_, origin, extent, context.part(0.88, 0.96)));
        scene["models"] = writeModels(context.part(0.96, 0.98));
        scene["materials"] = writeMaterials(context.part(0.98, 1));
        scene["patterns"] = writePatterns();
        addFile_("scene/scene.json", scene.dump(1) + "\n");
        for (const auto& [name, text] : embedded::engineScripts()) {
            if (std::ranges::count(scriptsOf(job_.engine), name) > 0) addFile_(name, text);
            if (job_.engine == Engine::godot && name.starts_with("godot/"))
                addFile_("scene/" + std::string{name}, text);
        }
        return {groundOffset(), waterGlb(water_),
                fmt::format("the scene's ground has {} triangles, within {} m, and {} plants and stones stand on it",
                            triangleCount_, tolerance_, instanceCount_),
                warnings()};
    }

private:
    /// Returns its path within the scene's folder, or "" if there is nothing to write.
    [[nodiscard]] std::string add(const std::string& path, std::string_view bytes) const {
        if (bytes.empty()) return {};
        addFile_("scene/" + path, bytes);
        if (job_.engine == Engine::godot && path.ends_with(".png"))
            addFile_("scene/" + path + ".import", godotImportOf(path));
        return path;
    }

    Json writeTile(const SceneTile& tile, const jobs::JobContext& context) {
        const std::string suffix = tileSuffix(tile.tiles, tile.tile);
        // A window of one cell spans the whole tile.
        const Box box = tile.window(1).box();
        const TileMeshes meshes = simplifiedMeshes(terrain_, tile, cells_, tolerance_, context.part(0, 0.5));
        const MeshSurface ground{meshes.levels.front().whole};
        triangleCount_ += ground.mesh().indices.size() / 3;
        Json json{{"column", tile.tile.x},
                  {"row", tile.tile.y},
                  {"west", box.west - tile.origin.x},
                  {"north", box.north - tile.origin.z},
                  {"side", tile.side}};
        if (!isMesh(layout_.heights)) json["heightmap"] = "../" + layout_.heightsName(tile.tile);
        json.update(writeGround(tile, meshes, ground, context.part(0.5, 0.8)));

        json["water"] = add("water" + suffix + ".glb", waterGlb(meshes.water));

        // The part of the tile that gets plants and structures.
        const Box populatedBox = box.within(Box::around(box.middle(), widestPlantExtent / 2));
        json["structures"] =
            add("structures" + suffix + ".glb",
                structuresGlb(terrain_, populatedBox, tile.origin, "structures" + suffix, context.part(0.8, 0.85)));
        json.update(
            writeInstances(suffix, instancesIn(terrain_, populatedBox, ground, tile.origin, context.part(0.85, 1))));
        if (simplifiesTerrain(job_)) {
            keptGroundMeshes_->emplace_back(
                Mesh{.positions = ground.mesh().positions, .indices = ground.mesh().indices});
            water_.append(meshes.water);
        }
        return json;
    }

    /// Writes a tile's ground, with its levels of detail, collision mesh and textures. Returns their JSON entries.
    Json writeGround(const SceneTile& tile, const TileMeshes& meshes, const MeshSurface& ground,
                     const jobs::JobContext& context) {
        const std::string suffix = tileSuffix(tile.tiles, tile.tile);
        std::optional<MeshSurface> gridMesh;
        if (sceneGivesTerrain(job_) && !job_.tolerance)
            gridMesh.emplace(evenMesh(terrain_, tile, layout_.meshPixels() - 1, context.part(0, 0.1)));
        const std::vector<std::string> pngs =
            groundTextures(terrain_, tile, ground, gridMesh ? &*gridMesh : nullptr, context.part(0.1, 0.9));
        Json json;
        for (std::size_t k = 0; const std::string_view name : groundTextureNames)
            json["textures"][std::string{name}] = add(fmt::format("textures/{}{}.png", name, suffix), pngs[k++]);

        const Material textured = groundMaterial(suffix, pngs, GroundTexture::normal);
        for (std::size_t level = 0; level < meshes.levels.size(); ++level) {
            context.report(0.9);
            json["ground"].push_back(level == 0 ? add("ground" + suffix + ".glb", patchesGlb(meshes, 0, textured))
                                                : add(fmt::format("ground_lod{}{}.glb", level, suffix),
                                                      patchesGlb(meshes, level, Material{.name = "distant_ground"})));
        }
        json["collision"] = add("collision" + suffix + ".glb", patchesGlb(meshes, 0, std::nullopt));
        if (sceneGivesTerrain(job_)) {
            addFile_("terrain" + suffix + ".glb",
                     gridMesh ? loneMeshGlb("terrain", gridMesh->mesh(),
                                            groundMaterial(suffix, pngs, GroundTexture::evenNormal))
                              : loneMeshGlb("terrain", ground.mesh(), textured));
        }
        return json;
    }

    Json writeInstances(const std::string& suffix, const Instances& instances) {
        std::string bytes;
        Json groups = Json::array();
        for (const auto& [model, list] : instances) {
            groups.push_back(
                {{"model", nameOf(model)}, {"first", bytes.size() / sizeof(Instance)}, {"count", list.size()}});
            bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(Instance));
            models_.insert(model);
            instanceCount_ += list.size();
        }
        return {{"instances", add("instances" + suffix + ".bin", bytes)}, {"groups", groups}};
    }

    /// Runs `make` for each index on the workers, then calls the functions that it returns, in order, and lists their
    /// results.
    static Json listOf(std::size_t count, const jobs::JobContext& context,
                       const std::function<std::function<Json()>(std::size_t)>& make) {
        Json list = Json::array();
        jobs::inOrder(static_cast<int>(count), context,
                      [&](int index, const jobs::CancelToken& /*abandoned*/) -> jobs::Delivery {
                          return [&, deliver = make(static_cast<std::size_t>(index))] { list.push_back(deliver()); };
                      });
        return list;
    }

    [[nodiscard]] Json writeModels(const jobs::JobContext& context) const {
        const std::vector<ModelId> models{models_.begin(), models_.end()};
        return listOf(models.size(), context, [&](std::size_t index) {
            const ModelId model = models[index];
            return [this, model, glb = plantGlb(model.first, model.second, nameOf(model)),
                    impostor = plantImpostor(model.first, model.second)]() -> Json {
                const terrain::SpeciesSize& size = terrain::sizeOf(model.first);
                return {{"name", nameOf(model)},
                        {"file", add("models/" + nameOf(model) + ".glb", glb)},
                        {"height", size.height},
                        {"solid_radius", size.solidRadius},
                        {"impostor",
                         {{"file", add("models/" + nameOf(model) + "_impostor.png", impostor.png)},
                          {"width", impostor.width},
                          {"height", impostor.height}}}};
            };
        });
    }

    [[nodiscard]] Json writeMaterials(const jobs::JobContext& context) const {
        return listOf(groundMaterialCount, context, [&](std::size_t index) {
            return [this, index, name = materialNames()[index],
                    pngs = materialTextures(static_cast<GroundMaterial>(index))]() -> Json {
                return {{"name", name},
                        {"metres", materialMetres},
                        {"mean", terrain::usualColourOf(static_cast<GroundMaterial>(index))},
                        {"colour", add(fmt::format("textures/{}_colour.png", name), pngs.colourPng)},
                        {"normal", add(fmt::format("textures/{}_normal.png", name), pngs.normalPng)}};
            };
        });
    }

    [[nodiscard]] Json writePatterns() const {
        const MaterialTextures ripples = rippleTextures();
        Json json{{"mean", patternGrey},
                  {"foam", add("textures/foam.png", ripples.colourPng)},
                  {"ripples", add("textures/ripples_normal.png", ripples.normalPng)}};
        for (std::size_t k = 0; const std::string_view name : wallPatternNames)
            json["walls"][std::string{name}] = add(fmt::format("textures/wall_{}.png", name), wallPatternPng(k++));
        return json;
    }

    [[nodiscard]] GroundOffset groundOffset() const {
        if (keptGroundMeshes_->empty()) return {};
        return [terrain = terrain_, meshes = keptGroundMeshes_, origin = layout_.origin, side = layout_.tileSide(),
                tiles = job_.tiles](Vector place) {
            const glm::dvec2 local{place.x - origin.x, place.z - origin.z};
            const glm::ivec2 tile =
                glm::clamp(glm::ivec2{local / side + glm::dvec2{tiles} / 2.0}, glm::ivec2{0}, tiles - 1);
            const int index = tile.y * tiles.x + tile.x;
            return meshes->at(static_cast<std::size_t>(index)).heightAt(local) + static_cast<float>(origin.y) -
                   terrain.groundHeight(place.x, place.z);
        };
    }

    [[nodiscard]] std::vector<std::string> warnings() const {
        std::vector<std::string> lines;
        const double side = layout_.tileSide();
        if (side <= widestPlantExtent) return lines;
        lines.push_back(fmt::format(
            "the scene has plants and structures in the middle {} m only; with --tiles, each tile has as much",
            widestPlantExtent));
        if (job_.tolerance)
            lines.push_back(fmt::format(
                "--tolerance holds at samples {:.3g} m apart; with more --tiles they are closer", side / cells_));
        return lines;
    }

    const Terrain& terrain_;
    const EngineJob& job_;
    const EngineLayout& layout_;
    const AddFile& addFile_;
    float tolerance_;
    int cells_;
    int texels_;
    std::set<ModelId> models_;
    // Each tile's ground, kept only if terrain.glb is simplified, so that listed trees and rocks can be set on it.
    std::shared_ptr<std::vector<MeshSurface>> keptGroundMeshes_ = std::make_shared<std::vector<MeshSurface>>();
    Mesh water_;
    std::size_t triangleCount_ = 0;
    std::size_t instanceCount_ = 0;
};

}  // namespace

bool sceneGivesTerrain(const EngineJob& job) {
    return (job.engine == Engine::blender || job.engine == Engine::godot) && (job.tolerance || job.texture);
}

WrittenScene writeScene(const Terrain& terrain, const EngineJob& job, const EngineLayout& layout, importer::Range range,
                        const AddFile& addFile, const jobs::JobContext& context) {
    return SceneExport{terrain, job, layout, addFile}.run(range, context);
}

}  // namespace ridgeline::exporter
