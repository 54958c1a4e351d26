// What the program arranges for the terminal that it was started from.
#pragma once

#include <stdbool.h>

// main calls it first. From then on a write that fails returns its cause, and ends no process. On
// Windows it also makes the arguments UTF-8 and the standard streams binary, and has the console
// understand UTF-8 and escape sequences until the program ends. False if memory has run out.
bool console_start(int *argc, char ***argv);

// Closes a console that the system opened for this program alone, as after a double click.
void console_dismiss(void);
