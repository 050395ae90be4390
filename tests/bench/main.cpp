// ridgeline-bench [--json] [WORKLOAD...]: million samples a second on one thread. Contenders take turns, since timings
// drift.
#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <string_view>
#include <utility>

#include "entry.hpp"
#include "ridgeline/noise.hpp"

namespace {

constexpr int chunksInRound = 64;

double rateOf(const bench::Entry& entry) {
    std::vector<float> out(bench::samples);
    const std::clock_t start = std::clock();  // Processor time, and there is only this thread.
    for (int chunk = 0; chunk < chunksInRound; ++chunk) entry.fill(chunk, out);
    const double seconds = static_cast<double>(std::max<std::clock_t>(std::clock() - start, 1)) / CLOCKS_PER_SEC;
    return chunksInRound * static_cast<double>(entry.work) / seconds / 1e6;
}

/// For each workload and contender.
std::map<std::pair<std::string, std::string>, double> medianRates(const std::vector<bench::Entry>& entries) {
    std::vector<double> best(entries.size());
    for (int round = 0; round < bench::Entry{}.rounds; ++round) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (round < entries[i].rounds) best[i] = std::max(best[i], rateOf(entries[i]));
        }
    }
    std::map<std::pair<std::string, std::string>, std::vector<double>> all;
    for (std::size_t i = 0; i < entries.size(); ++i)
        all[{entries[i].workload, entries[i].contender}].push_back(best[i]);
    std::map<std::pair<std::string, std::string>, double> medians;
    for (auto& [name, rates] : all) {
        std::ranges::sort(rates);
        medians[name] = (rates[(rates.size() - 1) / 2] + rates[rates.size() / 2]) / 2;
    }
    return medians;
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<std::string_view> wanted{argv + 1, argv + argc};
    const bool json = std::erase(wanted, "--json") > 0;
    std::vector<bench::Entry> entries = bench::ourEntries();
    for (bench::Entry& peer : bench::peerEntries()) entries.push_back(std::move(peer));
    if (!wanted.empty())
        std::erase_if(entries,
                      [&](const bench::Entry& entry) { return std::ranges::count(wanted, entry.workload) == 0; });
    if (entries.empty()) {
        std::cerr << "usage: ridgeline-bench [--json] [fbm-simplex fbm-perlin fbm-perlin-16m warped-ridged point-fbm "
                     "terrain-chunk terrain-warm continent-chunk erosion]\n";
        return 2;
    }
    std::cout << std::fixed << std::setprecision(1);
    if (!json)
        std::cout << "Million samples (for erosion, cell-rounds) a second on one thread, with "
                  << ridgeline::instructionSet() << "\n\n";
    for (const char* before = "[\n"; const auto& [name, rate] : medianRates(entries)) {
        if (json) {
            std::cout << std::exchange(before, ",\n") << R"(  {"workload": ")" << name.first << R"(", "contender": ")"
                      << name.second << R"(", "rate": )" << rate << "}";
        } else {
            std::cout << std::left << std::setw(18) << name.first << std::setw(16) << name.second << std::right
                      << std::setw(8) << rate << "\n";
        }
    }
    if (json) std::cout << "\n]\n";
}
