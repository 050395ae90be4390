// Prints the processor time of one cold grid, for scripts/bench-python.
#include <ctime>
#include <iomanip>
#include <iostream>
#include <vector>

#include "ridgeline/surface.hpp"

int main() {
    using namespace ridgeline;
    const std::clock_t start = std::clock();
    const GridWindow window = GridWindow::around(0, 0, 2, 2049, 2049);
    std::vector<float> heights(window.count());
    sampleLayer(Terrain{Recipe::fromSeed(42)}, GroundLayer::height, window, heights);
    std::cout << std::fixed << std::setprecision(3) << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC
              << '\n';
}
