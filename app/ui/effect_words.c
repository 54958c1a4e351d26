#include "app/ui/effect_words.h"

#include "app/ui/phrases.h"
#include "units/unit_def.h"

#define SAY(...) arena_printf(arena, __VA_ARGS__)
#define NUMBER(value) phrases_number(value, arena)

enum { MOST_CURES_NAMED = 2 };

bool effect_words_is_kind(const EffectDef *effect) {
    if (effect->effect == EFFECT_AURA) return effect->haste >= 1 && effect->guard >= 0;
    if (effect->effect == EFFECT_STATUS)
        return effect->status.def && status_def_helps(effect->status.def);
    return effect->effect == EFFECT_HEAL || effect->effect == EFFECT_HOVER ||
           effect->effect == EFFECT_CURE;
}

static const char *lasting(const EffectDef *effect, Arena *arena) {
    float seconds = effect_seconds(effect, effect_gives(effect));
    return isinf(seconds) ? "for good" : SAY("for %s s", NUMBER(seconds));
}

static const char *scaled(float scale, const char *more, const char *less, Arena *arena) {
    if (scale == 1) return NULL;
    return SAY("%.0f%% %s", (double)(100 * fabsf(scale - 1)), scale > 1 ? more : less);
}

static void add_pace_and_guard(Phrases *states, float haste, float guard, Arena *arena) {
    phrases_add(states, scaled(haste, "faster", "slower", arena));
    phrases_add(states, scaled(1 + guard, "harder to hurt", "easier to hurt", arena));
}

static bool spreads(const StatusDef *status) {
    for (int i = 0; i < status->abilities.count; i++) {
        const EffectDef *first = ability_effect(&status->abilities.items[i], 0);
        if (first->effect == EFFECT_STATUS && !first->status.def) return true;
    }
    return false;
}

static Phrases states_of(const StatusDef *status, Arena *arena) {
    Phrases states = {0};
    if (status->hides) phrases_add(&states, "unseen");
    if (status->stuns) phrases_add(&states, "in a heap");
    if (status->freezes) phrases_add(&states, "helpless");
    if (status->roots) phrases_add(&states, "stuck fast");
    if (status->frightens) phrases_add(&states, "running scared");
    if (status->hover > 0) phrases_add(&states, "afloat");
    add_pace_and_guard(&states, status->haste, status->guard, arena);
    phrases_add(&states, scaled(status->might, "stronger", "weaker", arena));
    phrases_add(&states, scaled(status->frenzy, "quicker to strike", "slower to strike", arena));
    if (status->abilities.count)
        phrases_add(&states, spreads(status) ? "contagious" : "charged with a power");
    if (status->damage > 0)
        phrases_add(&states, SAY("losing %s health a second", NUMBER(status->damage)));
    if (status->healing > 0)
        phrases_add(&states, SAY("gaining %s health a second", NUMBER(status->healing)));
    if (!states.count && status->immune.count + status->cures.count)
        phrases_add(&states, "proof against some ills");
    return states;
}

static const char *lasting_states(const EffectDef *effect, const char *whom, Arena *arena) {
    const StatusDef *status = effect->status.def;
    Phrases states = {0};
    if (effect->effect == EFFECT_AURA)
        add_pace_and_guard(&states, effect->haste, effect->guard, arena);
    else if (status)
        states = states_of(status, arena);
    else
        return SAY("passes it on to %s", whom ? whom : "itself");
    if (!states.count) return NULL;
    return SAY("%s %s %s%s", whom ? SAY("leaves %s", whom) : "is",
               phrases_join(&states, "and", arena), lasting(effect, arena),
               status && status->stacking == STACK_UP
                   ? SAY(" (stacks %d times)", status->max_stacks)
                   : "");
}

static const char *amount_of(const EffectDef *effect, Arena *arena) {
    float flat = effect_amount(effect, 0);
    if (effect->share == 0) return NUMBER(flat);
    return SAY("%s%.0f%% of the harm done", flat > 0 ? SAY("%s and ", NUMBER(flat)) : "",
               (double)(100 * effect->share));
}

static const char *cure_words(const EffectDef *effect, const char *whom, Arena *arena) {
    if (effect->cures.count > MOST_CURES_NAMED)
        return SAY("cures %s of %d kinds of ill", whom ? whom : "itself", effect->cures.count);
    return SAY("stops %s%sbeing %s", whom ? whom : "", whom ? " " : "",
               phrases_tags(effect->cures, arena));
}

static const char *tether_words(const EffectDef *effect, const char *whom, Arena *arena) {
    const char *way = effect->anchor == ANCHOR_GROUND     ? "ties %s to a stake %s"
                      : effect->anchor == ANCHOR_PREVIOUS ? "ropes %s to a neighbour %s"
                      : isnan(effect->length)             ? "holds %s on a rope %s"
                                                          : "reels %s in on a rope %s";
    return SAY(way, whom, lasting(effect, arena));
}

static const char *kind_of(const EffectDef *effect, int count, Arena *arena) {
    if (effect->unit.def) return phrases_counted(effect->unit.def->name, count, arena);
    return count == 1 ? "a double of itself" : SAY("%d doubles of itself", count);
}

// A death calls them once, so the limit then says nothing more.
static const char *summon_words(const AbilityDef *ability, const EffectDef *effect, Arena *arena) {
    int count = mini(effect->count, effect->limit);
    bool once = ability->trigger == TRIGGER_DEATH || ability->uses == 1 || count == effect->limit;
    return SAY("brings on %s%s", kind_of(effect, count, arena),
               once ? "" : SAY(" (%d in all)", effect->limit));
}

static const char *for_a_time(const EffectDef *effect, Arena *arena) {
    return isnan(effect->duration) ? "" : SAY(" %s", lasting(effect, arena));
}

// "pulls them in", but "pulls in an enemy".
static const char *phrasal(const char *verb, const char *particle, const char *object,
                           Arena *arena) {
    bool pronoun = !strchr(object, ' ');
    return SAY("%s %s %s", verb, pronoun ? object : particle, pronoun ? particle : object);
}

const char *effect_words(const AbilityDef *ability, const EffectDef *effect, const char *whom,
                         Arena *arena) {
    const char *object = whom ? whom : "itself", *time = lasting(effect, arena);
    switch (effect->effect) {
    case EFFECT_HEAL:
        return SAY("heals %s by %s", object, amount_of(effect, arena));
    case EFFECT_DAMAGE:
        return SAY("deals %s%s to %s", amount_of(effect, arena), effect->share > 0 ? "" : " damage",
                   object);
    case EFFECT_AURA:
    case EFFECT_STATUS:
        return lasting_states(effect, whom, arena);
    case EFFECT_LEAP:
        return whom ? SAY("leaps at %s", whom) : "leaps";
    case EFFECT_HOVER:
        return SAY("%s %s m up %s", whom ? SAY("lifts %s", whom) : "flies", NUMBER(effect->height),
                   time);
    case EFFECT_THROW:
        return SAY("picks up and throws %s", object);
    case EFFECT_SUMMON:
        return summon_words(ability, effect, arena);
    case EFFECT_EXPLODE:
        return SAY("blasts enemies within %s m%s", NUMBER(ability_radius(ability, effect)),
                   whom ? SAY(" of %s", whom) : "");
    case EFFECT_BURN:
        return SAY("sets fire to %s, at %s damage a second %s", object,
                   NUMBER(effect_amount(effect, 0)), time);
    case EFFECT_FREEZE:
        return SAY("freezes %s %s", object, time);
    case EFFECT_KNOCK_BACK:
        return SAY("sends %s flying", object);
    case EFFECT_CURE:
        return cure_words(effect, whom, arena);
    case EFFECT_PULL:
        return phrasal("pulls", "in", object, arena);
    case EFFECT_TETHER:
        return tether_words(effect, object, arena);
    case EFFECT_ROOT:
        return SAY("roots %s to the spot %s", object, time);
    case EFFECT_STUN:
        return SAY("stuns %s %s", object, time);
    case EFFECT_DISARM:
        return SAY("disarms %s", object);
    case EFFECT_CONVERT:
        return SAY("%s %s", phrasal("wins", "over", object, arena), time);
    case EFFECT_RAISE:
        return SAY("%s%s (%d in all)",
                   whom ? SAY("raises %s to fight for it", whom) : "gets up again",
                   for_a_time(effect, arena), effect->limit);
    case EFFECT_TRANSFORM:
        return SAY("turns %s%sinto %s%s", whom ? whom : "", whom ? " " : "",
                   kind_of(effect, 1, arena), for_a_time(effect, arena));
    case EFFECT_NONE:
    case EFFECT_COUNT:
        break;
    }
    return NULL;
}
