// A value that is made when it is first wanted.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace ridgeline {

/// It is thread-safe: other threads wait for the one that is making it. If `make` throws, the next call tries again,
/// which std::call_once cannot be trusted to do on every system.
template <class Value>
class Lazy {
public:
    template <class Make>
    const Value& get(const Make& make) const {
        if (!made_.load(std::memory_order_acquire)) {
            const std::scoped_lock lock{mutex_};
            if (!value_) value_.emplace(make());
            made_.store(true, std::memory_order_release);
        }
        return *value_;  // NOLINT(bugprone-unchecked-optional-access)
    }

private:
    mutable std::mutex mutex_;
    mutable std::atomic<bool> made_ = false;
    mutable std::optional<Value> value_;
};

}  // namespace ridgeline
