#include "core/cache.hpp"

#include <latch>
#include <thread>
#include <tuple>

#include "support/catch.hpp"

using namespace ridgeline;

TEST_CASE("a cache keeps what is in use, even a null, and drops the rest") {
    const Cache<int> cache{2};
    const auto none = [] { return std::shared_ptr<const int>{}; };
    CHECK(cache.get({-1, 0}, none) == nullptr);
    for (int i = 0; i < 10; ++i) {
        CHECK(*cache.get({i, 0}, [&] { return i; }) == i);
        CHECK(cache.get({-1, 0}, none) == nullptr);
    }
    CHECK(cache.misses() == 11);
    CHECK(cache.size() == static_cast<std::size_t>(2 * cacheScale));
    CHECK(cache.find({0, 0}) == nullptr);
    CHECK(*cache.find({9, 0}) == 9);
}

TEST_CASE("a thread that meets another making a value makes the others meanwhile, and each is made once") {
    constexpr std::size_t count = 8;
    const Cache<std::size_t> cache{count};
    std::latch begun{1};
    std::latch othersMade{count - 1};
    const auto get = [&](std::size_t index, IfBusy ifBusy) {
        const auto make = [&] {
            if (index == 0) {
                begun.count_down();
                othersMade.wait();
            } else {
                othersMade.count_down();
            }
            return index;
        };
        return cache.getOnce({static_cast<std::int64_t>(index), 0}, make, ifBusy);
    };
    std::thread first{[&] { std::ignore = get(0, IfBusy::wait); }};
    begun.wait();
    const std::vector<std::shared_ptr<const std::size_t>> values = getTogether<std::size_t>(count, get);
    first.join();
    for (std::size_t index = 0; index < count; ++index) CHECK(*values[index] == index);
    CHECK(cache.misses() == count);
}
