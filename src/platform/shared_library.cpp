#include "platform/shared_library.hpp"

#include <stdexcept>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace ridgeline::platform {

SharedLibrary::SharedLibrary(const std::filesystem::path& file) {
    for (const std::filesystem::path& tried : {file, file.filename()}) {
#ifdef _WIN32
        // The flag has Windows look beside the library for those that it needs.
        handle_ = LoadLibraryExW(std::filesystem::path{tried}.make_preferred().c_str(), nullptr,
                                 tried.is_absolute() ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
#else
        handle_ = dlopen(tried.c_str(), RTLD_LAZY | RTLD_LOCAL);
#endif
        if (handle_ != nullptr) return;
    }
    throw std::runtime_error{"cannot load " + file.filename().string() +
                             "; it is not installed, or there is too little memory"};
}

void* SharedLibrary::symbol(const char* name) const {
#ifdef _WIN32
    void* found = reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name));
#else
    void* found = dlsym(handle_, name);
#endif
    if (found == nullptr) throw std::runtime_error{std::string{"a shared library has no "} + name};
    return found;
}

void pinOwnLibrary() {
#ifdef _WIN32
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<LPCWSTR>(&pinOwnLibrary), &module);
#endif
}

std::filesystem::path programFolder() {
#ifdef _WIN32
    std::wstring file(32768, 0);
    file.resize(GetModuleFileNameW(nullptr, file.data(), static_cast<DWORD>(file.size())));
    return std::filesystem::path{file}.parent_path();
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
#endif
}

}  // namespace ridgeline::platform
