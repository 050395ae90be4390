// The far plants and stones on the GPU.
#pragma once

#include <functional>
#include <memory>

#include "render/frame.hpp"
#include "render/gl/objects.hpp"

namespace ridgeline::render {

/// Keeps every tile's instances in one buffer, so that one call draws all the impostors of a layer. Their places are
/// those in the world, wrapped at `impostorWrap`.
class ImpostorStore {
public:
    using Tile = std::shared_ptr<const stream::ScatterTile>;

    ImpostorStore();

    /// Uploads the tiles that are new, forgets those that have gone, and puts those nearest to `focus` first.
    void keepOnly(std::span<const Tile> tiles, glm::dvec2 focus);

    /// Draws the plots that `wanted` accepts with the current program, which must have been given `view`.
    void draw(terrain::ScatterLayer layer, const std::function<bool(const stream::ScatterTile::Plot&)>& wanted,
              DrawStats& stats) const;

    [[nodiscard]] const gl::Texture& view() const { return view_; }
    [[nodiscard]] std::size_t bytes() const { return capacity_ * sizeof(stream::Instance); }

private:
    struct Stored {
        Tile tile;
        std::size_t first;  ///< Its first instance's index in the buffer.
    };

    /// Returns the start of the first gap that holds `count` instances. The buffer grows if there is none.
    [[nodiscard]] std::size_t roomFor(std::size_t count);
    void grow(std::size_t capacity);
    void upload(const Tile& tile);

    gl::Buffer instances_;
    gl::Texture view_;
    std::size_t capacity_ = 0;
    gl::Buffer quadIndices_;
    gl::VertexArray quads_;
    std::vector<Stored> stored_;
};

}  // namespace ridgeline::render
