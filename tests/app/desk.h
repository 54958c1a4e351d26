// The real game in a real window on a private X server, worked by xdotool as a player would.
// The game runs in the test's own process, so a test can wait on what it shows.
#pragma once

#include "app/app.h"
#include "app/place/screen.h"
#include "app/watch/screen.h"
#include "tests/support/scratch.h"

#include <string.h>

typedef struct Desk {
    App *app;
    const char *home; // stands for the player's; every XDG folder is in it
    Arena arena;
} Desk;

// cmocka fixtures. A group gets an X server, and each test a Desk with an empty home.
int desk_server_start(void **state);
int desk_server_stop(void **state);
int desk_set_up(void **state);
int desk_tear_down(void **state);

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_set_up, desk_tear_down)

// Opens the game in a window of this many points, or a small one for zeros.
void desk_launch(Desk *desk, int width, int height);
void desk_quit(Desk *desk);

// The window as xdotool knows it.
unsigned long desk_window(const Desk *desk);

// Sets the desktop's dots per inch, before the first launch of a process.
void desk_set_dpi(int dpi);

// Runs xdotool, and a frame that has seen all that it did.
void desk_do(Desk *desk, const char *format, ...) PRINTF_LIKE(2, 3);

// Clicks the widget with this name.
void desk_press(Desk *desk, const char *name);

// The pixel at which a place on the ground of the placing screen is seen.
Vec2 desk_pixel(Desk *desk, float x, float y);

// These act at places on that ground. Button 1 is the left, 3 the right.
void desk_click(Desk *desk, int button, float x, float y);
void desk_drag(Desk *desk, float from_x, float from_y, float to_x, float to_y);

// Checks that a click puts a unit at a place, and that the Undo button takes it away.
void desk_assert_click_lands(Desk *desk, float x, float y);

// Drops a file on the window, through the window's own callback.
void desk_drop(Desk *desk, const char *path);

// Runs frames until a condition holds, and fails the test if it never does.
#define desk_await(desk, condition)                                                                \
    for (double began = glfwGetTime(); !(condition);)                                              \
    desk_wait_a_frame(desk, began, #condition, __LINE__)
void desk_wait_a_frame(Desk *desk, double began, const char *condition, int line);

// Runs a frame, and reads what the window then shows.
void desk_look(Desk *desk, Picture *picture);

bool desk_shows(const Desk *desk, const char *screen);

// The top screen, which must be of that kind.
Place *desk_place(const Desk *desk);
Watch *desk_watch(const Desk *desk);

// The tick on the watching screen; -1 before the first.
int desk_tick(const Desk *desk);

// The errors on screen, joined; "" if there are none.
const char *desk_errors(Desk *desk);

// A path in the home folder, a file written there, and the text of any file.
const char *desk_path(Desk *desk, const char *name);
const char *desk_write(Desk *desk, const char *name, const char *text);
const char *desk_read(Desk *desk, const char *path);

// The path of the only file in a folder; NULL if it is empty.
const char *desk_only_file(Desk *desk, const char *folder);

// Checks that `fracas run`, with these options, gives a hash for the only battle that is saved.
void desk_assert_saved_hash(Desk *desk, const char *options, uint64_t hash);

// Runs a shell command and returns what it prints. `status` gets its exit status.
const char *desk_shell(Desk *desk, int *status, const char *command);
