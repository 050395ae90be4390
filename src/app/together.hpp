// A session's part in a shared game: as its host, as a guest, or neither. Until it is asked to be one, it has no
// socket.
#pragma once

#include <chrono>

#include "app/cli/options.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::app {

class Together {
public:
    /// All three must outlive it. It hosts or joins at once if the options say so, and throws if it cannot host.
    Together(game::GameState& game, jobs::Scheduler& scheduler, game::Notices& notices, const Options& options);

    /// Call it once a frame. It never waits. If the game was begun to join a host and cannot, it throws: InputError if
    /// it was refused.
    void update();

    /// Trouble with these becomes a notice.
    void serve(const ui::requests::Share& request);
    void join(std::string_view invite);

    /// Whether the game has no world of its own to show, and waits for a host's.
    [[nodiscard]] bool awaitsWorld() const { return mustJoin_ && guest_ && !guest_->hasJoined(); }

    [[nodiscard]] ui::SharingStatus status() const;

    /// Of every connection so far. It is empty if there has been none.
    [[nodiscard]] std::optional<net::Traffic> traffic() const;

private:
    void host();
    void leave();
    /// That of the flag at the start, and later that of the settings, if they have one.
    [[nodiscard]] std::string name() const;

    game::GameState* game_;
    jobs::Scheduler* scheduler_;
    game::Notices* notices_;
    TogetherOptions options_;
    importer::HeightmapSource heightmap_;
    bool mustJoin_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::optional<net::Host> host_;
    std::optional<net::Guest> guest_;
    std::optional<net::Traffic> earlierTraffic_;
    std::string invite_;  ///< As it was last told to the player.
};

}  // namespace ridgeline::app
