// The map screen's cache of painted tiles.
#pragma once

#include <map>
#include <tuple>

#include "render/gl/ui_texture.hpp"
#include "stream/scene.hpp"
#include "ui/map_view.hpp"
#include "ui/ui_jobs.hpp"

namespace ridgeline::ui {

/// Where the world lies on the screen.
struct Projection {
    glm::dvec2 centre;     ///< In the world.
    glm::vec2 middle;      ///< The same point on the screen.
    double metresPerUnit;  ///< In one unit of the screen.

    [[nodiscard]] glm::vec2 toScreen(glm::dvec2 place) const {
        return middle + glm::vec2{(place - centre) / metresPerUnit};
    }
    [[nodiscard]] glm::dvec2 toWorld(glm::vec2 point) const {
        return centre + glm::dvec2{point - middle} * metresPerUnit;
    }

    /// The columns and rows of a lattice of squares that the display shows, nearest the centre first.
    [[nodiscard]] std::vector<glm::i64vec2> cellsInView(double size) const;
};

/// The map's ground: tiles whose cells are powers of two, painted in the background. Coarser tiles, and those of the
/// land before the last change, stand in for any that are missing.
class MapTiles {
public:
    /// Fills the display, in the present window. After an edit of `scene`, only the tiles that it touched are painted
    /// again.
    void draw(const Terrain& terrain, const stream::Scene& scene, const MapView& view, const Projection& projection,
              UiJobs& uiJobs);

    /// Call it after asking for anything more urgent: routing roads is slow.
    void addRoads(const Projection& projection, UiJobs& uiJobs);

    /// Of what was last drawn, once all of it has been painted at least coarsely.
    [[nodiscard]] std::optional<double> landShare() const { return landShare_; }

    /// Metres between the contour lines last drawn.
    [[nodiscard]] double contourInterval() const { return contourInterval_; }

private:
    static constexpr int blocks = 8;  ///< Along a tile's side, for counting land.

    struct Tile {
        render::Image image;
        std::array<std::uint16_t, std::size_t{blocks} * blocks> dry;  ///< The number of dry pixels in each block.
        bool hasRoads;
        std::uint64_t lastDrawn = 0;
    };

    using TileKey = std::tuple<int, std::int64_t, std::int64_t>;  ///< The power of two, the column and the row.

    /// The tiles of one land in one style.
    struct Sheet {
        Terrain terrain;
        map::MapStyle style;
        bool contours;
        std::uint64_t number;
        stream::LandVersion version;
        std::optional<terrain::HeightRange> relief;
        std::map<TileKey, Tile> tiles;
    };

    [[nodiscard]] static std::vector<TileKey> inView(int level, const Projection& projection);

    /// Asks for the tiles that are missing, or with `withRoads` for painted ones that lack roads. Returns whether there
    /// were none to ask for.
    bool request(const std::vector<TileKey>& keys, bool withRoads, UiJobs& uiJobs);
    /// Draws a tile, or the matching part of its nearest coarser ancestor. Returns false if the sheet has neither.
    bool drawBest(Sheet& sheet, const TileKey& key, const Projection& projection) const;
    /// Copies the tiles that the latest edits did not touch from the former sheet to the new one.
    void keepUntouched(const stream::Scene& scene);
    /// Sets `landShare_` from the tiles' counts of dry pixels, weighting each block by how much of it is in view.
    void countLand(const std::vector<TileKey>& keys, const Projection& projection);
    /// Evicts the least recently drawn tiles down to about `kept`, once there are a quarter more than that.
    void forgetOldest(std::size_t kept);

    std::shared_ptr<Sheet> sheet_;
    std::shared_ptr<Sheet> former_;
    bool sketched_ = true;  ///< The sheet's coarse tiles cover the view.
    std::uint64_t frame_ = 0;
    std::optional<double> landShare_;
    double contourInterval_ = 0;
};

}  // namespace ridgeline::ui
