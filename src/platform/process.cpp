#include "platform/process.hpp"

#ifdef _WIN32
#include <windows.h>
// It needs windows.h first.
#include <psapi.h>
#else
#include <dlfcn.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>
#endif

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ridgeline::platform {
namespace {

std::atomic<bool> interrupted = false;  // NOLINT(*-avoid-non-const-global-variables): all that a handler can reach

}  // namespace

void installInterruptHandlers() {
    const auto note = [](int) { interrupted = true; };
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note);
#ifdef SIGHUP
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, note) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

bool wasInterrupted() { return interrupted; }

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void markThreadAsBatch() {
#ifdef __linux__
    const sched_param none{};
    if (sched_getscheduler(0) == SCHED_OTHER) sched_setscheduler(0, SCHED_BATCH, &none);
#endif
}

void lowerThreadPriority() {
#ifdef _WIN32
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
#elif defined(__linux__)
    // On Linux alone, each thread has a niceness of its own.
    constexpr int niceness = 19;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
#endif
}

bool mayHaveWayland() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): variables are set only before there is a second thread
    return std::getenv("XDG_RUNTIME_DIR") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
}

#ifdef _WIN32

namespace {

PROCESS_MEMORY_COUNTERS memoryCounters() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters;
}

}  // namespace

double threadMilliseconds() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) { return time.dwHighDateTime * 0x1p32 + time.dwLowDateTime; };
    constexpr double ticksPerMillisecond = 1e4;
    return (ticks(kernel) + ticks(user)) / ticksPerMillisecond;
}

double peakResidentMegabytes() { return static_cast<double>(memoryCounters().PeakWorkingSetSize) / 1e6; }

double residentMegabytes() { return static_cast<double>(memoryCounters().WorkingSetSize) / 1e6; }

std::string systemName() { return "Windows"; }

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_s(&local, &now);
    return local;
}

void prepareProcess() { _putenv("ALSOFT_LOGLEVEL=0"); }

void ignoreBackgroundReads() {}

void quietenSoundDrivers() {}

void* loadedFunction(const char* /*name*/) { return nullptr; }

#else

namespace {

void ignoreComplaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

}  // namespace

double threadMilliseconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

double peakResidentMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    constexpr double bytesPerUnit = 1;
#else
    constexpr double bytesPerUnit = 1024;
#endif
    return static_cast<double>(usage.ru_maxrss) * bytesPerUnit / 1e6;
}

double residentMegabytes() {
    std::ifstream pages{"/proc/self/statm"};
    double mapped = 0;
    double resident = 0;
    if (!(pages >> mapped >> resident)) return peakResidentMegabytes();
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

std::string systemName() {
    utsname system{};
    uname(&system);
    return std::string{std::data(system.sysname)} + " " + std::data(system.release);
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);
    setenv("ALSOFT_LOGLEVEL", "0", /*overwrite=*/0);  // NOLINT(concurrency-mt-unsafe)
}

void ignoreBackgroundReads() { std::signal(SIGTTIN, SIG_IGN); }

void* loadedFunction(const char* name) { return dlsym(RTLD_DEFAULT, name); }

void quietenSoundDrivers() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    // It is left open, so that OpenAL finds the same copy.
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    void* setHandler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
    if (setHandler != nullptr) reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreComplaint);
}

#endif

}  // namespace ridgeline::platform
