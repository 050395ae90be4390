// A folder for an export's files.
#pragma once

#include <filesystem>

#include "ridgeline/recipe.hpp"

namespace ridgeline::exporter {

/// Creates a folder if there is none. The destructor removes a folder that it created, if that is still empty.
class OutputFolder {
public:
    explicit OutputFolder(std::filesystem::path path) : path_(std::move(path)) {
        std::error_code cause;
        made_ = std::filesystem::create_directory(path_, cause);
        if (cause) throw InputError{"--out: cannot make the folder " + path_.string() + ": " + cause.message()};
    }
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder(OutputFolder&&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    OutputFolder& operator=(OutputFolder&&) = delete;

    ~OutputFolder() {
        std::error_code notEmpty;
        if (made_) std::filesystem::remove(path_, notEmpty);
    }

private:
    std::filesystem::path path_;
    bool made_;
};

}  // namespace ridgeline::exporter
