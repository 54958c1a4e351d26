// The placing screen: the sandbox, a level with a fixed enemy, or a turn in a match.
#pragma once

#include "app/place/layout.h"
#include "app/shell/shell.h"
#include "app/watch/reward.h"

// Hears of a win, and returns what it earns. `spent` is the cost of the player's units.
typedef Reward LevelListener(void *context, App *app, int spent, bool meddled);

// One player's turn to place, in a match between two. Its owner keeps it up to date.
typedef struct Turn {
    int team;
    Deployment ground;
    const char *names[2];
    const char *rival; // what the other player is doing
    bool rival_ready;
    bool secret; // the other will sit at this screen, so nothing may be left for them to find
    bool sealed; // the army can be looked at, but no longer changed
    // Each is given the level's context. `follow` begins every pass.
    void (*follow)(void *context, App *app);
    void (*panel)(void *context, App *app, Rect column);
    void (*ready)(void *context, App *app, PlacementDef *army, int count);
    void (*leave)(void *context, App *app);
} Turn;

// What it points to must outlive the screen.
typedef struct Level {
    const Catalog *catalog;  // that it was read against
    const BattleDef *battle; // all that it places is fixed. The player is its first team
    StarPrices prices;
    const UnitDef *const *roster; // what the player may buy; with none, anything
    int roster_count;
    const char *hint;      // optional
    const char *army_path; // the file that remembers the player's army
    LevelListener *won;
    void (*play_next)(void *context, App *app);
    // For the level maker. `keep` takes the layout in place of any file, soon after each edit and
    // on leaving. `fight` gives the battle that is fought, in place of the layout's own.
    void (*keep)(void *context, App *app, const Layout *layout);
    const BattleDef *(*fight)(void *context, App *app, const Layout *layout, Arena *arena);
    const Turn *turn; // in a match, which has only a catalog, a battle and a roster besides
    void *context;
} Level;

// Opens a level on top. It closes when the player leaves, or goes on after winning.
void place_level(App *app, const Level *level);

// Opens a battle on top with all its teams to change, for a `level` that has a `keep` and no
// battle.
void place_borrowed(App *app, const BattleDef *battle, const Level *level);

// Opens a level that has a `turn` on top, starting from an army. Only its owner closes it.
void place_turn(App *app, const Level *level, const PlacementDef *army, int count);

// The file of the player's wins.
const char *place_progress_path(const App *app, Arena *arena);

typedef void ScreenOpener(App *app);

// The screens that are built on this one, and so cannot be named from it.
typedef struct SandboxExits {
    ScreenOpener *campaign, *level_maker, *two_players;
} SandboxExits;

// Opens the sandbox as the first screen. False if the data has no map or rules to start from.
bool place_sandbox(App *app, SandboxExits exits, Errors *errors);

// Plays a replay, or replaces the sandbox's layout with a battle and with `fight` starts it. An
// unsaved layout is first put among the saved battles.
bool place_open_any(App *app, const char *path_or_id, bool fight, Errors *errors);

// Adds a formation or an army file to the player's own, and takes it in hand if they are placing.
bool place_import_formation(App *app, const char *path, Errors *errors);

// Starts the battle that is laid out.
void place_fight(Screen *screen, App *app);

// Writes an unsaved layout where the next run will find it.
bool place_keep(Screen *sandbox, App *app, Errors *errors);

const Layout *place_layout(const Screen *screen);
