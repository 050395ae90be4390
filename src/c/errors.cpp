// The C API's last error.
#include <array>
#include <cstdio>

#include "c/boundary.hpp"

namespace {

// Of a fixed size, since the error may be that there is no memory.
thread_local std::array<char, 2048> lastError{};
thread_local bool lastErrorWasInput = false;

void record(const char* message, bool wasInput) {
    std::snprintf(lastError.data(), lastError.size(), "%s", message);
    lastErrorWasInput = wasInput;
}

}  // namespace

void ridgeline::c::recordError() noexcept {
    try {
        throw;
    } catch (const InputError& error) {
        record(error.what(), true);
    } catch (const std::bad_alloc&) {
        record("there is not enough memory", false);
    } catch (const std::exception& error) {
        record(error.what(), false);
    } catch (...) {
        record("an unknown error", false);
    }
}

int32_t rl_api_version() { return RL_API_VERSION; }
const char* rl_last_error() { return lastError.data(); }
int32_t rl_last_error_was_input() { return lastErrorWasInput ? 1 : 0; }
