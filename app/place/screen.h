// What the parts of the placing screen share.
#pragma once

#include "app/place/place.h"
#include "app/place/reach.h"
#include "app/ui/camera_rig.h"
#include "app/ui/portraits.h"
#include "app/ui/unit_words.h"
#include "app/watch/offer.h"
#include "sim/campaign/locks.h"
#include "view/staging.h"

typedef enum Tool { TOOL_PAINT, TOOL_LINE, TOOL_BLOCK, TOOL_SELECT, TOOL_ERASE, TOOL_COUNT } Tool;

// A stroke of the left button that began on the map.
typedef struct Stroke {
    bool active;
    bool edited;  // it has made its undo step
    bool carries; // it began on the selection, and moves it
    Vec2 from, last;
} Stroke;

typedef struct Place {
    Screen screen;
    Level level;        // without a battle in the sandbox
    SandboxExits exits; // in the sandbox
    bool hint_shown;
    Layout *layout;
    Offer offer; // of the crowd solver, for this layout
    CameraRig rig;
    // The map and the looks, for one catalog.
    const MapDef *staged_map;
    int generation;
    bool needs_old_data;
    Assets *assets;
    View *view;
    Portraits portraits, thing_portraits;
    // The tray.
    ARRAY(const UnitDef *) roster; // by faction, then cost
    int tab, first_card;
    float wheel_owed; // the part of a card that a touchpad has scrolled by
    Wordbook words;
    Locks locks; // in a level they hold only for the hand
    uint64_t progress_stamp;
    int locks_generation;
    Placed brush;
    char brush_id[ASSET_NAME_SIZE]; // finds it again after a reload
    // The tools.
    Tool tool;
    int team;   // without a team line
    float turn; // of the brush, from facing the enemy
    bool picking_goal;
    Stroke stroke;
    Placeds ghosts;
    bool on_ground; // the pointer is, at `pointed`
    Vec3 pointed;
    // Whether the armies can get at each other.
    Survey survey;
    int surveyed_revision, seen_revision;
    float unchanged_seconds;
    bool stranded;
    // The file.
    bool army_misfits; // a level's remembered army did not all come back, and is still in its file
    const char *path;  // in the layout's arena; NULL if it has none
    uint64_t path_stamp;
    int kept_revision;
    float unkept_seconds;
    Rng dice;
} Place;

#define PLACE_TRAY_HEIGHT 196.0f // with its tabs and margin
#define PLACE_ERASER_M 1.2f      // its radius

// place.c

// Takes a layout in place of the old one, and looks at it.
void place_set_layout(Place *place, App *app, Layout *layout);

// Points the camera at everything that is placed.
void place_frame(Place *place, const App *app);

// The team that the player is placing for at the pointer.
int place_team(const Place *place);

// place_draw.c
void place_draw(Screen *screen, App *app);
void place_draw_map(const Assets *assets, const View *view, DrawList *list, float seconds);
Standing place_standing(Place *place, const Placed *placed);
ThingAsset place_thing(const Place *place, const Placed *placed);

// place_tray.c
void place_stock_tray(Place *place, const Catalog *catalog);

// The first unit that is not locked, or NULL.
const UnitDef *place_first_card(const Place *place);
void place_tray(Place *place, App *app);

// details.c: what a card says of its unit while the pointer is on it.
void place_details(Place *place, Ui *ui, const UnitDef *unit, Rect card);

// unlocks.c

// Catches up with the player's wins, the data and the setting that opens everything.
void place_follow_locks(Place *place, App *app);

// The lock on a card, or NULL.
const Lock *place_lock(const Place *place, const UnitDef *unit);

// Raises random armies from the cards that are open.
void place_surprise(Place *place);

// level_panel.c: the goal, par and hint, which are cut off the top of `column`.
void place_level_panel(Place *place, Ui *ui, Rect *column);

// last_army.c

// Lays out the army that the level was last left with, and reports any of it that no longer fits.
void place_recall_army(Place *place, App *app);
bool place_remember_army(Place *place, App *app, Errors *errors);

// warning.c: says so when the armies cannot reach each other.
void place_warn(Place *place, App *app);

// place_bars.c: the buttons round the edge, and their keys.
void place_bars(Place *place, App *app);

// place_selection.c: the buttons and keys that act on the selection.
void place_selection_bar(Place *place, App *app);

// place_tools.c
void place_use_tools(Place *place, App *app);
void place_take_tool(Place *place, Tool tool);

// Tells why an edit was refused, if it was.
void place_refuse(App *app, Refusal refusal);

// place_setup.c: the dialog for map, rules, seed and solver.
void place_setup(Place *place, App *app);

// place_files.c

// An empty battle, or NULL.
Layout *place_blank_layout(const App *app, Errors *errors);

// Starts afresh, keeping an unsaved layout as place_open_any does.
void place_new(Place *place, App *app);

// Lays out what the last run left unsaved, if anything.
void place_recover(Place *place, App *app);
bool place_save(Place *place, App *app, const char *name, const char *path);

// Reads the battle's file again if it has changed and the layout has not.
void place_follow_file(Place *place, App *app);

// place_dialogs.c
void place_save_dialog(Place *place, App *app);
void place_open_dialog(Place *place, App *app);
