#include "game/document/world_document.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/assert.hpp"
#include "ridgeline/error.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::game {
namespace {

std::size_t dabsIn(std::span<const Stroke> strokes) {
    return std::accumulate(strokes.begin(), strokes.end(), std::size_t{0},
                           [](std::size_t sum, const Stroke& stroke) { return sum + stroke.dabs; });
}

}  // namespace

WorldDocument::WorldDocument(const OpenWorld& open) : contents_(withNewIds(open)) {}

DocumentContents WorldDocument::withNewIds(const OpenWorld& open) {
    RIDGELINE_ASSERT(open.opening != nullptr);
    const terrain::Edits& edits = RecipeAccess::editsOf(open.world.recipe);
    DocumentContents contents{open};
    while (contents.features.size() < edits.features->size()) contents.features.push_back(newId());
    // Dabs that came with the world are never undone one stroke at a time, so they count as one.
    if (edits.dabs.size() > 0) contents.strokes.push_back({newId(), edits.dabs.size()});
    return contents;
}

Operation WorldDocument::apply(const Operation& operation) {
    Operation inverse = std::visit([this](const auto& each) { return change(each); }, operation);
    if (onApplied) onApplied(operation);
    return inverse;
}

Operation WorldDocument::change(const operations::SetParameter& operation) {
    const double before = recipe().get(operation.key);
    recipe().set(operation.key, operation.value);
    return operations::SetParameter{operation.key, before};
}

Operation WorldDocument::change(const operations::PutFeature& operation) {
    std::vector<EditId>& ids = contents_.features;
    std::vector<Feature> features = recipe().features();
    if (const auto found = std::ranges::find(ids, operation.id); found != ids.end()) {
        Feature replaced = std::exchange(*(features.begin() + (found - ids.begin())), operation.feature);
        recipe().setFeatures(std::move(features));
        return operations::PutFeature{operation.id, std::move(replaced)};
    }
    const auto next = operation.before ? std::ranges::find(ids, *operation.before) : ids.end();
    features.insert(features.begin() + (next - ids.begin()), operation.feature);
    recipe().setFeatures(std::move(features));
    ids.insert(next, operation.id);
    noteId(operation.id);
    return operations::RemoveFeature{operation.id};
}

Operation WorldDocument::change(const operations::RemoveFeature& operation) {
    std::vector<EditId>& ids = contents_.features;
    const auto found = std::ranges::find(ids, operation.id);
    if (found == ids.end()) return operation;
    std::vector<Feature> features = recipe().features();
    const auto feature = features.begin() + (found - ids.begin());
    operations::PutFeature inverse{operation.id, *feature};
    features.erase(feature);
    recipe().setFeatures(std::move(features));
    if (const auto next = ids.erase(found); next != ids.end()) inverse.before = *next;
    return inverse;
}

std::vector<Dab> WorldDocument::spliceDabs(std::size_t first, std::size_t removed, std::span<const Dab> added) {
    terrain::Edits edits = RecipeAccess::editsOf(recipe());
    RIDGELINE_ASSERT(first + removed <= edits.dabs.size());
    std::vector<Dab> taken;
    std::vector<Dab> following{added.begin(), added.end()};
    for (std::size_t i = first; i < edits.dabs.size(); ++i)
        (i < first + removed ? taken : following).push_back(edits.dabs[i]);
    edits.dabs.truncate(first);
    edits.addDabs(following);
    RecipeAccess::setEdits(recipe(), std::move(edits));
    return taken;
}

Operation WorldDocument::change(const operations::AddDabs& operation) {
    std::vector<Stroke>& strokes = contents_.strokes;
    auto stroke = std::ranges::find(strokes, operation.id, &Stroke::id);
    const bool isNew = stroke == strokes.end();
    if (isNew && operation.before) stroke = std::ranges::find(strokes, *operation.before, &Stroke::id);
    const std::size_t had = isNew ? 0 : stroke->dabs;
    spliceDabs(dabsIn({strokes.begin(), stroke}) + had, 0, operation.dabs);
    if (!isNew) {
        stroke->dabs += operation.dabs.size();
    } else if (!operation.dabs.empty()) {
        strokes.insert(stroke, {operation.id, operation.dabs.size()});
    }
    noteId(operation.id);
    return operations::TrimStroke{operation.id, had};
}

Operation WorldDocument::change(const operations::TrimStroke& operation) {
    std::vector<Stroke>& strokes = contents_.strokes;
    const auto stroke = std::ranges::find(strokes, operation.id, &Stroke::id);
    if (stroke == strokes.end() || stroke->dabs <= operation.kept) return operations::AddDabs{operation.id};
    operations::AddDabs inverse{operation.id, spliceDabs(dabsIn({strokes.begin(), stroke}) + operation.kept,
                                                         stroke->dabs - operation.kept, {})};
    if (stroke + 1 != strokes.end()) inverse.before = (stroke + 1)->id;
    stroke->dabs = operation.kept;
    if (operation.kept == 0) strokes.erase(stroke);
    return inverse;
}

Operation WorldDocument::change(const operations::Replace& operation) {
    const DocumentContents& next = operation.contents;
    const terrain::Edits& edits = RecipeAccess::editsOf(next.open.world.recipe);
    if (next.features.size() != edits.features->size() || dabsIn(next.strokes) != edits.dabs.size())
        throw InputError{"the ids of a world's edits do not match its edits"};
    for (const EditId id : next.features) noteId(id);
    for (const Stroke& stroke : next.strokes) noteId(stroke.id);
    return operations::Replace{std::exchange(contents_, next)};
}

}  // namespace ridgeline::game
