// Cues: the entries of a battle file's script, and the commands to a running battle.
#pragma once

#include "sim/hand_def.h"
#include "sim/when.h"
#include "units/catalog.h"

enum { SCRIPT_MAX_CUES = 100000 }; // in a file: 27 minutes of a command in every tick
enum { CUE_LONGEST_CHAIN = 64 };   // of cues that wait for each other, as far as it is followed

enum { CUE_MOST_TIMES = 10000 };

// An Intent as files give it.
typedef struct ControlDef {
    Vec2 move;
    Vec3 aim; // NAN: it does not aim
    Vec3 aim_velocity;
    bool attack, parry, dodge, headlong, stay;
    bool jump, manual;
    int swing, power;
} ControlDef;

// A time or a condition, and one action. In code, start from cue_blank or cue_for.
typedef struct CueDef {
    float time;
    WhenDef when;
    float every; // s from each time that it acts to the next
    int times;
    const char *name;  // that other cues wait for. This and the other names may be "" or NULL
    int unit, count;   // the first, and how many in a row
    const char *group; // in place of those
    // These four count as one action, and may be combined.
    Vec3 shove; // N·s on the torso
    bool kill;
    bool lift, balance; // false switches it off from then on
    Order order;
    ControlDef control;
    GrabDef grab;
    SmiteDef smite;
    const char *team; // likewise, or that a spawn joins: a name or a number, or ""
    PlacementDef spawn;
    const char *message;              // or ""
    const char *start, *stop, *smash; // things, by name
    // Which of the above it has.
    bool has_time, has_when, has_unit, has_order, has_control, has_spawn, has_grab, has_smite;
    bool hands_back; // `control: none`
    bool lets_go;    // `grab: none`
} CueDef;

extern const Schema cue_schema;

// Reads one cue from YAML or JSON into `arena`; `name` stands for the file in messages. NULL if it
// is refused. It may name a battle's own definitions, if `carried` is not NULL.
CueDef *cue_parse(const Catalog *catalog, const Carried *carried, const char *name,
                  const char *text, Arena *arena, Errors *errors);

// A cue for the next tick, with no unit and no action yet.
CueDef cue_blank(void);

// The same, for one unit.
CueDef cue_for(int unit);

// The command that has a unit follow `intent` in place of its AI; NULL hands it back.
CueDef cue_control(int unit, const Intent *intent);

// What a cue's `control` tells its units to want.
Intent cue_intent(const CueDef *cue);

// How many units it spawns in all, with their mounts and crews.
int cue_heads(const CueDef *cue);

// Whether it starts, stops or breaks things.
bool cue_acts_on_things(const CueDef *cue);

// Whether it grabs, lets go or smites.
bool cue_uses_hand(const CueDef *cue);

// Whether it would do nothing, and marks no moment either.
bool cue_lacks_action(const CueDef *cue);

// Whether it may set a stalled battle going again: it is an order, or it acts on a thing.
bool cue_stirs(const CueDef *cue);

// Warns if it comes after the battle's time limit or waits for itself, and returns whether it did.
bool cue_warn_if_idle(const CueDef *cue, const BattleDef *def, const CueNames *names,
                      Review *review);

// The tick in which a cue is carried out, or from which its condition is watched. The first is 1.
int cue_tick(const CueDef *cue);

// Sets its `time`, or its condition's `after`, so that cue_tick gives `tick`.
void cue_set_tick(CueDef *cue, int tick);

// The number of the team that a cue's text names, or -1. A name comes before a number.
int cue_team(const BattleDef *def, const char *text);

// Whether its keys go together. If not, the critic hears why.
bool cue_check_form(const CueDef *cue, Critic critic);

// The same for whether it suits a battle whose units are numbered below `units`.
bool cue_check(const CueDef *cue, const BattleDef *def, const CueNames *names, int units,
               Critic critic);
