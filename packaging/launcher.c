// ridgeline.com, which a Windows terminal finds before ridgeline.exe. A terminal does not wait for a program that has
// no console, such as the game. It does wait for this one, which runs the game with its own arguments and streams.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

// The game shares the console, and decides what Ctrl+C does.
static BOOL WINAPI ignoreInterrupt(DWORD event) { return event == CTRL_C_EVENT; }

int main(void) {
    static wchar_t game[32768];
    const DWORD length = GetModuleFileNameW(NULL, game, sizeof game / sizeof *game);
    wcscpy(game + length - wcslen(L"com"), L"exe");
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    SetConsoleCtrlHandler(ignoreInterrupt, TRUE);
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) {
        fputs("ridgeline: cannot start ridgeline.exe, which must be beside this program\n", stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return (int)status;
}
