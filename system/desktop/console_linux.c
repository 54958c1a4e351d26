#include "system/desktop/console.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

// The next file opened would take a closed stream's number, and with it all that is printed. This
// takes it first, the wrong way round, so that using the stream still fails.
static void plug_closed_streams(void) {
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        if (fcntl(standard, F_GETFD) < 0)
            open("/dev/null", standard == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool console_start(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
    (void)argc, (void)argv;
    plug_closed_streams();
    signal(SIGXFSZ, SIG_IGN);
    return true;
}

void console_dismiss(void) {
}
