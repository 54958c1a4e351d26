// The battles in which a unit is tried.
#include "app/workshop/draft.h"

static const float TRIAL_GAP_M = 5; // from the middle to the edge of each side

static const char TRIAL[] =
    "name: Trial\n"
    "teams:\n"
    "- {name: Workshop, units: [{unit: {}, at: [-9, 0]}]}\n"
    "- name: Sparring\n"
    "  units:\n"
    "  - at: [9, 0]\n"
    "    count: %d\n"
    "    order: %s\n"
    "    unit:\n"
    "      name: Dummy\n"
    "      skin: '#e3c878'\n"
    "      look:\n"
    "      - {shape: cone, on: head, at: [0, 0, 0.2], size: [0.22, 0.22, 0.2], turn: [180, 0, 0],"
    " color: '#f2dd8a'}\n"
    "      - {shape: cylinder, on: torso, at: [0.17, 0, 0], size: [0.3, 0.3, 0.03], turn: [0, 90, "
    "0],"
    " color: '#ffffff'}\n"
    "      - {shape: cylinder, on: torso, at: [0.18, 0, 0], size: [0.14, 0.14, 0.03], turn: [0, "
    "90, 0],"
    " color: '#d8402c'}\n";

BattleDef *workshop_draft_trial(const WorkshopDraft *draft, Sparring sparring, Arena *arena,
                                Errors *errors) {
    const char *text = arena_printf(arena, TRIAL, sparring == SPARRING_CROWD ? 12 : 1,
                                    sparring == SPARRING_ORIGINAL ? "attack" : "idle");
    BattleDef *def = battle_def_parse(draft->document.catalog, "trial", text, arena, errors);
    if (!def) return NULL;
    PlacementDef *own = def->teams.items[0].units.items, *other = def->teams.items[1].units.items;
    own->unit.def = draft->built;
    if (sparring == SPARRING_ORIGINAL) other->unit.def = draft->original;
    own->at.x = -TRIAL_GAP_M - unit_def_radius(own->unit.def);
    other->at.x = TRIAL_GAP_M + unit_def_radius(other->unit.def);
    return def;
}
