#include "terrain/recipe/edits.hpp"

#include <algorithm>
#include <bit>

#include "core/hash.hpp"
#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::terrain {
namespace {

/// Mixes `values` into a running hash. Adding 0.0 makes -0 hash as 0.
std::uint64_t digestWith(std::uint64_t digest, std::initializer_list<double> values) {
    for (const double value : values) digest = mixBits(digest ^ std::bit_cast<std::uint64_t>(value + 0.0));
    return digest;
}

void widen(std::optional<Box>& box, const Box& more) { box = box.value_or(more).joined(more); }

}  // namespace

void DabList::append(std::span<const Dab> dabs) {
    while (!dabs.empty()) {
        std::uint64_t running = digest(size_);
        DabBlock block{
            .bounds = boundsOf(dabs.front()), .mountainDigest = mountainDigest(), .mountainCount = mountainCount()};
        // Other lists may share the last block, so a partly filled one is copied before it is added to.
        if (size_ % blockDabs != 0) {
            block = *blocks_.back();
            blocks_.pop_back();
        }
        const std::size_t taken = std::min(dabs.size(), blockDabs - block.dabs.size());
        for (const Dab& dab : dabs.first(taken)) {
            running = digestWith(running, {static_cast<double>(dab.brush), dab.x, dab.z, dab.radius, dab.strength,
                                           dab.height, dab.slopeX, dab.slopeZ});
            block.dabs.push_back(dab);
            block.digests.push_back(running);
            block.bounds = block.bounds.joined(boundsOf(dab));
            if (dab.brush != Brush::mountain) continue;
            block.mountainDigest = digestWith(block.mountainDigest, {dab.x, dab.z, dab.radius, dab.strength});
            ++block.mountainCount;
        }
        widen(bounds_, block.bounds);
        blocks_.push_back(std::make_shared<const DabBlock>(std::move(block)));
        size_ += taken;
        dabs = dabs.subspan(taken);
    }
}

void DabList::truncate(std::size_t count) {
    if (count >= size_) return;
    const std::shared_ptr<const DabBlock> cut = blocks_[count / blockDabs];
    blocks_.resize(count / blockDabs);
    size_ = blocks_.size() * blockDabs;
    bounds_.reset();
    for (const std::shared_ptr<const DabBlock>& block : blocks_) widen(bounds_, block->bounds);
    append(std::span{cut->dabs}.first(count % blockDabs));
}

std::size_t DabList::nextTouching(const Box& box, std::size_t from) const {
    for (std::size_t index = from; index < size_;) {
        if (!blocks_[index / blockDabs]->bounds.overlaps(box)) {
            index = (index / blockDabs + 1) * blockDabs;
        } else if (boundsOf((*this)[index]).overlaps(box)) {
            return index;
        } else {
            ++index;
        }
    }
    return size_;
}

std::vector<Dab> DabList::mountainDabs() const {
    std::vector<Dab> found;
    for (const std::shared_ptr<const DabBlock>& block : blocks_) {
        if (block->mountainCount > found.size())
            std::ranges::copy_if(block->dabs, std::back_inserter(found),
                                 [](const Dab& dab) { return dab.brush == Brush::mountain; });
    }
    return found;
}

std::optional<Box> DabList::differenceFrom(const DabList& other) const {
    std::size_t shared = std::min(size_, other.size_);
    while (digest(shared) != other.digest(shared)) --shared;
    std::optional<Box> box;
    for (const DabList* list : {this, &other}) {
        for (std::size_t i = shared; i < list->size_; ++i) widen(box, boundsOf((*list)[i]));
    }
    return box;
}

void Edits::addDabs(std::span<const Dab> more) {
    if (dabs.size() + more.size() > mostDabs)
        throw InputError{"a world holds at most " + std::to_string(mostDabs) + " dabs of a brush"};
    if (dabs.mountainCount() + static_cast<std::size_t>(std::ranges::count(more, Brush::mountain, &Dab::brush)) >
        mostMountainDabs)
        throw InputError{"a world holds at most " + std::to_string(mostMountainDabs) + " dabs of the mountain brush"};
    // Zero the fields that a brush does not use, so that files need not store them.
    std::vector<Dab> kept{more.begin(), more.end()};
    for (Dab& dab : kept) {
        requireValid(dab);
        if (dab.brush != Brush::smooth) dab.slopeX = dab.slopeZ = 0;
        if (dab.brush != Brush::smooth && dab.brush != Brush::flatten) dab.height = 0;
    }
    dabs.append(kept);
}

void Edits::setFeatures(std::vector<Feature> all) {
    // Hashed in place of a radius or height that was not given. No valid one is this large.
    constexpr double leftOut = 1e300;
    featureDigest = 0;
    for (const Feature& feature : all) {
        featureDigest = digestWith(featureDigest, {static_cast<double>(feature.kind), feature.radius.value_or(leftOut),
                                                   feature.height.value_or(leftOut)});
        for (const FeaturePoint& point : feature.points) featureDigest = digestWith(featureDigest, {point.x, point.z});
        // These count only where they are given, since saves hold the digests of features that have none.
        if (feature.profile) featureDigest = digestWith(featureDigest, {static_cast<double>(*feature.profile)});
        for (const double height : feature.heights) featureDigest = digestWith(featureDigest, {height});
        if (feature.route) featureDigest = hashOf(featureDigest, "route");
        if (!feature.name.empty()) featureDigest = hashOf(featureDigest, feature.name);
    }
    features = std::make_shared<const std::vector<Feature>>(std::move(all));
}

}  // namespace ridgeline::terrain
