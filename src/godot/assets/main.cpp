// Writes the add-on's shader includes and textures, from the game's own shaders.
// Usage: ridgeline-godot-assets GLSL_FOLDER ADDON_FOLDER
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <list>

#include "display/offscreen.hpp"
#include "godot/land/land_streams.hpp"
#include "godot/views/materials.hpp"
#include "io/bytes.hpp"
#include "io/png_writer.hpp"
#include "render/gl/driver.hpp"
#include "render/model_store.hpp"
#include "render/passes/noise_texture_pass.hpp"
#include "render/shader/shader_source.hpp"
#include "render/shader/uniforms.hpp"

namespace {

using namespace ridgeline;
namespace fs = std::filesystem;

void write(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream file{path, std::ios::binary};
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << bytes;
}

/// A file of `folder` stands in for the game's file of the same name.
void writeIncludes(const fs::path& folder, const fs::path& addon) {
    std::list<std::string> texts;
    std::vector<std::pair<std::string_view, std::string_view>> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
        if (!entry.is_regular_file()) continue;
        const std::string& name = texts.emplace_back(fs::relative(entry, folder).generic_string());
        files.emplace_back(name, texts.emplace_back(io::firstBytesOf(entry, entry.file_size())));
    }
    std::ranges::copy(embedded::shaders(), std::back_inserter(files));
    for (const std::string_view use : godot::materialUseNames) {
        write(addon / "shaders" / fmt::format("{}.gdshaderinc", use),
              fmt::format("// Made from Ridgeline's own shaders. What a fragment() may call is at the end.\n"
                          "#define FRAGMENT\n{}const float chunkCells = {}.0;\n{}{}",
                          render::sharedConstants(godot::drawnQuality), godot::LandStreams::cells,
                          render::withIncludes("godot/frame.glsl", files),
                          render::withIncludes(fmt::format("godot/{}.glsl", use), files)));
    }
}

std::string pngOf(const render::gl::Texture& texture) {
    render::gl::edit(texture);
    glm::ivec2 size{0};
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &size.x);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &size.y);
    std::vector<std::uint8_t> texels(4 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    return io::pngOf(texels, size.x, io::Pixel::rgba);
}

void writeTextures(const fs::path& addon) {
    // These are data and not pictures, so Godot must neither compress them nor fill in their transparent texels.
    constexpr std::string_view importSettings =
        "[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=0\nmipmaps/generate=true\n"
        "process/fix_alpha_border=false\ndetect_3d/compress_to=0\n";
    const display::OffscreenContext context = display::openOffscreenContext(/*debug=*/false);
    if (context.lookUp == nullptr) throw std::runtime_error{"EGL gave no context: " + render::tooOldAdvice()};
    render::loadOpenGl(context.lookUp);
    const render::Uniforms summer{};
    const render::gl::Buffer frame;
    render::gl::fill<render::Uniforms>(frame, GL_UNIFORM_BUFFER, {&summer, 1});
    glBindBufferBase(GL_UNIFORM_BUFFER, render::frameBlockBinding, frame.name());
    const render::NoiseTexturePass noise{godot::drawnQuality, /*anisotropy=*/0};
    render::ModelStore models{godot::drawnQuality};
    models.shedLeaves(/*winter=*/0, noise.textures());
    for (const auto& [name, texture] : noise.textures().samplers() + models.samplers()) {
        write(addon / "textures" / fmt::format("{}.png", name), pngOf(*texture));
        write(addon / "textures" / fmt::format("{}.png.import", name), importSettings);
    }
    render::gl::requireNoError("baking the textures");
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 3) throw std::runtime_error{"usage: ridgeline-godot-assets GLSL_FOLDER ADDON_FOLDER"};
    writeIncludes(arguments[1], arguments[2]);
    writeTextures(arguments[2]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
