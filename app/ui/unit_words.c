#include "app/ui/unit_words.h"

#include "app/ui/phrases.h"
#include "app/ui/unit_blows.h"

#define SAY(...) arena_printf(arena, __VA_ARGS__)
#define NUMBER(value) phrases_number(value, arena)

static const float LEAST_SHIELD_M = 0.4f; // a narrower one is a prop, which stops little

static const struct {
    float below; // m/s
    const char *word;
} paces[] = {{1.5f, "crawling"},
             {2.25f, "slow"},
             {3.1f, "steady"},
             {4.5f, "quick"},
             {INFINITY, "very fast"}};

// Blows vary by a third and more, so a figure is no finer than it is true.
static float rounded(float damage) {
    float step = (float)(damage < 20 ? 1 : damage < 100 ? 5 : 10);
    return maxf(step * roundf(damage / step), 1);
}

static const char *damage_words(Attack attack, Arena *arena) {
    double each = rounded(attack.damage);
    if (attack.blast > attack.damage)
        return SAY("up to %.0f a blast", (double)rounded(attack.blast));
    if (attack.damage <= 0) return attack.range > 0 ? "hardly any" : "none";
    if (attack.shots > 1) return SAY("%d shots of about %.0f", attack.shots, each);
    return SAY("about %.0f a %s", each, attack.shots ? "shot" : "blow");
}

// One that does no damage still has the range of the power that it uses on others.
static const char *range_words(const UnitDef *unit, Attack attack, Arena *arena) {
    float range = attack.range;
    for (int i = 0; attack.range == 0 && i < unit->abilities.count; i++) {
        const AbilityDef *ability = &unit->abilities.items[i];
        if (ability->trigger == TRIGGER_READY)
            range = maxf(range, ability->target == AT_SELF ? ability->own.radius : ability->range);
    }
    if (range == 0) return "none";
    return SAY("%s%s m", attack.range > 0 && attack.blast == 0 && !attack.shots ? "close, " : "",
               NUMBER(range));
}

static const char *speed_words(const UnitDef *unit, Arena *arena) {
    float speed = (unit->mount.def ? unit->mount.def : unit)->speed;
    if (speed == 0) return "stays put";
    int pace = 0;
    while (speed >= paces[pace].below)
        pace++;
    return SAY("%s, %s m/s", paces[pace].word, NUMBER(speed));
}

static void add_trick(UnitWords *words, const char *sentence) {
    for (int i = 0; i < words->trick_count; i++)
        if (!strcmp(words->tricks[i], sentence)) return;
    if (words->trick_count < UNIT_WORDS_MOST_TRICKS) words->tricks[words->trick_count++] = sentence;
}

static void add_shot_tricks(UnitWords *words, const UnitDef *unit, const ShotDef *shot,
                            Arena *arena) {
    Phrases ways = {0};
    if (shot->homing > 0) phrases_add(&ways, "home in");
    if (shot->bounce) phrases_add(&ways, SAY("bounce up to %d times", shot->bounce));
    if (shot->returns) phrases_add(&ways, "come back through the crowd");
    if (shot->radius > 0 && !shot->blast) phrases_add(&ways, "bowl people over");
    if (shot->blast)
        phrases_add(&ways, SAY("blast enemies within %s m",
                               NUMBER(shot->blast->radius * sqrtf(unit->scale))));
    if (ways.count) add_trick(words, SAY("Its shots %s.", phrases_join(&ways, "and", arena)));
}

static void add_weapon_tricks(UnitWords *words, const UnitDef *unit, const WeaponDef *weapon,
                              Arena *arena) {
    for (int i = 0; i < weapon->abilities.count; i++)
        add_trick(words, unit_words_ability(&weapon->abilities.items[i], arena));
    if (weapon->shot) add_shot_tricks(words, unit, weapon->shot, arena);
    if (weapon->kind == WEAPON_SHIELD && weapon->width >= LEAST_SHIELD_M)
        add_trick(words, weapon->swings.count ? "Blocks blows and shots from the front, and bashes."
                                              : "Blocks blows and shots from the front.");
    if (weapon->damage_def.launch) add_trick(words, "Its hits knock people off their feet.");
    for (int i = 0; weapon->kind == WEAPON_MELEE && i < weapon->swings.count; i++)
        if (weapon->swings.items[i].follower >= 0)
            add_trick(words, "Follows up a blow that lands with another.");
    if (weapon->kind == WEAPON_MELEE && weapon_def_is_pole(weapon) && unit->tactic != TACTIC_CHARGE)
        add_trick(words, "Holds an enemy off with its point.");
}

static const char *crew_words(const UnitDef *unit, Arena *arena) {
    Phrases kinds = {0};
    for (int i = 0; i < unit->crew.count; i++) {
        int earlier = 0, count = 0;
        for (int k = 0; k < unit->crew.count; k++)
            *(k < i ? &earlier : &count) += unit->crew.items[k].def == unit->crew.items[i].def;
        if (!earlier)
            phrases_add(&kinds, phrases_counted(unit->crew.items[i].def->name, count, arena));
    }
    return SAY(unit->needs_crew ? "Needs its crew of %s." : "Carries %s.",
               phrases_join(&kinds, "and", arena));
}

// Statuses go by their tags, and effects by their names.
static const char *immunity_words(const UnitDef *unit, Arena *arena) {
    Phrases ills = {0};
    for (int i = 0; i < unit->immune.count; i++) {
        char *ill = SAY("%s", unit->immune.items[i]);
        for (char *gap = ill; (gap = strchr(gap, '_'));)
            *gap = ' ';
        size_t length = strlen(ill);
        bool suffered = length > 2 && !strcmp(ill + length - 2, "ed");
        phrases_add(&ills, !strcmp(ill, effect_name(EFFECT_CONVERT)) ? "being won over"
                           : suffered                                ? SAY("being %s", ill)
                                                                     : ill);
    }
    return SAY("Immune to %s.", phrases_join(&ills, "and", arena));
}

static UnitWords describe(const UnitDef *unit, Attack attack, Arena *arena) {
    UnitWords words = {.unit = unit,
                       .damage = damage_words(attack, arena),
                       .range = range_words(unit, attack, arena),
                       .speed = speed_words(unit, arena)};
    for (int i = 0; i < unit->abilities.count; i++)
        add_trick(&words, unit_words_ability(&unit->abilities.items[i], arena));
    if (unit->weapon.def) add_weapon_tricks(&words, unit, unit->weapon.def, arena);
    if (unit->offhand.def) add_weapon_tricks(&words, unit, unit->offhand.def, arena);
    if (unit->deflect) add_trick(&words, "Swats arrows and other small shots aside.");
    if (unit->mount.def)
        add_trick(&words, SAY("Rides %s.", phrases_counted(unit->mount.def->name, 1, arena)));
    if (unit->tactic == TACTIC_CHARGE)
        add_trick(&words, "Charges straight through, and turns for another pass.");
    if (unit->tactic == TACTIC_SKIRMISH) add_trick(&words, "Backs away from anyone who closes in.");
    if (unit->crew.count) add_trick(&words, crew_words(unit, arena));
    if (unit->immune.count) add_trick(&words, immunity_words(unit, arena));
    return words;
}

const UnitWords *unit_words(Wordbook *book, const Catalog *catalog, const UnitDef *unit) {
    for (int i = 0; i < book->entries.count; i++)
        if (book->entries.items[i]->unit == unit) return book->entries.items[i];
    UnitWords *words = ARENA_NEW(&book->arena, UnitWords, 1);
    *words = describe(unit, unit_blows_measure(catalog, unit), &book->arena);
    array_push(&book->entries, words);
    return words;
}

void unit_words_free(Wordbook *book) {
    array_free(&book->entries);
    arena_free(&book->arena);
}
