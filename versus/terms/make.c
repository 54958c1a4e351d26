// Draws up the terms of a battle.
#include "base/sort.h"
#include "versus/terms/opened.h"

#include "base/files.h"
#include "base/words.h"
#include "sim/army_file.h"
#include "units/faction.h"
#include "versus/terms/plain.h"
#include "versus/terms/stance.h"

#include <string.h>

// The host's share of the room is rounded up to this, so as not to tell the size of its army.
enum { ROOM_STEP = 1000 };

typedef struct Maker {
    Packer packer;
    BattleDef battle;
    Sheet sheet;
    Allowance players[PLAYERS];
    ARRAY(const UnitDef *) units; // of the battle's own two armies
    Arena arena;
} Maker;

static bool is_own(const Maker *maker, const void *unit) {
    for (int i = 0; i < maker->units.count; i++)
        if (maker->units.items[i] == unit) return true;
    return false;
}

static void copy_armies(Maker *maker) {
    const TeamDef *given = maker->battle.teams.items;
    TeamDef *teams = maker->battle.teams.items = ARENA_NEW(&maker->arena, TeamDef, MAX_TEAMS);
    memcpy(teams, given, (size_t)maker->battle.teams.count * sizeof *teams);
    for (int player = 0; player < PLAYERS; player++) {
        teams[player].units.items =
            ARENA_NEW(&maker->arena, PlacementDef, given[player].units.count);
        for (int i = 0; i < given[player].units.count; i++) {
            const PlacementDef *block = &given[player].units.items[i];
            teams[player].units.items[i] = *block;
            if (!is_own(maker, block->unit.def)) array_push(&maker->units, block->unit.def);
        }
    }
}

// Spells each faction as the catalog does, whether it was given by name, former name or id.
static bool spell_factions(Maker *maker, Errors *errors) {
    Arena *arena = &maker->arena;
    const Catalog *catalog = maker->packer.catalog;
    Factions listed = faction_list(catalog, arena);
    Names known = {ARENA_NEW(arena, const char *, listed.count + maker->units.count + 1), 0};
    for (int i = 0; i < listed.count; i++)
        known.items[known.count++] = listed.items[i].name;
    for (int i = 0; i < maker->units.count; i++) {
        const char *name = faction_named(catalog, maker->units.items[i]->faction).name;
        if (!names_have(known, name)) known.items[known.count++] = name;
    }
    FactionNames *factions = &maker->sheet.customs.factions;
    const char **spelt = ARENA_NEW(arena, const char *, factions->count);
    for (int i = 0; i < factions->count; i++) {
        const char *given = factions->items[i];
        const FactionDef *by_id = catalog_find(catalog, &faction_schema, given);
        spelt[i] = faction_named(catalog, given).name;
        if (names_have(known, spelt[i])) continue;
        spelt[i] = by_id ? by_id->name : NULL;
        for (int k = 0; k < known.count; k++)
            if (!strcmp(words_fold(arena, known.items[k]), words_fold(arena, given)))
                spelt[i] = known.items[k];
        if (spelt[i]) continue;
        errors_add(errors, "factions: there is no faction '%s'; %s", words_excerpt(arena, given),
                   words_advice(arena, given, known.items));
        return false;
    }
    factions->items = spelt;
    return true;
}

static bool check_customs(Maker *maker, Errors *errors) {
    const Customs *customs = &maker->sheet.customs;
    if (customs->rounds >= 1 && customs->rounds <= TERMS_MOST_ROUNDS)
        return spell_factions(maker, errors);
    errors_add(errors, "rounds: %d is outside 1..%d", customs->rounds, TERMS_MOST_ROUNDS);
    return false;
}

static void share_room(Maker *maker) {
    int room = BATTLE_MAX_UNITS - (int)terms_other_heads(&maker->battle);
    int host = (int)army_heads(stance_army(&maker->battle, PLAYER_HOST));
    int guest = (int)army_heads(stance_army(&maker->battle, PLAYER_GUEST));
    int share = host > room / 2 ? (host + ROOM_STEP - 1) / ROOM_STEP * ROOM_STEP : room / 2;
    // Rounding must not leave the guest with no room at all.
    share = maxi(host, mini(share, room - maxi(guest, 1)));
    maker->players[PLAYER_HOST].room = share;
    maker->players[PLAYER_GUEST].room = maxi(guest, mini(room / 2, room - share));
}

// The order in which they were met would tell of the host's army.
static void sort_names(Names names) {
    array_sort(&names, sort_by_text);
}

// Lets any army do what this player's own does.
static void allow_own_army(Maker *maker, int player) {
    const BattleDef *battle = &maker->battle;
    Sheet *sheet = &maker->sheet;
    Army army = stance_army(battle, player);
    Names *groups = &maker->players[player].groups;
    groups->items = ARENA_NEW(&maker->arena, const char *, army.count + 1);
    Vec2 at;
    for (PlacementDef *block = army.items; block < army.items + army.count; block++) {
        sheet->height = maxf(sheet->height, ceilf(block->height));
        if (script_names_group(battle, block->group) && !names_have(*groups, block->group))
            groups->items[groups->count++] = block->group;
        PlacementDef expected = stance_expected(battle, sheet, player, block);
        if (!army_strays(battle, player, &expected, maker->players[player].ground, &at)) continue;
        // It has footing only as it faces the battle's own enemy.
        Spot *spots = ARENA_NEW(&maker->arena, Spot, block->count);
        placement_spots(battle, player, block, spots);
        block->facing = spots[0].facing;
    }
    sort_names(*groups);
    sheet->piles |= stance_piles(battle, sheet, player, army, &at);
}

static bool hides_shipped(Maker *maker, const Schema *kind, const DefInfo *def) {
    const char *data = library_shipped_folder(catalog_library(maker->packer.catalog));
    return file_exists(arena_printf(&maker->arena, "%s/%s/%s.yaml", data, kind->folder, def->id));
}

static void pack_unit(Maker *maker, const UnitDef *unit) {
    const Catalog *catalog = maker->packer.catalog;
    packer_add(&maker->packer, &unit_schema, unit);
    const char *faction = faction_named(catalog, unit->faction).info.id;
    if (faction)
        packer_add(&maker->packer, &faction_schema,
                   catalog_find(catalog, &faction_schema, faction));
}

// What hides a shipped unit or faction goes too, or that one would be back on the roster.
static void pack_roster(Maker *maker) {
    const Catalog *catalog = maker->packer.catalog;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if ((unit->role != UNIT_EXTRA && customs_allow(&maker->sheet.customs, catalog, unit)) ||
            (!unit->info.shipped && hides_shipped(maker, &unit_schema, &unit->info)))
            pack_unit(maker, unit);
    }
    for (int i = 0; i < catalog_count(catalog, &faction_schema); i++) {
        const DefInfo *faction = catalog_at(catalog, &faction_schema, i);
        if (hides_shipped(maker, &faction_schema, faction))
            packer_add(&maker->packer, &faction_schema, faction);
    }
    for (int i = 0; i < maker->units.count; i++)
        pack_unit(maker, maker->units.items[i]);
}

// Whether the `definitions` of the file that a unit came from give it its id. One that is written
// in place only borrows the id of what it extends.
static bool is_carried(const UnitDef *unit) {
    Errors ignored = {0};
    ON_FAILURE(errors_undo, &ignored);
    const char *path = unit->info.path;
    const Node *root =
        path && file_is_ordinary(path) ? node_load(path, &ignored.arena, &ignored) : NULL;
    const Node *list = node_get(node_get(root, "definitions"), unit_schema.folder);
    bool carried = false;
    for (const Node *item = list ? list->first : NULL; item; item = item->next) {
        const Node *id = node_get(item, "id");
        carried |= id && !strcmp(words_fold(&ignored.arena, id->text), unit->info.id);
    }
    errors_free(&ignored);
    return carried;
}

static bool takes_over_id(const Maker *maker, const UnitDef *unit) {
    const char *id = unit->info.id;
    const UnitDef *listed = id ? catalog_find(maker->packer.catalog, &unit_schema, id) : NULL;
    for (int i = 0; listed && i < maker->units.count; i++) {
        const UnitDef *other = maker->units.items[i];
        if (other != unit && other->info.id && !strcmp(other->info.id, id)) return false;
    }
    return listed && listed != unit && is_carried(unit);
}

// A battle's own unit that only its script, its neutrals or another unit use is not for hire.
static void list_exceptions(Maker *maker) {
    Packer *packer = &maker->packer;
    Sheet *sheet = &maker->sheet;
    int most = maker->units.count + packer->packed.count + 1;
    sheet->cardless.items = ARENA_NEW(&maker->arena, const char *, most);
    sheet->barred.items = ARENA_NEW(&maker->arena, const char *, most);
    sheet->aliases.items = ARENA_NEW(&maker->arena, Alias, most);
    for (int i = 0; i < packer->packed.count; i++) {
        Packed packed = packer->packed.items[i];
        if (packed.kind == &unit_schema && !is_own(maker, packed.def) &&
            catalog_find(packer->catalog, &unit_schema, packed.def->id ? packed.def->id : "") !=
                packed.def)
            sheet->barred.items[sheet->barred.count++] = packed.id;
    }
    for (int i = 0; i < maker->units.count; i++) {
        const UnitDef *unit = maker->units.items[i];
        if (unit->role == UNIT_EXTRA)
            sheet->cardless.items[sheet->cardless.count++] = packer_add(packer, &unit_schema, unit);
        if (!takes_over_id(maker, unit)) continue;
        sheet->aliases.items[sheet->aliases.count++] = (Alias){unit->info.id, {unit}};
        sheet->barred.items[sheet->barred.count++] = unit->info.id;
    }
    sort_names(sheet->cardless);
    sort_names(sheet->barred);
    array_sort(&sheet->aliases, sort_by_text);
}

static void keep_host_army(Terms *terms, Maker *maker, Army army) {
    terms->host_army = (Army){ARENA_NEW(&terms->arena, PlacementDef, army.count), army.count};
    for (int i = 0; i < army.count; i++) {
        PlacementDef *block = &terms->host_army.items[i];
        *block = army.items[i];
        const char *id = packer_add(&maker->packer, &unit_schema, block->unit.def);
        block->unit.def = catalog_find(terms->catalog, &unit_schema, id);
        block->group = plain_text(&terms->arena, block->group ? block->group : "");
    }
}

static Terms *draw_up(Maker *maker, Errors *errors) {
    stance_choose_grounds(&maker->battle, maker->players);
    share_room(maker);
    for (int player = 0; player < PLAYERS; player++)
        allow_own_army(maker, player);
    Army host = stance_army(&maker->battle, PLAYER_HOST);
    maker->battle.teams.items[PLAYER_HOST].units.count = 0;
    int earlier = errors->messages.count;
    pack_roster(maker);
    packer_write(&maker->packer, &maker->battle);
    list_exceptions(maker);
    size_t size;
    const void *parcel = packer_seal(&maker->packer, &maker->sheet, &size);
    if (errors->messages.count > earlier) return NULL;
    Terms *terms = terms_open(parcel, size, maker->packer.catalog, errors);
    if (terms && !terms->roster.count && !maker->sheet.cardless.count) {
        errors_add(errors, "factions: they have no units, so the roster would be empty");
        terms_destroy(terms);
        return NULL;
    }
    if (terms) keep_host_army(terms, maker, host);
    return terms;
}

static void maker_free(void *context) {
    Maker *maker = context;
    packer_free(&maker->packer);
    array_free(&maker->units);
    arena_free(&maker->arena);
}

Terms *terms_make(const BattleDef *battle, Customs customs, const Catalog *catalog,
                  Errors *errors) {
    if (!terms_check_sides(battle, errors)) return NULL;
    Maker maker = {.packer = {.catalog = catalog, .arena = &maker.arena, .errors = errors},
                   .battle = *battle,
                   .sheet = {.customs = customs,
                             .id = battle->info.id ? battle->info.id : "",
                             .players = {maker.players, PLAYERS}}};
    ON_FAILURE(maker_free, &maker);
    maker.sheet.id = plain_file_name(&maker.arena, maker.sheet.id);
    copy_armies(&maker);
    Terms *terms = check_customs(&maker, errors) ? draw_up(&maker, errors) : NULL;
    maker_free(&maker);
    return terms;
}
