// The level maker's trips to the placing screen: to change a level's battle, and to prove it.
#include "app/levelmaker/screen.h"
#include "app/place/screen.h"
#include "app/watch/screen.h"
#include "sim/campaign/army.h"

#include <stdio.h>
#include <string.h>

// All that is done on one trip is one step.
static void keep(LevelMaker *maker, App *app, Sheet sheet) {
    Errors errors = {0};
    book_replace(&maker->book, maker->chosen, sheet, "trip", &errors);
    notices_report(&app->notices, "The level cannot take this change", &errors);
    maker_follow(maker, app);
    stage_frame(maker, app);
    editor_keep(&maker->editor, app);
}

static void keep_battle(void *context, App *app, const Layout *layout) {
    LevelMaker *maker = context;
    Arena arena = {0};
    Sheet sheet = maker->left_as;
    if (layout->plan.revision) {
        // The layout has followed any reload of the data.
        sheet.catalog = layout->catalog;
        sheet_rebind(&sheet, maker->left_as.catalog, &arena);
        sheet_rearrange(&sheet, layout_battle(layout, &arena), sheet_has_allies(&sheet), &arena);
    }
    int lost = layout_lost_cues(layout);
    if (lost)
        notices_say(&app->notices,
                    "The level goes without %d of its cues, whose units or place "
                    "are gone",
                    lost);
    keep(maker, app, sheet);
    arena_free(&arena);
}

static void set_out(LevelMaker *maker, App *app) {
    maker->left_as = maker->page->sheet;
    maker->picking = (Picking){0};
    document_end_gesture(&maker->book.document);
    editor_keep(&maker->editor, app);
}

void maker_arrange(LevelMaker *maker, App *app) {
    set_out(maker, app);
    const Sheet *sheet = &maker->left_as;
    place_borrowed(app, sheet_arrangement(sheet, maker_arena(maker)),
                   &(Level){.catalog = sheet->catalog, .keep = keep_battle, .context = maker});
    notices_say(&app->notices, "%s Back returns to the level maker.",
                sheet_has_allies(sheet) ? "Change the allies, the enemy and the map."
                                        : "Place the enemy, and an army of your own to try.");
}

// The army that is being tried stays with a draft. That of a proved level gives way only to a win.
static void keep_army(void *context, App *app, const Layout *layout) {
    LevelMaker *maker = context;
    maker_follow(maker, app);
    if (page_proof(maker->page) != PROOF_NONE) return;
    Sheet sheet = maker->page->sheet;
    sheet_take_army(&sheet, layout, &app->ui.arena);
    sheet_rebind(&sheet, layout->catalog, &app->ui.arena);
    keep(maker, app, sheet);
}

// What is fought is the level itself, as `fracas run --level` would have it.
static const BattleDef *fight(void *context, App *app, const Layout *layout, Arena *arena) {
    LevelMaker *maker = context;
    maker_follow(maker, app);
    maker->fought = maker->page->sheet;
    sheet_take_army(&maker->fought, layout, maker_arena(maker));
    sheet_rebind(&maker->fought, layout->catalog, maker_arena(maker));
    LevelDef level = sheet_level(&maker->fought);
    return level_solved(&level, arena);
}

// Why a win could not be repeated from the file, or NULL.
static const char *flaw_in(const LevelMaker *maker, const Showing *show, bool meddled) {
    if (meddled) return "You used god powers or changed the past. Let the army win by itself.";
    Arena arena = {0};
    bool steered = match_logged(show->match, &arena).script.count > show->def->script.count;
    arena_free(&arena);
    if (steered) return "You took over a unit, and a proof must win without you. Fight it again.";
    return maker->fought.level.solution.count
               ? NULL
               : "The allies won alone. Place at least one unit, or make the level harder.";
}

static Reward judge(void *context, App *app, int spent, bool meddled) {
    LevelMaker *maker = context;
    const Showing *show = &((Watch *)app_top_scene(app))->show;
    Reward reward = {.won = true,
                     .spent = spent,
                     .heading = "A win, but not a proof",
                     .note = flaw_in(maker, show, meddled),
                     .onward = "Level maker"};
    if (reward.note) return reward;
    Errors errors = {0};
    Sheet sheet = maker->fought;
    sheet.battle.seed = show->def->seed; // Again rolls another
    book_prove(&maker->book, maker->chosen, sheet, &errors);
    notices_report(&app->notices, "The proof could not be kept", &errors);
    maker_follow(maker, app);
    editor_keep(&maker->editor, app);
    reward.note = "The level's data has changed, and no longer fits this army. Go back, and prove "
                  "it again.";
    if (page_proof(maker->page) != PROOF_GOOD) return reward;
    LevelDef level = sheet_level(&maker->page->sheet);
    snprintf(maker->note, sizeof maker->note,
             "This army is now the level's solution. Players earn three stars by winning for %d or "
             "less, out of %d.",
             level_par(&level), level.budget);
    reward.heading = "The level is proved!";
    reward.note = maker->note;
    reward.stars = CAMPAIGN_MOST_STARS;
    return reward;
}

static const UnitDef *card_for(const Sheet *sheet, const UnitDef *unit) {
    const LevelDef *level = &sheet->level;
    for (int i = 0; i < level->roster.count; i++)
        if (!strcmp(level->roster.items[i].def->info.id, unit->info.id))
            return level->roster.items[i].def;
    const UnitDef *card = catalog_find(sheet->catalog, &unit_schema, unit->info.id);
    return card && level_offers(level, sheet->catalog, card) ? card : NULL;
}

// The sandbox lets an army stand outside the player's ground. This moves it in as a body, by as
// little as will do, and returns whether it had to.
static bool bring_onto(Deployment ground, Placeds *army) {
    static const float MARGIN_M = 0.5f;
    bool moved = false;
    for (int axis = 0; axis < 2; axis++) {
        float low = INFINITY, high = -INFINITY, half = ground.size.raw[axis] / 2;
        for (int i = 0; i < army->count; i++) {
            low = minf(low, army->items[i].at.raw[axis] - ground.at.raw[axis]);
            high = maxf(high, army->items[i].at.raw[axis] - ground.at.raw[axis]);
        }
        if (low >= -half && high <= half) continue;
        float middle = (low + high) / 2, slack = maxf(half - MARGIN_M - (high - low) / 2, 0);
        for (int i = 0; i < army->count; i++)
            army->items[i].at.raw[axis] += clampf(middle, -slack, slack) - middle;
        moved = true;
    }
    return moved;
}

// Puts down as much of the last army as a player could.
static void deploy(const Sheet *sheet, Place *place, App *app) {
    Placeds recruits = {0};
    int wanted = 0;
    for (int i = 0; i < sheet->level.solution.count; i++) {
        const PlacementDef *block = &sheet->level.solution.items[i];
        const UnitDef *card = card_for(sheet, block->unit.def);
        Spot *spots = ARENA_NEW(&app->ui.arena, Spot, block->count);
        placement_spots(&sheet->battle, CAMPAIGN_PLAYER, block, spots);
        wanted += block->count;
        for (int k = 0; card && k < block->count; k++)
            array_push(&recruits, (Placed){.unit = card,
                                           .at = spots[k].at,
                                           .facing = spots[k].facing,
                                           .order = block->order});
    }
    LevelDef level = sheet_level(sheet);
    bool moved = bring_onto(level_ground(&level), &recruits);
    for (int i = 0; i < recruits.count; i++)
        recruits.items[i].team =
            layout_team_at(place->layout, recruits.items[i].at, CAMPAIGN_PLAYER);
    Refusal why;
    int missing = wanted - layout_add(place->layout, &recruits, false, &why);
    array_free(&recruits);
    place->kept_revision = place->layout->plan.revision;
    if (missing)
        notices_say(&app->notices, "%d of your army could not come: %s", missing,
                    why ? refusal_text(why) : "Not for hire here");
    else if (moved)
        notices_say(&app->notices, "Your army has moved to the marked ground, where players start");
    else
        notices_say(&app->notices, "Win without god powers, and this army sets the par");
}

void maker_prove(LevelMaker *maker, App *app) {
    set_out(maker, app);
    const Sheet *sheet = &maker->left_as;
    Arena *arena = maker_arena(maker);
    LevelDef level = sheet_level(sheet);
    const UnitDef **roster = ARENA_NEW(arena, const UnitDef *, level.roster.count);
    for (int i = 0; i < level.roster.count; i++)
        roster[i] = level.roster.items[i].def;
    int budget = level.budget;
    place_level(app, &(Level){.catalog = sheet->catalog,
                              .battle = level_staged(&level, arena),
                              .prices = {budget, budget, budget},
                              .roster = roster,
                              .roster_count = level.roster.count,
                              .hint = level.hint,
                              .won = judge,
                              .keep = keep_army,
                              .fight = fight,
                              .context = maker});
    Place *place = (Place *)app_top(app);
    deploy(sheet, place, app);
    place_frame(place, app);
    place->rig.now = place->rig.goal;
}
