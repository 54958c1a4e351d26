// A tag that is asked for and that nothing has is most likely misspelt. Only a whole catalog can
// tell, since any file may bring a tag.
#include "units/tags_check.h"

#include "base/words.h"
#include "units/ability_effects.h"

// A list of tags that something asks for.
typedef struct Request {
    Tags tags;
    const char *key, *path;
} Request;

typedef struct Census {
    ARRAY(const DefInfo *) seen;
    ARRAY(const char *) known;
    ARRAY(Request) requests;
} Census;

static bool is_new(Census *census, const DefInfo *def) {
    for (int i = 0; i < census->seen.count; i++)
        if (census->seen.items[i] == def) return false;
    if (def) array_push(&census->seen, def);
    return def;
}

static void know(Census *census, Tags tags) {
    for (int i = 0; i < tags.count; i++)
        if (!tags_have((Tags){census->known.items, census->known.count}, tags.items[i]))
            array_push(&census->known, tags.items[i]);
}

static void request(Census *census, Tags tags, const char *key, const DefInfo *def) {
    if (tags.count > 0) array_push(&census->requests, (Request){tags, key, def->path});
}

static void count_unit(Census *census, const UnitDef *def);
static void count_status(Census *census, const StatusDef *def);

static void count_abilities(Census *census, const AbilityDef *defs, int count,
                            const DefInfo *owner) {
    for (int slot = 0; slot < count; slot++) {
        const ConditionsDef *wants = defs[slot].conditions;
        if (wants) {
            request(census, wants->is, "is", owner);
            request(census, wants->is_not, "is_not", owner);
            request(census, wants->target_is, "target_is", owner);
            request(census, wants->target_is_not, "target_is_not", owner);
        }
        for (int i = 0; i < ability_effect_count(&defs[slot]); i++) {
            const EffectDef *effect = ability_effect(&defs[slot], i);
            request(census, effect->cures, "cures", owner);
            count_unit(census, effect->unit.def);
            count_status(census, effect->status.def);
        }
    }
}

static void count_status(Census *census, const StatusDef *def) {
    if (!is_new(census, (const DefInfo *)def)) return;
    know(census, def->tags);
    request(census, def->cures, "cures", &def->info);
    request(census, def->immune, "immune", &def->info);
    count_abilities(census, def->abilities.items, def->abilities.count, &def->info);
}

static void count_weapon(Census *census, const WeaponDef *def) {
    if (is_new(census, (const DefInfo *)def))
        count_abilities(census, def->abilities.items, def->abilities.count, &def->info);
}

static void count_unit(Census *census, const UnitDef *def) {
    if (!is_new(census, (const DefInfo *)def)) return;
    know(census, def->tags);
    request(census, def->immune, "immune", &def->info);
    count_abilities(census, def->abilities.items, def->abilities.count, &def->info);
    count_weapon(census, def->weapon.def);
    count_weapon(census, def->offhand.def);
    count_unit(census, def->mount.def);
    for (int i = 0; i < def->crew.count; i++)
        count_unit(census, def->crew.items[i].def);
}

static bool can_be_resisted(const char *name) {
    int effect = words_index(name, effect_names);
    return effect > EFFECT_NONE && !effect_rule((Effect)effect)->placed;
}

// `known` ends with NULL.
static void answer(const Request *request, const char *const *known, Errors *errors) {
    bool immunity = !strcmp(request->key, "immune");
    for (int i = 0; i < request->tags.count; i++) {
        const char *tag = request->tags.items[i];
        if (words_index(tag, known) >= 0 || (immunity && can_be_resisted(tag))) continue;
        errors_warn(errors, request->path,
                    "%s names '%s', which is no tag of any unit or status%s; %s", request->key, tag,
                    immunity ? ", nor an effect that can be resisted" : "",
                    words_advice(&errors->arena, tag, known));
    }
}

void tags_check(const Library *library, Errors *errors) {
    Census census = {0};
    FREE_ON_FAILURE(census.seen.items);
    FREE_ON_FAILURE(census.known.items);
    FREE_ON_FAILURE(census.requests.items);
    for (int kind = 0; kind < STATUS_COUNT; kind++)
        know(&census, status_kinds[kind].tags);
    for (int i = 0; i < library_count(library, &status_schema); i++)
        count_status(&census, library_at(library, &status_schema, i));
    for (int i = 0; i < library_count(library, &weapon_schema); i++)
        count_weapon(&census, library_at(library, &weapon_schema, i));
    for (int i = 0; i < library_count(library, &unit_schema); i++)
        count_unit(&census, library_at(library, &unit_schema, i));
    array_push(&census.known, NULL);
    for (int i = 0; i < census.requests.count; i++)
        answer(&census.requests.items[i], census.known.items, errors);
    array_free(&census.seen);
    array_free(&census.known);
    array_free(&census.requests);
}
