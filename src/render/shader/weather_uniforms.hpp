// What the shaders are told of the weather and the season.
#pragma once

#include "render/shader/uniforms.hpp"

namespace ridgeline::render {

/// Fills in the weather and the season. `uniforms` must already hold `cloudBaseHeight` and `seaLevel`.
void describeWeather(const Frame& frame, Uniforms& uniforms);

}  // namespace ridgeline::render
