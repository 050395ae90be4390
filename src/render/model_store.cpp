#include "render/model_store.hpp"

namespace ridgeline::render {
namespace {

constexpr int impostorRows = (static_cast<int>(modelCount) - 1) / impostorColumns + 1;

terrain::Species speciesOf(std::size_t model) { return static_cast<terrain::Species>(model / terrain::variantCount); }

}  // namespace

ModelStore::ModelStore(Quality quality)
    : leaves_(GL_RGBA8, glm::ivec2{4, 1} * (quality == Quality::low ? 128 : 256)),
      impostors_(GL_RGBA8, glm::ivec2{impostorColumns * impostorViews, impostorRows} * gradeOf(quality).impostorSide),
      normals_(GL_RGBA8, impostors_.size) {
    const GLint filter = quality == Quality::low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    // Smaller mipmaps would run neighbouring pictures together.
    const auto finish = [&](gl::Canvas& canvas, Unit unit, GLint smallest) {
        canvas.shrink(filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, smallest);
        bind(unit, canvas.texture);
    };
    Tally once;
    leaves_.bindForDrawing();
    Fill{"leaves.frag", quality}.draw(once);
    finish(leaves_, Unit::leafMap, 5);
    upload();
    photograph(quality);
    finish(impostors_, Unit::impostorMap, 4);
    finish(normals_, Unit::impostorNormalMap, 4);
}

void ModelStore::upload() {
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i < modelCount; ++i) {
        const Model model = growModel(speciesOf(i), i % terrain::variantCount);
        entries_[i] = {indices.size(),      model.indices.size(),
                       model.coarseIndices, static_cast<GLint>(vertices.size()),
                       model.radius,        model.top};
        vertices.insert(vertices.end(), model.vertices.begin(), model.vertices.end());
        indices.insert(indices.end(), model.indices.begin(), model.indices.end());
    }
    glBindVertexArray(layout_.name());
    gl::fill<ModelVertex>(vertices_, GL_ARRAY_BUFFER, vertices);
    gl::fill<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, indices);
    for (GLuint i = 0; i < sizeof(ModelVertex) / sizeof(glm::vec4); ++i)
        gl::attribute(i, 4, sizeof(ModelVertex), i * sizeof(glm::vec4));
    glBindVertexArray(0);
    meshBytes_ = std::span{vertices}.size_bytes() + std::span{indices}.size_bytes();
}

void ModelStore::photograph(Quality quality) {
    const gl::Canvas depth{GL_DEPTH_COMPONENT24, impostors_.size};
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, impostors_.texture.name(), 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, normals_.texture.name(), 0);
    constexpr std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glDrawBuffers(both.size(), both.data());
    depth.bindForDrawing();
    glClearColor(0, 0, 0, 0);
    glClearDepth(0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glDepthRange(0, 1);
    const Program camera{"impostor_bake.vert", "impostor_bake.frag", quality};
    describeTo(camera);
    Tally once;
    for (std::size_t model = 0; model < modelCount; ++model) {
        camera.set("model", static_cast<int>(model));
        draw(model, false, impostorViews, once);
    }
    glDisable(GL_DEPTH_TEST);
}

void ModelStore::describeTo(const Program& program) const {
    std::vector<glm::vec4> table;
    for (std::size_t model = 0; model < modelCount; ++model) {
        const Colouring colouring = colouringOf(speciesOf(model));
        const bool stony = speciesOf(model) >= terrain::Species::boulder;
        table.insert(table.end(), {{colouring.darkLeaves, at(model).radius},
                                   {colouring.paleLeaves, at(model).top},
                                   {colouring.wood, stony ? 1 : 0}});
    }
    program.use();
    program.set("models", table);
}

void ModelStore::draw(std::size_t model, bool coarse, std::size_t count, Tally& tally) const {
    const Entry& entry = at(model);
    const std::size_t indices = coarse ? entry.coarseIndices : entry.indices;
    glBindVertexArray(layout_.name());
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                      gl::offset(entry.firstIndex * sizeof(std::uint32_t)), static_cast<GLsizei>(count),
                                      entry.firstVertex);
    tally.add(indices / 3 * count);
}

}  // namespace ridgeline::render
