#include "app/cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <thread>

#include "app/cli/flags.hpp"

#include "core/text.hpp"
#include "noise/simd.hpp"
#include "world/world_file.hpp"

namespace ridgeline::app {
namespace {

struct Verb {
    std::string_view name;
    std::string_view summary;
};

/// In the order of Command.
constexpr std::array verbs{
    Verb{"play", "Run across an endless land. This is what plain `ridgeline` does."},
    Verb{"shot", "Draw one finished frame. It needs no display."},
    Verb{"replay", "Play a script of steps, and report what was measured. It needs no display."},
    Verb{"height", "Read \"x z\" lines from standard input, and print the height at each."},
    Verb{"params", "Print the world as a world file, with each key's meaning and range."},
    Verb{"map", "Draw the land from above, and print the share that is dry."},
    Verb{"export", "Write a layer as a grid, a picture or a mesh, or all that a game engine needs."},
    Verb{"places", "List the villages, summits and other named places near a point."},
    Verb{"find", "Search seeds for a wished landscape."},
    Verb{"erode", "Turn a sketch of heights into eroded mountains, and write a layer of them."},
    Verb{"serve", "Host a world for up to 64 friends, and print the invite. It needs no display."},
};

std::vector<std::string> verbNames() {
    std::vector<std::string> names;
    names.reserve(verbs.size());
    for (const Verb& verb : verbs) names.emplace_back(verb.name);
    return names;
}

std::string footerFor(Command command) {
    std::string footer = "Presets: " + listed(Recipe::presets());
    if (command != Command::play) return footer;
    footer += "\n\nCommands, each with its own --help:";
    for (const Verb& verb : verbs) footer += fmt::format("\n  {:8}{}", verb.name, verb.summary);
    return footer;
}

void checkSimdVariable() {
    const char* text = std::getenv("RIDGELINE_SIMD");  // NOLINT(concurrency-mt-unsafe): there is one thread so far
    if (text == nullptr || *text == 0 || noise::simdNamed(text)) return;
    throw InputError{"RIDGELINE_SIMD: " + inQuotes(text) + " is not scalar, sse4, avx2, avx512 or neon"};
}

[[noreturn]] void refuseUnknownFlag(const std::string& argument, Command command,
                                    const std::vector<const Flag*>& known) {
    const std::string name = argument.substr(0, argument.find('='));
    const std::string_view verb = verbs.at(static_cast<std::size_t>(command)).name;
    if (std::ranges::find(flags(), name, &Flag::name) != flags().end())
        throw InputError{fmt::format("{} does not apply to {}; see ridgeline {} --help", name, verb, verb)};
    std::vector<std::string> names{"--help", "--version"};
    for (const Flag* flag : known) names.emplace_back(flag->name);
    throw InputError{
        // indexAmong throws for a name that is not listed, and suggests the nearest. It returns only if just the letter
        // case differs.
        fmt::format("unknown flag {}; did you mean '{}'?", inQuotes(argument), names[indexAmong(name, names, "flag")])};
}

[[noreturn]] void refuseMissingValue(const Flag& flag) {
    throw InputError{fmt::format("{} needs a value: {}={}", flag.name, flag.name, flag.value)};
}

/// CLI11 gives a flag with no value the argument after it, even if that is another flag.
void applyFlag(const Flag& flag, const std::vector<std::string>& values, const std::vector<std::string>& arguments,
               Options& options) {
    const std::string joined = std::string{flag.name} + "=";
    if (flag.value.empty() &&
        std::ranges::any_of(arguments, [&](const std::string& typed) { return typed.starts_with(joined); }))
        throw InputError{std::string{flag.name} + " is a switch, and takes no value"};
    const auto wasTyped = [&](const std::string& typed) {
        return std::ranges::find(arguments, typed) != arguments.end();
    };
    for (const std::string& value : values) {
        if (value.empty() || wasTyped(joined) || (value.starts_with("--") && !wasTyped(joined + value)))
            refuseMissingValue(flag);
        flag.apply(options, flag.name, flag.needsValue() || wasTyped(joined + value) ? value : "");
    }
}

Options defaultsFor(Command command) {
    Options options{.command = command};
    // With many cores, one is left for the main thread and the OpenGL driver. The rest run worker threads.
    // 32 limits only this default: --threads may ask for up to 256.
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    options.threads = std::min(cores > 4 ? cores - 1 : cores, 32);
    if (command == Command::play) {
        // Show the panel, maps and hints. The quality stays empty, so that play can take the one that it remembers, or
        // pick one from its frame time.
        options.view.interface = true;
    } else {
        // A set quality is never adjusted to the frame time, so a slow machine draws a shot or replay as finely.
        options.view.quality = render::Quality::high;
    }
    return options;
}

/// Takes a replay's script from the arguments that are not flags, and refuses any others. It also requires --out of a
/// command that has that flag.
void checkLeftovers(std::vector<std::string> leftovers, Options& options) {
    if (options.command == Command::replay) {
        if (leftovers.empty()) throw InputError{"replay needs a script: ridgeline replay SCRIPT"};
        options.replay.script = leftovers.front();
        leftovers.erase(leftovers.begin());
    }
    if (!leftovers.empty()) {
        throw InputError{"unexpected " + inQuotes(leftovers.front()) +
                         "; a command comes first, and then flags such as --seed=42"};
    }
    const auto out = std::ranges::find_if(flags(), [&](const Flag& flag) {
        return flag.name == "--out" && (flag.commands & only(options.command)) != 0;
    });
    if (out != flags().end() && options.out.empty()) throw InputError{fmt::format("--out={} is needed", out->value)};
}

/// No output may take the place of an input, or of another output.
void checkTargets(Options& options) {
    const ReplayOptions& replay = options.replay;
    options.inputs = world::inputsOf(options.world);
    if (options.request.world) options.inputs.emplace_back(*options.request.world);
    if (!options.request.ghost.empty()) options.inputs.push_back(options.request.ghost);
    if (options.walk) options.inputs.push_back(options.walk->file);
    if (!replay.script.empty()) options.inputs.push_back(replay.script == "-" ? "/dev/stdin" : replay.script);

    // An export makes its own names from --out.
    const std::filesystem::path picture =
        options.command == Command::exportLayer || options.command == Command::erode ? "" : options.out;
    for (const std::filesystem::path& target : {picture, replay.report, replay.sound}) {
        if (!target.empty()) io::requireWritable(target, options.inputs);
    }
    if (!replay.report.empty() && io::isSameFile(replay.report, replay.sound))
        throw InputError{"--report and --sound name one file, " + replay.report.string()};
    // A shot stores its world in the picture, so refuse a world that no file could describe.
    if (options.command == Command::shot) world::requireNameable(options.world);
}

}  // namespace

Options readOptions(std::vector<std::string> arguments) {
    checkSimdVariable();
    Command command = Command::play;
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        command = static_cast<Command>(indexAmong(arguments.front(), verbNames(), "command"));
        arguments.erase(arguments.begin());
    }
    const Verb& verb = verbs.at(static_cast<std::size_t>(command));
    const std::string usage = command == Command::play ? "ridgeline [COMMAND]"
                                                       : fmt::format("ridgeline {}{}", verb.name,
                                                                     command == Command::replay ? " SCRIPT" : "");
    CLI::App parser{std::string{verb.summary}, usage};
    parser.allow_extras()->footer(footerFor(command))->get_formatter()->column_width(30);
    parser.set_version_flag("--version", fmt::format("ridgeline {} ({})", RIDGELINE_VERSION, instructionSet()));
    std::vector<const Flag*> known;
    for (const Flag& flag : flags()) {
        if ((flag.commands & only(command)) == 0) continue;
        known.push_back(&flag);
        const std::string name{flag.name};
        const std::string help{flag.help};
        CLI::Option* option = flag.needsValue() ? parser.add_option(name, help) : parser.add_flag(name, help);
        option->option_text(std::string{flag.value});
        option->group(std::string{flag.group})->take_all();
    }

    Options options = defaultsFor(command);
    try {
        // CLI11 takes a vector of arguments in reverse order.
        parser.parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});
    } catch (const CLI::CallForHelp&) {
        return {.reply = parser.help()};
    } catch (const CLI::CallForVersion& version) {
        return {.reply = std::string{version.what()} + "\n"};
    } catch (const CLI::ParseError& error) {
        const auto last = std::ranges::find(known, arguments.back().substr(0, arguments.back().find('=')), &Flag::name);
        if (last != known.end() && (*last)->needsValue()) refuseMissingValue(**last);
        throw InputError{error.what()};
    }
    for (const std::string& leftover : parser.remaining()) {
        if (leftover.starts_with('-') && leftover != "-") refuseUnknownFlag(leftover, command, known);
    }
    for (const Flag* flag : known)
        applyFlag(*flag, parser.get_option(std::string{flag->name})->results(), arguments, options);
    checkLeftovers(parser.remaining(), options);
    checkTogether(options);
    // A guest's --heightmap is only their copy of the host's file.
    if (!options.together.invite) chooseWorld(options);
    checkTargets(options);
    return options;
}

}  // namespace ridgeline::app
