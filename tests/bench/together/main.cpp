// ridgeline-together: measures playing together, all on loopback. It takes about two minutes.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <thread>

#include "support/lands.hpp"
#include "support/party.hpp"
#include "support/programs.hpp"

using namespace ridgeline;

namespace {

using Clock = std::chrono::steady_clock;

constexpr double headerBytes = 28;  ///< Of IPv4 and UDP, on each datagram.

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Both ways, headers included.
double bytesOf(const test::Seat& seat) {
    const net::Traffic traffic = seat.guest->traffic();
    return static_cast<double>(traffic.sent + traffic.received) +
           headerBytes * static_cast<double>(seat.relay->datagrams);
}

/// Throws a player into the air, where they glide and turn as they like.
void keepGliding(test::Seat& seat, double now) {
    if (seat.game.player().position().y < 300) {
        seat.game.enterLand(
            {seat.game.document().contents().open, seat.land, game::Placement{seat.game.here(), {}, 3000}});
        seat.input.toggleFlight = true;
        seat.frame(0.01);
        seat.input.toggleFlight = false;
    }
    const double phase = std::fmod(now + seat.game.company().self, 9);
    seat.input.jump = seat.game.player().character().mode == game::MovementMode::airborne;
    seat.input.move = {phase < 4 ? 1 : (phase < 6 ? -1 : 0), 0};
    seat.input.sprint = phase > 7;
}

void measureBytes() {
    test::Party party{world::newWorld(42)};
    const test::Seat& first = party.join("Ann");
    std::cout << fmt::format("Joining an unedited world: {:.0f} bytes, both ways\n", bytesOf(first));
    for (const std::size_t inView : {1U, 8U}) {
        while (party.guests.size() < inView) party.join();
        const auto playFor = [&](double seconds) {
            for (const double end = party.now + seconds; party.now < end; party.frame()) {
                keepGliding(party.hostSeat, party.now);
                for (test::Seat& seat : party.guests) keepGliding(seat, party.now);
            }
        };
        playFor(2);
        const std::uint64_t before = first.guest->traffic().received;
        first.relay->fromHost.clear();
        first.relay->records = true;
        playFor(30);
        const double received = static_cast<double>(first.guest->traffic().received - before) +
                                headerBytes * static_cast<double>(first.relay->fromHost.size());
        std::cout << fmt::format("With {} in view, each costs a guest {:.0f} bytes a second\n", inView,
                                 received / 30 / static_cast<double>(inView));
    }
}

/// One guest watches another, so that each pose crosses both of their links.
void measureGlide(const test::NetworkFaults& faults) {
    test::Party party;
    party.frameSeconds = 1.0 / 60;
    test::Seat& flier = party.join("Ann", faults);
    const test::Seat& watcher = party.join("Bob", faults);
    std::vector<glm::dvec3> truth;
    std::optional<glm::dvec3> last;
    double farthest = 0;
    double worstJump = 0;
    for (const double began = party.now; party.now < began + 120;) {
        keepGliding(flier, party.now);
        party.frame();
        truth.push_back(flier.game.player().shown().feet);
        if (party.now < began + 5) continue;
        const game::Character drawn = watcher.game.company().companions.at(1).body.value();
        double nearest = 1e9;
        for (std::size_t i = truth.size() - 120; i < truth.size(); ++i) {
            const glm::dvec3 step = truth[i] - truth[i - 1];
            const double share = std::clamp(glm::dot(drawn.feet - truth[i - 1], step) / glm::dot(step, step), 0.0, 1.0);
            nearest = std::min(nearest, glm::distance(drawn.feet, truth[i - 1] + step * share));
        }
        farthest = std::max(farthest, nearest);
        if (last)
            worstJump = std::max(worstJump, glm::distance(drawn.feet, *last + drawn.velocity * party.frameSeconds));
        last = drawn.feet;
    }
    std::cout << fmt::format(
        "At {:.0f} ms each way, {:.0f} ms of jitter and {:.0f}% loss, a glider is drawn at most {:.2f} m from "
        "their path, and one frame's step is at most {:.2f} m off their speed\n",
        1000 * faults.delay, 1000 * faults.jitter, 100 * faults.loss, farthest, worstJump);
}

void measureFirstFrame(const std::string& invite, const test::Scratch& folder) {
    const auto firstFrameWith = [&](const std::string& flags) {
        test::run(folder, "echo wait 0 | ridgeline replay - --realtime --no-draw --report=r.json " + flags);
        return test::Report{folder.read("r.json")}["first_frame_ms"];
    };
    std::vector<double> alone;
    std::vector<double> joined;
    for (int run = 0; run < 7; ++run) {
        alone.push_back(firstFrameWith("--seed=42 --preset=continent --at=500,500"));
        joined.push_back(firstFrameWith("--join=" + invite));
    }
    std::cout << fmt::format("The first frame, at the median: {:.0f} ms alone, and {:.0f} ms on joining\n",
                             medianOf(alone), medianOf(joined));
}

/// Its seconds on a processor and its peak megabytes, from Linux's /proc.
std::pair<double, double> costOf(const std::string& process) {
    std::ifstream stat{"/proc/" + process + "/stat"};
    const std::vector<std::string> fields{std::istream_iterator<std::string>{stat}, {}};
    std::ifstream status{"/proc/" + process + "/status"};
    const std::vector<std::string> words{std::istream_iterator<std::string>{status}, {}};
    return {(std::stod(fields.at(13)) + std::stod(fields.at(14))) / 100,
            std::stod(*(std::ranges::find(words, "VmHWM:") + 1)) / 1024};
}

void measureServer(const std::string& invite, const std::string& process) {
    constexpr double frameSeconds = 1.0 / 30;
    jobs::Scheduler scheduler{1};
    std::deque<test::Seat> seats;
    net::GuestSettings settings;
    settings.invite = net::readInvite(invite);
    for (std::size_t i = 0; i < net::mostGuests; ++i) {
        test::Seat& seat =
            seats.emplace_back(scheduler, world::World{}, test::shaped([](double, double) { return 50.0; }));
        seat.guest = std::make_unique<net::Guest>(seat.game, scheduler, settings);
    }
    const Clock::time_point began = Clock::now();
    const auto clock = [&] { return std::chrono::duration<double>{Clock::now() - began}.count(); };
    const auto playUntil = [&](double end) {
        for (double now = clock(); now < end; now = clock()) {
            for (test::Seat& seat : seats) {
                seat.guest->update(now);
                keepGliding(seat, now);
                seat.frame(frameSeconds);
            }
            std::this_thread::sleep_for(std::chrono::duration<double>{now + frameSeconds - clock()});
        }
    };
    playUntil(40);
    const double before = costOf(process).first;
    playUntil(60);
    const auto [seconds, megabytes] = costOf(process);
    const auto seeAll = std::ranges::count_if(
        seats, [](const test::Seat& seat) { return seat.game.company().companions.size() + 1 == net::mostGuests; });
    std::cout << fmt::format(
        "With {} gliding guests who see all the others, serve takes {:.1f}% of a core and {:.0f} MB\n", seeAll,
        100 * (seconds - before) / 20, megabytes);
}

}  // namespace

int main() try {
    measureBytes();
    measureGlide({.delay = 0.15});
    measureGlide({.delay = 0.15, .jitter = 0.05, .loss = 0.05});
    const test::Scratch folder;
    test::Process server{
        folder, "echo $$ > pid; exec ridgeline serve --seed=42 --preset=continent --at=500,500 --listen=127.0.0.1:0"};
    const std::string invite = server.firstLine();
    measureFirstFrame(invite, folder);
    measureServer(invite, std::to_string(std::stoi(folder.read("pid"))));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
