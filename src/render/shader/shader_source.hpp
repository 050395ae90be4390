// Joins a shader's includes and its constants into one source.
#pragma once

#include <string>
#include <string_view>

#include "render/frame.hpp"

#include "core/embedded_files.hpp"

namespace ridgeline::embedded {
/// By their paths below shaders/.
Files shaders();
}  // namespace ridgeline::embedded

namespace ridgeline::render {

/// The GLSL that declares the quality, and the constants that shaders share with C++.
[[nodiscard]] std::string sharedConstants(Quality quality);

/// The first of `files` that has this name, with each `#include "file"` put in once.
[[nodiscard]] std::string withIncludes(std::string_view file, embedded::Files files);

/// A file of shaders/ as whole GLSL 410: the version, the constants and uniforms shared with C++, and each
/// `#include "file"` put in once.
[[nodiscard]] std::string shaderSource(std::string_view file, Quality quality);

}  // namespace ridgeline::render
