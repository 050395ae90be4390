#include "render/shader_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "render/uniforms.hpp"
#include "terrain/embedded.hpp"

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

}  // namespace

std::string shaderSource(std::string_view file, Quality quality) {
    std::string source =
        fmt::format("#version 410 core\n#define LOW 0\n#define MEDIUM 1\n#define HIGH 2\n#define QUALITY {}\n",
                    static_cast<int>(quality));
    for (std::size_t i = 0; i < effectNames.size(); ++i) {
        source += fmt::format("#define {} ((switchedOff & {}) == 0)\n", effectNames[i].inShaders, 1U << i);
    }
    source += fmt::format("const float fastestFlow = {:.1f};\n", stream::fastestFlow);
#define RIDGELINE_MEMBER(type, name) "    " #type " " #name ";\n"
    source += "layout(std140) uniform Frame {\n" RIDGELINE_UNIFORMS(RIDGELINE_MEMBER) "};\n";
#undef RIDGELINE_MEMBER
    std::set<std::string_view> seen;
    append(file, seen, source);
    return source;
}

}  // namespace ridgeline::render
