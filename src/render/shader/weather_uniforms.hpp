// What the shaders are told of the weather and the season.
#pragma once

#include "render/shader/uniforms.hpp"

namespace ridgeline::render {

/// `uniforms` already has the clouds' height.
void describeWeather(const Frame& frame, Uniforms& uniforms);

}  // namespace ridgeline::render
