// What every screen shares: a window, the data, and the stack of screens.
#pragma once

#include "app/audio/sound.h"
#include "app/shell/capture.h"
#include "app/shell/content.h"
#include "app/shell/folders.h"
#include "app/shell/window.h"
#include "app/ui/keys.h"
#include "app/ui/notices.h"
#include "render/renderer.h"

typedef struct App App;

// The first member of a screen's own struct.
typedef struct Screen Screen;
struct Screen {
    const char *name;
    // Draws the widgets and acts on `app->ui.input`. It runs after every input event with
    // `app->elapsed` at 0, then once more before each frame with the time that has passed.
    void (*update)(Screen *screen, App *app);
    // Begins and fills `app->list`, which is drawn under the widgets. A screen without one is a
    // dialog: the screen below stays in sight, with no input and no time passing.
    void (*draw)(Screen *screen, App *app);
    // Optional. Releases what the screen holds; the app frees the struct itself.
    void (*release)(Screen *screen, App *app);
    // Optional. False, after asking the player, if quitting now would lose their work.
    bool (*may_quit)(Screen *screen, App *app);
    // Optional. Stands in for closing it from the menu. No file can be dropped on such a screen.
    void (*leave)(Screen *screen, App *app);
    // Optional. Whether a scene does without an action for now, so that its key is not offered.
    bool (*lacks)(const Screen *screen, Action action);
    bool relentless; // its time passes under a dialog too
    bool closed;
};

typedef void Sequel(void *context, App *app);

// Who has what at one screen. It is kept from round to round.
typedef struct Seating {
    int pads;       // that were plugged in when it was made
    int devices[2]; // of each player: 0 for the keyboard and mouse, or a gamepad from 1
} Seating;

typedef struct AppOptions {
    const char *const *folders; // the shipped data, then --data; they must outlive the app
    int folder_count;
    const char *const *named; // files in those that are opened in their own right; or NULL
    int threads;              // for battles
    int width, height;        // of the window, in points
    bool has_solver; // `solver` replaces that of each battle that is opened, but not of a level
    SolverKind solver;
} AppOptions;

// What a screen's `draw` is asked for, and the battle that it says it drew.
typedef struct SceneOrder {
    int width, height; // pixels
    bool bare;
    int half;             // of a split screen: 0 for the left or for the whole, and 1 for the right
    const Assets *assets; // or NULL
    Moment moment;
} SceneOrder;

// The last thing that an editor saved or took in, until the placing screen has turned to it.
typedef struct Made {
    const Schema *kind; // NULL for nothing
    char id[256];
} Made;

struct App {
    AppOptions options;
    Folders folders;
    Settings settings;
    Content content; // its catalogs stay valid while any screen above the first is open
    GameWindow window;
    Renderer *renderer;
    Sound *sound;
    DrawList list;
    SceneOrder scene;
    Input input;
    Pad pad; // all the gamepads as one
    OwnPad own_pads[MOST_PADS];
    int pad_count;
    Seating seating;
    Ui ui;
    Notices notices;
    Capture capture;
    Rect badge; // its button, which is drawn over the screens but must be covered before them
    ARRAY(Screen *) screens;
    Made made;
    float elapsed;    // s
    bool hidden;      // the player has hidden the interface
    bool catch_mouse; // set in a pass to keep the pointer for looking around
    bool part_pads;   // likewise, to hear each gamepad in `own_pads` alone
    bool split;       // likewise, to have the scene drawn twice, side by side
    Sequel *sequel;   // see app_close_then
    void *sequel_context;
    struct Choices *choices; // of the last match between two players, or NULL
    bool quitting;
    bool drawing_refused;              // in the last frame
    double frame_began, files_checked; // s
};

// Puts a screen from NEW on top.
void app_push(App *app, Screen *screen);

// Closes a screen, and all above it, at the end of this pass.
void app_close(App *app, Screen *screen);

// The same, and calls `sequel` once they have been released.
void app_close_then(App *app, Screen *screen, Sequel *sequel, void *context);

Screen *app_top(const App *app);

// The topmost screen that has a scene.
Screen *app_top_scene(const App *app);

// Has that fill `app->list`, for the window, a screenshot or a clip.
void app_draw_scene(App *app, int width, int height, bool bare);

// The same for one half of the window, and returns how many pixels in that begins.
int app_draw_half(App *app, int half, bool bare);

// Begins `app->list` for the scene that is being drawn.
void app_begin_scene(App *app, Camera camera);

// Whether the frame should show nothing but the scene itself: no ghosts, rings or lines.
bool app_is_bare(const App *app);

// Sounds a snapshot's events, on the card and in any clip.
void app_hear(App *app, const Assets *assets, const Snapshot *snapshot, float speed);

// The same for a fanfare.
void app_fanfare(App *app, InterfaceSound which);

// The ray through the pointer.
Ray app_pointer_ray(const App *app, const Camera *camera);

// Whether the scene in sight has a use for an action.
bool app_offers(const App *app, Action action);

// Whether the action's key was just pressed, which nothing else then sees.
bool app_key(App *app, Action action);

// What is printed on the action's key, or on the gamepad's while that is in use. It lasts for this
// pass.
const char *app_key_label(App *app, Action action);

// A button that the action's key also presses, and whose tooltip names that key.
#define app_button(app, box, action, ...)                                                          \
    app_button_with(app, box, action, (ButtonLook){__VA_ARGS__})
bool app_button_with(App *app, Rect box, Action action, ButtonLook look);

// Shows a folder in the desktop's file manager.
void app_reveal(App *app, const char *folder);

// Puts the settings into effect.
void app_apply_settings(App *app);

// Applies and saves the settings after a change.
void app_settings_changed(App *app);

// Loads the data anew at once, as after writing a file into a mod.
void app_reload(App *app);

// Reloads the data if a file has changed.
void app_refresh(App *app);

// Releases the screens that have been closed.
void app_sweep(App *app);
