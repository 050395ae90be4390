#include "support/programs.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace ridgeline::test {

Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "ridgeline-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void Scratch::write(const std::string& name, std::string_view text) const {
    std::ofstream{path_ / name, std::ios::binary} << text;
}

std::string Scratch::read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream{path_ / name, std::ios::binary}.rdbuf();
    return text.str();
}

Process::Process(const Scratch& folder, const std::string& command) {
    std::array<std::string, 7> words{"sh",
                                     "-c",
                                     R"(exec >"$1/out" 2>"$1/errors" </dev/null; cd "$2"; PATH="$3:$PATH")"
                                     "\nunset DISPLAY WAYLAND_DISPLAY\n"
                                     R"(export RIDGELINE_HOME="$1/home" ALSOFT_DRIVERS=null; )" +
                                         command,
                                     "sh",
                                     streams_.path().string(),
                                     folder.path().string(),
                                     RIDGELINE_BUILD_DIR};
    std::array<char*, words.size() + 1> arguments{};
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    if (posix_spawn(&id_, "/bin/sh", nullptr, nullptr, arguments.data(), environ) != 0) {
        throw std::runtime_error{"cannot start " + command};
    }
}

Process::~Process() {
    if (running()) kill(id_, SIGTERM);
    reap(0);
}

void Process::reap(int options) {
    int state = 0;
    if (status_ >= 0 || waitpid(id_, &state, options) != id_) return;
    status_ = WIFEXITED(state) ? WEXITSTATUS(state) : 128 + WTERMSIG(state);
}

bool Process::running() {
    reap(WNOHANG);
    return status_ < 0;
}

Outcome Process::outcome() const { return {status_, streams_.read("out"), streams_.read("errors")}; }

std::string Process::firstLine() {
    for (int tries = 0; tries < 12'000; ++tries) {
        const bool wasRunning = running();
        const std::string out = outcome().out;
        if (out.find('\n') != std::string::npos) return out.substr(0, out.find('\n'));
        if (!wasRunning) break;
        usleep(10'000);
    }
    throw std::runtime_error{"it printed no line: " + outcome().errors};
}

Outcome Process::finish() {
    reap(0);
    return outcome();
}

Report::Report(const std::string& json) {
    const nlohmann::json values = nlohmann::json::parse(json).flatten();
    for (const auto& [path, value] : values.items()) {
        if (value.is_string()) texts_[path] = value.get<std::string>();
        if (value.is_number()) numbers_[path] = value.get<double>();
        if (value.is_boolean()) numbers_[path] = value.get<bool>() ? 1 : 0;
    }
}

double Report::operator[](const std::string& path) const {
    if (!numbers_.contains("/" + path)) throw std::runtime_error{"the report has no number at " + path};
    return numbers_.at("/" + path);
}

}  // namespace ridgeline::test
