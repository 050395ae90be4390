#include "app/session.hpp"

#include <algorithm>
#include <utility>

#include "game/daylight.hpp"

namespace ridgeline::app {
namespace {

constexpr double openingPitch = -4;  ///< Degrees. Nearly level, so that mountains fit in the picture.

/// Below this the levels of detail ignore the camera's height, so that skimming over bumps does not shift them.
constexpr double skimming = 40;

}  // namespace

Session::Session(const Options& options, stream::MeshStore& store, TerrainMaker makeTerrain)
    : makeTerrain_(std::move(makeTerrain)),
      streamer_(store, options.threads),
      sketches_(options.threads < 6),
      destination_(options.view.destination) {
    choices.recipe = options.world.recipe;
    choices.preset = options.world.preset;
    choices.useQuality(options.view.quality.value_or(render::Quality::high));
    choices.automaticQuality = !options.view.quality;
    choices.layout.viewDistance = options.view.viewDistance.value_or(choices.layout.viewDistance);
    choices.style.tintChunks = options.view.tint;
    choices.hours = options.view.hours.value_or(game::morning);
    player_.setLook({0, openingPitch});
    setShape(options.view.window);
}

void Session::setShape(glm::ivec2 pixels) {
    if (pixels.x > 0 && pixels.y > 0) aspect_ = static_cast<double>(pixels.x) / pixels.y;
}

void Session::teleport(glm::dvec2 place) {
    const glm::dvec3 here = player_.position();
    const game::Ground::Contact below = ground_->at(game::flat(here));
    destination_ = {.place = place};
    if (player_.flying()) destination_->altitude = here.y - std::max(below.height, below.waterLevel);
}

void Session::setLook(const game::Look& look) {
    player_.setLook(look);
    if (arrival_) arrival_->look = look;
}

void Session::awaitGround() {
    while (!ground_) {
        advance({}, 0);
        if (!ground_) waitForWorkers();
    }
}

void Session::waitForWorkers() {
    if (start_.valid()) start_.wait();
    streamer_.waitForWorkers();
    scatter_.waitForWorker();
}

void Session::sharpen() {
    do {
        waitForWorkers();
        advance({}, 0, Sharpening::atOnce);
    } while (!settled());
}

bool Session::changing() const {
    const stream::Scene* scene = streamer_.scene();
    return scene == nullptr || destination_ || choices.goToStart || streamer_.drafting() ||
           scene->terrain().recipe() != choices.recipe || scene->layout() != choices.layout;
}

void Session::obey(const game::Keys& pressed) {
    using game::Key;
    if (pressed.has(Key::g)) choices.style.tintChunks = !choices.style.tintChunks;
    if (pressed.has(Key::tab)) choices.showPanel = !choices.showPanel;
    if (pressed.has(Key::f1)) choices.showHelp = !choices.showHelp;
    if (pressed.has(Key::escape)) exit_ = !std::exchange(choices.showHelp, false);
    if (std::exchange(choices.goToStart, false)) {
        destination_ = Destination{};
        surveyIsStale_ = true;
    }
}

void Session::draft(const Terrain& terrain, const std::optional<game::Placement>& placement) {
    arrival_ = placement;
    sharpening_ = !placement && terrain.recipe() == ground_->terrain().recipe();
    if (!placement) {
        // Few workers sketch new land in chunks of a quarter the size first. The full layout is the next draft.
        stream::Layout layout = choices.layout;
        if (!sharpening_ && sketches_) layout.cells = std::min(layout.cells, 32);
        streamer_.draft(terrain, layout, viewpoint());
        return;
    }
    // The ground's height there is not known yet. Looking from too high up only drafts a little more.
    const double altitude = placement->altitude.value_or(0);
    const glm::dvec3 eye{placement->place.x, 3000 + altitude, placement->place.y};
    streamer_.draft(terrain, choices.layout,
                    {cameraAt(eye, placement->look), placement->place, std::max(0.0, altitude - skimming)});
}

void Session::beginChange() {
    const bool sameLand = ground_ && ground_->terrain().recipe() == choices.recipe;
    const bool outdated = sharpening_ && !sameLand && !destination_;
    if ((streamer_.drafting() && !outdated) || !changing()) return;
    const auto chosen = [&] { return sameLand ? ground_->terrain() : makeTerrain_(choices.recipe); };
    if (!destination_) {
        draft(chosen(), std::nullopt);
        return;
    }
    const Destination destination = *destination_;
    if (destination.place) {
        draft(chosen(),
              game::Placement{*destination.place, destination.look.value_or(player_.look()), destination.altitude});
        destination_.reset();
    } else if (!surveyed_) {
        surveyed_ = chosen();
        surveyIsStale_ = false;
        start_ = std::async(std::launch::async, terrain::findStart, *surveyed_);
    } else if (start_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        const terrain::Start start = start_.get();
        // If another world was chosen meanwhile, the next frame looks for its start.
        if (!surveyIsStale_) {
            const game::Look look = destination.look.value_or(game::Look{double{start.yaw}, openingPitch});
            draft(*surveyed_, game::Placement{{start.x, start.z}, look, destination.altitude});
            destination_.reset();
        }
        surveyed_.reset();
    }
}

void Session::takeOver() {
    auto ground = std::make_unique<game::Ground>(streamer_.scene()->terrain());
    if (arrival_) {
        player_.place(*arrival_, *ground);
    } else {
        player_.reseat(*ground_, *ground);
    }
    arrival_.reset();
    ground_ = std::move(ground);
    if (!sharpening_) ++takeovers_;
}

stream::Camera Session::cameraAt(const glm::dvec3& eye, const game::Look& look) const {
    const glm::dvec2 right = game::rightOf(look.yaw);
    const double rise = std::tan(glm::radians(game::fieldOfView / 2));
    const double across = std::min(rise * aspect_, game::widestSpread);
    return {eye, game::directionOf(look), {right.x, 0, right.y}, {across, across / aspect_}};
}

stream::Viewpoint Session::viewpoint() const {
    stream::Viewpoint view{cameraAt(player_.eye(), player_.look()), game::flat(player_.shown().feet)};
    if (player_.flying()) {
        view.focus = game::flat(player_.eye());
        view.altitude = std::max(0.0, player_.eye().y - ground_->at(view.focus).height - skimming);
    }
    return view;
}

void Session::advance(const game::Controls& controls, double seconds, Sharpening sharpening) {
    obey(controls.pressed);
    streamer_.budget = choices.budget;
    if (streamer_.receive()) takeOver();
    beginChange();
    if (!ground_) {
        streamer_.update({}, {}, 0);
        return;
    }
    seconds_ += seconds;
    if (choices.clockRuns) choices.hours = game::laterBy(choices.hours, seconds);

    // On the way to somewhere else, the player waits where they were.
    if (!arrival_ && !destination_) player_.update(controls.input(), seconds, *ground_);
    const stream::Viewpoint view = viewpoint();
    camera_ = view.camera;
    if (!choices.frozenCulling) culling_ = camera_;
    const double easing = sharpening == Sharpening::eased ? seconds : 10;
    streamer_.update(view, culling_, easing);
    scatter_.update(streamer_, view, render::scatterReaches(choices.style), easing);

    // Coarse land that stands in may lie above the true ground, and so above a low camera.
    const std::optional<double> standIn = stream::standInHeight(streamer_.selection(), *streamer_.scene());
    if (standIn && *standIn + 1 > camera_.eye.y) {
        camera_.eye.y = *standIn + 1;
        if (!choices.frozenCulling) streamer_.recull(camera_);
    }
}

render::Frame Session::frame() const {
    render::Frame frame{.scene = streamer_.scene(),
                        .selection = &streamer_.selection(),
                        .scatter = &scatter_.scatter(),
                        .camera = camera_,
                        .nearPlane = game::nearPlane,
                        .sun = game::sunAt(choices.hours),
                        .seconds = seconds_,
                        .style = choices.style};
    const game::Character body = player_.shown();
    const bool inside = glm::distance(camera_.eye, body.feet + glm::dvec3{0, game::bodyHeight * 0.75, 0}) < 0.75;
    if (!player_.flying() && !inside) {
        frame.figure = {body.feet,        body.heading,    player_.poise().lean, player_.poise().squash,
                        game::bodyRadius, game::bodyHeight};
    }
    const double waterLevel = ground_->at(game::flat(camera_.eye)).waterLevel;
    if (camera_.eye.y < waterLevel) frame.submergedUnder = waterLevel;
    return frame;
}

ui::Status Session::status() const {
    ui::Status status{.streamer = &streamer_, .player = &player_, .secondsPlayed = seconds_};
    std::ranges::copy(game::keyNames, status.keyLabels.begin());
    return status;
}

}  // namespace ridgeline::app
