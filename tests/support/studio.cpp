#include "support/studio.hpp"

#include <glad/gl.h>

#include <utility>

#include "app/headless.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::test {
namespace {

/// Never destroyed: by the time statics are, the driver may have shut itself down.
const render::Driver& sharedDriver() {
    setenv("RIDGELINE_GL_DEBUG", "1", 0);  // NOLINT(concurrency-mt-unsafe): no other thread reads variables
    static const auto* const context = new app::HeadlessContext;
    return context->driver();
}

}  // namespace

app::Options optionsFrom(std::string_view flags) {
    std::vector<std::string> arguments{"shot", "--out=unused.png", "--window=320x180"};
    for (const std::string_view flag : io::splitAndTrim(flags, " ")) arguments.emplace_back(flag);
    return app::readOptions(std::move(arguments));
}

input::Controls holding(std::initializer_list<input::Action> keys) {
    input::Controls controls;
    for (const input::Action key : keys) controls.held.add(key);
    return controls;
}

input::Controls pressing(input::Action key) {
    input::Controls controls;
    controls.press(key);
    return controls;
}

void play(app::Session& session, const input::Controls& controls, double seconds) {
    for (long frames = std::lround(seconds * 60); frames > 0; --frames) {
        session.waitForWorkers();
        session.advance(controls, 1.0 / 60);
    }
}

void changeGraphics(app::Session& session, const std::function<void(render::GraphicsSettings&)>& change) {
    render::GraphicsSettings graphics = session.graphics();
    change(graphics);
    session.send(graphics);
}

std::vector<std::uint8_t> readBack(const render::Image& image, int side) {
    std::vector<std::uint8_t> colours(static_cast<std::size_t>(side * side) * 3);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(image.name()));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGB, GL_UNSIGNED_BYTE, colours.data());
    return colours;
}

double difference(const Picture& a, const Picture& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        sum += glm::dot(glm::abs(a.values[i] - b.values.at(i)), glm::dvec3{1.0 / 3});
    }
    return sum / static_cast<double>(a.values.size());
}

Studio::Studio(std::string_view flags, app::Session::TerrainMaker makeTerrain)
    : options(optionsFrom(flags)),
      renderer(render::Destination::memory, sharedDriver()),
      session(options, renderer.meshStore(), std::move(makeTerrain)) {
    session.settle();
}

Picture Studio::picture(const render::Frame& frame) {
    renderer.cut();
    return nextPicture(frame);
}

Picture Studio::nextPicture(const render::Frame& frame) {
    renderer.draw(frame, options.view.window);
    renderer.finish();
    const std::vector<std::uint8_t> bytes = renderer.readPixels();
    Picture drawn{options.view.window};
    for (std::size_t i = 0; i < bytes.size(); i += 3) drawn.values.emplace_back(bytes[i], bytes[i + 1], bytes[i + 2]);
    return drawn;
}

Depths Studio::depths(render::Frame frame) {
    frame.style.without(render::Effect::antiAliasing);
    renderer.draw(frame, options.view.window);
    renderer.finish();
    return {options.view.window, renderer.readDepth()};
}

render::Frame Studio::bareFrame() const {
    render::Frame frame = session.frame();
    frame.avatar.reset();
    frame.style.switchedOff.set();
    return frame;
}

glm::dvec3 Studio::rayThrough(const stream::Camera& camera, int x, int y) const {
    const glm::dvec2 side =
        ((glm::dvec2{x, y} + 0.5) / glm::dvec2{options.view.window} * 2.0 - 1.0) * camera.tanHalfFov;
    return camera.forward + camera.right * side.x - camera.up() * side.y;
}

}  // namespace ridgeline::test
