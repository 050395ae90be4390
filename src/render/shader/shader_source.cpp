#include "render/shader/shader_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/embedded_files.hpp"
#include "models/plants/species.hpp"
#include "render/shader/uniforms.hpp"

namespace ridgeline::render {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): each file is entered once
void append(std::string_view file, std::set<std::string_view>& seen, std::string& source) {
    if (!seen.insert(file).second) return;
    const embedded::Files files = embedded::shaders();
    const auto found = std::ranges::find(files, file, [](const auto& entry) { return entry.first; });
    if (found == files.end()) throw std::logic_error{fmt::format("there is no shader named {}", file)};
    constexpr std::string_view directive = "#include \"";
    std::string_view text = found->second;
    for (std::size_t at = text.find(directive); at != std::string_view::npos; at = text.find(directive)) {
        source += text.substr(0, at);
        text.remove_prefix(at + directive.size());
        const std::size_t end = text.find('"');
        append(text.substr(0, end), seen, source);
        text.remove_prefix(end + 1);
    }
    source += text;
}

std::string sharedConstants(Quality quality) {
    std::string text;
    const auto whole = [&](std::string_view name, auto value) {
        text += fmt::format("const int {} = {};\n", name, value);
    };
    const auto real = [&](std::string_view name, float value) {
        text += fmt::format("const float {} = {:#};\n", name, value);
    };
    const QualitySettings& settings = settingsFor(quality);
    whole("terrainShadowSide", settings.terrainShadowSide);
    whole("cascadeCount", settings.cascadeCount);
    whole("cascadeSide", settings.cascadeSide);
    whole("impostorSide", settings.impostorSide);
    whole("impostorViews", impostorViews);
    whole("impostorColumns", impostorColumns);
    whole("modelCount", models::modelCount);
    whole("variantCount", terrain::variantCount);
    whole("firstThicket", static_cast<std::size_t>(terrain::Species::willow) * terrain::variantCount);
    whole("firstHeath", static_cast<std::size_t>(terrain::Species::heather) * terrain::variantCount);
    whole("maxGrassPatches", maxGrassPatches);
    for (std::size_t i = 0; i < models::plantMaterialNames.size(); ++i) whole(models::plantMaterialNames[i], i);
    for (std::size_t i = 0; i < models::partMaterialNames.size(); ++i) whole(models::partMaterialNames[i], i);
    whole("maxLamps", maxLamps);
    whole("maxTracks", game::mostTracks);
    for (std::size_t i = 0; i < models::foliageNames.size(); ++i) whole(models::foliageNames[i], i);
    text += "#define Lamps vec4[maxLamps]\n#define Tracks vec4[maxTracks]\n";
    real("fastestFlow", stream::fastestFlow);
    real("meshReach", settings.meshReach);
    real("meshReachGrowth", settings.meshReachGrowth);
    real("grassDensity", settings.grassDensity);
    real("grassPatch", grassPatch);
    real("grassThinning", grassThinning);
    real("cascadeDepth", cascadeDepth);
    real("coarseShare", models::coarseShare);
    real("fullDetailShare", fullDetailShare);
    real("coarseDetailShare", coarseDetailShare);
    real("impostorViewStep", impostorViewStep);
    return text;
}

}  // namespace

std::string shaderSource(std::string_view file, Quality quality) {
    std::string source =
        fmt::format("#version 410 core\n#define LOW 0\n#define MEDIUM 1\n#define HIGH 2\n#define QUALITY {}\n",
                    static_cast<int>(quality));
    for (std::size_t i = 0; i < effectNames.size(); ++i) {
        source += fmt::format("#define {} ((switchedOff & {}) == 0)\n", effectNames[i].inShaders, 1U << i);
    }
    if (file.ends_with(".frag")) source += "#define FRAGMENT\n";
    source += sharedConstants(quality);
#define RIDGELINE_MEMBER(type, name) "    " #type " " #name ";\n"
    source += "layout(std140) uniform Frame {\n" RIDGELINE_UNIFORMS(RIDGELINE_MEMBER) "};\n";
#undef RIDGELINE_MEMBER
    std::set<std::string_view> seen;
    append(file, seen, source);
    return source;
}

}  // namespace ridgeline::render
