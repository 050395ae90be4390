// What differs from one operating system to the next.
#pragma once

namespace ridgeline::app {

/// Processor time that the calling thread has used.
[[nodiscard]] double threadMilliseconds();

[[nodiscard]] double peakResidentMegabytes();
[[nodiscard]] double residentMegabytes();

[[nodiscard]] bool errorsGoToTerminal();

}  // namespace ridgeline::app
