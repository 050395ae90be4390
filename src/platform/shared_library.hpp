// A shared library that is opened while the program runs.
#pragma once

#include <filesystem>

namespace ridgeline::platform {

/// It stays open until the program ends. Failures throw std::runtime_error with the cause.
class SharedLibrary {
public:
    /// By its path, or failing that by its name alone, wherever the system keeps it.
    explicit SharedLibrary(const std::filesystem::path& file);

    [[nodiscard]] void* symbol(const char* name) const;

private:
    void* handle_ = nullptr;
};

/// On Windows, keeps the DLL that holds this code loaded until the process ends. Elsewhere a flag of the linker does
/// that.
void pinOwnLibrary();

/// The folder of the running program, on Windows and Linux. Elsewhere it is empty.
[[nodiscard]] std::filesystem::path programFolder();

}  // namespace ridgeline::platform
