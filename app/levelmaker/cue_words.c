#include "app/levelmaker/cue_words.h"

#include "app/levelmaker/cues.h"

#include <string.h>

Who who_of_cue(const CueDef *cue) {
    return (Who){cue->team, cue->group, cue->has_unit ? cue->unit : -1};
}

Who who_of_condition(const WhenDef *when) {
    return (Who){when->team, when->group, when->has_unit ? when->unit : -1};
}

static const char *team_words(const BattleDef *battle, const char *text) {
    int team = cue_team(battle, text);
    return team < 0 ? text : battle->teams.items[team].name;
}

// "wooden gate" for "wooden-gate_2": the mark on the battlefield tells which.
static const char *spaced(const char *name, Arena *arena) {
    char *words = arena_printf(arena, "%s", name), *last = strrchr(words, '_');
    if (last && last > words && !last[1 + strspn(last + 1, "0123456789")]) *last = '\0';
    for (char *gap = words; (gap = strpbrk(gap, "_-"));)
        *gap = ' ';
    return words;
}

const char *who_words(const Sheet *sheet, Who who, Arena *arena) {
    const BattleDef *battle = &sheet->battle;
    if (name_given(who.team)) return team_words(battle, who.team);
    for (int i = 0; name_given(who.group) && i < battle->script.count; i++) {
        const char *group = battle->script.items[i].spawn.group;
        if (group && !strcmp(group, who.group))
            return arena_printf(arena, "the wave of cue %d", i + 1);
    }
    if (name_given(who.group)) return arena_printf(arena, "the group “%s”", who.group);
    if (who.unit < 0) return "anybody";
    int team;
    const PlacementDef *block = sheet_block_of(sheet, who.unit, &team);
    if (!block) return arena_printf(arena, "unit %d", who.unit);
    const char *owner = battle->teams.items[team].name, *kind = block->unit.def->name;
    return strcmp(owner, "You") ? arena_printf(arena, "%s's %s", owner, kind)
                                : arena_printf(arena, "your %s", kind);
}

const char *thing_words(const Sheet *sheet, const char *name, Arena *arena) {
    int count = 0;
    const ThingDef *thing;
    for (int i = 0; (thing = battle_def_thing(&sheet->battle, i)); i++)
        count += !strcmp(thing_name(thing), name);
    return arena_printf(arena, count > 1 ? "every %s" : "the %s", spaced(name, arena));
}

static const char *condition_words(const Sheet *sheet, const CueDef *cue, Arena *arena) {
    const WhenDef *when = &cue->when;
    // The first team is often called You, which no verb below would agree with.
    bool player = name_given(when->team) && cue_team(&sheet->battle, when->team) == CAMPAIGN_PLAYER;
    const char *who = player ? "the player" : who_words(sheet, who_of_condition(when), arena);
    switch (cues_wait(cue)) {
    case WAIT_FEW:
        if (when->alive_below > 1)
            return arena_printf(arena, "%s is down to %d", who, when->alive_below - 1);
        return arena_printf(arena, when->has_unit ? "%s falls" : "%s is wiped out", who);
    case WAIT_PLACE:
        return arena_printf(arena, "%s reaches the marked place", who);
    case WAIT_BROKEN:
        return arena_printf(arena, "the %s breaks", spaced(when->broken, arena));
    default:
        return arena_printf(arena, "%s is below %.0f%% health", who, 100.0 * when->health_below);
    }
}

const char *wait_words(const Sheet *sheet, const CueDef *cue, Arena *arena) {
    const WhenDef *when = &cue->when;
    double delay = when->delay;
    const char *text;
    if (!cue->has_when) {
        text = cue->time > 0 ? arena_printf(arena, "After %g s", cue->time) : "At the start";
    } else if (cues_wait(cue) == WAIT_CUE) {
        int number = cues_awaited(&sheet->battle, cue) + 1;
        text = delay > 0 ? arena_printf(arena, "%g s after cue %d", delay, number)
                         : arena_printf(arena, "With cue %d", number);
    } else {
        text = condition_words(sheet, cue, arena);
        text = delay > 0 ? arena_printf(arena, "%g s after %s", delay, text)
                         : arena_printf(arena, "When %s", text);
    }
    if (cue->has_when && when->after > 0)
        text = arena_printf(arena, "%s, from %g s on", text, when->after);
    if (cue->times > 1)
        text = arena_printf(arena, "%s, %d times, every %g s", text, cue->times, cue->every);
    return text;
}

static const char *other_words(const CueDef *cue, const char *who, Arena *arena) {
    if (cue->has_smite) return "A bolt strikes";
    if (cue->has_grab || cue->lets_go) return cue->has_grab ? "A hand takes hold" : "It lets go";
    if (cue->has_control) return arena_printf(arena, "Steer %s", who);
    if (cue->hands_back) return arena_printf(arena, "Stop steering %s", who);
    if (cue->kill) return arena_printf(arena, "Kill %s", who);
    if (!cue->lift || !cue->balance) return arena_printf(arena, "Floor %s", who);
    return v3_length(cue->shove) > 0 ? arena_printf(arena, "Shove %s", who) : "Mark the moment";
}

const char *deed_words(const Sheet *sheet, const CueDef *cue, Arena *arena) {
    static const char *const orders[] = {[ORDER_ATTACK] = "attack",
                                         [ORDER_HOLD] = "hold its ground",
                                         [ORDER_IDLE] = "stand idle",
                                         [ORDER_MOVE_TO] = "go to the marked place"};
    static const char *const verbs[] = {"Start", "Stop", "Break"};
    const char *who = who_words(sheet, who_of_cue(cue), arena);
    if (cue->has_unit && cue->count > 1)
        who = arena_printf(arena, "%s and %d more", who, cue->count - 1);
    switch (cues_deed(cue)) {
    case DEED_WAVE:
        return arena_printf(arena, "Send %d × %s for %s", cue->spawn.count,
                            cue->spawn.unit.def->name, who);
    case DEED_MESSAGE:
        return arena_printf(arena, "Say “%s”", cue->message);
    case DEED_ORDER:
        return arena_printf(arena, "Tell %s to %s", who, orders[cue->order.kind]);
    case DEED_THING:
        return arena_printf(arena, "%s %s", verbs[cues_thing_deed(cue)],
                            thing_words(sheet, cues_target(cue), arena));
    default:
        return other_words(cue, who, arena);
    }
}
