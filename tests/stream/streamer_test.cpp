#include <algorithm>

#include <set>

#include "stream/rig.hpp"
#include "support/catch.hpp"
#include "support/lands.hpp"
#include "support/samples.hpp"

using namespace ridgeline;
using namespace ridgeline::stream;
using namespace ridgeline::test;

namespace {

using Contents = std::map<std::string, std::uint64_t>;

/// A digest of each chunk's heights, as the store holds them.
Contents contentsOf(const Rig& rig) {
    Contents contents;
    for (int level = 0; level < rig.scene().levels(); ++level) {
        for (const auto& [cell, chunk] : rig.scene().chunks(level)) {
            std::vector<float> heights;
            for (const Vertex& vertex : rig.store.meshes.at(chunk.mesh).vertices) heights.push_back(vertex.height);
            contents[std::to_string(level) + ":" + nameOf(cell)] = digest(heights);
        }
    }
    return contents;
}

Contents freshContents(const Terrain& terrain, int threads = 2) {
    Rig rig{threads};
    rig.load(terrain);
    return contentsOf(rig);
}

Terrain tableland(double height) {
    return shaped([=](double, double) { return height; });
}

}  // namespace

TEST_CASE("a world is the same for any number of workers") {
    const bool same = freshContents(classic(4), 1) == freshContents(classic(4), 7);
    CHECK(same);
}

TEST_CASE("a new seed while standing still makes every chunk a fresh start's") {
    Rig rig;
    rig.load(classic(1));
    const Contents before = contentsOf(rig);
    rig.load(classic(2));
    const bool changed = contentsOf(rig) != before;
    const bool fresh = contentsOf(rig) == freshContents(classic(2));
    CHECK(changed);
    CHECK(fresh);
}

TEST_CASE("a slow old job does not overwrite a new one") {
    Gate gate;
    Rig rig{2};
    Gate::Pause pause = gate.pause(1);
    rig.streamer.prepare(gated(tableland(10), gate), smallLayout, rig.view);
    gate.awaitHeld(1);
    rig.streamer.prepare(tableland(20), smallLayout, rig.view);
    while (!rig.streamer.settled()) rig.frame();
    const std::size_t collected = rig.streamer.chunksBuilt();

    pause.reset();
    rig.settle();
    CHECK(rig.streamer.chunksBuilt() > collected);
    const bool fresh = contentsOf(rig) == freshContents(tableland(20));
    CHECK(fresh);
}

TEST_CASE("pacing across a chunk's edge builds nothing after the first crossing") {
    Rig rig;
    rig.moveTo({-2, 5});
    rig.load(tableland(10));
    const auto cross = [&](double x) {
        rig.moveTo({x, 5});
        rig.settle();
        return rig.streamer.chunksBuilt();
    };
    const std::size_t atFirst = rig.streamer.chunksBuilt();
    const std::size_t afterOne = cross(2);
    CHECK(afterOne > atFirst);
    for (int crossing = 0; crossing < 10; ++crossing) REQUIRE(cross(crossing % 2 == 0 ? -2 : 2) == afterOne);
}

TEST_CASE("every full level holds 50 to 90 chunks along a run, and those are the ones within the radii") {
    Rig rig;
    rig.load(tableland(10));
    for (int stride = 0; stride < 200; ++stride) {
        rig.moveTo({stride * 2.9, stride * -1.3});
        rig.settle();
        for (int level = 0; smallLayout.chunkSize(level) * 4 < smallLayout.viewDistance; ++level) {
            const Scene::Chunks& chunks = rig.scene().chunks(level);
            REQUIRE((chunks.size() >= 50 && chunks.size() <= 90));
            REQUIRE(std::ranges::all_of(chunks, [&](const auto& entry) {
                const Square square = squareOf({level, entry.first}, smallLayout);
                return square.distanceTo(rig.view.focus) < smallLayout.unloadRadius * square.size;
            }));
        }
    }
    REQUIRE(rig.streamer.createdSinceWarm());
    CHECK(*rig.streamer.createdSinceWarm() == 0);
}

TEST_CASE("a hole is found wherever a drawn patch is taken away, on any level") {
    Rig rig;
    rig.load(tableland(490));
    REQUIRE_FALSE(rig.streamer.hasHole());
    std::set<int> levels;
    for (std::size_t draw = 0; draw < rig.streamer.selection().draws.size(); ++draw) {
        Selection holed = rig.streamer.selection();
        PatchMask& ground = holed.draws[draw].ground;
        ground &= static_cast<PatchMask>(ground - 1);
        REQUIRE(hasHole(holed, rig.scene()));
        levels.insert(holed.draws[draw].key.level);
    }
    CHECK(levels.size() >= 5);
}

TEST_CASE("a pending scene follows a viewpoint that moves on, and is swapped in with no hole") {
    Rig rig;
    rig.load(tableland(10));
    rig.streamer.prepare(tableland(20), smallLayout, rig.view);
    // It is kept from taking over for 3 km.
    for (int frame = 1; frame <= 6 || rig.streamer.hasPendingScene(); ++frame) {
        rig.moveTo({0, -500.0 * frame});
        if (frame > 6) rig.streamer.receive();
        rig.streamer.update(rig.view, rig.view.camera, 0.5);
        rig.scheduler.waitUntilIdle();
    }
    CHECK(rig.scene().terrain().heightAt(0, 0) == 20);
    CHECK_FALSE(rig.streamer.hasHole());
}

TEST_CASE("after 100 teleports, chunks, buffers and the queue are within their bounds") {
    Rig rig;
    const Terrain land = tableland(10);
    rig.load(land);
    const std::size_t bound = 90 * static_cast<std::size_t>(rig.scene().levels());
    Random random{6};
    for (int teleport = 0; teleport < 100; ++teleport) {
        rig.moveTo({random.between(-1e9, 1e9), random.between(-1e9, 1e9)});
        rig.streamer.prepare(land, smallLayout, rig.view);
        for (std::uint64_t frames = random.bits() % 4; frames > 0; --frames) {
            rig.scheduler.waitUntilIdle();
            rig.frame();
        }
        REQUIRE(rig.streamer.waiting() <= bound);
        REQUIRE(rig.streamer.pool().live() <= bound);
    }
    rig.settle();
    CHECK(rig.streamer.pool().live() == contentsOf(rig).size());
    CHECK(rig.streamer.pool().spare() <= rig.streamer.budget.poolSize);
    CHECK(rig.store.meshes.size() == rig.streamer.pool().live() + rig.streamer.pool().spare());
}

TEST_CASE("buffers beyond the pool's size are freed, and those of another size are never reused") {
    Rig rig;
    rig.load(tableland(10));
    rig.streamer.budget.poolSize = 5;
    rig.load(tableland(10), {.cells = 32, .loadRadius = 2, .viewDistance = 256});
    CHECK(rig.store.meshes.size() <= rig.streamer.pool().live() + 5);
}

TEST_CASE("with hundreds of meshes to come and the workers far ahead, no frame passes its budget") {
    Rig rig;
    rig.streamer.budget.uploadBytes = 60'000;
    rig.streamer.prepare(tableland(10), smallLayout, rig.view);
    std::size_t most = 0;
    while (!rig.streamer.settled()) {
        rig.scheduler.waitUntilIdle();
        const std::size_t before = rig.store.bytes;
        rig.frame();
        most = std::max(most, rig.store.bytes - before);
    }
    CHECK(rig.streamer.pool().live() > 200);
    CHECK(most <= 60'000);
    CHECK(most > 45'000);
}

TEST_CASE("a budget smaller than one chunk still makes progress") {
    Rig rig;
    rig.streamer.budget.uploadBytes = 1;
    rig.load(tableland(10));
    CHECK(rig.streamer.selection().finestLevelAtFocus() == 0);
}

TEST_CASE("what is in view is built first, and nearest first") {
    Rig rig{1};
    rig.streamer.budget.uploadBytes = 1;
    rig.streamer.prepare(tableland(500), smallLayout, rig.view);
    std::vector<Cell> order;
    while (!rig.streamer.settled()) {
        rig.scheduler.waitUntilIdle();
        rig.frame();
        if (rig.streamer.scene() == nullptr) continue;
        for (const auto& [cell, chunk] : rig.scene().chunks(0)) {
            if (std::ranges::find(order, cell) == order.end()) order.push_back(cell);
        }
    }
    const auto turnOf = [&](Cell cell) { return std::ranges::find(order, cell) - order.begin(); };
    CHECK(turnOf({0, -2}) < turnOf({0, -3}));
    CHECK(turnOf({0, -3}) < turnOf({0, -4}));
    CHECK(turnOf({0, -4}) < turnOf({0, 1}));
    CHECK(turnOf({0, 1}) < turnOf({0, 3}));
}

TEST_CASE("work that is not needed any more is cancelled") {
    Gate gate;
    Rig rig{1};
    {
        const Gate::Pause pause = gate.pause();
        rig.streamer.prepare(gated(tableland(10), gate), smallLayout, rig.view);
        gate.awaitHeld(1);
        rig.streamer.prepare(tableland(20), smallLayout, rig.view);
    }
    rig.settle();
    CHECK(rig.streamer.chunksBuilt() == rig.streamer.pool().live() + 1);
}

TEST_CASE("twice the view distance costs one more level") {
    const auto chunksFor = [](double viewDistance) {
        Rig rig;
        rig.load(tableland(10), {.cells = 16, .viewDistance = viewDistance});
        return rig.streamer.pool().live();
    };
    CHECK(chunksFor(64000) <= chunksFor(32000) + 90);
}

TEST_CASE("quitting with a full queue is clean") {
    for (int round = 0; round < 20; ++round) {
        Rig rig{4};
        rig.streamer.prepare(Terrain{Recipe::fromSeed(1)}, {}, rig.view);
        for (int frames = round; frames > 0; --frames) rig.frame();
        REQUIRE(rig.streamer.waiting() > 0);
    }
}

TEST_CASE("what a worker throws reaches the main thread") {
    Rig rig;
    const Terrain broken = shaped([](double, double) -> double { throw std::runtime_error{"no height"}; });
    CHECK_THROWS_WITH(rig.load(broken), "no height");
}
