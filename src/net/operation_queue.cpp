#include "net/operation_queue.hpp"

namespace ridgeline::net {
namespace {

using namespace game::operations;

template <class Kind>
Kind* lastIf(std::deque<game::Operation>& queue) {
    return queue.empty() ? nullptr : std::get_if<Kind>(&queue.back());
}

void enqueueDabs(const AddDabs& stroke, std::deque<game::Operation>& queue) {
    constexpr std::size_t mostInOne = 100;
    for (const Dab& dab : stroke.dabs) {
        const AddDabs* last = lastIf<AddDabs>(queue);
        if (last == nullptr || last->id != stroke.id || last->dabs.size() == mostInOne)
            queue.emplace_back(AddDabs{stroke.id, {}, stroke.before});
        std::get<AddDabs>(queue.back()).dabs.push_back(dab);
    }
}

}  // namespace

void enqueue(const game::Operation& operation, std::deque<game::Operation>& queue) {
    const auto* slider = std::get_if<SetParameter>(&operation);
    const auto* feature = std::get_if<PutFeature>(&operation);
    SetParameter* lastSlider = lastIf<SetParameter>(queue);
    PutFeature* lastFeature = lastIf<PutFeature>(queue);
    if (const auto* stroke = std::get_if<AddDabs>(&operation)) {
        enqueueDabs(*stroke, queue);
    } else if (slider != nullptr && lastSlider != nullptr && slider->key == lastSlider->key) {
        lastSlider->value = slider->value;
    } else if (feature != nullptr && lastFeature != nullptr && feature->id == lastFeature->id) {
        lastFeature->feature = feature->feature;
    } else {
        queue.push_back(operation);
    }
}

}  // namespace ridgeline::net
