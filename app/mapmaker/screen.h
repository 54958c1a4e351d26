// What the parts of the map editor's screen share.
#pragma once

#include "app/edit/form.h"
#include "app/mapmaker/blueprint.h"
#include "app/mapmaker/colors.h"
#include "app/mapmaker/gallery.h"
#include "app/mapmaker/ground/brush.h"
#include "app/mapmaker/ground/land_view.h"
#include "app/mapmaker/ground/walk_map.h"
#include "app/mapmaker/mapmaker.h"
#include "app/mapmaker/props.h"
#include "app/ui/camera_rig.h"

#define MAKER_TRAY_HEIGHT 158.0f
#define MAKER_ROW 32.0f // the height of a control in the panel

typedef enum MapTool {
    MAP_RAISE,
    MAP_LOWER,
    MAP_SMOOTH,
    MAP_FLATTEN,
    MAP_PAINT,
    MAP_VOID,
    MAP_SCENERY,
    MAP_SELECT,
    MAP_ZONES,
    MAP_WATER,
    MAP_SKY,
    MAP_SETTINGS,
    MAP_TOOL_COUNT
} MapTool;

// What the left button is doing.
typedef enum MapDrag {
    DRAG_NONE,
    DRAG_BRUSH,
    DRAG_BUILD,
    DRAG_MOVE,
    DRAG_TURN,
    DRAG_SIZE,
    DRAG_LIFT,
    DRAG_BOX,
    DRAG_ZONE,
    DRAG_ZONE_MOVE,
} MapDrag;

typedef enum BuildShape { BUILD_LINE, BUILD_RING, BUILD_FILL, BUILD_SHAPE_COUNT } BuildShape;

// What is under the pointer.
typedef struct Pointing {
    LandPick land; // LAND_MISSED over the interface too
    Vec3 ground;
    int item, solid; // the nearest that is in front of the ground, and the nearest solid one
    Vec3 on_item, on_solid;
} Pointing;

typedef struct SceneryCard {
    Item item;
    Category category;
    unsigned texture; // 0 until it is first shown
} SceneryCard;

typedef struct SceneryTray {
    ARRAY(SceneryCard) cards; // in the order of their tabs
    int tab, first, pixels;
    float wheel_owed;
    int chosen; // among the cards
} SceneryTray;

// The player's choices, which outlast a change of map.
typedef struct MapHabits {
    float radius, strength; // of brushes
    Vec3 paint;
    int rubs_out, fills_in; // the second way of Paint and of Void
    int shape;              // a BuildShape
    int grid, angle;        // among the choices of snapping; 0 is off
    bool mirrored;
    int walker; // 0 shows none, and else a WalkerSize plus 1
} MapHabits;

typedef struct MapMaker {
    Editor editor;
    Blueprint blueprint;
    Arena source; // of a map that was read or made for it

    // As of the revision `shown`.
    int shown;
    MapDef map; // with its terrain and its things
    LandView *view;
    Props props;
    WalkMap *walk;
    int appraised; // the revision that `appraisal` is of
    Appraisal appraisal;
    Arena words; // for that

    CameraRig rig;
    bool was_hidden; // the interface, in the last pass
    MapTool tool;
    MapHabits habits;
    Pointing pointing;
    MapDrag drag;
    Vec3 grabbed;       // where the drag began
    int grabbed_item;   // and on what, or NO_ITEM
    Vec3 aimed, dabbed; // where the brush is, and where it last acted
    Vec2 flip;          // the signs of the twin that is being dragged
    LandStroke stroke;
    int zone; // the team that the zone tool is for

    Chosen selected;
    Items held;        // what a click or the end of the drag would put down,
    Chosen replaced;   // in place of these
    Props ghosts;      // of `held`
    Items pasting;     // while they follow the pointer
    float turn, scale; // of the tray's card
    Rect handles;      // where those of the selection are
    char *clipboard;
    SceneryTray tray;

    Form form;
    ColorMixer mixer;
    int mixed; // which of the map's colours that is for
    bool all_fields;
    float scroll, panel_height;
    char name[FORM_TEXT_SIZE];
    bool renaming; // that is to take the keyboard

    GalleryChoice start;
    Rng dice;
    Arena trial;
    const char *trial_folder; // in that, once it has been written to
} MapMaker;

static inline const Design *maker_design(const MapMaker *maker) {
    return &maker->blueprint.design;
}

static inline Camera maker_camera(const MapMaker *maker) {
    return rig_camera(&maker->rig, land_view_assets(maker->view));
}

// Whether the tool shapes or paints the ground.
static inline bool maker_has_brush(const MapMaker *maker) {
    return maker->tool <= MAP_VOID;
}

// Brings the ground and the scenery that are drawn up to the document's revision.
void maker_catch_up(MapMaker *maker);
void maker_take_tool(MapMaker *maker, MapTool tool);

// Drops the drag and whatever follows the pointer.
void maker_let_go(MapMaker *maker);

// Whether a key that is not among the bound ones was just pressed, and no action has it.
bool maker_key(App *app, int key);

// Whether the left button has just gone down on the scene.
bool maker_pressed(const App *app);

// A place on the grid, and an angle on its steps. Ctrl leaves them free.
Vec2 maker_snap(const MapMaker *maker, const App *app, Vec2 at);
float maker_snap_angle(const MapMaker *maker, const App *app, float angle);

// The grid's metres, or 0; and the angle that a key turns by.
float maker_grid(const MapMaker *maker);
float maker_turn_step(const MapMaker *maker);

// blueprint_replace, with a sound, and a notice if it refuses.
bool maker_replace(MapMaker *maker, App *app, Chosen *chosen, const Items *items);

// The top bar, the tools and the switch for walkers. They are cut off `room`.
void maker_bars(MapMaker *maker, App *app, Rect *room);

// A line on what to do next, or on what is wrong, at the foot of `room`.
void maker_advise(MapMaker *maker, App *app, Rect room);

// The tool's own controls, cut off the right of `room`.
void maker_panel(MapMaker *maker, App *app, Rect *room);

// Parts of that panel, which cut their rows off the top of `room`.
void maker_brush_panel(MapMaker *maker, App *app, Rect *room);
void maker_scenery_panel(MapMaker *maker, App *app, Rect *room);
void maker_selection_panel(MapMaker *maker, App *app, Rect *room);
void maker_zones_panel(MapMaker *maker, App *app, Rect *room);
void maker_water_panel(MapMaker *maker, App *app, Rect *room);
void maker_sky_panel(MapMaker *maker, App *app, Rect *room);
void maker_map_panel(MapMaker *maker, App *app, Rect *room);
void maker_snap_rows(MapMaker *maker, App *app, Rect *room);
void maker_mirror_row(MapMaker *maker, App *app, Rect *room);
void maker_heading(App *app, Rect *room, const char *text);
void maker_note(App *app, Rect *room, const char *text);

// The button that shows or hides the full fields, and returns whether they show.
bool maker_fields_button(MapMaker *maker, App *app, Rect *room);

// The form, ready to add rows at the top of `room`.
Form *maker_form(MapMaker *maker, App *app, Rect room);

// The cards of scenery, cut off the bottom of `room`.
void maker_tray(MapMaker *maker, App *app, Rect *room);
void maker_stock_tray(SceneryTray *tray, const Catalog *catalog);
void maker_empty_tray(SceneryTray *tray);

// The tools at work in the scene, after the widgets.
void maker_sculpt(MapMaker *maker, App *app);
void maker_build(MapMaker *maker, App *app);
void maker_select(MapMaker *maker, App *app);
void maker_zone(MapMaker *maker, App *app);

// The handles over the selection, inside `room`.
void maker_handles(MapMaker *maker, App *app, Rect room);

// What can be done to the selection by a key or a button.
typedef enum Deed {
    DEED_TURN_LEFT,
    DEED_TURN_RIGHT,
    DEED_SHRINK,
    DEED_GROW,
    DEED_LOWER,
    DEED_LIFT,
    DEED_GROUND,
    DEED_MIRROR,
    DEED_SHUFFLE,
    DEED_SPLIT,
    DEED_COPY,
    DEED_CUT,
    DEED_PASTE,
    DEED_REMOVE,
} Deed;

void maker_do(MapMaker *maker, App *app, Deed deed);

// Takes the keys for those.
void maker_selection_keys(MapMaker *maker, App *app);

// Removes what is under the pointer at a click of the right button.
void maker_erase(MapMaker *maker, App *app);

// The metres that the brush in hand reaches.
float maker_brush_radius(const MapMaker *maker);

void maker_draw_scene(Screen *screen, App *app);

// Starts a small fight on the map as it stands.
void maker_try(MapMaker *maker, App *app);
