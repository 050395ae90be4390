// What every call of the C API shares: its handles, and turning exceptions into return values.
#pragma once

#include <limits>
#include <string>
#include <type_traits>

#include "ridgeline/contents.hpp"
#include "ridgeline/ridgeline.h"

struct rl_recipe {
    ridgeline::Recipe recipe;
};

struct rl_terrain {
    ridgeline::Terrain terrain;
    std::string text;
};

namespace ridgeline::c {

/// Call it while an exception is being handled.
void recordError() noexcept;

/// What `call` returns, or the failure of that type. One that returns nothing gives RL_OK.
template <class Call>
auto guarded(const Call& call) noexcept {
    using Returned = decltype(call());
    using Result = std::conditional_t<std::is_void_v<Returned>, std::int32_t, Returned>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            call();
            return Result{RL_OK};
        } else {
            return call();
        }
    } catch (...) {
        recordError();
    }
    if constexpr (std::is_pointer_v<Result>) {
        return Result{nullptr};
    } else if constexpr (std::is_floating_point_v<Result>) {
        return std::numeric_limits<Result>::quiet_NaN();
    } else {
        return Result{RL_FAILED};
    }
}

/// Throws InputError for NULL.
template <class T>
T* given(T* pointer, const char* name) {
    if (pointer == nullptr) throw InputError{std::string{name} + " is NULL"};
    return pointer;
}

/// An empty array may be NULL.
template <class T>
std::span<T> given(T* pointer, std::size_t count, const char* name) {
    return {count == 0 ? pointer : given(pointer, name), count};
}

inline const Terrain& terrainOf(const rl_terrain* handle) { return given(handle, "terrain")->terrain; }

inline GridWindow windowOf(const rl_grid* grid) {
    const rl_grid& it = *given(grid, "grid");
    return {it.x, it.z, it.step, it.columns, it.rows, it.first_column, it.first_row, it.detail};
}

inline Extent extentOf(const rl_extent* extent) {
    const rl_extent& it = *given(extent, "extent");
    return {it.west, it.north, it.east, it.south};
}

}  // namespace ridgeline::c
