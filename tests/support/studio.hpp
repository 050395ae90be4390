// The game with no window, set up by the flags that a user would type.
#pragma once

#include <initializer_list>
#include <string_view>

#include "app/session.hpp"
#include "render/gl/ui_texture.hpp"
#include "render/renderer.hpp"

namespace ridgeline::test {

/// Flags such as "--seed=42 --quality=low", read as `ridgeline shot` reads them, but 320x180 unless they say otherwise.
[[nodiscard]] app::Options optionsFrom(std::string_view flags);

[[nodiscard]] input::Controls holding(std::initializer_list<input::Action> keys);
[[nodiscard]] input::Controls pressing(input::Action key);

/// Plays at 60 frames a second, with workers that always keep up.
void play(app::Session& session, const input::Controls& controls, double seconds);

/// Sends the session its own graphics settings, as `change` leaves them.
void changeGraphics(app::Session& session, const std::function<void(render::GraphicsSettings&)>& change);

/// Red, green and blue, as the GPU holds them.
[[nodiscard]] std::vector<std::uint8_t> readBack(const render::Image& image, int side);

/// One value for each pixel, from the top row down.
template <class Value>
struct Image {
    glm::ivec2 size{0};
    std::vector<Value> values;

    [[nodiscard]] const Value& at(int x, int y) const {
        return values.at(static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x));
    }
};

/// Red, green and blue, from 0 to 255.
using Picture = Image<glm::dvec3>;

/// Metres along the camera's axis; infinity where nothing was drawn.
using Depths = Image<double>;

/// The mean difference between two pictures of one size, from 0 to 255.
[[nodiscard]] double difference(const Picture& a, const Picture& b);

/// A session and its renderer. They share the process's one context, so keep one studio at a time.
class Studio {
public:
    /// Returns with every chunk loaded.
    explicit Studio(std::string_view flags, app::Session::TerrainMaker makeTerrain = app::Session::generated);

    /// These draw the session's frame, or one made from it. They throw if OpenGL raised an error.
    [[nodiscard]] Picture picture() { return picture(session.frame()); }
    [[nodiscard]] Picture picture(const render::Frame& frame);

    /// Blended with those before it, as in play.
    [[nodiscard]] Picture nextPicture(const render::Frame& frame);

    /// Drawn without anti-aliasing.
    [[nodiscard]] Depths depths() { return depths(session.frame()); }
    [[nodiscard]] Depths depths(render::Frame frame);

    /// The ground and water alone, with no avatar, trees or grass, and no effect that only costs time.
    [[nodiscard]] render::Frame bareFrame() const;

    /// Through a pixel's centre. The eye plus this times the pixel's depth is the point drawn there.
    [[nodiscard]] glm::dvec3 rayThrough(const stream::Camera& camera, int x, int y) const;

    app::Options options;
    render::Renderer renderer;
    app::Session session;
};

}  // namespace ridgeline::test
