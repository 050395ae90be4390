#include <algorithm>
#include <set>

#include "support/catch.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

struct Handover {
    stream::Square patch;
    double height;
    stream::ChunkKey key;
};

/// The patches that `after` draws on one level where `before` drew them on the next coarser one.
std::vector<Handover> refinements(const stream::Selection& before, const stream::Selection& after,
                                  const game::Ground& ground) {
    std::vector<Handover> found;
    for (const stream::Draw& draw : after.draws) {
        const auto parent = std::ranges::find(before.draws, draw.key.parent(), &stream::Draw::key);
        if (parent == before.draws.end()) continue;
        const stream::Square whole = stream::squareOf(parent->key, before.layout);
        for (std::size_t patch = 0; patch < stream::patchCount; ++patch) {
            const double size = whole.size / stream::patchesAcross;
            const stream::Square part{whole.corner + glm::dvec2{stream::patchPlace(patch)} * size, size};
            const glm::dvec2 centre = part.corner + size / 2;
            const bool drawnByParent = ((parent->ground >> patch) & 1) != 0;
            const double range = after.bands.at(static_cast<std::size_t>(draw.key.level)).range;
            if (drawnByParent && stream::chunkAt(centre, whole.size / 2) == draw.key.cell &&
                part.distanceTo(after.focus) < range) {
                found.push_back({part, ground.at(centre).height, draw.key});
            }
        }
    }
    return found;
}

/// The widest angle, seen from the eye, between a vertex of the patch as chunk.glsl morphs it and its parent's vertex.
double widestJump(const Handover& handover, const render::Frame& frame) {
    const stream::Selection& selection = *frame.selection;
    const stream::Band& band = selection.bands.at(static_cast<std::size_t>(handover.key.level));
    const double cell = stream::Layout::cellSize(handover.key.level);
    const glm::dvec2 corner = stream::squareOf(handover.key, selection.layout).corner;
    stream::ChunkMesh mesh;
    stream::buildChunk(frame.scene->terrain(), handover.key, selection.layout.cells, mesh);
    double widest = 0;
    auto vertex = mesh.vertices.begin();
    for (int j = 0; j <= mesh.cells; ++j) {
        for (int i = 0; i <= mesh.cells; ++i, ++vertex) {
            const glm::dvec2 place = corner + glm::dvec2{i, j} * cell;
            if (handover.patch.distanceTo(place) > 0) continue;
            const double unmorphed =
                (band.range - glm::distance(place, selection.focus)) / (band.range - band.morphStart);
            const glm::dvec3 fromParent{(i % 2) * cell, vertex->height - vertex->parentHeight, (j % 2) * cell};
            const double range = glm::distance(glm::dvec3{place.x, vertex->height, place.y}, frame.camera.eye);
            widest = std::max(widest, unmorphed * glm::length(fromParent) / range);
        }
    }
    return widest;
}

/// Pixels of `after` whose surface is not within a pixel of where `before` has one.
int movedPixels(const Depths& before, const Depths& after, double pixelAngle) {
    int moved = 0;
    for (int y = 1; y + 1 < after.size.y; ++y) {
        for (int x = 1; x + 1 < after.size.x; ++x) {
            double nearest = before.at(x, y);
            double furthest = nearest;
            for (int around = 0; around < 9; ++around) {
                nearest = std::min(nearest, before.at(x + around % 3 - 1, y + around / 3 - 1));
                furthest = std::max(furthest, before.at(x + around % 3 - 1, y + around / 3 - 1));
            }
            const double depth = after.at(x, y);
            moved += depth < nearest * (1 - pixelAngle) || depth > furthest * (1 + pixelAngle) ? 1 : 0;
        }
    }
    return moved;
}

/// The middle of a 1080p picture that is taken from as far away as the patch is, but from above, where nothing hides
/// it.
render::Frame closeUpOf(const Handover& handover, const Studio& studio, double pixelAngle) {
    render::Frame frame = studio.bareFrame();
    const glm::dvec2 centre = handover.patch.corner + handover.patch.size / 2;
    const glm::dvec3 target{centre.x, handover.height, centre.y};
    frame.camera.forward = directionOf({0, -60});
    frame.camera.right = {1, 0, 0};
    frame.camera.eye = target - frame.camera.forward * glm::distance(target, frame.camera.eye);
    frame.camera.tanHalfFov = glm::dvec2{studio.options.view.window} * pixelAngle / 2.0;
    frame.waterLevelAboveEye.reset();
    return frame;
}

Depths depthsWith(stream::Selection selection, render::Frame frame, Studio& studio) {
    stream::chooseDraws(selection, *frame.scene, frame.camera);
    frame.selection = &selection;
    return studio.depths(frame);
}

}  // namespace

TEST_CASE("a chunk changing level moves no vertex by more than a pixel at 1080p", "[floor]") {
    const double pixelAngle = std::tan(glm::radians(game::fieldOfView / 2)) / 540;
    Studio studio{
        "--seed=7 --preset=classic --set=variety=0 --set=ridge=2 --set=ridge_mask=1 --set=peak_height=4000 "
        "--set=warp=2 --set=hills=300 --set=octaves=12 --set=gain=0.6 --set=land=1 --quality=low "
        "--window=240x240 --at=-20,0 --altitude=5 --look=80,-10"};
    app::Session& session = studio.session;
    if (GENERATE(false, true)) changeGraphics(session, [](auto& graphics) { graphics.layout = {}; });
    session.settle();
    session.send(game::commands::SetFlightSpeed{game::Tuning{}.sprintSpeed});

    // A sliver of crest that is thinner than a pixel can come or go with the least movement.
    constexpr int slivers = 20;
    std::multiset<int> levels;
    int wouldHaveMoved = 0;
    for (int frame = 0; frame < 900 && levels.size() < 8; ++frame) {
        const stream::Selection before = session.streamer().selection();
        play(session, holding({input::Action::forward}), 1.0 / 60);
        const stream::Selection& after = session.streamer().selection();
        for (const Handover& handover : refinements(before, after, session.game().ground())) {
            CHECK(widestJump(handover, session.frame()) < pixelAngle);
            if (handover.key.level > 3 || levels.count(handover.key.level) == 2) continue;
            levels.insert(handover.key.level);
            const render::Frame closeUp = closeUpOf(handover, studio, pixelAngle);
            const Depths old = depthsWith(before, closeUp, studio);
            CHECK(movedPixels(old, depthsWith(after, closeUp, studio), pixelAngle) < slivers);

            if (levels.size() > 2) continue;
            stream::Selection abrupt = after;
            abrupt.bands.at(static_cast<std::size_t>(handover.key.level)).range *= 1.3;
            wouldHaveMoved += movedPixels(old, depthsWith(abrupt, closeUp, studio), pixelAngle);
        }
    }
    CHECK(levels.size() >= 6);
    CHECK(wouldHaveMoved > 5 * slivers);
}

TEST_CASE("after a slider, the picture fades from the old land to the new") {
    test::Studio studio{
        "--preset=classic --quality=low --window=96x54 --view-distance=1000 --at=0,0 --altitude=150 --look=0,-50"};
    app::Session& session = studio.session;
    session.send(game::commands::SetParameter{"sea_level", 300});
    const std::size_t swaps = session.loader().swaps();
    test::Picture old;
    while (session.loader().swaps() == swaps) {
        old = studio.nextPicture(session.frame());
        test::play(session, {}, 1.0 / 60);
    }
    render::Frame frame = session.frame();
    const test::Picture first = studio.nextPicture(frame);
    frame.dissolve = {};
    const test::Picture unfaded = studio.nextPicture(frame);
    REQUIRE(test::difference(old, unfaded) > 2);
    CHECK(test::difference(old, first) < test::difference(old, unfaded) / 5);
    test::play(session, {}, 1);
    CHECK(session.frame().dissolve.oldShare == 0);
}
