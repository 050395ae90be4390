#include "platform/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <cstdio>
#include <filesystem>

namespace ridgeline::platform {

#ifdef _WIN32

namespace {

bool leadsSomewhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

/// Whether standard error leads nowhere.
bool& isUnseen() {
    static bool unseen = false;
    return unseen;
}

}  // namespace

void joinConsole() {
    // A stream that was redirected stays so.
    const bool hasInput = leadsSomewhere(STD_INPUT_HANDLE);
    const bool hasOutput = leadsSomewhere(STD_OUTPUT_HANDLE);
    const bool hasErrors = leadsSomewhere(STD_ERROR_HANDLE);
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (!hasInput) std::freopen(hasConsole ? "CONIN$" : "NUL", "r", stdin);
    if (!hasOutput) std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stdout);
    if (!hasErrors) std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stderr);
    isUnseen() = !hasErrors && !hasConsole;
    _setmode(_fileno(stdin), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

bool errorsGoToTerminal() { return !isUnseen() && _isatty(_fileno(stderr)) != 0; }

void showUnseenError(const std::string& message) {
    // A path is the standard library's way from UTF-8 to UTF-16.
    const std::filesystem::path wide{std::u8string{message.begin(), message.end()}};
    if (isUnseen()) MessageBoxW(nullptr, wide.c_str(), L"Ridgeline", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

#else

void joinConsole() {}

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

void showUnseenError(const std::string& /*message*/) {}

#endif

}  // namespace ridgeline::platform
