#include "app/levelmaker/page.h"

#include "app/edit/own_files.h"
#include "app/levelmaker/trees.h"
#include "base/save.h"

#include <inttypes.h>
#include <string.h>

const char *page_mark(uint64_t fight, Arena *arena) {
    return arena_printf(arena, "%016" PRIx64, fight);
}

static bool is_mark_of(const char *mark, uint64_t fight) {
    return name_given(mark) && strtoull(mark, NULL, 16) == fight;
}

// One that was typed has no mark, and is taken on trust.
Proof page_proof(const Page *page) {
    const LevelDef *level = &page->sheet.level;
    if (level->draft) return PROOF_NONE;
    return !name_given(level->proof) || is_mark_of(level->proof, page->fight) ? PROOF_GOOD
                                                                              : PROOF_STALE;
}

// The battle is written by itself, since only a battle's file can carry `definitions`.
static Node *write_sheet(Folio folio, const Sheet *sheet, const Node **needs, Arena *arena) {
    SaveOptions options = {.known = catalog_library(sheet->catalog), .home = folio.home};
    LevelDef level = sheet->level;
    level.battle.def = NULL;
    CampaignDef alone = {.levels = {&level, 1}};
    const Node *root = save_tree(&campaign_schema, &alone, options, arena);
    const Node *written = node_get(root, "levels")->first;
    *needs = node_get(root, "requires");
    const Node *battle = save_tree(&battle_schema, &sheet->battle, options, arena);
    // The short keys come first.
    Node *map = node_make(arena, NODE_MAP, "", NULL);
    for (const Node *value = written->first; value; value = value->next)
        if (value != node_get(written, "battle") && value != node_get(written, "solution"))
            node_append(arena, map, value);
    node_put(arena, map, "battle", tree_without(battle, "format", arena));
    if (node_get(written, "solution")) node_append(arena, map, node_get(written, "solution"));
    return map;
}

// Definitions are written under ids that follow from all the links, so they change together.
static bool can_patch_battle(const Node *typed, const Node *old, const Node *now) {
    static const char *const linking[] = {"map", "rules", "teams", "things", "script"};
    if (typed->kind != NODE_MAP || node_get(typed, "extends")) return false;
    bool carries = node_get(typed, "definitions") || node_get(now, "definitions");
    for (int i = 0; carries && i < COUNT_OF(linking); i++)
        if (!tree_equal(node_get(old, linking[i]), node_get(now, linking[i]))) return false;
    return tree_equal(node_get(old, "definitions"), node_get(now, "definitions"));
}

static const Node *patch_level(const Node *typed, const Node *old, const Node *now, Arena *arena) {
    Node *level = tree_patch(typed, old, now, arena);
    const Node *battles[] = {node_get(typed, "battle"), node_get(old, "battle"),
                             node_get(now, "battle")};
    if (can_patch_battle(battles[0], battles[1], battles[2]))
        node_put(arena, level, "battle", tree_patch(battles[0], battles[1], battles[2], arena));
    // Left out, it would follow the solution.
    if (!node_get(level, "budget") && node_get(now, "budget"))
        node_append(arena, level, node_get(now, "budget"));
    return level;
}

static const CampaignDef *load_alone(const Catalog *catalog, const Schema *schema, const Node *node,
                                     Arena *arena, Errors *errors) {
    Node *root = node_make(&errors->arena, NODE_MAP, "", node);
    Node *levels = node_make(&errors->arena, NODE_LIST, "", node);
    node_append(&errors->arena, levels, node);
    node_put(&errors->arena, root, "levels", levels);
    return library_build(catalog_library(catalog), schema, root, arena, errors);
}

// Whether the game would take it. `errors` may be NULL.
static bool check(Folio folio, Page *page, Errors *errors) {
    Errors found = {0};
    bool sound =
        load_alone(page->sheet.catalog, &campaign_schema, page->node, &found.arena, &found);
    for (int i = 0; errors && i < found.messages.count; i++)
        errors_add(errors, "%s", own_cause(found.messages.items[i], folio.path));
    const char *warning =
        found.warnings.count ? strstr(found.warnings.items[0], "warning: ") : NULL;
    page->doubt = warning ? arena_printf(folio.arena, "%s", strchr(warning, ' ') + 1) : NULL;
    errors_free(&found);
    return sound;
}

static bool read_page(Folio folio, Page *page, const Catalog *catalog) {
    Errors ignored = {0};
    const CampaignDef *alone =
        load_alone(catalog, &campaign_editing_schema, page->node, folio.arena, &ignored);
    errors_free(&ignored);
    if (!alone) return false;
    const LevelDef *level = alone->levels.items;
    page->sheet = sheet_of_level(catalog, level);
    page->placed = level->army.count && !level->solution.count;
    page->fight = sheet_fingerprint(&page->sheet);
    return true;
}

static bool write_page(Folio folio, Page *page, const Page *before, Errors *errors) {
    Arena scratch = {0};
    const Node *needs, *unused, *node = write_sheet(folio, &page->sheet, &needs, &scratch);
    if (before && !before->placed)
        node = patch_level(before->node, write_sheet(folio, &before->sheet, &unused, &scratch),
                           node, &scratch);
    Errors found = {0};
    page->node = tree_bring_home(node, page->sheet.battle.info.path, page->sheet.catalog,
                                 folio.path, folio.arena, &found);
    page->needs =
        needs ? tree_bring_home(needs, NULL, NULL, folio.path, folio.arena, &found) : NULL;
    bool sound = !found.messages.count && check(folio, page, &found);
    if (errors) errors_add_all(errors, &found);
    errors_free(&found);
    arena_free(&scratch);
    return sound;
}

Page *page_revise(Folio folio, const Page *before, Sheet sheet, bool anew, Errors *errors) {
    Page *page = ARENA_NEW(folio.arena, Page, 1);
    page->fight = sheet_fingerprint(&sheet);
    LevelDef *level = &sheet.level;
    level->par = mini(level->par, level->budget);
    bool was_won = before && !before->sheet.level.draft;
    bool same = is_mark_of(level->proof, page->fight) || (was_won && page->fight == before->fight);
    level->draft = !same || !level->solution.count;
    page->sheet = sheet;
    if (level->draft || !write_page(folio, page, before, NULL)) {
        page->sheet.level.draft = true;
        // So that putting the change right brings the proof back.
        if (was_won && !name_given(level->proof))
            page->sheet.level.proof = page_mark(before->fight, folio.arena);
        if (!write_page(folio, page, before, errors)) return NULL;
    }
    if (anew) read_page(folio, page, sheet.catalog);
    return page;
}

Page *page_open(Folio folio, const Sheet *sheet, const Node *node, const char *origin,
                Errors *errors) {
    Arena scratch = {0};
    Page *page = ARENA_NEW(folio.arena, Page, 1);
    const Node *needs, *written = write_sheet(folio, sheet, &needs, &scratch);
    int earlier = errors->messages.count;
    page->node = tree_bring_home(node ? node : written, origin, sheet->catalog, folio.path,
                                 folio.arena, errors);
    if (needs) page->needs = tree_bring_home(needs, NULL, NULL, folio.path, folio.arena, errors);
    arena_free(&scratch);
    page->sheet = *sheet;
    if (errors->messages.count > earlier) return NULL;
    if (!read_page(folio, page, sheet->catalog)) {
        check(folio, page, errors);
        return NULL;
    }
    return check(folio, page, NULL) ? page : page_revise(folio, page, page->sheet, false, errors);
}

void page_follow(Folio folio, Page *page, const Catalog *catalog) {
    if (page->sheet.catalog == catalog || page->refused_by == catalog) return;
    if (!read_page(folio, page, catalog)) page->refused_by = catalog;
}
