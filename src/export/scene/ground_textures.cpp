#include "export/scene/ground_textures.hpp"

#include <cstring>
#include <deque>

#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "terrain/surface/ground_sample.hpp"

namespace ridgeline::exporter {
namespace {

using enum io::Pixel;
using terrain::Channel;

constexpr std::array pixels{rgb,  rgb,  byte, rgba, rgba, byte,
                            byte, byte, byte, byte, rgb,  rgb};  ///< For each GroundTexture.

/// A band of each texture.
class Band {
public:
    Band(std::size_t textures, std::size_t texels) {
        for (std::size_t k = 0; k < textures; ++k) planes.emplace_back(texels * io::bytesIn(pixels[k]));
    }

    template <class Texel>
    void set(GroundTexture texture, std::size_t index, const Texel& texel) {
        std::memcpy(&planes[static_cast<std::size_t>(texture)][index * sizeof texel], &texel, sizeof texel);
    }

    void paint(std::size_t index, const terrain::GroundSample& at) {
        const Surface surface = at.surface();
        const PerMaterial<std::uint8_t> weights = weightsOf(surface.materials);
        const auto signedByte = [](float share) { return byteOf(share / 2 + 0.5f); };
        set(GroundTexture::colour, index, srgbOf(vectorOf(surface.colour)));
        // The two splat maps hold the weights of the eight ground materials, one in each channel.
        set(GroundTexture::splat0, index, std::array{weights[0], weights[1], weights[2], weights[3]});
        set(GroundTexture::splat1, index, std::array{weights[4], weights[5], weights[6], weights[7]});
        set(GroundTexture::flow, index, byteOf(at.flow()));
        set(GroundTexture::wear, index, byteOf(at[Channel::wear]));
        set(GroundTexture::deposit, index, byteOf(at[Channel::deposit]));
        set(GroundTexture::curvature, index, signedByte(at.curvature()));
        set(GroundTexture::wetness, index, byteOf(at.wetness()));
        set(GroundTexture::waterFlow, index,
            std::array{signedByte(surface.water.flowX / fullFlow), signedByte(-surface.water.flowZ / fullFlow),
                       byteOf(surface.water.depth / fullDepth)});
    }

    std::vector<raster::Bytes> planes;
};

}  // namespace

std::vector<std::string> groundTextures(const Terrain& terrain, const SceneTile& tile, const MeshSurface& ground,
                                        const MeshSurface* gridMesh, const jobs::JobContext& context) {
    constexpr std::size_t bytesPerTexel = 48;
    std::vector<std::string> pngs(groundTextureNames.size() + (gridMesh != nullptr ? 1 : 0));
    std::deque<io::PngEncoder> encoders;
    for (std::size_t k = 0; k < pngs.size(); ++k) encoders.emplace_back(pngs[k], tile.texels, tile.texels, pixels[k]);

    const auto make = [&](const raster::RasterWindow& window, const jobs::CancelToken& cancelled) -> jobs::Delivery {
        const Terrain land = raster::interruptible(terrain, cancelled);
        const auto columns = static_cast<std::size_t>(window.size.x);
        std::vector<float> occlusion(window.count());
        sampleLayer(land, GroundLayer::occlusion, window.grid(), occlusion);
        Band band{pngs.size(), window.count()};
        terrain::forEachGroundSample(land, window.grid(), [&](const terrain::GroundSample& at, std::size_t index) {
            const glm::vec2 place = window.area.offsetOf(window.first + glm::ivec2{index % columns, index / columns});
            const auto normalOn = [&](const MeshSurface& mesh) {
                return normalTexel(mesh.inTangentSpace(place, vectorOf(at.normal)));
            };
            band.paint(index, at);
            band.set(GroundTexture::occlusion, index, byteOf(occlusion[index]));
            band.set(GroundTexture::normal, index, normalOn(ground));
            if (gridMesh != nullptr) band.set(GroundTexture::evenNormal, index, normalOn(*gridMesh));
        });
        std::vector<io::PackedRows> packed;
        for (std::size_t k = 0; k < pngs.size(); ++k) packed.push_back(encoders[k].pack(band.planes[k]));
        return [&, packed = std::move(packed)] {
            for (std::size_t k = 0; k < packed.size(); ++k) encoders[k].write(packed[k]);
        };
    };
    raster::inBands(tile.window(tile.texels - 1), context, bytesPerTexel, make);
    for (io::PngEncoder& encoder : encoders) encoder.finish();
    return pngs;
}

}  // namespace ridgeline::exporter
