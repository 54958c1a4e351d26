#include "tests/app/desk.h"

#include "base/files.h"
#include "tests/app/blind.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Xlib's own headers clash with the game's names, so the little that is needed is declared here.
enum { XA_RESOURCE_MANAGER = 23, XA_STRING = 31 };
typedef struct XDisplay XDisplay;
XDisplay *glfwGetX11Display(void);
unsigned long glfwGetX11Window(GLFWwindow *window);
XDisplay *XOpenDisplay(const char *name);
int XCloseDisplay(XDisplay *display);
int XSync(XDisplay *display, int discard);
unsigned long XDefaultRootWindow(XDisplay *display);
int XChangeProperty(XDisplay *display, unsigned long window, unsigned long property,
                    unsigned long type, int format, int mode, const unsigned char *data, int count);

enum { SMALL_WIDTH = 624, SMALL_HEIGHT = 360, PATIENCE_SECONDS = 240, MOST_OUTPUT = 1 << 16 };

int desk_server_start(void **state) {
    int ends[2];
    if (pipe(ends)) return -1;
    pid_t *server = NEW(pid_t, 1);
    *server = fork();
    if (!*server) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", "2200x1300x24", "-nolisten",
               "tcp", "-noreset", NULL);
        perror("Xvfb");
        _exit(1);
    }
    close(ends[1]);
    char display[16] = ":";
    FILE *said = fdopen(ends[0], "r");
    bool ready = fgets(display + 1, sizeof display - 1, said);
    fclose(said);
    display[strcspn(display, "\n")] = 0;
    setenv("DISPLAY", display, 1);
    setenv("XDG_SESSION_TYPE", "x11", 1); // or GLFW would choose the desktop's Wayland
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // SDL would have libdbus start a session bus for this display, which leaks where it cannot.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    Arena arena = {0};
    setenv("PATH", arena_printf(&arena, SOURCE_DIR "/tests/shims/path:%s", getenv("PATH")), 1);
    arena_free(&arena);
    *state = server;
    return ready ? 0 : -1;
}

int desk_server_stop(void **state) {
    pid_t *server = *state;
    kill(*server, SIGTERM);
    waitpid(*server, NULL, 0);
    free(server);
    return 0;
}

int desk_set_up(void **state) {
    Desk *desk = NEW(Desk, 1);
    desk->home = mkdtemp(arena_printf(&desk->arena, "%s/desk-XXXXXX", BINARY_DIR));
    setenv("XDG_CONFIG_HOME", desk_path(desk, "config"), 1);
    setenv("XDG_DATA_HOME", desk_path(desk, "data"), 1);
    setenv("XDG_STATE_HOME", desk_path(desk, "state"), 1);
    *state = desk;
    return 0;
}

int desk_tear_down(void **state) {
    Desk *desk = *state;
    if (desk->app) desk_quit(desk);
    int status;
    desk_shell(desk, &status, arena_printf(&desk->arena, "rm -r '%s'", desk->home));
    arena_free(&desk->arena);
    free(desk);
    return status;
}

void desk_set_dpi(int dpi) {
    char resources[32];
    int length = snprintf(resources, sizeof resources, "Xft.dpi:\t%d\n", dpi);
    XDisplay *display = XOpenDisplay(NULL);
    assert_non_null(display);
    XChangeProperty(display, XDefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8, 0,
                    (const unsigned char *)resources, length);
    XCloseDisplay(display);
}

unsigned long desk_window(const Desk *desk) {
    return glfwGetX11Window(desk->app->window.handle);
}

void desk_launch(Desk *desk, int width, int height) {
    static const char *const folders[] = {SOURCE_DIR "/data"};
    Errors errors = {0};
    desk->app = app_create((AppOptions){.folders = folders,
                                        .folder_count = 1,
                                        .threads = 2,
                                        .width = width ? width : SMALL_WIDTH,
                                        .height = height ? height : SMALL_HEIGHT},
                           &errors);
    if (!desk->app) fail_msg("%s", errors.messages.items[0]);
    desk_do(desk, "windowmove %lu 0 0 windowfocus %lu mousemove 3 3 mousemove 2 2",
            desk_window(desk), desk_window(desk));
}

void desk_quit(Desk *desk) {
    Errors errors = {0};
    bool clean = app_destroy(desk->app, &errors);
    desk->app = NULL;
    if (!clean) fail_msg("%s", errors.messages.items[0]);
}

const char *desk_shell(Desk *desk, int *status, const char *command) {
    FILE *output = popen(command, "r");
    char *text = arena_alloc(&desk->arena, MOST_OUTPUT, 1);
    text[fread(text, 1, MOST_OUTPUT - 1, output)] = 0;
    int result = pclose(output);
    *status = WEXITSTATUS(result);
    return text;
}

void desk_do(Desk *desk, const char *format, ...) {
    char command[1024] = "xdotool ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);
    assert_int_equal(system(command), 0);
    XSync(glfwGetX11Display(), false);
    app_frame(desk->app);
}

void desk_press(Desk *desk, const char *name) {
    Rect box;
    desk_await(desk, ui_find(&desk->app->ui, name, &box));
    Vec2 pixel =
        glms_vec2_scale(rect_center(box), (float)desk->app->window.width / desk->app->ui.screen.w);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mouseup 1", pixel.x, pixel.y);
}

Vec2 desk_pixel(Desk *desk, float x, float y) {
    const Place *place = desk_place(desk);
    Camera camera = rig_camera(&place->rig, place->assets);
    Vec2 size = {{(float)desk->app->window.width, (float)desk->app->window.height}}, pixel;
    assert_true(camera_project(&camera, size,
                               v3(x, y, fmaxf(assets_ground(place->assets, x, y), -1)), &pixel));
    return pixel;
}

void desk_click(Desk *desk, int button, float x, float y) {
    Vec2 pixel = desk_pixel(desk, x, y);
    desk_do(desk, "mousemove %.0f %.0f mousedown %d mouseup %d", pixel.x, pixel.y, button, button);
}

void desk_drag(Desk *desk, float from_x, float from_y, float to_x, float to_y) {
    Vec2 from = desk_pixel(desk, from_x, from_y), to = desk_pixel(desk, to_x, to_y);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f mouseup 1", from.x, from.y,
            to.x, to.y);
}

void desk_assert_click_lands(Desk *desk, float x, float y) {
    const Placeds *placed = &desk_place(desk)->layout->plan.placed;
    int before = placed->count;
    desk_click(desk, 1, x, y);
    assert_int_equal(placed->count, before + 1);
    assert_near(placed->items[before].at.x, x, 0.1);
    assert_near(placed->items[before].at.y, y, 0.15);
    desk_press(desk, "Undo");
    assert_int_equal(placed->count, before);
}

void desk_drop(Desk *desk, const char *path) {
    GLFWwindow *window = desk->app->window.handle;
    GLFWdropfun on_drop = glfwSetDropCallback(window, NULL);
    glfwSetDropCallback(window, on_drop);
    on_drop(window, 1, &path);
    app_frame(desk->app);
}

void desk_wait_a_frame(Desk *desk, double began, const char *condition, int line) {
    if (glfwGetTime() > began + PATIENCE_SECONDS)
        fail_msg("line %d waited in vain on the %s screen for %s. %s", line,
                 app_top(desk->app)->name, condition, desk_errors(desk));
    app_frame(desk->app);
}

void desk_look(Desk *desk, Picture *picture) {
    blind_lift();
    app_frame(desk->app);
    picture_read(picture, desk->app->window.width, desk->app->window.height);
}

bool desk_shows(const Desk *desk, const char *screen) {
    return !strcmp(app_top(desk->app)->name, screen);
}

Place *desk_place(const Desk *desk) {
    assert_string_equal(app_top(desk->app)->name, "place");
    return (Place *)app_top(desk->app);
}

Watch *desk_watch(const Desk *desk) {
    assert_string_equal(app_top(desk->app)->name, "watch");
    return (Watch *)app_top(desk->app);
}

int desk_tick(const Desk *desk) {
    const Snapshot *snapshot = desk_watch(desk)->show.moment.to;
    return snapshot ? snapshot->tick : -1;
}

const char *desk_errors(Desk *desk) {
    const Notices *notices = &desk->app->notices;
    const char *text = notices->errors.messages.count ? notices->heading : "";
    for (int i = 0; i < notices->errors.messages.count; i++)
        text = arena_printf(&desk->arena, "%s\n%s", text, notices->errors.messages.items[i]);
    return text;
}

const char *desk_path(Desk *desk, const char *name) {
    return arena_printf(&desk->arena, "%s/%s", desk->home, name);
}

const char *desk_write(Desk *desk, const char *name, const char *text) {
    const char *path = desk_path(desk, name);
    Errors errors = {0};
    assert_true(folders_prepare(path, &errors) && file_write(path, text, strlen(text), &errors));
    return path;
}

const char *desk_read(Desk *desk, const char *path) {
    Errors errors = {0};
    size_t size;
    const char *text = file_read(path, 64, &size, &desk->arena, &errors);
    if (!text) fail_msg("%s", errors.messages.items[0]);
    return text;
}

const char *desk_only_file(Desk *desk, const char *folder) {
    Errors errors = {0};
    const char **names = folder_list(folder, &desk->arena, &errors);
    if (!names[0]) return NULL;
    assert_null(names[1]);
    return arena_printf(&desk->arena, "%s/%s", folder, names[0]);
}

void desk_assert_saved_hash(Desk *desk, const char *options, uint64_t hash) {
    const char *file = desk_only_file(desk, desk->app->folders.battles);
    assert_non_null(file);
    int status;
    const char *said = desk_shell(
        desk, &status,
        arena_printf(&desk->arena, BINARY_DIR "/fracas run '%s' --json %s", file, options));
    assert_int_equal(status, 0);
    assert_contains(said, arena_printf(&desk->arena, "%016" PRIx64, hash));
}
