// A bounded, thread-safe cache keyed by cell.
#pragma once

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/assert.hpp"
#include "core/cell.hpp"

namespace ridgeline {

/// What to do about a value that another thread is making.
enum class IfBusy : std::uint8_t { wait, skip };

/// Multiplies the capacity of every cache that is made afterwards. The default suits work that sweeps a wide area and
/// comes back to it row after row. A program that follows one moving eye saves memory by setting `streamingCacheScale`.
inline std::atomic<double> cacheScale = 2;
inline constexpr double streamingCacheScale = 1.4;

/// Remembers what a pure function gave for recent cells, and drops the least recently used. It is thread-safe.
template <class Value>
class Cache {
public:
    explicit Cache(std::size_t capacity)
        : capacity_(static_cast<std::size_t>(std::ceil(static_cast<double>(capacity) * cacheScale))) {
        RIDGELINE_ASSERT(capacity > 0);
    }

    /// Null if it is not held.
    [[nodiscard]] std::shared_ptr<const Value> find(Cell cell) const {
        const std::scoped_lock lock{mutex_};
        const std::shared_ptr<const Value>* found = lookUp(cell);
        return found != nullptr ? *found : nullptr;
    }

    /// Asking does not count as a use.
    [[nodiscard]] bool holds(Cell cell) const {
        const std::scoped_lock lock{mutex_};
        return index_.contains(cell);
    }

    // NOLINTBEGIN(misc-no-recursion): a value may be made from those of another cache
    /// `make` gives a value or a shared pointer to one. It runs unlocked, so two threads may both make the same.
    template <class Make>
    std::shared_ptr<const Value> get(Cell cell, const Make& make) const {
        {
            const std::scoped_lock lock{mutex_};
            if (const std::shared_ptr<const Value>* found = lookUp(cell)) return *found;
        }
        std::shared_ptr<const Value> made;
        if constexpr (std::is_same_v<decltype(make()), std::shared_ptr<const Value>>) {
            made = make();
        } else {
            made = std::make_shared<const Value>(make());
        }
        const std::scoped_lock lock{mutex_};
        ++misses_;
        return remember(cell, std::move(made));
    }

    /// Like `get`, for values that are costly to make. If another thread is making this one, the caller waits for it,
    /// or gets null with IfBusy::skip. `make` must not use this cache.
    template <class Make>
    std::shared_ptr<const Value> getOnce(Cell cell, const Make& make, IfBusy ifBusy = IfBusy::wait) const {
        std::unique_lock lock{mutex_};
        if (ifBusy == IfBusy::skip && making_.contains(cell)) return nullptr;
        made_.wait(lock, [&] { return !making_.contains(cell); });
        if (const std::shared_ptr<const Value>* found = lookUp(cell)) return *found;
        making_.insert(cell);
        lock.unlock();
        // A scope guard, which releases the cell and wakes those waiting even if `make` throws.
        const auto release = [&](const Cache* /*self*/) {
            const std::scoped_lock relock{mutex_};
            making_.erase(cell);
            made_.notify_all();
        };
        const std::unique_ptr<const Cache, decltype(release)> claim{this, release};
        return get(cell, make);
    }
    // NOLINTEND(misc-no-recursion)

    [[nodiscard]] std::size_t size() const {
        const std::scoped_lock lock{mutex_};
        return entries_.size();
    }

    /// How many values have had to be made.
    [[nodiscard]] std::size_t misses() const {
        const std::scoped_lock lock{mutex_};
        return misses_;
    }

private:
    using Entries = std::list<std::pair<Cell, std::shared_ptr<const Value>>>;

    /// Null if the cell is not held. It returns a pointer to the entry, because a held value may itself be null.
    const std::shared_ptr<const Value>* lookUp(Cell cell) const {
        const auto found = index_.find(cell);
        if (found == index_.end()) return nullptr;
        entries_.splice(entries_.begin(), entries_, found->second);
        return &found->second->second;
    }

    const std::shared_ptr<const Value>& remember(Cell cell, std::shared_ptr<const Value> value) const {
        if (const std::shared_ptr<const Value>* found = lookUp(cell)) return *found;
        if (entries_.size() == capacity_) {
            index_.erase(entries_.back().first);
            entries_.pop_back();
        }
        entries_.emplace_front(cell, std::move(value));
        index_.emplace(cell, entries_.begin());
        return entries_.front().second;
    }

    std::size_t capacity_;
    mutable std::mutex mutex_;
    mutable std::condition_variable made_;
    mutable std::unordered_set<Cell, CellHash> making_;
    mutable Entries entries_;  ///< The most recently used is first.
    mutable std::unordered_map<Cell, typename Entries::iterator, CellHash> index_;
    mutable std::size_t misses_ = 0;
};

/// Collects `count` values from `get(index, IfBusy)`. Threads that want the same values share the work: a thread that
/// finds one being made continues from the other end of the list, and waits only when nothing else is left.
template <class Value, class Get>
// NOLINTNEXTLINE(misc-no-recursion): a value may be made from others
std::vector<std::shared_ptr<const Value>> getTogether(std::size_t count, const Get& get) {
    std::vector<std::shared_ptr<const Value>> values(count);
    bool backward = false;
    for (std::size_t first = 0, end = count; first < end;) {
        const std::size_t index = backward ? --end : first++;
        values[index] = get(index, IfBusy::skip);
        if (!values[index]) backward = !backward;
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (!values[index]) values[index] = get(index, IfBusy::wait);
    }
    return values;
}

}  // namespace ridgeline
