// What the system knows of this program.
#pragma once

#include <ctime>

namespace ridgeline::platform {

/// Processor time that the calling thread has used.
[[nodiscard]] double threadMilliseconds();

[[nodiscard]] double peakResidentMegabytes();
[[nodiscard]] double residentMegabytes();

/// Gives the system the pages that glibc's allocator would keep for ever. It takes milliseconds.
void returnFreedMemory();

/// On Linux, keeps the calling thread from taking the core of whichever wakes it. Its share of time is unchanged.
void markThreadAsBatch();

[[nodiscard]] bool errorsGoToTerminal();

/// False where asking for a Wayland display could only print a complaint.
[[nodiscard]] bool mayHaveWayland();

/// A function of a library that is already loaded, for one that only some builds of it have. Null if there is none.
[[nodiscard]] void* loadedFunction(const char* name);

/// Now, by the user's clock.
[[nodiscard]] std::tm localTime();

/// Has standard input pass every byte as it is, and a write past a limit on files' size fail as on a full disk.
/// Call it before there is a second thread.
void prepareProcess();

/// From here on, Ctrl+C or a request to end does not stop the program, but is left for it to notice.
void noteInterrupts();
[[nodiscard]] bool wasInterrupted();

/// Stops the drivers from printing pages of complaint where there is no sound device.
void quietenSoundDrivers();

}  // namespace ridgeline::platform
