#include "e2e/desktop.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <thread>

namespace ridgeline::test {
namespace {

/// Only a hang takes this long.
constexpr std::chrono::seconds patience{120};

template <class Condition>
void await(const std::string& what, Process& process, const Condition& holds) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if ((!process.running() && !holds()) || std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error{"gave up waiting for " + what + "; exit status " +
                                     std::to_string(process.outcome().status) + "; " + process.outcome().errors};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

}  // namespace

struct Desktop::State {
    Scratch folder;
    Process server{folder, "exec Xvfb -displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset"};
    std::string name;
    std::unique_ptr<Display, int (*)(Display*)> display{nullptr, XCloseDisplay};
    std::optional<Process> game;
    ::Window window = 0;

    [[nodiscard]] ::Window root() const { return XDefaultRootWindow(display.get()); }

    /// Takes the next event of a type that the root window has been told of.
    XEvent next(int type, const std::string& what) {
        XEvent event{};
        await(what, *game, [&] { return XCheckTypedEvent(display.get(), type, &event) != 0; });
        return event;
    }

    [[nodiscard]] Atom atom(const char* word) const { return XInternAtom(display.get(), word, 0); }

    void post(const char* type, std::initializer_list<unsigned long> values) const {
        XEvent event{};
        event.xclient = {.type = ClientMessage, .window = window, .message_type = atom(type), .format = 32};
        std::ranges::copy(values, std::begin(event.xclient.data.l));
        XSendEvent(display.get(), window, 0, NoEventMask, &event);
        XFlush(display.get());
    }

    void tell(const char* protocol) const { post("WM_PROTOCOLS", {atom(protocol)}); }

    /// GLFW answers a window manager's ping when it reads its events, which the game does once a frame.
    void awaitFrames(int count) {
        for (; count > 0; --count) {
            tell("_NET_WM_PING");
            next(ClientMessage, "a frame");
        }
    }

    Report awaitExit() {
        await("the game to exit", *game, [&] { return !game->running(); });
        const Outcome outcome = game->outcome();
        if (outcome.status != 0) throw std::runtime_error{"exit " + std::to_string(outcome.status) + outcome.errors};
        return Report{folder.read("report.json")};
    }
};

Desktop::Desktop(int dotsAnInch) : state_(std::make_unique<State>()) {
    State& state = *state_;
    await("Xvfb", state.server, [&] { return state.server.outcome().out.ends_with('\n'); });
    state.name = ":" + std::to_string(std::stoi(state.server.outcome().out));
    state.display.reset(XOpenDisplay(state.name.c_str()));
    if (!state.display) throw std::runtime_error{"cannot open display " + state.name};
    const std::string resources = "Xft.dpi:\t" + std::to_string(dotsAnInch) + "\n";
    XChangeProperty(state.display.get(), state.root(), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(resources.data()), static_cast<int>(resources.size()));
    XSelectInput(state.display.get(), state.root(), SubstructureNotifyMask);
    XSync(state.display.get(), 0);
}

Desktop::~Desktop() = default;

Outcome Desktop::run(const std::string& command) const {
    return test::run(state_->folder, "export DISPLAY=" + state_->name + "; " + command);
}

void Desktop::launch(const std::string& flags, const std::string& environment) {
    State& state = *state_;
    XSync(state.display.get(), 1);
    state.game.emplace(state.folder, environment + " RIDGELINE_HOME=$PWD/home DISPLAY=" + state.name +
                                         " exec ridgeline --report=report.json " + flags);
    state.window = state.next(MapNotify, "the window").xmap.window;
    XSetInputFocus(state.display.get(), state.window, RevertToParent, CurrentTime);
    state.awaitFrames(5);
}

void Desktop::send(const std::string& xdotool) {
    const Outcome outcome = run("xdotool " + xdotool);
    if (outcome.status != 0) throw std::runtime_error{"xdotool " + xdotool + ": " + outcome.errors};
    state_->awaitFrames(4);
}

void Desktop::play(double seconds) {
    // The game counts only the first half second of a slow frame.
    constexpr double stride = 0.2;
    for (long strides = std::lround(seconds / stride + 0.49); strides > 0; --strides) {
        std::this_thread::sleep_for(std::chrono::duration<double>{stride});
        state_->awaitFrames(2);
    }
}

void Desktop::drop(const std::filesystem::path& file) {
    State& state = *state_;
    Display* display = state.display.get();
    const ::Window source = XCreateSimpleWindow(display, state.root(), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, state.atom("XdndSelection"), source, CurrentTime);
    constexpr unsigned long version = 5UL << 24U;
    state.post("XdndEnter", {source, version, state.atom("text/uri-list")});
    state.post("XdndDrop", {source});
    const XSelectionRequestEvent asked = state.next(SelectionRequest, "the game to ask for the file").xselectionrequest;
    const std::string list = "file://" + (state.folder.path() / file).string() + "\r\n";
    XChangeProperty(display, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(list.data()), static_cast<int>(list.size()));
    XEvent answer{};
    answer.xselection = {.type = SelectionNotify,
                         .requestor = asked.requestor,
                         .selection = asked.selection,
                         .target = asked.target,
                         .property = asked.property};
    XSendEvent(display, asked.requestor, 0, NoEventMask, &answer);
    state.next(ClientMessage, "the drop to be taken");
}

void Desktop::awaitPrinted(const std::string& words) {
    Process& game = *state_->game;
    await(words, game, [&] { return (game.outcome().out + game.outcome().errors).find(words) != std::string::npos; });
}

void Desktop::takeFocusAway() {
    XSetInputFocus(state_->display.get(), None, RevertToNone, CurrentTime);
    state_->awaitFrames(3);
}

void Desktop::resize(int width, int height) {
    XResizeWindow(state_->display.get(), state_->window, static_cast<unsigned>(width), static_cast<unsigned>(height));
    state_->awaitFrames(5);
}

std::vector<std::uint32_t> Desktop::pixels(int left, int top, int width, int height) const {
    XImage* image = XGetImage(state_->display.get(), state_->root(), left, top, static_cast<unsigned>(width),
                              static_cast<unsigned>(height), ~0UL, ZPixmap);
    std::vector<std::uint32_t> colours;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) colours.push_back(XGetPixel(image, x, y) & 0xffffffU);
    }
    XDestroyImage(image);
    return colours;
}

Report Desktop::escape() {
    if (run("xdotool key Escape").status != 0) throw std::runtime_error{"xdotool could not press Esc"};
    return state_->awaitExit();
}

std::string Desktop::printed() const { return state_->game->outcome().out; }

Report Desktop::close() {
    state_->tell("WM_DELETE_WINDOW");
    return state_->awaitExit();
}

}  // namespace ridgeline::test
