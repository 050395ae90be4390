#include "search/contact_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "io/png_writer.hpp"
#include "map/map_overlay.hpp"

namespace ridgeline::search {

void writeSheet(const std::filesystem::path& target, std::span<const Find> finds) {
    RIDGELINE_ASSERT(!finds.empty());
    constexpr int margin = 6;
    constexpr int captionHeight = 24;
    constexpr int pictureStride = picturePixels + margin;
    constexpr int rowHeight = pictureStride + captionHeight;
    constexpr std::uint8_t backgroundGrey = 28;
    const int count = static_cast<int>(finds.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const int width = columns * pictureStride + margin;
    const map::Lettering lettering{embedded::fonts().empty() ? "" : embedded::fonts().front().second, /*em=*/15};

    io::PngWriter png{target, width, rows * rowHeight};
    for (int first = 0; first < count; first += columns) {
        raster::Bytes colours(static_cast<std::size_t>(width) * rowHeight * 3, backgroundGrey);
        for (int column = 0; column < std::min(columns, count - first); ++column) {
            const Find& find = finds[static_cast<std::size_t>(first) + static_cast<std::size_t>(column)];
            const int left = margin + column * pictureStride;
            for (std::ptrdiff_t y = 0; y < picturePixels; ++y) {
                std::copy_n(find.picture.begin() + y * picturePixels * 3, picturePixels * 3,
                            colours.begin() + ((y + margin) * width + left) * 3);
            }
            // The caption is drawn as a lake's label, since that kind has no symbol beside its name.
            const Place signless{PlaceKind::lake};
            const glm::vec2 corner{left, pictureStride + 3};
            const std::string words = "seed " + std::to_string(static_cast<std::int64_t>(find.seed));
            lettering.ink({&signless, /*point=*/corner, words, corner, /*size=*/{picturePixels, captionHeight}}, width,
                          /*band=*/{0, rowHeight}, colours);
        }
        png.write(colours);
    }
    png.commit();
}

}  // namespace ridgeline::search
