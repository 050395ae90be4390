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
void append(std::string_view file, embedded::Files files, std::set<std::string_view>& seen, std::string& source) {
    if (!seen.insert(file).second) return;
    const auto found = std::ranges::find(files, file, [](const auto& entry) { return entry.first; });
    if (found == files.end()) throw std::logic_error{fmt::format("there is no shader named {}", file)};
    constexpr std::string_view directive = "#include \"";
    std::string_view text = found->second;
    for (std::size_t at = text.find(directive); at != std::string_view::npos; at = text.find(directive)) {
        source += text.substr(0, at);
        text.remove_prefix(at + directive.size());
        const std::size_t end = text.find('"');
        append(text.substr(0, end), files, seen, source);
        text.remove_prefix(end + 1);
    }
    source += text;
}

/// The GLSL declaration of render::Uniforms.
std::string_view frameBlock() {
#define RIDGELINE_MEMBER(type, name) "    " #type " " #name ";\n"
#define RIDGELINE_ARRAY(type, name, count) "    " #type " " #name "[" #count "];\n"
#define RIDGELINE_STRUCT(name, MEMBERS) "struct " #name " {\n" MEMBERS(RIDGELINE_MEMBER) "};\n"
    // clang-format off
    return "#define Flag bool\n"
           RIDGELINE_UNIFORM_STRUCTS(RIDGELINE_STRUCT)
           "layout(std140) uniform Frame {\n" RIDGELINE_UNIFORMS(RIDGELINE_MEMBER, RIDGELINE_ARRAY) "};\n";
    // clang-format on
#undef RIDGELINE_STRUCT
#undef RIDGELINE_ARRAY
#undef RIDGELINE_MEMBER
}

}  // namespace

std::string sharedConstants(Quality quality) {
    std::string text =
        fmt::format("#define LOW 0\n#define MEDIUM 1\n#define HIGH 2\n#define QUALITY {}\n", static_cast<int>(quality));
    const auto addInt = [&](std::string_view name, auto value) {
        text += fmt::format("const int {} = {};\n", name, value);
    };
    const auto addFloat = [&](std::string_view name, float value) {
        text += fmt::format("const float {} = {:#};\n", name, value);
    };
    // The suffix says which kind of value a name is, as in `rockMaterial`.
    const auto addEnumerators = [&](const auto& names, const char* suffix) {
        for (std::size_t i = 0; i < names.size(); ++i) addInt(std::string{names[i]} + suffix, i);
    };
    const QualitySettings& settings = settingsFor(quality);
    addInt("terrainShadowTexels", settings.terrainShadowTexels);
    addInt("cascadeCount", settings.cascadeCount);
    addInt("cascadeTexels", settings.cascadeTexels);
    addInt("impostorTexels", settings.impostorTexels);
    addInt("impostorViewCount", impostorViewCount);
    addInt("impostorColumns", impostorColumns);
    addInt("modelCount", models::modelCount);
    addInt("variantCount", terrain::variantCount);
    // Models are numbered by species and then variant. These are the first of the thicket's and of the heath's.
    addInt("firstThicketModel", static_cast<std::size_t>(terrain::Species::willow) * terrain::variantCount);
    addInt("firstHeathModel", static_cast<std::size_t>(terrain::Species::heather) * terrain::variantCount);
    addInt("firstOutcropModel", static_cast<std::size_t>(terrain::Species::crag) * terrain::variantCount);
    addFloat("impostorWrap", impostorWrap);
    addInt("maxGrassPatches", maxGrassPatches);
    addEnumerators(models::plantMaterialNames, "Material");
    addEnumerators(models::partMaterialNames, "Material");
    addInt("maxLamps", maxLamps);
    addInt("maxTracks", maxTracks);
    addInt("maxPlungePools", maxPlungePools);
    addInt("maxShowers", maxShowers);
    addInt("maxCascades", maxCascades);
    addInt("shadowChunksPerCall", shadowChunksPerCall);
    addInt("meshCascadeCount", meshCascadeCount);
    addInt("terrainShadowMapCount", terrainShadowMapCount);
    addEnumerators(models::foliageNames, "Foliage");
    addFloat("fastestFlow", stream::fastestFlow);
    addFloat("meshDrawDistance", settings.meshDrawDistance);
    addFloat("meshDistancePerHeight", settings.meshDistancePerHeight);
    addFloat("bladesPerSquareMetre", settings.bladesPerSquareMetre);
    addFloat("grassPatchMetres", grassPatchMetres);
    addFloat("grassHalvingDistance", grassHalvingDistance);
    addFloat("cascadeDepthMargin", cascadeDepthMargin);
    addFloat("coarseLodRank", models::coarseShare);
    addFloat("fullDetailShare", fullDetailShare);
    addFloat("coarseDetailShare", coarseDetailShare);
    addFloat("impostorViewRadians", impostorViewRadians);
    return text;
}

std::string withIncludes(std::string_view file, embedded::Files files) {
    std::string source;
    std::set<std::string_view> seen;
    append(file, files, seen, source);
    return source;
}

std::string shaderSource(std::string_view file, Quality quality) {
    std::string source = "#version 410 core\n";
    for (std::size_t i = 0; i < effectNames.size(); ++i) {
        source += fmt::format("#define {}_ENABLED ((switchedOff & {}) == 0)\n", effectNames[i].inShaders, 1U << i);
    }
    if (file.ends_with(".frag")) source += "#define FRAGMENT\n";
    source += sharedConstants(quality);
    source += frameBlock();
    return source + withIncludes(file, embedded::shaders());
}

}  // namespace ridgeline::render
