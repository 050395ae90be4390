#include "gps/code_pages.hpp"

#ifdef _WIN32
#include <libxml/encoding.h>
#include <windows.h>

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>
#endif

namespace ridgeline::gps {

#ifdef _WIN32

namespace {

/// Converts as much as is sure to fit, and sets both lengths to what was used. A byte becomes at most three.
template <UINT CodePage>
int toUtf8(unsigned char* out, int* outLength, const unsigned char* in, int* inLength) {
    *inLength = std::min(*inLength, *outLength / 3);
    std::wstring wide(static_cast<std::size_t>(*inLength), 0);
    MultiByteToWideChar(CodePage, 0, reinterpret_cast<const char*>(in), *inLength, wide.data(), *inLength);
    *outLength = WideCharToMultiByte(CP_UTF8, 0, wide.data(), *inLength, reinterpret_cast<char*>(out), *outLength,
                                     nullptr, nullptr);
    return *outLength;
}

template <UINT... Offsets>
void registerFrom1250(std::integer_sequence<UINT, Offsets...> /*offsets*/) {
    (xmlNewCharEncodingHandler(("windows-" + std::to_string(1250 + Offsets)).c_str(), toUtf8<1250 + Offsets>, nullptr),
     ...);
}

}  // namespace

void registerCodePages() {
    static std::once_flag once;
    std::call_once(once, [] { registerFrom1250(std::make_integer_sequence<UINT, 9>{}); });
}

#else

void registerCodePages() {}

#endif

}  // namespace ridgeline::gps
