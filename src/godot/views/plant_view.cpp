#include "godot/views/plant_view.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>

namespace ridgeline::godot {
namespace {

constexpr double regatherMetres = 4;  ///< How far the eye moves before the near meshes are chosen again.
constexpr float largestProp = 30;     ///< Metres from its foot.

double meshReachOf(double height) {
    const render::QualitySettings& quality = render::settingsFor(drawnQuality);
    return double{quality.meshDrawDistance} + double{quality.meshDistancePerHeight} * height;
}

std::vector<models::Model> growAll() {
    std::vector<models::Model> all(models::modelCount);
    for (std::size_t model = 0; model < all.size(); ++model) {
        const terrain::Species species = models::speciesOfModel(model);
        const std::size_t variant = model % terrain::variantCount;
        if (variant < terrain::sizeOf(species).variants) all[model] = models::growModel(species, variant);
    }
    return all;
}

ServerObject meshOf(const models::Model& model, std::size_t indices) {
    MeshArrays arrays;
    for (const models::ModelVertex& vertex : model.vertices) {
        arrays.positions.push_back(vertex.anchor + vertex.offset);
        arrays.custom[0].emplace_back(vertex.anchor, vertex.rank);
        arrays.custom[1].emplace_back(vertex.offset, vertex.material);
        arrays.custom[2].emplace_back(vertex.normal, vertex.openness);
        arrays.custom[3].emplace_back(vertex.uv, vertex.flutter, vertex.tint);
    }
    for (const std::uint32_t index : std::span{model.indices}.first(indices))
        arrays.indices.push_back(static_cast<std::int32_t>(index));
    return makeMesh(std::move(arrays));
}

ServerObject tableOf(std::span<const models::Model> all) {
    std::vector<glm::vec4> texels;
    for (std::size_t model = 0; model < all.size(); ++model) {
        const models::Colouring colouring = models::colouringOf(models::speciesOfModel(model));
        texels.insert(texels.end(), {{colouring.darkLeaves, all[model].radius},
                                     {colouring.paleLeaves, all[model].top},
                                     {colouring.wood, static_cast<int>(colouring.foliage)}});
    }
    return {renderingServer(), "texture_2d_create", makeImage({3, all.size()}, std::as_bytes(std::span{texels}))};
}

/// `shift` is added to its place.
Copy copyOf(const stream::Instance& instance, terrain::ScatterLayer layer, glm::vec3 shift = glm::vec3{0}) {
    const float angle = instance.turn * glm::two_pi<float>();
    const glm::vec2 turn = glm::vec2{std::cos(angle), std::sin(angle)} * instance.size;
    const glm::vec3 place = instance.place + shift;
    return {.rows = {{{turn.x, 0, -turn.y, place.x}, {0, instance.size, 0, place.y}, {turn.y, 0, turn.x, place.z}}},
            .colour = {static_cast<int>(layer), 1, 1, 1},
            .custom = {instance.turn, std::floor(instance.model), instance.tint, instance.climate}};
}

std::size_t speciesOf(const stream::Instance& instance) {
    return static_cast<std::size_t>(instance.model) / terrain::variantCount;
}

glm::dvec3 cornerOf(const stream::ScatterTile& tile) { return {tile.square.corner.x, 0, tile.square.corner.y}; }

}  // namespace

PlantView::PlantView(const Materials& materials, jobs::Scheduler& scheduler, PlantMeshes givenMeshes)
    : materials_(&materials),
      scheduler_(&scheduler),
      givenMeshes_(std::move(givenMeshes)),
      quad_(makeMesh({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
                      .uvs = {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
                      .indices = {0, 1, 2, 2, 1, 3}})),
      growing_(scheduler.submit({jobs::Urgency::gameplay}, growAll)) {}

void PlantView::uploadModel(const Stage& stage) {
    const models::Model& model = models_[grown_.size()];
    Grown& grown = grown_.emplace_back(Grown{model.top});
    for (const std::size_t indices : {model.indices.size(), model.coarseIndices}) {
        if (indices == 0) break;
        ServerObject mesh = meshOf(model, indices);
        Batch batch{stage, mesh.rid(), materials_->rid(MaterialUse::plant)};
        grown.details.push_back({std::move(mesh), std::move(batch)});
    }
    if (grown_.size() < models_.size()) return;
    materials_->set("modelTable", table_.emplace(tableOf(models_)).rid());
    models_.clear();
}

jobs::Job<PlantView::Groups> PlantView::startGrouping(const Tile& tile) const {
    std::array<bool, std::tuple_size_v<PlantMeshes>> isGiven{};
    std::ranges::transform(givenMeshes_, isGiven.begin(), [](const Variant& mesh) { return !mesh.isNil(); });
    return scheduler_->submit({jobs::Urgency::landInView}, [tile, isGiven] {
        Groups groups;
        for (const stream::Instance& instance : tile->instances) {
            if (const std::size_t species = speciesOf(instance); isGiven.at(species))
                groups.at(species).copies.emplace_back(copyOf(instance, tile->layer)).colour = glm::vec4{1};
            else if (tile->layer != terrain::ScatterLayer::litter)
                groups.back().copies.push_back(copyOf(instance, tile->layer));
        }
        for (Group& group : groups) group.bounds = boundsOf(group.copies, largestProp);
        return groups;
    });
}

void PlantView::addTile(const Stage& stage, const Tile& tile, Groups groups) {
    std::vector<Batch>& batches = tiles_[tile];
    for (std::size_t index = 0; index < groups.size(); ++index) {
        Group& group = groups.at(index);
        if (group.copies.empty()) continue;
        Batch batch = index < givenMeshes_.size() ? Batch{stage, givenMeshes_.at(index).call("get_rid"), {}}
                                                  : Batch{stage, quad_.rid(), materials_->rid(MaterialUse::impostor)};
        batches.emplace_back(std::move(batch)).fill(stage, cornerOf(*tile), std::move(group.copies), group.bounds);
    }
}

void PlantView::gatherNear(const Stage& stage, glm::dvec3 eye) {
    gatheredAt_ = eye;
    const glm::dvec3 corner = glm::round(glm::dvec3{eye.x, 0, eye.z});
    std::vector<std::array<std::vector<Copy>, 2>> copies(grown_.size());
    for (const auto& [tile, batches] : tiles_) {
        const double farthest = meshReachOf(stream::largestPropIn(tile->layer)) + regatherMetres;
        for (const stream::ScatterTile::Plot& plot : tile->plots) {
            if (plot.square.distanceTo({eye.x, eye.z}) > farthest) continue;
            for (const stream::Instance& instance : std::span{tile->instances}.subspan(plot.first, plot.count)) {
                const auto model = static_cast<std::size_t>(instance.model);
                const double nearest =
                    glm::distance(cornerOf(*tile) + glm::dvec3{instance.place}, eye) - regatherMetres;
                const double share = nearest / meshReachOf(grown_[model].top * instance.size);
                if (share >= 1 || !givenMeshes_.at(speciesOf(instance)).isNil()) continue;
                const std::size_t detail = share > double{render::coarseDetailShare} ? 1 : 0;
                copies[model].at(detail).push_back(copyOf(instance, tile->layer, cornerOf(*tile) - corner));
            }
        }
    }
    for (std::size_t model = 0; model < grown_.size(); ++model) {
        for (std::size_t detail = 0; NearMesh & near : grown_[model].details) {
            std::vector<Copy>& chosen = copies[model].at(detail++);
            const Aabb bounds = boundsOf(chosen, largestProp);
            near.batch.fill(stage, corner, std::move(chosen), bounds);
        }
    }
}

void PlantView::show(const Stage& stage, const stream::Props& props, glm::dvec3 eye) {
    constexpr std::size_t instancesPerFrame = 1500;
    std::vector<float> reaches;
    for (const double reach : props.reaches) reaches.push_back(static_cast<float>(reach));
    materials_->set("layerReaches", Variant::packed(Type::floats, reaches));
    settled_ = false;
    if (growing_.ready()) models_ = growing_.take();
    if (!models_.empty()) uploadModel(stage);
    if (!table_) return;

    const auto noteChange = [&](const Tile& tile) {
        const double reach = meshReachOf(stream::largestPropIn(tile->layer)) + 2 * regatherMetres;
        if (tile->square.distanceTo({eye.x, eye.z}) < reach) gatheredAt_.reset();
    };
    std::vector<Tile> loaded = props.tiles;
    std::ranges::sort(loaded);
    std::erase_if(tiles_, [&](const auto& entry) {
        if (std::ranges::binary_search(loaded, entry.first)) return false;
        noteChange(entry.first);
        return true;
    });
    std::erase_if(grouping_, [&](const auto& entry) { return !std::ranges::binary_search(loaded, entry.first); });
    std::size_t added = 0;
    for (const Tile& tile : props.tiles) {
        if (tiles_.contains(tile)) continue;
        jobs::Job<Groups>& job = grouping_[tile];
        if (!job.valid()) job = startGrouping(tile);
        if (added >= instancesPerFrame || !job.ready()) continue;
        addTile(stage, tile, grouping_.extract(tile).mapped().take());
        noteChange(tile);
        added += tile->instances.size();
    }
    settled_ = tiles_.size() == props.tiles.size();
    if (!gatheredAt_ || glm::distance(*gatheredAt_, eye) > regatherMetres) gatherNear(stage, eye);
}

void PlantView::place(const Stage& stage) const {
    for (const auto& [tile, batches] : tiles_) {
        for (const Batch& batch : batches) batch.place(stage);
    }
    for (const Grown& grown : grown_) {
        for (const NearMesh& near : grown.details) near.batch.place(stage);
    }
}

}  // namespace ridgeline::godot
