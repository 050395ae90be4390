// A prop is one plant or stone, and an impostor is a quad with a picture of it. Props are scattered in layers (canopy,
// litter and so on), each drawn out to its reach in metres from the focus, the point on the map that loading is centred
// on. A layer loads in square tiles, and a tile is divided into square plots, which are culled one by one. A slice is a
// range of depths from the eye, a cascade is one of the sun's shadow maps, and a caster draws into one.
#include "render/passes/prop_pass.hpp"

#include <algorithm>
#include <numeric>

namespace ridgeline::render {
namespace {

using stream::ScatterTile;
using terrain::ScatterLayer;

constexpr std::size_t indexOf(ScatterLayer layer) { return static_cast<std::size_t>(layer); }

/// The meshes that one draw call holds. Batches at full detail come first.
struct MeshBatch {
    static constexpr std::size_t count = 2 * models::modelCount * terrain::scatterLayerCount;

    bool coarse;
    std::size_t model;
    std::size_t layer;

    [[nodiscard]] std::size_t index() const {
        return ((coarse ? models::modelCount : 0) + model) * terrain::scatterLayerCount + layer;
    }

    static MeshBatch at(std::size_t index) {
        const std::size_t mesh = index / terrain::scatterLayerCount;
        return {.coarse = mesh >= models::modelCount,
                .model = mesh % models::modelCount,
                .layer = index % terrain::scatterLayerCount};
    }
};

struct BoundingSphere {
    glm::dvec3 middle;
    double radius;
};

BoundingSphere boundingSphereOf(ScatterLayer layer, const ScatterTile::Plot& plot) {
    const glm::dvec2 middle = plot.square.corner + plot.square.size / 2;
    const double rise = double{plot.heights.high - plot.heights.low} / 2;
    return {{middle.x, double{plot.heights.low} + rise, middle.y},
            // 0.7072 is half a unit square's diagonal, rounded up.
            std::hypot(plot.square.size * 0.7072, rise) + stream::largestPropIn(layer)};
}

bool sees(const stream::Frustum& frustum, const glm::dvec3& middle, double radius) {
    return frustum.sees({{middle.x - radius, middle.z - radius}, 2 * radius},
                        {static_cast<float>(middle.y - radius), static_cast<float>(middle.y + radius)});
}

bool inSlice(const Frame& frame, const Slice& slice, const glm::dvec3& middle, double radius) {
    const double depth = glm::dot(middle - frame.camera.eye, frame.camera.forward);
    return depth + radius > slice.near && depth - radius < slice.far;
}

}  // namespace

PropPass::PropPass(Quality quality)
    : quality_(settingsFor(quality)),
      models_(quality),
      mesh_("foliage/prop.vert", "foliage/prop.frag", quality),
      meshCaster_("foliage/prop.vert", "foliage/prop_cast.frag", quality),
      impostor_("foliage/impostor.vert", "foliage/impostor.frag", quality),
      impostorCaster_("foliage/impostor.vert", "foliage/impostor_cast.frag", quality) {
    // A buffer must have been filled before a view of it is made, so it starts with one blank instance.
    const stream::Instance first{};
    gl::fill<stream::Instance>(batch_, GL_TEXTURE_BUFFER, {&first, 1}, GL_STREAM_DRAW);
    batchView_ = gl::viewOf(batch_);
}

std::size_t PropPass::bytes() const { return models_.bytes() + impostors_.bytes(); }

void PropPass::gatherFrom(const ScatterTile& tile, const Frame& frame) {
    const glm::dvec3 corner{tile.square.corner.x, 0, tile.square.corner.y};
    // The distance in metres out to which a prop of this height is drawn as a mesh.
    const auto meshDrawDistance = [&](double height) {
        return double{quality_.meshDrawDistance} + double{quality_.meshDistancePerHeight} * height;
    };
    // Within this many metres, small props still cast shadows as meshes, even where they are drawn as impostors.
    const double meshCasterDistance = quality_.cascadeCount > 0 && tile.layer != ScatterLayer::litter ? 90 : 0;
    const double layerDrawDistance = frame.props->reaches[indexOf(tile.layer)];
    for (const ScatterTile::Plot& plot : tile.plots) {
        const double reach = std::max(meshDrawDistance(stream::largestPropIn(tile.layer)), meshCasterDistance);
        if (plot.square.distanceTo({frame.camera.eye.x, frame.camera.eye.z}) > reach ||
            plot.square.distanceTo(frame.selection->focus) >= layerDrawDistance) {
            continue;
        }
        for (stream::Instance instance : std::span{tile.instances}.subspan(plot.first, plot.count)) {
            const ModelStore::Entry& model = models_.at(static_cast<std::size_t>(instance.model));
            const glm::dvec3 foot = corner + glm::dvec3{instance.place};
            const double height = model.top * instance.size;
            const double distance = glm::distance(foot, frame.camera.eye);
            if (distance >
                std::max(meshDrawDistance(height), tile.layer == ScatterLayer::heath ? 0 : meshCasterDistance))
                continue;
            instance.place = localOf(foot, frame);
            near_.push_back({instance, tile.layer, foot + glm::dvec3{0, height / 2, 0},
                             std::hypot(height / 2, double{model.radius * instance.size}),
                             distance / meshDrawDistance(height)});
        }
    }
}

void PropPass::gather(const Frame& frame, const NoiseTextures& noise) {
    models_.bindTable();
    models_.shedLeaves(frame.environment.season.winter, noise);
    near_.clear();
    if (frame.props == nullptr || !frame.style.shows(Effect::trees)) {
        impostors_.keepOnly({}, frame.selection->focus);
        return;
    }
    for (const auto& tile : frame.props->tiles) gatherFrom(*tile, frame);
    impostors_.keepOnly(frame.props->tiles, frame.selection->focus);
    std::ranges::sort(near_, {}, &Near::relativeDistance);
}

void PropPass::drawMeshes(const Program& program, const Frame& frame, const std::function<bool(const Near&)>& wanted,
                          DrawStats& stats) {
    const bool casts = &program == &meshCaster_;
    // A counting sort puts the instances into batches, and keeps each batch in order from near to far.
    std::array<std::size_t, MeshBatch::count + 1> starts{};
    std::vector<std::pair<std::size_t, const Near*>> chosen;
    for (const Near& near : near_) {
        if (!wanted(near)) continue;
        const MeshBatch batch{.coarse = casts || near.relativeDistance > double{coarseDetailShare},
                              .model = static_cast<std::size_t>(near.instance.model),
                              .layer = indexOf(near.layer)};
        chosen.emplace_back(batch.index(), &near);
        ++starts[batch.index() + 1];
    }
    if (chosen.empty()) return;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<stream::Instance> instances(chosen.size());
    auto next = starts;
    for (const auto& [index, near] : chosen) instances[next[index]++] = near->instance;
    gl::fill<stream::Instance>(batch_, GL_TEXTURE_BUFFER, instances, GL_STREAM_DRAW);
    program.bind("instances", batchView_);
    for (std::size_t index = 0; index < MeshBatch::count; ++index) {
        if (starts[index] == starts[index + 1]) continue;
        const MeshBatch batch = MeshBatch::at(index);
        program.set("firstInstance", static_cast<int>(starts[index]));
        program.set("layerDrawDistance", static_cast<float>(frame.props->reaches[batch.layer]));
        models_.draw(batch.model, batch.coarse, starts[index + 1] - starts[index], stats);
    }
}

void PropPass::drawImpostors(const Program& program, const Frame& frame,
                             const std::function<bool(ScatterLayer, const ScatterTile::Plot&)>& wanted,
                             DrawStats& stats) const {
    program.bind("instances", impostors_.view());
    // In the order of ScatterLayer, so that trees come before the small things that they hide.
    for (std::size_t index = 0; index < terrain::scatterLayerCount; ++index) {
        const auto layer = static_cast<ScatterLayer>(index);
        const double reach = frame.props->reaches[index];
        program.set("layerDrawDistance", static_cast<float>(reach));
        impostors_.draw(
            layer,
            [&](const ScatterTile::Plot& plot) {
                return plot.square.distanceTo(frame.selection->focus) < reach && wanted(layer, plot);
            },
            stats);
    }
}

void PropPass::cast(const Frame& frame, const Cascade& cascade, const NoiseTextures& noise, DrawStats& stats) {
    (cascade.usesMeshCasters ? meshCaster_ : impostorCaster_).use(noise.samplers() + models_.samplers());
    // What is smaller than this would cover only a few texels.
    const double smallestCasterRadius = cascade.radius / 170;
    if (cascade.usesMeshCasters) {
        drawMeshes(
            meshCaster_, frame,
            [&](const Near& near) {
                return near.radius > smallestCasterRadius && cascade.isShadowedBy(near.middle, near.radius);
            },
            stats);
        return;
    }
    const auto shades = [&](ScatterLayer layer, const ScatterTile::Plot& plot) {
        const BoundingSphere sphere = boundingSphereOf(layer, plot);
        return stream::largestPropIn(layer) > smallestCasterRadius &&
               glm::distance(sphere.middle, cascade.centre) <
                   cascade.radius + double{cascadeDepthMargin} + sphere.radius &&
               cascade.isShadowedBy(sphere.middle, sphere.radius);
    };
    drawImpostors(impostorCaster_, frame, shades, stats);
}

void PropPass::draw(const Frame& frame, const Slice& slice, const Lighting& lighting, DrawStats& stats) {
    const Samplers samplers = lighting.samplers() + models_.samplers();
    const stream::Frustum frustum{frame.camera};
    const auto shows = [&](const glm::dvec3& middle, double radius) {
        return inSlice(frame, slice, middle, radius) && sees(frustum, middle, radius);
    };
    mesh_.use(samplers);
    drawMeshes(
        mesh_, frame, [&](const Near& near) { return near.relativeDistance < 1 && shows(near.middle, near.radius); },
        stats);
    const auto plotShows = [&](ScatterLayer layer, const ScatterTile::Plot& plot) {
        const BoundingSphere sphere = boundingSphereOf(layer, plot);
        const double margin = stream::largestPropIn(layer);
        return inSlice(frame, slice, sphere.middle, sphere.radius) &&
               frustum.sees({plot.square.corner - margin / 2, plot.square.size + margin},
                            {plot.heights.low, plot.heights.high + static_cast<float>(margin)});
    };
    impostor_.use(samplers);
    drawImpostors(impostor_, frame, plotShows, stats);
}

}  // namespace ridgeline::render
