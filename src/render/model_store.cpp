#include "render/model_store.hpp"

#include <cstddef>

#include "core/assert.hpp"

namespace ridgeline::render {
namespace {

constexpr int impostorRows = (static_cast<int>(models::modelCount) - 1) / impostorColumns + 1;

/// `Model` of shaders/foliage/prop.glsl, in the std140 layout.
struct ModelUniforms {
    glm::vec3 darkLeaves;
    float radius;
    glm::vec3 paleLeaves;
    float height;
    glm::vec3 wood;
    std::int32_t foliage;
};
static_assert(sizeof(ModelUniforms) == 48);

/// Makes mipmaps and uses those up to level `smallest`. Smaller ones would blend neighbouring pictures of the atlas.
void generateMipmaps(gl::RenderTarget& target, Quality quality, GLint smallest) {
    target.generateMipmaps(settingsFor(quality).trilinear);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, smallest);
}

}  // namespace

ModelStore::ModelStore(Quality quality)
    : leaves_(GL_RGBA8,
              glm::ivec2{static_cast<int>(models::PlantMaterial::tuft) + 1, 1} * settingsFor(quality).leafTexels),
      impostors_(GL_RGBA8,
                 glm::ivec2{impostorColumns * impostorViewCount, impostorRows} * settingsFor(quality).impostorTexels),
      normals_(GL_RGBA8, impostors_.size),
      baker_("foliage/impostor_bake.vert", "foliage/impostor_bake.frag", quality),
      quality_(quality) {
    DrawStats once;
    // The atlas is one row, with a picture for each material up to `tuft`.
    leaves_.bindForDrawing();
    FullscreenPass{"foliage/leaves.frag", quality}.draw({}, once);
    generateMipmaps(leaves_, quality, 5);
    upload();
    uploadTable();
}

void ModelStore::shedLeaves(double winter, const NoiseTextures& noise) {
    RIDGELINE_ASSERT(winter >= 0 && winter <= 1);
    const long quarters = std::lround(4 * winter);
    if (std::exchange(bakedWinter_, quarters) == quarters) return;
    bakeImpostors(noise);
    generateMipmaps(impostors_, quality_, 4);
    generateMipmaps(normals_, quality_, 4);
}

void ModelStore::upload() {
    std::vector<models::ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i < models::modelCount; ++i) {
        const std::size_t variant = i % terrain::variantCount;
        if (variant >= terrain::sizeOf(models::speciesOfModel(i)).variants) continue;
        const models::Model model = models::growModel(models::speciesOfModel(i), variant);
        entries_[i] = {.firstIndex = indices.size(),
                       .indices = model.indices.size(),
                       .coarseIndices = model.coarseIndices,
                       .firstVertex = static_cast<GLint>(vertices.size()),
                       .radius = model.radius,
                       .top = model.top};
        vertices.insert(vertices.end(), model.vertices.begin(), model.vertices.end());
        indices.insert(indices.end(), model.indices.begin(), model.indices.end());
    }
    glBindVertexArray(layout_.name());
    gl::fill<models::ModelVertex>(vertices_, GL_ARRAY_BUFFER, vertices);
    gl::fill<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, indices);
    using models::ModelVertex;
    // The arguments are the location, the floats, the stride and the start. ModelVertex explains each field.
    gl::attribute(0, 3, sizeof(ModelVertex), offsetof(ModelVertex, anchor));
    gl::attribute(1, 1, sizeof(ModelVertex), offsetof(ModelVertex, rank));
    gl::attribute(2, 3, sizeof(ModelVertex), offsetof(ModelVertex, offset));
    gl::attribute(3, 1, sizeof(ModelVertex), offsetof(ModelVertex, material));
    gl::attribute(4, 3, sizeof(ModelVertex), offsetof(ModelVertex, normal));
    gl::attribute(5, 1, sizeof(ModelVertex), offsetof(ModelVertex, openness));
    gl::attribute(6, 2, sizeof(ModelVertex), offsetof(ModelVertex, uv));
    gl::attribute(7, 1, sizeof(ModelVertex), offsetof(ModelVertex, flutter));
    gl::attribute(8, 1, sizeof(ModelVertex), offsetof(ModelVertex, tint));
    glBindVertexArray(0);
    meshBytes_ = std::span{vertices}.size_bytes() + std::span{indices}.size_bytes();
}

void ModelStore::bakeImpostors(const NoiseTextures& noise) {
    const gl::RenderTarget depth{GL_DEPTH_COMPONENT24, impostors_.size};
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
    bindTable();
    baker_.use(noise.samplers() + Samplers{{"leafMap", &leaves_.texture}});
    DrawStats once;
    for (std::size_t model = 0; model < models::modelCount; ++model) {
        baker_.set("model", static_cast<int>(model));
        draw(model, false, impostorViewCount, once);
    }
    glDisable(GL_DEPTH_TEST);
}

void ModelStore::uploadTable() {
    std::vector<ModelUniforms> table;
    for (std::size_t model = 0; model < models::modelCount; ++model) {
        const models::Colouring colouring = models::colouringOf(models::speciesOfModel(model));
        table.push_back({.darkLeaves = colouring.darkLeaves,
                         .radius = at(model).radius,
                         .paleLeaves = colouring.paleLeaves,
                         .height = at(model).top,
                         .wood = colouring.wood,
                         .foliage = static_cast<std::int32_t>(colouring.foliage)});
    }
    gl::fill<ModelUniforms>(table_, GL_UNIFORM_BUFFER, table);
}

void ModelStore::bindTable() const { glBindBufferBase(GL_UNIFORM_BUFFER, modelsBlockBinding, table_.name()); }

void ModelStore::draw(std::size_t model, bool coarse, std::size_t count, DrawStats& stats) const {
    const Entry& entry = at(model);
    const std::size_t indices = coarse ? entry.coarseIndices : entry.indices;
    glBindVertexArray(layout_.name());
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT,
                                      gl::offset(entry.firstIndex * sizeof(std::uint32_t)), static_cast<GLsizei>(count),
                                      entry.firstVertex);
    stats.add(indices / 3 * count);
}

}  // namespace ridgeline::render
