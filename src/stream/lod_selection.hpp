// Chooses what to draw, after Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps" (2009).
// Each level reaches out to a range, and over the last part of it morphs into its parent, so that where they meet the
// two meshes are the same. A level's range stops short of its nearest missing chunk: coarser land stands in, with no
// crack and no pop.
#pragma once

#include <span>
#include <vector>

#include "stream/scene.hpp"

namespace ridgeline::stream {

/// The distances from the focus, in metres, at which one level starts to morph into its parent, and at which it ends.
struct Band {
    double morphStart = 0;
    double range = 0;
};

struct Draw {
    ChunkKey key;
    MeshId mesh{};
    MeshId parent{};  ///< The same as `mesh` on the last level.
    PatchMask ground = 0;
    PatchMask water = 0;

    friend bool operator==(const Draw&, const Draw&) = default;
};

struct Selection {
    Layout layout;
    glm::dvec2 focus{0};
    std::vector<Band> bands;  ///< For each level.
    std::vector<Draw> draws;  ///< Finest level first.
    Camera culling;           ///< What the draws were chosen for.
    bool growing = false;     ///< Some range is still easing outward.

    /// The finest level that is drawn below the focus.
    [[nodiscard]] int finestLevelAtFocus() const;

    [[nodiscard]] std::size_t triangles(const Draw& draw) const;
    [[nodiscard]] std::size_t triangles() const;
    [[nodiscard]] std::size_t drawCalls() const;
};

/// Moves the bands on by `seconds`. They grow at a limited speed, so that land that arrives late sharpens smoothly.
void adjustBands(Selection& selection, const Scene& scene, const Viewpoint& viewpoint, std::span<const Missing> missing,
                 double seconds);

/// Fills `draws` with the patches that lie within the bands and that `camera` sees.
void chooseDraws(Selection& selection, const Scene& scene, const Camera& camera);

/// Whether some land in view is in none of the draws. It is a check, for reports and tests, and takes a moment.
[[nodiscard]] bool hasHole(const Selection& selection, const Scene& scene);

/// While a coarse level stands in at the focus, returns a height that is no lower than the ground and water drawn
/// there. Returns nothing once the true ground is drawn.
[[nodiscard]] std::optional<double> standInHeight(const Selection& selection, const Scene& scene);

}  // namespace ridgeline::stream
