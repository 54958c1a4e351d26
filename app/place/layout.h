// The battle that is being laid out, and its history. It needs no window.
#pragma once

#include "sim/battle_def.h"

enum { LAYOUT_UNDO_STEPS = 200, LAYOUT_MOST_THINGS = 2000, NO_SERIAL = -1 };

// Why something cannot be placed.
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_NO_GROUND,
    REFUSAL_NO_ROOM,
    REFUSAL_TOO_WIDE,
    REFUSAL_ON_THE_LINE,
    REFUSAL_ENEMY_SIDE,
    REFUSAL_OUT_OF_ZONE,
    REFUSAL_BUDGET,
    REFUSAL_FULL,
} Refusal;

const char *refusal_text(Refusal refusal);

// One unit or thing on the map.
typedef struct Placed {
    const UnitDef *unit; // NULL for a thing
    ThingDef thing;      // what a thing is like; where it is, is below
    int team;
    Vec2 at;
    float facing, height;
    Order order;
    const char *group; // as in PlacementDef
    int serial;        // its number in the file that it came from, for scripts and objectives
    int thing_serial;  // likewise of a thing, from 1; 0 for one that came later
    bool selected;
    bool fixed;           // a level's own, or a neutral: the player cannot touch it
    float ground, radius; // derived, m
    Refusal refusal;      // of a newcomer
    bool strays;          // a newcomer that is across the line from the rest of its army
    float born;           // when it was placed, on the clock of the interface
} Placed;

typedef ARRAY(Placed) Placeds;

// A placed unit or thing as a battle file has it.
PlacementDef placed_block(const Placed *placed);
ThingDef placed_thing(const Placed *placed);

// All that undoing restores.
typedef struct Plan {
    BattleDef battle; // its lists of teams and things are not used
    TeamDef teams[MAX_TEAMS];
    int team_count;
    int neutral_count; // more teams, after those
    bool line;         // each of two teams keeps to its side of x = 0
    int left_team;     // the one at negative x
    Placeds placed;
    int revision; // no two different plans of a layout share one
} Plan;

typedef ARRAY(Plan) Plans;

typedef struct Layout {
    const Catalog *catalog;
    Plan plan;
    Plans past, future;
    int revisions, saved_revision;
    const BattleDef *original; // what revision 0 was made from, while the catalog is the same
    int only_team;             // the one team that may be placed, or -1
    Deployment ground;         // to which it keeps in a match; otherwise zero
    Arena arena;               // for the file that it came from
    // Of that file.
    CueDef *cues; // the script, which every plan that has one shares
    int cue_count;
    int *companions; // by serial, and one past the last: the number of a unit's mount or first crew
    int serials;
    const char *map_id;
    int map_things;
} Layout;

// Lays out a battle that was read into `arena`, which the layout takes over.
Layout *layout_create(const Catalog *catalog, const BattleDef *def, Arena *arena);
void layout_destroy(Layout *layout);

// Gives the layout over to one player of a match, and lays out their army as it is, keeping no
// hold on its blocks. All else is fixed.
void layout_seat(Layout *layout, int team, Deployment ground, const PlacementDef *army, int count);
bool layout_is_seated(const Layout *layout);

// The layout as a battle. It lasts as long as both `arena` and the layout.
BattleDef *layout_battle(const Layout *layout, Arena *arena);

// How many of the script's cues layout_battle leaves out, as their units, team or place are gone.
int layout_lost_cues(const Layout *layout);

// Whether a team has units, or the script spawns some for it.
bool layout_has_army(const Layout *layout, int team);

// Points the layout and its history at a reloaded catalog, by id. Returns false if it still needs
// an older one, for a definition that is gone or that its file carried. A plan also keeps the old
// version of a map or a unit if the new one would leave something without a place.
bool layout_rebind(Layout *layout, const Catalog *catalog);

// Begins a step that can be undone; change `plan` after it.
void layout_checkpoint(Layout *layout);
bool layout_undo(Layout *layout);
bool layout_redo(Layout *layout);

// Whether it has changed since it was opened or saved.
bool layout_is_unsaved(const Layout *layout);

typedef struct ArmyTotals {
    int units, cost;
    int spent; // the cost without what is fixed
} ArmyTotals;

ArmyTotals layout_totals(const Layout *layout, int team);

// The team on whose side a place is, or `chosen` without a team line.
int layout_team_at(const Layout *layout, Vec2 at, int chosen);

// The way that a new unit faces at a place.
float layout_facing(const Layout *layout, Vec2 at);

// The height above the ground of the top of the things stacked at a place; 0 if there are none.
float layout_top_at(const Layout *layout, Vec2 at);

// Fills the derived members.
void layout_settle(const Layout *layout, Placed *placed);

// The edits of layout_edit.c. Those that return a count make no step when it is zero.

// Settles newcomers and sets the `refusal` of each, as if those before it were added. Returns the
// first. With `moving` they stand in for the selection.
Refusal layout_check(const Layout *layout, Placeds *newcomers, bool moving);

// Adds those that fit, and returns how many; `why` gets a reason for the rest. With `same_step` it
// joins the last step, as the strokes of one drag do.
int layout_add(Layout *layout, Placeds *newcomers, bool same_step, Refusal *why);

// Removes the selection.
int layout_remove(Layout *layout, bool same_step);

int layout_clear_team(Layout *layout, int team);

// These always make a step, and return how many lost their place by it.
int layout_set_map(Layout *layout, const MapDef *map);
int layout_set_team_count(Layout *layout, int count);

// Whether all that a plan places, and all its goals, would keep their places on another map.
bool layout_map_suits(const Plan *plan, const MapDef *map);

// Makes a step unless the battle has that solver already.
void layout_set_solver(Layout *layout, SolverKind solver);

// Selects everything that is not fixed, or nothing.
void layout_select_all(Layout *layout, bool selected);
int layout_selected_count(const Layout *layout);

// A change to the selection about its middle.
typedef struct Motion {
    Vec2 shift;
    float turn;
    bool flip; // in y
} Motion;

// Fills `moved` with the selection as a motion would leave it.
void layout_preview(const Layout *layout, Motion motion, Placeds *moved);

// Moves all of the selection, or none of it.
Refusal layout_move(Layout *layout, Motion motion);

// Copies the selection across x = 0, for the other team.
int layout_mirror(Layout *layout, Refusal *why);

// Gives an order to the selected units. They keep their formation about the place to move to.
int layout_order(Layout *layout, Order order);
