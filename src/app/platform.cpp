#include "app/platform.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace ridgeline::app {

double threadMilliseconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

double peakResidentMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    constexpr double unit = 1;
#else
    constexpr double unit = 1024;
#endif
    return static_cast<double>(usage.ru_maxrss) * unit / 1e6;
}

double residentMegabytes() {
    std::ifstream pages{"/proc/self/statm"};
    double mapped = 0;
    double resident = 0;
    if (!(pages >> mapped >> resident)) return peakResidentMegabytes();
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace ridgeline::app
