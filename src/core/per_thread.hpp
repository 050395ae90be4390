// Thread-local values that have destructors.
#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" void* __dso_handle;
#endif

namespace ridgeline {

/// This thread's own T, which lasts until the thread ends. Each `Name`, which may be any type, has a separate one.
///
/// Use it in place of `thread_local` for a type with a destructor. MinGW's g++ frees such a variable's memory before it
/// runs the destructor (GCC's bug 83562), so there the value is kept on the heap.
template <class T, class Name = T>
T& perThread() {
#ifdef __MINGW32__
    thread_local T* const value = [] {
        T* const made = new T{};
        abi::__cxa_thread_atexit([](void* own) { delete static_cast<T*>(own); }, made, &__dso_handle);
        return made;
    }();
    return *value;
#else
    thread_local T value{};
    return value;
#endif
}

}  // namespace ridgeline
