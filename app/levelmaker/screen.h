// What the parts of the level maker's screen share.
#pragma once

#include "app/edit/form.h"
#include "app/levelmaker/book.h"
#include "app/levelmaker/cues.h"
#include "app/levelmaker/levelmaker.h"
#include "app/ui/camera_rig.h"
#include "app/ui/portraits.h"
#include "view/staging.h"

#define MAKER_LEFT_WIDTH 226.0f
#define MAKER_RIGHT_WIDTH 372.0f
#define MAKER_ROW 32.0f
#define MAKER_GAP 5.0f

enum { NO_CUE = -1 };

typedef enum MakerTab { MAKER_LEVEL, MAKER_UNITS, MAKER_GOALS, MAKER_CUES, MAKER_TABS } MakerTab;

// What a control is waiting for the author to click on the battlefield.
typedef enum Quest { QUEST_NONE, QUEST_PLACE, QUEST_UNIT, QUEST_THING } Quest;

typedef struct Picking {
    Quest quest;
    char control[FORM_PATH_SIZE];
    ThingNeed need; // of a thing
    bool over;      // the pointer is on one, which is at `at` or has the `number`
    bool made;      // it has been clicked
    Vec3 at;
    int number;
} Picking;

// A unit as it is shown.
typedef struct Extra {
    Standing standing;
    int number; // of one that the battle places; else -1
    int cue;    // that brings it, or NO_CUE
    const char *group;
    int team;
} Extra;

typedef struct Diorama {
    const MapDef *map;
    Assets *assets;
    View *view;
    CameraRig rig;
    ARRAY(Extra) extras;
    ARRAY(ThingAsset) things; // the map's, then the battle's
} Diorama;

typedef struct LevelMaker {
    Editor editor;
    Book book;
    Contents shown; // in the last pass
    int chosen;     // the level
    // The controls change this copy of the chosen level, and then call maker_commit.
    Sheet sheet;
    const Page *page; // that it is a copy of
    char fault[512];  // why the full fields, as they stand, are not yet in the book; or ""
    bool was_won;     // before the change that is under way
    int par;          // before the budget that is being typed, which holds it down
    const Locks *locks;
    // The panels.
    MakerTab tab;
    int cue; // that is open
    bool all_fields;
    float list_scroll, scroll, height;
    bool seeking_level, seeking_cue; // they have yet to be scrolled into sight
    Form form;
    char typing[FORM_PATH_SIZE], text[FIELD_MAX_TEXT + 1];
    Pick wave_unit;
    Assets *card_assets;
    Portraits portraits;
    // The battlefield.
    Diorama stage;
    Picking picking;
    // While a placing screen is on top.
    Sheet left_as;  // the level when that was opened
    Sheet fought;   // with the army of the last fight
    char note[256]; // on its reward
} LevelMaker;

static inline Arena *maker_arena(LevelMaker *maker) {
    return &maker->book.document.arena;
}

// levelmaker.c

// Pushes the screen for a book that has been started. `maker` is from NEW.
void maker_push(LevelMaker *maker, App *app, int level);

// Turns to a level.
void maker_choose(LevelMaker *maker, App *app, int level);

// Catches up with the book and with reloaded data.
void maker_follow(LevelMaker *maker, App *app);

// Puts the sheet in the book, or says why not and takes the change back.
bool maker_commit(LevelMaker *maker, App *app, const char *gesture);

// Says why an edit was refused, and frees `errors`. Returns whether there were none.
bool maker_report(App *app, Errors *errors);
void maker_refuse(App *app, const char *reason);

// contents.c: the campaign's name and its list of levels.
void maker_contents(LevelMaker *maker, App *app, Rect box);

// status.c: what to do next, at the foot of `room`.
void maker_status(LevelMaker *maker, App *app, Rect room);

// The tabs, which fill `form.room`.
void maker_level_tab(LevelMaker *maker, App *app);
void maker_units_tab(LevelMaker *maker, App *app);
void maker_goals_tab(LevelMaker *maker, App *app);
void maker_cues_tab(LevelMaker *maker, App *app);

// cue_rows.c: the controls of the cue that is open.
void maker_cue_rows(LevelMaker *maker, App *app);

// rows.c. Each cuts its row off `form.room`, and returns whether it changed its value.

Rect rows_cut(LevelMaker *maker, float height);
Rect rows_labelled(LevelMaker *maker, const char *label);
void rows_heading(LevelMaker *maker, const char *text);
void rows_note(LevelMaker *maker, const char *text);

// A text in a box of the caller's. Without a `blank`, which it shows if empty, it never is.
bool rows_text(LevelMaker *maker, Rect box, const char *name, const char *blank, const char **text);

// A slider with a number to type. `field` has its name, label as help, type, range and unit.
bool rows_number(LevelMaker *maker, const char *label, Field field, void *value);

// Asks for a click on the battlefield, for the control with this name.
void rows_point(LevelMaker *maker, const char *name, Quest quest);

// A button that does so. True once that click is made; see `picking`.
bool rows_pointer(LevelMaker *maker, Rect box, const char *name, const char *label, Quest quest);
bool rows_place(LevelMaker *maker, const char *name, Vec2 *at);

// The button that unfolds the full fields, and whether they are.
bool rows_fold(LevelMaker *maker);

// Controls for the named fields of a part of the sheet, or with NULL for all of them.
bool rows_fields(LevelMaker *maker, const Schema *schema, const char *const *keys, void *def);

// Commits what those have changed. Until it loads, it stays in the sheet and `fault` says why.
void maker_commit_fields(LevelMaker *maker);

// stage.c

// Lays out the sheet's battle.
void stage_set(LevelMaker *maker);
void stage_frame(LevelMaker *maker, const App *app);
void stage_free(Diorama *stage);

// Moves the camera, and finds what the pointer is on.
void stage_steer(LevelMaker *maker, App *app);

// marks.c
void stage_draw(Screen *screen, App *app);

// The numbers over the places of cues, which a click opens.
void stage_badges(LevelMaker *maker, App *app, Rect room);

// trips.c: the placing screen, to change the chosen level's armies and map, or to prove it.
void maker_arrange(LevelMaker *maker, App *app);
void maker_prove(LevelMaker *maker, App *app);
