// The C API's erosion of a sketch.
#include "ridgeline/erode.hpp"

#include "c/boundary.hpp"
#include "c/lists.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

namespace {

/// What the caller sees, followed by what that points to.
struct ErodedHandle : rl_eroded {
    ErodedHeights land;
    std::unique_ptr<rl_list, decltype(&rl_list_free)> riverList{nullptr, rl_list_free};
};

}  // namespace

rl_erode_settings rl_erode_defaults(void) { return {.amount = ErodeSettings{}.amount}; }

const rl_eroded* rl_erode(const float* heights, int32_t columns, int32_t rows, double cell,
                          const rl_erode_settings* settings) {
    return guarded([&]() -> const rl_eroded* {
        const rl_erode_settings it = settings != nullptr ? *settings : rl_erode_defaults();
        const size_t count = Grid{.columns = std::max(columns, 0), .rows = std::max(rows, 0)}.count();
        auto handle = std::make_unique<ErodedHandle>();
        handle->land = erode(given(heights, count, "heights"), columns, rows, cell,
                             {.amount = it.amount,
                              .scale = it.scale != 0 ? std::optional{it.scale} : std::nullopt,
                              .mask = {it.mask, it.mask != nullptr ? count : 0},
                              .seed = it.seed,
                              .seaLevel = it.sea_level,
                              .pixels = it.pixels != 0 ? std::optional{it.pixels} : std::nullopt});
        const ErodedHeights& land = handle->land;
        handle->riverList.reset(riverListOf(land.rivers));
        static_cast<rl_eroded&>(*handle) = {
            land.columns,     land.rows,        land.cell,           land.height.data(),
            land.flow.data(), land.wear.data(), land.deposit.data(), handle->riverList.get()};
        return handle.release();
    });
}

void rl_eroded_free(const rl_eroded* eroded) {
    delete static_cast<const ErodedHandle*>(eroded);  // NOLINT(cppcoreguidelines-pro-type-static-cast-downcast)
}
