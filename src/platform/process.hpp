// What the system knows of this program.
#pragma once

#include <ctime>
#include <string>

namespace ridgeline::platform {

/// Processor time that the calling thread has used.
[[nodiscard]] double threadMilliseconds();

[[nodiscard]] double peakResidentMegabytes();
[[nodiscard]] double residentMegabytes();

/// Gives the system the pages that glibc's allocator would keep for ever. It takes milliseconds.
void returnFreedMemory();

/// On Linux, sets SCHED_BATCH, so that the calling thread does not preempt the thread that wakes it.
void markThreadAsBatch();

/// Gives the calling thread a small share of a processor that other threads want. It cannot be undone.
void lowerThreadPriority();

[[nodiscard]] std::string systemName();

/// False where asking for a Wayland display could only print a complaint.
[[nodiscard]] bool mayHaveWayland();

/// A function of a library that is already loaded, for one that only some builds of it have. Null if there is none.
[[nodiscard]] void* loadedFunction(const char* name);

/// Now, by the user's clock.
[[nodiscard]] std::tm localTime();

/// Quietens OpenAL, and makes a write past the file size limit fail instead of killing the process. Call it before
/// there is a second thread.
void prepareProcess();

/// From here on, reading the terminal from the background fails, and does not suspend the process.
void ignoreBackgroundReads();

/// From here on, Ctrl+C or a request to terminate only sets the flag that `wasInterrupted` reads.
void installInterruptHandlers();
[[nodiscard]] bool wasInterrupted();

/// Stops the drivers from printing pages of complaint where there is no sound device.
void quietenSoundDrivers();

}  // namespace ridgeline::platform
