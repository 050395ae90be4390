#include "app/seed_finder.hpp"

#include <fmt/format.h>

namespace ridgeline::app {

void SeedFinder::start(const world::World& world, const search::Query& query) {
    stop();
    search_ = std::make_shared<Search>();
    search_->status = {.done = jobs::WorkDone{}, .world = world, .centre = query.circle.centre};
    job_ = scheduler_->submit({jobs::Urgency::batch}, [search = search_, scheduler = scheduler_, world, query] {
        const auto progress = [&](double done) {
            const std::scoped_lock lock{search->mutex};
            if (search->cancelled) throw std::runtime_error{"Stopped"};
            search->status.done.value().share = done;
        };
        const auto found = [&](search::Find find) {
            const std::scoped_lock lock{search->mutex};
            search->status.finds.push_back(std::make_shared<const search::Find>(std::move(find)));
        };
        std::string ending;
        try {
            const jobs::JobContext context{scheduler, progress, jobs::Urgency::batch, &search->cancelled};
            ending = fmt::format("{} seeds were tried", search::findSeeds(world.recipe, query, context, found));
        } catch (const std::exception& failure) {
            ending = search->cancelled ? "Stopped" : failure.what();
        }
        const std::scoped_lock lock{search->mutex};
        search->status.done.reset();
        search->status.ending = ending;
    });
}

void SeedFinder::stop() { search_->cancelled.cancel(); }

ui::SearchStatus SeedFinder::status() const {
    const std::scoped_lock lock{search_->mutex};
    return search_->status;
}

}  // namespace ridgeline::app
