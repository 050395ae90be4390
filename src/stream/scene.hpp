// The chunks that are loaded for one terrain and one layout.
//
// A chunk is a square of land with one mesh. A level is a level of detail: 0 is the finest, and each next one has
// chunks twice as wide. The focus is the point on the map that the levels are centred on: the character's, or the
// camera's when it flies. The layout's load and unload radii are counted in chunks, so in metres they double with each
// level.
#pragma once

#include <optional>
#include <unordered_map>

#include "stream/mesh_pool.hpp"
#include "stream/viewpoint.hpp"

namespace ridgeline::stream {

/// A serial number, which is new for each scene.
enum class Epoch : std::uint64_t {};

/// Which land something was made from.
struct LandVersion {
    Epoch epoch{};
    std::size_t revision = 0;  ///< The edits that the scene has had.

    friend bool operator==(const LandVersion&, const LandVersion&) = default;
};

struct Chunk {
    MeshId mesh{};
    ChunkBounds bounds;
    std::vector<float> topHeights;  ///< As in ChunkMesh.
};

struct Missing {
    ChunkKey key;
    double distance;  ///< Metres from the focus.
    bool inView;
};

/// The chunks of one terrain in one layout: a "cx,cz" map for each level. Old and new land never share a scene.
class Scene {
public:
    using Chunks = std::unordered_map<Cell, Chunk, CellHash>;

    /// `pool` must outlive the scene.
    Scene(LandVersion version, Terrain terrain, const Layout& layout, MeshPool& pool);
    Scene(const Scene&) = delete;
    Scene(Scene&&) = delete;
    Scene& operator=(const Scene&) = delete;
    Scene& operator=(Scene&&) = delete;
    ~Scene();

    [[nodiscard]] LandVersion version() const { return version_; }

    /// A box round all the edits since an earlier version. Returns nothing if the land may differ anywhere.
    [[nodiscard]] std::optional<Box> changedSince(LandVersion earlier) const;

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] int levels() const { return static_cast<int>(levels_.size()); }
    [[nodiscard]] const Chunks& chunks(int level) const { return levels_[static_cast<std::size_t>(level)]; }
    [[nodiscard]] const Chunk* find(const ChunkKey& key) const;

    void add(const ChunkKey& key, const ChunkMesh& mesh);

    /// Takes over the terrain and the chunks of `edited`, which is the next revision, and differs only within `box`.
    void applyEdit(Scene& edited, const Box& box);

    /// The chunks of every level that are within the load radius and are not loaded yet.
    [[nodiscard]] std::vector<Missing> missing(const Viewpoint& viewpoint) const;

    /// Whether a chunk is within the unload radius.
    [[nodiscard]] bool keeps(const ChunkKey& key, const Viewpoint& viewpoint) const;

    void unloadFar(const Viewpoint& viewpoint);

private:
    /// Metres from the focus within which a level loads.
    [[nodiscard]] double loadReach(int level) const;

    LandVersion version_;
    std::vector<Box> edits_;  ///< One for each revision.
    Terrain terrain_;
    Layout layout_;
    MeshPool* pool_;
    std::vector<Chunks> levels_;
};

}  // namespace ridgeline::stream
