#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <cstdlib>

int main(int argc, char** argv) {
    // GDAL's programs, which tests run, would otherwise download datum grids where the environment allows it.
    setenv("PROJ_NETWORK", "OFF", 1);  // NOLINT(concurrency-mt-unsafe): there is one thread yet
    return Catch::Session{}.run(argc, argv);
}
