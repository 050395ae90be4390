// Running programs as a user's shell does, each test in a folder of its own.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace ridgeline::test {

/// A new, empty folder, removed with this.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void write(const std::string& name, std::string_view text) const;

    /// Empty if there is no such file.
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::filesystem::path path_;
};

struct Outcome {
    int status = 0;  ///< As a shell gives it: 128 and over for a signal.
    std::string out;
    std::string errors;
};

/// A shell command, running in a scratch folder with no display and the built `ridgeline` first on its path.
/// Saves, settings and photos go to a RIDGELINE_HOME of this process's own, and sound goes nowhere.
class Process {
public:
    Process(const Scratch& folder, const std::string& command);
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;

    /// Ends it, if it is still running. Start a lasting command with `exec`, so that the signal reaches it.
    ~Process();

    [[nodiscard]] bool running();

    /// What it has printed so far.
    [[nodiscard]] Outcome outcome() const;

    /// Waits until it has printed a whole line, and returns the first. It throws if none comes.
    [[nodiscard]] std::string firstLine();

    Outcome finish();

private:
    void reap(int options);

    Scratch streams_;
    int id_ = 0;
    int status_ = -1;
};

inline Outcome run(const Scratch& folder, const std::string& command) { return Process{folder, command}.finish(); }

/// What `--report` writes.
class Report {
public:
    explicit Report(const std::string& json);

    /// By a path such as "position/1". True is 1.
    [[nodiscard]] double operator[](const std::string& path) const;
    [[nodiscard]] const std::string& text(const std::string& path) const { return texts_.at("/" + path); }

private:
    std::map<std::string, double> numbers_;
    std::map<std::string, std::string> texts_;
};

}  // namespace ridgeline::test
