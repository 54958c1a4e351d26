#include "versus/terms/army.h"

#include "base/files.h"
#include "base/save.h"
#include "base/words.h"
#include "sim/army_file.h"
#include "units/faction.h"
#include "versus/terms/opened.h"
#include "versus/terms/plain.h"
#include "versus/terms/stance.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

Army army_suggested(const Terms *terms, int player) {
    return player == PLAYER_HOST ? terms->host_army : stance_army(terms->battle, player);
}

const char *army_text(const Terms *terms, Army army, Arena *arena) {
    Arena trees = {0};
    FREE_ARENA_ON_FAILURE(&trees);
    Node *root = terms_tree(terms, &army_schema, &(ArmyDef){{army.items, army.count}}, &trees);
    if (!army.count) node_put(&trees, root, "units", node_make(&trees, NODE_LIST, "", NULL));
    const char *text = node_text(root, arena);
    arena_free(&trees);
    return text;
}

// An army that is being checked.
typedef struct Check {
    const Terms *terms;
    int player;
    const Node *list;
    Arena *scratch;
    Errors *errors;
} Check;

static bool has_patience(const Check *check) {
    return check->errors->messages.count <= PLAIN_MOST_MESSAGES;
}

static const char *why_not_hired(const Check *check, const UnitDef *unit, const char *id) {
    const Terms *terms = check->terms;
    if (!unit) {
        const char **ids = ARENA_NEW(check->scratch, const char *, terms->roster.count + 1);
        for (int i = 0; i < terms->roster.count; i++)
            ids[i] = terms->roster.items[i]->info.id;
        return words_advice(check->scratch, id, ids);
    }
    if (!customs_allow(terms_customs(terms), terms->catalog, unit))
        return arena_printf(check->scratch, "the match does not allow its faction, '%s'",
                            faction_named(terms->catalog, unit->faction).name);
    return unit->role == UNIT_EXTRA ? "it has no card" : "the battle keeps it for itself";
}

// The loader would take a whole definition here, and read any files that it names.
static void check_hire(const Check *check, Node *node) {
    const Sheet *sheet = check->terms->sheet;
    const char *id = words_fold(check->scratch, node->text);
    const UnitDef *unit = catalog_find(check->terms->catalog, &unit_schema, id);
    for (int i = 0; i < sheet->aliases.count; i++)
        if (!strcmp(sheet->aliases.items[i].id, id)) unit = sheet->aliases.items[i].unit.def;
    Critic critic = army_file_critic(node, check->scratch, check->errors);
    if (node->kind != NODE_SCALAR)
        critic_refuse(critic, NULL, "unit",
                      "an army can only name a unit of the roster by its id, and not define one");
    else if (!unit || !terms_hires(check->terms, unit))
        critic_refuse(critic, NULL, "unit", "'%s' is not on the roster; %s",
                      words_excerpt(check->scratch, node->text), why_not_hired(check, unit, id));
    else
        node->text = unit->info.id;
}

static void check_means(const Check *check, Army army) {
    const BattleDef *battle = check->terms->battle;
    const char *name = check->list->path;
    int64_t cost = 0, heads = army_heads(army);
    for (int i = 0; i < army.count; i++)
        cost += (int64_t)army.items[i].count * army.items[i].unit.def->cost;
    int budget = battle->budget ? battle->budget : INT_MAX;
    int room = terms_room(check->terms, check->player);
    if (!heads && !battle_def_spawns(battle, check->player))
        errors_add(check->errors, "%s: the army has no units", name);
    if (cost > budget)
        errors_add(check->errors, "%s: the army costs %" PRId64 ", which is over %s budget of %d",
                   name, cost, battle->budget ? "the" : "the greatest possible", budget);
    if (heads > room)
        errors_add(check->errors,
                   "%s: the army has %" PRId64 " units, with mounts and crews, and its share of "
                   "the battle's limit is %d",
                   name, heads, room);
}

static void check_block(const Check *check, const PlacementDef *given, const Node *node) {
    const BattleDef *battle = check->terms->battle;
    const Sheet *sheet = check->terms->sheet;
    const Allowance *allowance = &sheet->players.items[check->player];
    PlacementDef block = stance_expected(battle, sheet, check->player, given);
    Critic critic = army_file_critic(node, check->scratch, check->errors);
    Vec2 at;
    if (army_strays(battle, check->player, &block, allowance->ground, &at)) {
        army_refuse_stray(critic, allowance->ground, at);
        return;
    }
    if (!placement_check(battle, check->player, &block, critic)) return;
    if (stance_floats(battle, check->player, &block, sheet->height))
        critic_refuse(critic, NULL, "height",
                      "%g m is too far above the ground, with nothing to stand on", block.height);
    if (script_names_group(battle, block.group) && !names_have(allowance->groups, block.group))
        critic_refuse(critic, NULL, "group",
                      "the battle's script means other units than this player's by '%s'",
                      words_excerpt(check->scratch, block.group));
}

static void check_places(const Check *check, Army army) {
    const PlacementDef *block = army.items;
    for (const Node *node = check->list->first; node && has_patience(check); node = node->next)
        check_block(check, block++, node);
    const Terms *terms = check->terms;
    Vec2 at;
    if (!terms->sheet->piles && stance_piles(terms->battle, terms->sheet, check->player, army, &at))
        errors_add(check->errors, "%s: units stand in a pile at [%.4g, %.4g]; give each its room",
                   check->list->path, at.x, at.y);
}

static Army read_army(Check *check, const char *name, const void *text, size_t size, Arena *arena) {
    Errors *errors = check->errors;
    if (size > (size_t)ARMY_MOST_MB << 20) {
        errors_add(errors, "%s: the army is larger than the limit of %d MB", name, ARMY_MOST_MB);
        return (Army){0};
    }
    Node *root =
        node_parse_within(name, size ? text : "", size, TERMS_MOST_VALUES, check->scratch, errors);
    if (root) plain_tree(root);
    check->list = army_file_list(root, errors);
    if (!check->list) return (Army){0};
    for (const Node *node = check->list->first; node && has_patience(check); node = node->next)
        if (node_get(node, "unit")) check_hire(check, (Node *)node_get(node, "unit"));
    const ArmyDef *def = errors->messages.count
                             ? NULL
                             : army_file_build(check->terms->catalog, check->list, arena, errors);
    return def ? (Army){def->units.items, def->units.count} : (Army){0};
}

bool army_parse(const Terms *terms, int player, const char *name, const void *text, size_t size,
                Army *army, Arena *arena, Errors *errors) {
    Errors found = {0};
    ON_FAILURE(errors_undo, &found);
    Check check = {terms, player, NULL, &found.arena, &found};
    Army read = read_army(&check, name, text, size, arena);
    if (!found.messages.count) check_means(&check, read);
    if (!found.messages.count) check_places(&check, read);
    bool sound = !found.messages.count;
    *army = sound ? read : (Army){0};
    plain_report(errors, &found);
    errors_free(&found);
    return sound;
}

bool army_load(const Terms *terms, int player, const char *path, Army *army, Arena *arena,
               Errors *errors) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    size_t size;
    const char *text = file_read(path, ARMY_MOST_MB, &size, &scratch, errors);
    bool sound = text && army_parse(terms, player, path, text, size, army, arena, errors);
    arena_free(&scratch);
    return sound;
}
