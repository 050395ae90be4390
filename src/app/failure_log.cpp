#include "app/failure_log.hpp"

#include <fmt/format.h>

#include <fstream>
#include <thread>

#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "render/gl/driver.hpp"
#include "ridgeline/noise.hpp"

namespace ridgeline::app {

std::optional<std::filesystem::path> writeFailureLog(std::string_view failure, std::string_view details) {
    const std::filesystem::path file = platform::logFile();
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    std::ofstream log{file};
    log << fmt::format("Ridgeline {} on {}, with {} threads and {}\n\n{}\n\n{}\n\n{}", RIDGELINE_VERSION,
                       platform::systemName(), std::thread::hardware_concurrency(), instructionSet(), failure, details,
                       render::driverDescription());
    return log.flush() ? std::optional{file} : std::nullopt;
}

}  // namespace ridgeline::app
