#include "versus/terms/sheet.h"

#include "base/archive.h"
#include "units/faction.h"

#include <string.h>

static const Field customs_fields[] = {
    {FIELD(Customs, rounds, INT), .required = true, .min = 1, .max = TERMS_MOST_ROUNDS},
    {FIELD(Customs, factions, TEXT), .most = SHEET_MOST_FACTIONS},
    {FIELD(Customs, orders, BOOL)},
    {FIELD(Customs, possession, BOOL)},
};

static const Schema customs_schema = {SCHEMA(Customs, customs_fields), .name = "set of customs"};

static const Field ground_fields[] = {
    {FIELD(Deployment, at, VEC2), .required = true, .min = -1000, .max = 1000, .unit = "m"},
    {FIELD(Deployment, size, VEC2), .required = true, .min = 0.1, .max = 2000, .unit = "m"},
};

static const Schema player_ground_schema = {SCHEMA(Deployment, ground_fields), .name = "ground"};

static const Field allowance_fields[] = {
    {FIELD(Allowance, ground, BLOCK), .required = true, .schema = &player_ground_schema},
    {FIELD(Allowance, room, INT), .max = BATTLE_MAX_UNITS},
    {FIELD(Allowance, groups, NAME), .most = BATTLE_MAX_UNITS},
};

static const Schema allowance_schema = {SCHEMA(Allowance, allowance_fields), .name = "player"};

static const Field alias_fields[] = {
    {FIELD(Alias, id, NAME), .required = true},
    {FIELD(Alias, unit, REF), .required = true, .schema = &unit_schema},
};

static const Schema alias_schema = {SCHEMA(Alias, alias_fields), .name = "alias"};

static const Field sheet_fields[] = {
    {FIELD(Sheet, customs, BLOCK), .required = true, .schema = &customs_schema},
    {FIELD(Sheet, id, NAME), .required = true},
    {FIELD(Sheet, players, BLOCK), .required = true, .schema = &allowance_schema, .most = PLAYERS},
    {FIELD(Sheet, cardless, NAME), .most = ARCHIVE_MAX_ENTRIES},
    {FIELD(Sheet, barred, NAME), .most = ARCHIVE_MAX_ENTRIES},
    {FIELD(Sheet, aliases, BLOCK), .schema = &alias_schema, .most = ARCHIVE_MAX_ENTRIES},
    {FIELD(Sheet, height, FLOAT), .max = 200, .unit = "m"},
    {FIELD(Sheet, piles, BOOL)},
};

static void finish_sheet(void *def, Review *review) {
    const Sheet *sheet = def;
    if (sheet->players.count != PLAYERS)
        review_error(review, &sheet->players, "a match has %d", PLAYERS);
}

const Schema sheet_schema = {SCHEMA(Sheet, sheet_fields), .name = "match", .finish = finish_sheet};

Schema sheet_battle_schema(void) {
    return (Schema){.name = battle_schema.name,
                    .size = battle_schema.size,
                    .fields = battle_schema.fields,
                    .field_count = battle_schema.field_count};
}

bool names_have(Names names, const char *name) {
    for (int i = 0; i < names.count; i++)
        if (!strcmp(names.items[i], name)) return true;
    return false;
}

bool customs_allow(const Customs *customs, const Catalog *catalog, const UnitDef *unit) {
    Names allowed = {customs->factions.items, customs->factions.count};
    return !allowed.count || names_have(allowed, faction_named(catalog, unit->faction).name);
}

bool script_names_group(const BattleDef *battle, const char *group) {
    for (int i = 0; name_given(group) && i < battle->script.count; i++) {
        const CueDef *cue = &battle->script.items[i];
        if ((cue->group && !strcmp(cue->group, group)) ||
            (cue->when.group && !strcmp(cue->when.group, group)))
            return true;
    }
    return false;
}
