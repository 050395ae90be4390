#include "app/profiler.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "app/journey_report.hpp"
#include "io/output_file.hpp"
#include "platform/process.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {
namespace {

double millisecondsSince(Clock::time_point then) {
    return std::chrono::duration<double, std::milli>{Clock::now() - then}.count();
}

template <class Work>
double cpuMillisecondsOf(const Work& work) {
    const double before = platform::threadMilliseconds();
    work();
    return platform::threadMilliseconds() - before;
}

void raiseMaxima(render::DrawStats& most, const render::DrawStats& now) {
    most = {std::max(most.triangles, now.triangles), std::max(most.drawCalls, now.drawCalls)};
}

/// Returns a quantile of a histogram, which maps each value to its number of frames. `share` is from 0 to 1.
int quantile(const std::map<int, std::size_t>& counts, double share) {
    std::size_t frames = 0;
    for (const auto& [value, count] : counts) frames += count;
    std::size_t seen = 0;
    for (const auto& [value, count] : counts) {
        seen += count;
        if (static_cast<double>(seen) >= share * static_cast<double>(frames)) return value;
    }
    return 0;
}

nlohmann::ordered_json journalOf(const game::Journal& journal) {
    const auto described = [](const Place& place) {
        return nlohmann::ordered_json{{"kind", nameOf(place.kind)},
                                      {"name", place.name},
                                      {"x", place.x},
                                      {"z", place.z},
                                      {"height", place.height}};
    };
    // `elsewhere` holds the places that were found under other sliders, and are not in this land.
    nlohmann::ordered_json json{{"beacons_lit", journal.beaconsLit()},
                                {"places_known", journal.entries.size()},
                                {"places_elsewhere", journal.elsewhere.size()},
                                {"walked", journal.walked},
                                {"longest_glide", journal.longestGlide}};
    const std::optional<Place> lastBeacon = journal.lastBeaconHere();
    for (const auto& [key, place] : {std::pair{"highest_summit", &journal.highestSummit},
                                     {"last_beacon", &lastBeacon},
                                     {"next_beacon", &journal.nextBeacon}}) {
        if (*place) json[key] = described(**place);
    }
    for (const game::Entry& entry : journal.entries) {
        // A place that is only `revealed` has been seen from afar, and not reached.
        if (entry.known != game::Discovery::revealed) json["reached"].push_back(described(entry.place));
    }
    return json;
}

nlohmann::ordered_json playersOf(const game::Company& company) {
    nlohmann::ordered_json players = nlohmann::ordered_json::array();
    for (const auto& [number, companion] : company.companions) {
        if (!companion.body) continue;
        const glm::dvec3& feet = companion.body->feet;
        players.push_back({{"name", companion.profile.name}, {"position", {feet.x, feet.y, feet.z}}});
    }
    return players;
}

}  // namespace

void TimedStore::create(stream::MeshId id, int cells) {
    milliseconds_ += cpuMillisecondsOf([&] { store_->create(id, cells); });
}

void TimedStore::upload(stream::MeshId id, const stream::ChunkMesh& mesh) {
    milliseconds_ += cpuMillisecondsOf([&] { store_->upload(id, mesh); });
}

void TimedStore::destroy(stream::MeshId id) {
    milliseconds_ += cpuMillisecondsOf([&] { store_->destroy(id); });
}

void Profiler::MinMax::include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
}

void Profiler::noteFirstFrame() { firstFrameMilliseconds_ = millisecondsSince(began_); }

void Profiler::noteRetune(const Session& session) {
    lastChange_ = Clock::now();
    if (firstUnshown_) return;
    firstUnshown_ = lastChange_;
    swapsAtFirstUnshown_ = session.loader().swaps();
}

void Profiler::idle(const std::function<void()>& wait) {
    const Clock::time_point began = Clock::now();
    wait();
    if (frameBegan_) *frameBegan_ += Clock::now() - began;
}

void Profiler::endFrame() {
    if (const auto began = std::exchange(frameBegan_, std::nullopt))
        ++frameMicroseconds_[static_cast<int>(std::min(millisecondsSince(*began), 1e6) * 1e3)];
}

void Profiler::advance(Session& session, const TimedStore& store, const input::Controls& controls, double seconds) {
    endFrame();
    frameBegan_ = Clock::now();
    const double driverBefore = store.milliseconds();
    const double whole = cpuMillisecondsOf([&] { session.advance(controls, seconds); });
    ++mainMicroseconds_[static_cast<int>((whole - (store.milliseconds() - driverBefore)) * 1e3)];
    measure(session);
    measureRetune(session);
}

void Profiler::measure(const Session& session) {
    const auto heightAboveGround = [&](const glm::dvec3& point) {
        return point.y - session.game().ground().at(flat(point)).height;
    };
    const stream::ChunkStreamer& streamer = session.streamer();
    const stream::Selection& selection = streamer.selection();
    ++frames_;
    framesWithHoles_ += streamer.hasHole() ? 1U : 0U;
    ++levelsBelow_[selection.finestLevelAtFocus()];
    clearance_.include(heightAboveGround(session.player().position()));
    cameraClearance_.include(heightAboveGround(session.player().eye()));
    maxChunks_ = std::max(maxChunks_, streamer.pool().live());
    for (int level = 0; level < streamer.scene()->levels(); ++level) {
        maxChunksOnLevel_ = std::max(maxChunksOnLevel_, streamer.scene()->chunks(level).size());
    }
    raiseMaxima(maxLandDrawn_, {selection.triangles(), selection.drawCalls()});
    maxUploadBytes_ = std::max(maxUploadBytes_, streamer.uploadedBytes());
}

/// Records the longest waits from a change of the recipe to the first new land, and to the fully sharp land.
void Profiler::measureRetune(const Session& session) {
    if (firstUnshown_ && (session.loader().swaps() > swapsAtFirstUnshown_ || !session.changing())) {
        retuneFirst_ = std::max(retuneFirst_, millisecondsSince(*firstUnshown_));
        firstUnshown_.reset();
    }
    if (lastChange_ && session.sharp()) {
        retuneDone_ = std::max(retuneDone_, millisecondsSince(*lastChange_));
        lastChange_.reset();
    }
}

void Profiler::layOut(const std::function<void()>& work) {
    ++interfaceMicroseconds_[static_cast<int>(cpuMillisecondsOf(work) * 1e3)];
}

void Profiler::draw(const std::function<void()>& work) {
    ++drawMicroseconds_[static_cast<int>(cpuMillisecondsOf(work) * 1e3)];
}

void Profiler::noteDrawn(const render::Cost& cost) {
    ++gpuMicroseconds_[static_cast<int>(std::reduce(cost.milliseconds.begin(), cost.milliseconds.end()) * 1e3)];
    if (cost.drawn.drawCalls > cost_.drawn.drawCalls) cost_.drawCalls = cost.drawCalls;
    raiseMaxima(cost_.drawn, cost.drawn);
    cost_.videoBytes = std::max(cost_.videoBytes, cost.videoBytes);
    cost_.milliseconds = cost.milliseconds;
}

nlohmann::ordered_json Profiler::report(const Session& session) const {
    const auto percentiles = [](const std::map<int, std::size_t>& microseconds) {
        const auto at = [&](double share) { return quantile(microseconds, share) / 1e3; };
        return nlohmann::ordered_json{{"p50", at(0.5)}, {"p99", at(0.99)}, {"max", at(1)}};
    };
    const auto cellAt = [&](double share) { return stream::Layout::cellSize(quantile(levelsBelow_, share)); };
    const glm::dvec3 position = session.player().position();
    const stream::ChunkStreamer& streamer = session.streamer();
    const ui::MapView& map = session.ui.map;
    // Distances are in metres, speeds in metres a second and angles in degrees. A clearance is a height above the
    // ground. A chunk is a square of land with one mesh, and `levels` counts the levels of detail.
    nlohmann::ordered_json report{
        {"position", {position.x, position.y, position.z}},
        {"speed", glm::length(session.player().velocity())},
        {"look", {session.player().look().yaw, session.player().look().pitch}},
        {"gliding", !session.player().flying() && session.player().character().mode == game::MovementMode::gliding},
        // Metres covered in the present glide, or 0 if the glider is folded.
        {"glided", session.game().local().expedition.glided()},
        {"field_of_view", session.player().fieldOfView()},
        {"frames", frames_},
        {"min_clearance", clearance_.least},
        {"max_clearance", clearance_.most},
        {"camera_min_clearance", cameraClearance_.least},
        {"frames_with_holes", framesWithHoles_},
        // The width of the mesh's cells below the player, over all frames.
        {"cell_below_m", {{"p50", cellAt(0.5)}, {"p99", cellAt(0.99)}, {"max", cellAt(1)}}},
        {"levels", streamer.scene()->levels()},
        {"chunks_max", maxChunks_},
        {"chunks_max_per_level", maxChunksOnLevel_},
        {"chunks_built", streamer.chunksBuilt()},
        {"buffers_created", streamer.pool().created()},
        // The pool of chunk buffers is warm once loading has caught up and its spares have been made. From then on,
        // streaming should need no new buffer.
        {"pool_warm", streamer.createdSinceWarm().has_value()},
        {"buffers_created_after_warm", streamer.createdSinceWarm().value_or(0)},
        {"triangles_max", maxLandDrawn_.triangles},
        {"draw_calls_max", maxLandDrawn_.drawCalls},
        {"upload_bytes_max", maxUploadBytes_},
        {"main_ms", percentiles(mainMicroseconds_)},
        {"frame_ms", percentiles(frameMicroseconds_)},
        {"first_frame_ms", firstFrameMilliseconds_},
        {"retune_first_ms", retuneFirst_},
        {"retune_done_ms", retuneDone_},
        {"peak_rss_mb", platform::peakResidentMegabytes()},
        {"final_rss_mb", platform::residentMegabytes()},
        {"quality", nameOf(session.graphics().style.quality)},
        {"view_distance", streamer.scene()->layout().viewDistance},
        // Whether alternate chunks are tinted, like a chessboard.
        {"tint", session.graphics().style.tintChunks},
        {"screen", ui::screenNames.at(static_cast<std::size_t>(session.ui.screen))},
        {"map",
         {{"centre", {map.centre.x, map.centre.y}},
          // Metres in one unit of the window.
          {"scale", map.metresPerUnit},
          {"style", map::mapStyleNames.at(static_cast<std::size_t>(map.style))},
          {"contours", map.contours}}},
        {"seed", world::seedText(session.game().ground().terrain().recipe().seed())},
    };
    for (const std::string& key : Recipe::keys())
        report["recipe"][key] = session.game().ground().terrain().recipe().get(key);
    if (!interfaceMicroseconds_.empty()) report["interface_ms"] = percentiles(interfaceMicroseconds_);
    report["journal"] = journalOf(session.game().journal());
    if (session.game().journal().logbook.onJourney()) report["journey"] = journeyReportOf(session.game());
    if (const auto& waypoint = session.game().journal().waypoint) report["waypoint"] = {waypoint->x, waypoint->y};
    if (const std::optional<net::Traffic> traffic = session.together().traffic()) {
        report["players"] = playersOf(session.game().company());
        report["net"] = {{"bytes_sent", traffic->sent}, {"bytes_received", traffic->received}};
    }
    // Nothing is drawn with --no-draw. `draw_ms` is the CPU's time to hand a frame over, and `card_ms` the GPU's.
    if (cost_.drawn.drawCalls > 0) {
        report["driver"] = driver_;
        report["draw_ms"] = percentiles(drawMicroseconds_);
        report["card_ms"] = percentiles(gpuMicroseconds_);
        report["all_passes"] = {{"triangles_max", cost_.drawn.triangles},
                                {"draw_calls_max", cost_.drawn.drawCalls},
                                {"video_mb_max", static_cast<double>(cost_.videoBytes) / 1e6}};
        for (std::size_t pass = 0; pass < render::passNames.size(); ++pass) {
            report["pass_ms"][std::string{render::passNames[pass]}] = cost_.milliseconds[pass];
            report["pass_draw_calls"][std::string{render::passNames[pass]}] = cost_.drawCalls[pass];
        }
    }
    return report;
}

void Profiler::writeReport(const Session& session, const std::filesystem::path& target) const {
    io::OutputFile file{target};
    file.write(report(session).dump(2) + "\n");
    file.commit();
}

}  // namespace ridgeline::app
