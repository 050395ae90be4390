// Draws a plant's model on the processor, since an export needs no OpenGL.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "models/plants/mesh_builder.hpp"

namespace ridgeline::exporter {

/// The linear colour of a point of a model, or nothing where it is transparent.
using ModelPaint = std::function<std::optional<glm::vec3>(const models::ModelVertex&)>;

/// The model from the south, with no perspective, from the ground to its top and across twice its radius. What sees
/// little of the sky is darker.
[[nodiscard]] std::string sideViewPng(const models::Model& model, const ModelPaint& paint);

}  // namespace ridgeline::exporter
