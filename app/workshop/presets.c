// Gathers the presets: those of the files, and then one for each part that no file names.
#include "app/workshop/preset_stock.h"

#include "base/mod.h"
#include "base/save.h"
#include "units/preset_def.h"

#include <string.h>

static const struct {
    PresetSlot slot;
    const char *name, *about;
} EMPTIES[] = {{PRESET_WEAPON, "Nothing", "It fights with its powers, or not at all."},
               {PRESET_OFFHAND, "Nothing", "The hand is free to help with a long weapon."},
               {PRESET_MOUNT, "On foot", "It gets about by itself."}};

const char *preset_mark(const Schema *schema, const void *block, Arena *arena) {
    return save_text(schema, block, (SaveOptions){0}, arena);
}

const char *preset_shot_mark(const WeaponDef *weapon, Arena *arena) {
    ShotDef shot = *weapon->shot;
    shot.release = RELEASE_LOOSE;
    shot.draw = 1;
    return preset_mark(&shot_schema, &shot, arena);
}

static const Schema *kind_of(PresetSlot slot) {
    static const Schema *const kinds[PRESET_SLOT_COUNT] = {
        [PRESET_BODY] = &unit_schema,      [PRESET_WEAPON] = &weapon_schema,
        [PRESET_OFFHAND] = &weapon_schema, [PRESET_SHOT] = &weapon_schema,
        [PRESET_ARMOR] = &armor_schema,    [PRESET_MOUNT] = &unit_schema,
        [PRESET_GAIT] = &gait_schema,      [PRESET_CHARACTER] = &character_schema,
        [PRESET_POWER] = &unit_schema};
    return kinds[slot];
}

// A thing that is given whole goes by its own id, and a part of one by the preset's name.
static const char *id_of(Presets *presets, const UnitPreset *preset) {
    const DefInfo *def = preset->def;
    bool whole = preset->slot != PRESET_BODY && preset->slot != PRESET_SHOT &&
                 preset->slot != PRESET_VOICE && preset->slot != PRESET_POWER;
    if (whole && catalog_find(presets->catalog, kind_of(preset->slot), def->id) == def)
        return def->id;
    return mod_id(&presets->arena, preset->name);
}

static Stocked make(Presets *presets, UnitPreset preset) {
    Arena *arena = &presets->arena;
    if (!preset.name[0]) preset.name = preset_usual_name(preset.slot, preset.def, arena);
    if (!preset.about[0]) preset.about = preset_usual_about(preset.slot, preset.def, arena);
    preset.id = id_of(presets, &preset);
    Stocked stocked = {.preset = preset};
    if (preset.slot == PRESET_SHOT) stocked.mark = preset_shot_mark(preset.def, arena);
    if (preset.slot == PRESET_VOICE) stocked.mark = preset_mark(&voice_schema, preset.def, arena);
    if (preset.slot != PRESET_POWER) return stocked;
    AbilityList abilities = ((const UnitDef *)preset.def)->abilities;
    stocked.powers = ARENA_NEW(arena, const char *, abilities.count);
    stocked.mark = "";
    for (int i = 0; i < abilities.count; i++) {
        stocked.powers[i] = preset_mark(&ability_schema, &abilities.items[i], arena);
        stocked.mark = arena_printf(arena, "%s%s", stocked.mark, stocked.powers[i]);
    }
    return stocked;
}

static Stocked *find(Presets *presets, PresetSlot slot, const char *id) {
    for (int i = 0; i < presets->slots[slot].count; i++)
        if (!strcmp(presets->slots[slot].items[i].preset.id, id))
            return &presets->slots[slot].items[i];
    return NULL;
}

// A later file's takes the place of one with the same id.
static void add_listed(Presets *presets, PresetSlot slot, const PresetDef *listed,
                       const void *def) {
    if (!def) return;
    Stocked stocked = make(presets, (UnitPreset){slot, NULL, listed->name, listed->about, def});
    Stocked *earlier = find(presets, slot, stocked.preset.id);
    if (earlier && earlier->preset.def)
        *earlier = stocked;
    else if (!earlier)
        array_push(&presets->slots[slot], stocked);
}

static void add_set(Presets *presets, const PresetSetDef *set) {
    for (int i = 0; set && i < set->presets.count; i++) {
        const PresetDef *listed = &set->presets.items[i];
        const void *const defs[PRESET_SLOT_COUNT] = {
            [PRESET_BODY] = listed->body.def,      [PRESET_WEAPON] = listed->weapon.def,
            [PRESET_OFFHAND] = listed->weapon.def, [PRESET_SHOT] = listed->shot.def,
            [PRESET_ARMOR] = listed->armor.def,    [PRESET_MOUNT] = listed->mount.def,
            [PRESET_GAIT] = listed->gait.def,      [PRESET_CHARACTER] = listed->character.def,
            [PRESET_VOICE] = listed->voice,        [PRESET_POWER] = listed->power.def};
        for (int slot = 0; slot < PRESET_SLOT_COUNT; slot++)
            add_listed(presets, (PresetSlot)slot, listed, defs[slot]);
    }
}

static void add_files(Presets *presets, Errors *errors) {
    const Library *library = catalog_library(presets->catalog);
    Arena *arena = &presets->arena;
    const char **paths = library_paths(library, &preset_set_schema, arena, errors);
    for (int of_mods = 0; of_mods < 2; of_mods++)
        for (const char **path = paths; *path; path++)
            if ((library_mod_of(library, *path, arena) != NULL) == of_mods)
                add_set(presets, library_read(library, &preset_set_schema, *path, arena, errors));
}

static bool same_skeleton(const UnitDef *a, const UnitDef *b) {
    return a->skeleton.def == b->skeleton.def;
}

// Adds one unless the slot has the like already.
static void add_unlisted(Presets *presets, PresetSlot slot, const void *def, const char *name) {
    Stocked stocked = make(presets, (UnitPreset){slot, NULL, name, "", def});
    for (int i = 0; i < presets->slots[slot].count; i++) {
        const Stocked *other = &presets->slots[slot].items[i];
        if (other->preset.def == def || (stocked.mark && !strcmp(stocked.mark, other->mark)) ||
            (slot == PRESET_BODY && same_skeleton(def, other->preset.def)))
            return;
    }
    const char *id = stocked.preset.id;
    for (int twin = 2; find(presets, slot, stocked.preset.id); twin++)
        stocked.preset.id = arena_printf(&presets->arena, "%s-%d", id, twin);
    array_push(&presets->slots[slot], stocked);
}

static bool is_in_a_mod(Presets *presets, const DefInfo *def) {
    return library_mod_of(catalog_library(presets->catalog), def->path, &presets->arena) != NULL;
}

static bool has_takes(const VoiceDef *voice) {
    return voice->attack.count || voice->hurt.count || voice->fall.count || voice->death.count ||
           voice->cheer.count;
}

// The shipped files have chosen among the shipped units' parts, and a mod's are all on offer.
static void add_parts_of(Presets *presets, const UnitDef *unit) {
    add_unlisted(presets, PRESET_BODY, unit, "");
    if (!is_in_a_mod(presets, &unit->info)) return;
    if (unit->skeleton.def->seats.count && unit_def_head_count(unit) == 1)
        add_unlisted(presets, PRESET_MOUNT, unit, "");
    if (unit->abilities.count) add_unlisted(presets, PRESET_POWER, unit, "");
    if (has_takes(&unit->voice)) add_unlisted(presets, PRESET_VOICE, &unit->voice, unit->name);
}

static void add_bare_body(Presets *presets, const SkeletonDef *skeleton) {
    UnitDef bare;
    library_defaults(catalog_library(presets->catalog), &unit_schema, &bare, &presets->arena);
    bare.skeleton.def = skeleton;
    const UnitDef *built = presets_build(presets, &bare, &presets->arena);
    if (built) add_unlisted(presets, PRESET_BODY, built, "");
}

static void add_the_rest(Presets *presets) {
    static const PresetSlot whole[] = {PRESET_WEAPON, PRESET_OFFHAND, PRESET_ARMOR, PRESET_GAIT,
                                       PRESET_CHARACTER};
    const Catalog *catalog = presets->catalog;
    for (const PresetSlot *slot = whole; slot < whole + COUNT_OF(whole); slot++)
        for (int i = 0; i < catalog_count(catalog, kind_of(*slot)); i++)
            add_unlisted(presets, *slot, catalog_at(catalog, kind_of(*slot), i), "");
    for (int i = 0; i < catalog_count(catalog, &weapon_schema); i++) {
        const WeaponDef *weapon = catalog_at(catalog, &weapon_schema, i);
        if (weapon->shot && is_in_a_mod(presets, &weapon->info))
            add_unlisted(presets, PRESET_SHOT, weapon, "");
    }
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++)
        add_parts_of(presets, catalog_at(catalog, &unit_schema, i));
    for (int i = 0; i < catalog_count(catalog, &skeleton_schema); i++)
        add_bare_body(presets, catalog_at(catalog, &skeleton_schema, i));
}

// They are what most off hands are for.
static void put_shields_first(Presets *presets) {
    Stocked *list = presets->slots[PRESET_OFFHAND].items;
    for (int i = 1, next = 1; i < presets->slots[PRESET_OFFHAND].count; i++) {
        Stocked stocked = list[i];
        if (((const WeaponDef *)stocked.preset.def)->kind != WEAPON_SHIELD) continue;
        memmove(list + next + 1, list + next, (size_t)(i - next) * sizeof *list);
        list[next++] = stocked;
    }
}

Presets *presets_load(const Catalog *catalog, Errors *errors) {
    Presets *presets = NEW(Presets, 1);
    presets->catalog = catalog;
    for (int i = 0; i < COUNT_OF(EMPTIES); i++)
        array_push(&presets->slots[EMPTIES[i].slot],
                   (Stocked){.preset = {EMPTIES[i].slot, "none", EMPTIES[i].name, EMPTIES[i].about,
                                        NULL}});
    add_files(presets, errors);
    add_the_rest(presets);
    put_shields_first(presets);
    return presets;
}

void presets_free(Presets *presets) {
    if (!presets) return;
    for (int slot = 0; slot < PRESET_SLOT_COUNT; slot++)
        array_free(&presets->slots[slot]);
    arena_free(&presets->arena);
    free(presets);
}

static const UnitDef *build(const Presets *presets, const UnitDef *unit, Arena *arena,
                            Errors *errors) {
    const Library *library = catalog_library(presets->catalog);
    const char *text = save_text(&unit_schema, unit, (SaveOptions){.known = library}, arena);
    return library_parse(library, &unit_schema, "draft", text, arena, errors);
}

const UnitDef *presets_build(const Presets *presets, const UnitDef *unit, Arena *arena) {
    Errors ignored = {0};
    const UnitDef *built = build(presets, unit, arena, &ignored);
    errors_free(&ignored);
    return built;
}

bool preset_loads(const Presets *presets, const UnitDef *unit, int *warnings) {
    Arena arena = {0};
    Errors errors = {0};
    UnitDef undressed = *unit; // its gear is most of its file, and keeps nothing from fitting
    undressed.look.count = 0;
    bool loads = build(presets, &undressed, &arena, &errors) != NULL;
    *warnings = errors.warnings.count;
    errors_free(&errors);
    arena_free(&arena);
    return loads;
}
