// Where the program's text goes. On Windows the game has no console of its own, so that a double click opens none.
#pragma once

#include <string>

namespace ridgeline::platform {

/// On Windows, joins the console of the terminal that started the program, if there is one, and makes it UTF-8. It also
/// makes standard input binary. Elsewhere it does nothing. Call it before anything is read or printed.
void joinConsole();

[[nodiscard]] bool errorsGoToTerminal();

/// On Windows, shows the error in a message box if standard error leads nowhere, and waits until that is closed.
void showUnseenError(const std::string& message);

}  // namespace ridgeline::platform
