#include "app/session.hpp"

#include <algorithm>
#include <thread>

#include "app/frame_contents.hpp"
#include "app/sound.hpp"
#include "app/viewpoint.hpp"
#include "ui/hud/announcements.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {
namespace {

std::string labelOf(const Options& options) {
    const std::string word = world::labelOfSeed(options.seedWord, options.world.recipe.seed());
    return word.empty() ? options.worldFile.stem().string() : word;
}

game::GameState::Setup setupFrom(const Options& options) {
    return {.world = options.world,
            .seedWord = options.seedWord,
            .label = labelOf(options),
            .save = options.save,
            .destination = options.view.destination,
            // A script's `look` must hold. Playing brings settings of its own.
            .settings = {.cameraFollows = false},
            .hours = options.view.hours.value_or(game::morning),
            .sky = options.view.sky,
            // Whether the journal and encounters run. A plain screenshot needs neither.
            .expedition = options.command != Command::shot || options.view.interface,
            .walk = options.walk};
}

render::GraphicsSettings graphicsFrom(const ViewOptions& view) {
    render::GraphicsSettings graphics;
    graphics.useQuality(view.quality.value_or(render::Quality::high));
    graphics.automaticQuality = !view.quality;
    graphics.layout.viewDistance = view.viewDistance.value_or(graphics.layout.viewDistance);
    graphics.style.tintChunks = view.tint;
    return graphics;
}

}  // namespace

Session::Session(const Options& options, stream::MeshStore& store, TerrainMaker makeTerrain)
    : scheduler_(options.threads),
      game_(scheduler_, setupFrom(options)),
      graphics_(graphicsFrom(options.view)),
      streamer_(store, scheduler_),
      props_(scheduler_),
      loader_(streamer_, scheduler_, std::move(makeTerrain)),
      fileJobs_(scheduler_),
      finder_(scheduler_),
      together_(game_, scheduler_, ui.notices, options),
      inventsPlaces_(options.map.settings.places.value_or(false)) {
    if (options.walk) ui.notices.addOnScreen(options.walk->summary());
    if (options.journey) game_.apply(*options.journey);
    setAspectRatio(options.view.window);
}

void Session::advance(const input::Controls& controls, double seconds, Refinement refinement) {
    // The key that closes a screen is not also the character's.
    const bool noScreenWasOpen = ui.screen == ui::Screen::none;
    applyControls(controls, seconds);
    // Before the loader, which then begins on a dab in the same frame.
    if (game_.hasLand()) sculpt(controls, seconds);
    together_.update();
    if (together_.awaitsWorld()) return;
    loadLand();
    if (!game_.hasLand()) {
        streamer_.update(/*viewpoint=*/{}, /*culling=*/{}, /*seconds=*/0);
        return;
    }
    play(controls, seconds, noScreenWasOpen);
    constexpr double secondsToFinishEasing = 10;
    stream(refinement == Refinement::eased ? seconds : secondsToFinishEasing);
}

void Session::applyControls(const input::Controls& controls, double seconds) {
    ui.notices.age(seconds);
    serveRequests();
    if (ui.screen == ui::Screen::map) ui.map.steer(controls, !ui.panelHasKeys(), seconds);
    // One at a time and in their order, so that a slow frame loses none.
    for (const input::Action action : controls.keyPresses) {
        ui.onKeyPress(action, game_, graphics_);
        serveRequests();
    }
    enterOpened();
    if (std::shared_ptr<const gps::Walk> walk = fileJobs_.takeWalk())
        game_.apply(game::commands::ShowWalk{std::move(walk)});
    if (const std::optional<game::commands::BeginJourney> race = fileJobs_.takeRace()) {
        game_.apply(*race);
        ui.screen = ui::Screen::none;
    }
    keepPhotos();
    // The panel changes the land, which a journey does not allow.
    if (!game_.freedoms().shaping || game_.local().comingJourney) ui.showPanel = false;
}

void Session::enterOpened() {
    const std::optional<game::commands::Enter> opened = fileJobs_.collect(ui.notices);
    if (!opened) return;
    const auto& [world, spot] = opened->snapshot;
    game_.apply(
        game::commands::Enter{{world::withInventedPlaces(world, inventsPlaces_), spot}, opened->label, opened->save});
    ui.screen = ui::Screen::none;
    // Offer drainage only for a newly imported heightmap. A stored world, which has a spot, has already chosen.
    ui.offersDrainage = world.heightmap && !spot.place && !spot.hours;
}

void Session::keepPhotos() {
    for (std::string& file : fileJobs_.takePhotos()) game_.apply(game::commands::KeepPhoto{std::move(file)});
}

game::Aim Session::aimOf(const input::Controls& controls) const {
    // `pointer` runs from -1 to 1 across the picture.
    const glm::dvec2 offset = controls.pointer * camera_.tanHalfFov;
    return {camera_.eye, glm::normalize(camera_.forward + camera_.right * offset.x + camera_.up() * offset.y),
            /*pressed=*/controls.down(input::Action::paint) > 0};
}

void Session::sculpt(const input::Controls& controls, double seconds) {
    std::optional<game::Aim> aim;
    if (ui.screen == ui::Screen::none && !loader_.holdsPlayer() && !game_.local().inPhotoMode()) {
        aim = aimOf(controls);
        if (controls.pressed.has(input::Action::mark)) apply(game::commands::Mark{*aim});
    } else if (ui.paintsOnMap(game_)) {
        const bool pressed = std::exchange(ui.map.isBrushPressed, false);
        aim = {.eye = {ui.map.cursor().x, 0, ui.map.cursor().y}, .pressed = pressed, .isOnMap = true};
    }
    try {
        game_.sculpt(aim, seconds);
    } catch (const InputError& full) {
        ui.notices.add(full.what(), game::Notice::Kind::trouble);
        game_.apply(game::commands::SetBrush{});
    }
}

void Session::apply(const game::GameCommand& command) {
    try {
        game_.apply(command);
    } catch (const InputError& refusal) {
        ui.notices.add(refusal.what(), game::Notice::Kind::trouble);
    }
    if (const auto* turn = std::get_if<game::commands::SetLook>(&command)) loader_.setArrivalLook(turn->look);
}

void Session::loadLand() {
    streamer_.budget = graphics_.budget;
    graphics_.layout.viewDistance = std::max(graphics_.layout.viewDistance, game_.freedoms().leastViewDistance);
    const bool wasPatching = loader_.state() == WorldLoader::State::patching;
    if (const std::optional<game::LoadedLand> land = loader_.receive()) {
        if (saveKeeper != nullptr) saveKeeper->onEntering(land->open);
        game_.enterLand(*land);
        // `arrival` is set if the player was taken somewhere else.
        if (land->arrival) autoRun_ = false;
        oldPictureShare_ = land->arrival || wasPatching ? 0 : 1;
    }
    if (const std::optional<game::Destination> destination = game_.takeDestination()) loader_.travelTo(*destination);
    loader_.update(game_, graphics_.layout, aspect_);
}

void Session::play(const input::Controls& controls, double seconds, bool noScreenWasOpen) {
    const auto hasEnded = [&] {
        return game_.journal().logbook.onJourney() && game_.journal().logbook.journey->isHome;
    };
    const bool hadEnded = hasEnded();
    paused_ = loader_.holdsPlayer() || !noScreenWasOpen || ui.screen != ui::Screen::none;
    game_.update(paused_ ? std::nullopt : std::optional{inputFrom(controls, seconds)}, seconds);
    for (const game::Event& event : game_.takeEvents()) {
        ui::announce(event, game_.here(), ui.notices);
        using enum game::Event::Kind;
        chimePending_ = chimePending_ || event.kind == lit || event.kind == reward || event.kind == ring;
        if (event.kind == chirp) chirpPending_ = event.player;
    }
    if (hasEnded() && !hadEnded) ui.screen = ui::Screen::ending;
}

void Session::stream(double seconds) {
    const stream::Viewpoint view = viewpointOf(game_, aspect_);
    // The old picture fades sooner if the camera turns, or it would be seen double.
    constexpr double dissolveSeconds = 0.3;
    constexpr double dissolveTurn = 0.1;  // Radians.
    const double faded = seconds / dissolveSeconds + glm::distance(camera_.forward, view.camera.forward) / dissolveTurn;
    oldPictureShare_ = std::max(oldPictureShare_ - faded, 0.0);
    camera_ = view.camera;
    // The panel can freeze culling, so that one may turn round and see what is not drawn.
    if (!graphics_.frozenCulling) culling_ = camera_;
    streamer_.update(view, culling_, seconds);
    props_.update(streamer_, view, render::scatterReaches(graphics_.style), seconds);

    // Coarse land, drawn until the fine land arrives, may lie above the true ground. Keep the camera a metre over it.
    const std::optional<double> standIn = stream::standInHeight(streamer_.selection(), *streamer_.scene());
    if (standIn && *standIn + 1 > camera_.eye.y) {
        camera_.eye.y = *standIn + 1;
        if (!graphics_.frozenCulling) streamer_.recull(camera_);
    }
}

game::Input Session::inputFrom(const input::Controls& controls, double seconds) {
    using input::Action;
    game::Input input = controls.input();
    if (!ui.panelHasKeys() && !game_.local().inPhotoMode()) {
        constexpr double arrowTurn = 110;  // Degrees a second.
        constexpr double maxFrameSeconds = 0.25;
        const double turn = arrowTurn * std::min(seconds, maxFrameSeconds);
        input.turn.yaw += (controls.down(Action::right) - controls.down(Action::left)) * turn;
        input.turn.pitch += (controls.down(Action::up) - controls.down(Action::down)) * turn / 2;
    }
    const game::Settings& settings = game_.settings();
    input.turn = {input.turn.yaw * settings.sensitivity,
                  input.turn.pitch * settings.sensitivity * (settings.invertLook ? -1 : 1)};
    const bool pullsBack = input.move.y < -0.5;
    if (controls.pressed.has(Action::autoRun)) {
        autoRun_ = !autoRun_;
    } else if (controls.pressed.has(Action::forward) || pullsBack) {
        autoRun_ = false;
    }
    if (autoRun_) input.move.y = 1;
    isSprintToggled_ = settings.toggleSprint && isSprintToggled_ != controls.pressed.has(Action::sprint);
    if (settings.toggleSprint) input.sprint = isSprintToggled_ || ui.pointerControls.sprints;
    return input;
}

void Session::serveRequests() {
    for (const ui::Request& request : std::exchange(ui.requests, {})) send(request);
}

void Session::send(const ui::Request& request) {
    using namespace ui::requests;
    if (const auto* command = std::get_if<game::GameCommand>(&request)) apply(*command);
    if (const auto* graphics = std::get_if<render::GraphicsSettings>(&request)) graphics_ = *graphics;
    if (const auto* open = std::get_if<Open>(&request); open != nullptr && net::holdsInvite(open->text)) {
        together_.join(open->text);
        ui.screen = ui::Screen::none;
    } else if (open != nullptr) {
        fileJobs_.open(*open, game_.world(), saveKeeper != nullptr ? &saveKeeper->savedUpToNow() : nullptr);
    }
    if (const auto* share = std::get_if<Share>(&request)) together_.serve(*share);
    if (const auto* listed = std::get_if<Continue>(&request); listed != nullptr && saveKeeper != nullptr)
        fileJobs_.resume(*listed, saveKeeper->savedUpToNow());
    if (const auto* change = std::get_if<ChangeSave>(&request); change != nullptr && saveKeeper != nullptr)
        saveKeeper->changeSave(*change);
    if (const auto* save = std::get_if<SaveWorld>(&request))
        fileJobs_.save(save->file, {game_.world(), game_.local().sharedSpot(game_.environment())});
    if (const auto* ghost = std::get_if<SaveGhost>(&request); ghost != nullptr && game_.journal().logbook.onJourney())
        fileJobs_.saveGhost(ghost->file, game_.simulation().world(), *game_.journal().logbook.journey);
    // Include the invented places, so that an export matches that of the `export` command.
    if (const auto* job = std::get_if<exporter::LayerJob>(&request))
        fileJobs_.runExport(world::withInventedPlaces(game_.world(), /*shown=*/true), *job);
    if (const auto* job = std::get_if<exporter::EngineJob>(&request))
        fileJobs_.runExport(world::withInventedPlaces(game_.world(), /*shown=*/true), *job);
    if (std::holds_alternative<CancelExport>(request)) fileJobs_.cancelExport();
    if (const auto* query = std::get_if<search::Query>(&request)) finder_.start(game_.world(), *query);
    if (std::holds_alternative<StopSearch>(request)) finder_.stop();
}

void Session::setAspectRatio(glm::ivec2 pixels) {
    if (pixels.x > 0 && pixels.y > 0) aspect_ = static_cast<double>(pixels.x) / pixels.y;
}

void Session::updateSound(Sound& speaker, double seconds) {
    if (std::exchange(chimePending_, false)) speaker.chime();
    if (const auto player = std::exchange(chirpPending_, std::nullopt)) speaker.chirp(*player);
    speaker.setVolume(game_.settings().muted ? 0 : game_.settings().volume);
    speaker.update(player(), game_.ground(), game_.environment(), seconds, paused_);
}

world::WorldSnapshot Session::photoSnapshot() const {
    return {game_.simulation().world(), game_.local().photoSpot(game_.environment())};
}

void Session::savePhoto(const std::filesystem::path& target, glm::ivec2 size, raster::Bytes colours) {
    fileJobs_.savePhoto(target, size, std::move(colours), photoSnapshot());
}

void Session::awaitGround() {
    while (!game_.hasLand()) {
        advance(/*controls=*/{}, /*seconds=*/0);
        if (together_.awaitsWorld()) std::this_thread::sleep_for(std::chrono::milliseconds{1});
        if (!game_.hasLand()) waitForWorkers();
    }
}

void Session::finishFiles() {
    fileJobs_.wait();
    std::ignore = fileJobs_.collect(ui.notices);
    keepPhotos();
}

bool Session::settled() const {
    return !changing() && streamer_.settled() && props_.settled() && !game_.busy(ui.screen == ui::Screen::none);
}

void Session::settle() {
    do {
        waitForWorkers();
        advance(/*controls=*/{}, /*seconds=*/0, Refinement::atOnce);
    } while (!settled());
}

render::Frame Session::frame() const {
    render::Frame frame{
        .scene = streamer_.scene(),
        .selection = &streamer_.selection(),
        .props = &props_.props(),
        .camera = camera_,
        .nearPlane = game::nearPlane,
        .signals = signalsOf(game_.journal()),
        .figures = game_.simulation().life.figures(game_.journal().logbook),
        .course = game_.local().encounters.racing.view(),
        .trail = game_.local().walkGuide.trail() ? game_.local().walkGuide.trail() : game_.local().detour.trail(),
        .shrines = game_.local().guide.shrines(game_.journal().logbook),
        .camps = campsOf(game_),
        .thermalSunshine = game_.local().ground().updrafts().sunshine(),
        .tracks = {game_.local().tracks.all().begin(), game_.local().tracks.all().end()},
        .spawnClearingCentre = game_.local().arrivedAt(),
        .environment = game_.environment(),
        .lens = game_.local().lens,
        .style = graphics_.style,
        .dissolve = {.isLandChanging = changing(), .oldShare = static_cast<float>(oldPictureShare_)},
        .showsFlashes = game_.settings().flashes};
    if (game_.local().inPhotoMode()) frame.signals.goals.clear();
    frame.avatar = ownAvatarOf(game_, camera_.eye);
    frame.otherAvatars = otherAvatarsOf(game_, camera_.eye);
    const double waterLevel = game_.ground().at(flat(camera_.eye)).waterLevel;
    if (camera_.eye.y < waterLevel) frame.waterLevelAboveEye = waterLevel;
    return frame;
}

render::Frame Session::photoFrame() const {
    render::Frame plain = frame();
    plain.signals.goals.clear();
    return plain;
}

ui::Status Session::status() const {
    ui::Status status{.game = &game_,
                      .graphics = &graphics_,
                      .streamer = &streamer_,
                      .terrain = &loader_.terrain(),
                      .camera = camera_,
                      .fileJobs = fileJobs_.status(),
                      .search = finder_.status(),
                      .sharing = together_.status(),
                      .autoRun = autoRun_};
    std::ranges::copy(input::keyNames, status.keyLabels.begin());
    return status;
}

}  // namespace ridgeline::app
