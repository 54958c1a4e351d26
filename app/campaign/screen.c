#include "app/campaign/screen.h"

#include "app/campaign/sketch.h"
#include "app/place/goal.h"
#include "app/place/place.h"
#include "app/ui/stars.h"
#include "sim/campaign/locks.h"

#include <string.h>

static const float DIALOG_WIDTH = 980, DIALOG_HEIGHT = 620; // points, as are the rest
static const float DETAIL_WIDTH = 330, SKETCH_HEIGHT = 150;
static const float CARD_WIDTH = 130, CARD_HEIGHT = 86;
static const float LINE = 22;
static const float LEAST_TAB_WIDTH = 150;

typedef struct CampaignScreen {
    Screen base;
    Arena arena;
    const Catalog *catalog; // that they were read against
    const CampaignDef **campaigns;
    int count;
    Progress progress;
    const char *path;
    bool unreadable;     // the file at `path`
    int campaign, level; // chosen
    int playing;
    float scroll;
} CampaignScreen;

static const CampaignDef *chosen_campaign(const CampaignScreen *screen) {
    return screen->campaigns[screen->campaign];
}

static const LevelDef *chosen_level(const CampaignScreen *screen) {
    return &chosen_campaign(screen)->levels.items[screen->level];
}

static int stars_of(const CampaignScreen *screen, int level) {
    return progress_stars(&screen->progress, chosen_campaign(screen), level);
}

static bool is_open(const CampaignScreen *screen, int level) {
    const CampaignDef *campaign = chosen_campaign(screen);
    return level < campaign->levels.count && progress_is_open(&screen->progress, campaign, level);
}

// Starts at its first level that is not won.
static void choose_campaign(CampaignScreen *screen, int campaign) {
    screen->campaign = campaign;
    screen->scroll = 0;
    int level = 0;
    while (stars_of(screen, level) && is_open(screen, level + 1))
        level++;
    screen->level = level;
}

// A level's sky and ground, with its number, stars and name.
static void run_card(CampaignScreen *screen, Ui *ui, Rect box, int index) {
    const BattleDef *battle = &chosen_campaign(screen)->levels.items[index].start;
    const MapDef *map = battle->map.def;
    bool open = is_open(screen, index);
    if (ui_hotspot(ui, box, ui_format(ui, "Level %d", index + 1))) screen->level = index;
    Color rim = index == screen->level ? UI_GOLD : ui_hovered(ui, box) ? UI_SAND : UI_WHITE;
    ui_slab(ui, box, 10, rim);
    Rect view = rect_inset(box, 6, 6);
    canvas_text(ui->canvas, rect_cut_bottom(&view, 18, 2), UI_BOLD(11, .align = ALIGN_CENTER),
                battle->name);
    canvas_gradient(ui->canvas, view, 6, color_from(map->sky_color, 1),
                    color_from(map->haze_color, 1));
    Rect sky = view, ground = rect_cut_bottom(&sky, 24, 0);
    canvas_box(ui->canvas, ground, 6, color_from(map->ground_color, 1));
    if (open) {
        canvas_text(ui->canvas, sky, UI_LOUD(24, .align = ALIGN_CENTER),
                    ui_format(ui, "%d", index + 1));
        stars_draw(ui, rect_inset(ground, 0, 2), stars_of(screen, index));
    } else {
        canvas_box(ui->canvas, view, 6, color_fade(UI_SAND, 0.7f));
        icon_draw(ui->canvas, ICON_LOCK, rect_center(view), 26, UI_FADED);
    }
}

static void run_tabs(CampaignScreen *screen, Ui *ui, Rect box) {
    const char **names = ARENA_NEW(&ui->arena, const char *, screen->count);
    for (int i = 0; i < screen->count; i++)
        names[i] = screen->campaigns[i]->name;
    int chosen = screen->campaign;
    if (ui_choice(ui, box, names, screen->count, &chosen)) choose_campaign(screen, chosen);
}

static void run_heading(CampaignScreen *screen, Ui *ui, Rect box) {
    const CampaignDef *campaign = chosen_campaign(screen);
    int stars = 0;
    for (int i = 0; i < campaign->levels.count; i++)
        stars += stars_of(screen, i);
    canvas_text(
        ui->canvas, rect_cut_right(&box, 130, UI_GAP), UI_NOTE(14, .align = ALIGN_RIGHT),
        ui_format(ui, "%d of %d stars", stars, CAMPAIGN_MOST_STARS * campaign->levels.count));
    if (screen->count == 1) {
        canvas_text(ui->canvas, box, UI_BOLD(18), campaign->name);
        return;
    }
    if ((float)screen->count * LEAST_TAB_WIDTH <= box.w) {
        run_tabs(screen, ui, box);
        return;
    }
    int turn = ui_stepper(ui, box, "Campaign", campaign->name);
    if (turn) choose_campaign(screen, (screen->campaign + turn + screen->count) % screen->count);
}

static void run_cards(CampaignScreen *screen, Ui *ui, Rect box) {
    int count = chosen_campaign(screen)->levels.count;
    int columns = maxi((int)(box.w / CARD_WIDTH), 1), rows = (count + columns - 1) / columns;
    Rect grid = ui_scroll_begin(ui, box, (float)rows * (CARD_HEIGHT + UI_GAP), &screen->scroll);
    for (int i = 0; i < count; i++)
        run_card(screen, ui, rect_cell(grid, columns, CARD_HEIGHT, UI_GAP, i), i);
    ui_scroll_end(ui);
}

// Each kind of enemy once, with how many there are. Those who come later are left a surprise.
static const char *enemy_text(Ui *ui, const BattleDef *battle) {
    ARRAY(PlacementDef) kinds = {0};
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle); team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            int kind = 0;
            while (kind < kinds.count && kinds.items[kind].unit.def != block->unit.def)
                kind++;
            if (kind == kinds.count) array_push(&kinds, (PlacementDef){.unit = block->unit});
            kinds.items[kind].count += block->count;
        }
    const char *text = "Against";
    for (int i = 0; i < kinds.count; i++)
        text = ui_format(ui, "%s%s %d × %s", text, i ? "," : "", kinds.items[i].count,
                         kinds.items[i].unit.def->name);
    bool more = false;
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle); team++)
        more |= battle_def_spawns(battle, team);
    if (more) text = ui_format(ui, "%s%s whoever turns up", text, kinds.count ? ", and" : "");
    array_free(&kinds);
    return text;
}

static const char *roster_text(Ui *ui, const LevelDef *level) {
    const char *text = level->roster.count ? "You may hire" : "You may hire anyone";
    for (int i = 0; i < level->roster.count; i++)
        text = ui_format(ui, "%s%s %s", text, i ? "," : "", level->roster.items[i].def->name);
    return text;
}

static void add_paragraph(Ui *ui, Rect *box, TextStyle style, const char *text) {
    if (*text) rect_cut_top(box, canvas_paragraph(ui->canvas, *box, style, text), UI_GAP);
}

static bool run_details(const CampaignScreen *screen, Ui *ui, Rect box) {
    const LevelDef *level = chosen_level(screen);
    const BattleDef *battle = &level->start;
    bool open = is_open(screen, screen->level);
    bool chosen =
        ui_button(ui, rect_cut_bottom(&box, 46, UI_GAP), .name = "Play",
                  .label = open ? "Play" : "Win an earlier level first",
                  .icon = open ? ICON_SWORDS : ICON_LOCK, .color = UI_GREEN, .disabled = !open);
    Rect purse = rect_cut_bottom(&box, LINE, UI_GAP);
    ui_cost(ui, purse, 16, ui_format(ui, "%d", battle->budget));
    canvas_text(ui->canvas, purse, UI_NOTE(13, .align = ALIGN_RIGHT),
                ui_format(ui, "Three stars for %d or less", level_par(level)));
    canvas_text(ui->canvas, rect_cut_top(&box, UI_ROW, UI_GAP), UI_BOLD(20), battle->name);
    campaign_sketch(ui, rect_cut_top(&box, SKETCH_HEIGHT, 1.5f * UI_GAP), battle);

    Rect outer = canvas_clip(ui->canvas, box);
    add_paragraph(ui, &box, UI_PLAIN(14), battle->about);
    add_paragraph(ui, &box, UI_BOLD(14), goal_text(ui, battle));
    add_paragraph(ui, &box, UI_NOTE(13), enemy_text(ui, battle));
    add_paragraph(ui, &box, UI_NOTE(13), roster_text(ui, level));
    canvas_clip(ui->canvas, outer);
    return chosen;
}

static void save_progress(CampaignScreen *screen, App *app) {
    Errors errors = {0};
    if (screen->unreadable)
        errors_add(&errors, "%s: mend or remove this file first", screen->path);
    else if (folders_prepare(screen->path, &errors))
        progress_save(&screen->progress, screen->path, &errors);
    notices_report(&app->notices, "This win could not be saved", &errors);
}

static Prizes still_locked(const CampaignScreen *screen, const Prizes *prizes) {
    Prizes locked = {0};
    Locks locks = locks_make(screen->catalog, screen->campaigns, &screen->progress);
    for (int i = 0; i < prizes->count; i++)
        if (locks_find(&locks, prizes->items[i].kind, prizes->items[i].def))
            locked.items[locked.count++] = prizes->items[i];
    locks_free(&locks);
    return locked;
}

static Reward on_win(void *context, App *app, int spent, bool meddled) {
    CampaignScreen *screen = context;
    const CampaignDef *campaign = chosen_campaign(screen);
    const LevelDef *level = &campaign->levels.items[screen->playing];
    const LevelRecord *best = progress_best(&screen->progress, campaign, screen->playing);
    Reward reward = {.won = true,
                     .spent = spent,
                     .prices = level_prices(level),
                     .earlier_stars = stars_of(screen, screen->playing),
                     .earlier_spent = best ? best->spent : 0};
    if (!meddled) {
        reward.stars = level_stars(level, spent);
        reward.unlocked = still_locked(screen, &level->prizes);
        progress_record(&screen->progress, campaign, screen->playing, spent);
        save_progress(screen, app);
    }
    if (!is_open(screen, screen->playing + 1)) return reward;
    reward.next = level[1].start.name;
    if (!meddled) screen->level = screen->playing + 1;
    return reward;
}

static void play_next(void *context, App *app);

static void play(CampaignScreen *screen, App *app) {
    const LevelDef *level = chosen_level(screen);
    const UnitDef **roster = ARENA_NEW(&screen->arena, const UnitDef *, level->roster.count);
    for (int i = 0; i < level->roster.count; i++)
        roster[i] = level->roster.items[i].def;
    screen->playing = screen->level;
    place_level(app, &(Level){.battle = &level->start,
                              .prices = level_prices(level),
                              .roster = roster,
                              .roster_count = level->roster.count,
                              .hint = level->hint,
                              .won = on_win,
                              .play_next = play_next,
                              .context = screen});
}

static void play_next(void *context, App *app) {
    CampaignScreen *screen = context;
    screen->level = screen->playing + 1;
    play(screen, app);
}

static void run_contents(CampaignScreen *screen, App *app, Rect box) {
    Ui *ui = &app->ui;
    Rect details = rect_cut_right(&box, minf(DETAIL_WIDTH, box.w / 2), 2 * UI_GAP);
    run_heading(screen, ui, rect_cut_top(&box, UI_ROW, screen->count > 1 ? UI_GAP : 0));
    add_paragraph(ui, &box, UI_NOTE(13), chosen_campaign(screen)->about);
    run_cards(screen, ui, box);
    if (run_details(screen, ui, details)) play(screen, app);
}

static void update(Screen *base, App *app) {
    CampaignScreen *screen = (CampaignScreen *)base;
    bool closed = false;
    Rect box = ui_dialog(&app->ui, "Campaign", DIALOG_WIDTH, DIALOG_HEIGHT, &closed);
    if (screen->count)
        run_contents(screen, app, box);
    else
        canvas_text(app->ui.canvas, box, UI_NOTE(16, .align = ALIGN_CENTER),
                    "No campaign could be loaded.");
    if (closed) app_close(app, base);
}

static void release(Screen *base, App *app) {
    (void)app;
    CampaignScreen *screen = (CampaignScreen *)base;
    progress_free(&screen->progress);
    arena_free(&screen->arena);
}

// The one in which a level was last won for the first time, or else the first.
static int latest_campaign(const CampaignScreen *screen) {
    for (int win = screen->progress.wins.count - 1; win >= 0; win--)
        for (int i = 0; i < screen->count; i++)
            if (!strcmp(screen->campaigns[i]->info.id, screen->progress.wins.items[win].campaign))
                return i;
    return 0;
}

void campaign_open(App *app) {
    CampaignScreen *screen = NEW(CampaignScreen, 1);
    screen->base = (Screen){.name = "campaign", .update = update, .release = release};
    screen->path = folders_path(&screen->arena, app->folders.data, "progress", ".yaml");
    Errors errors = {0};
    screen->unreadable = !progress_load(&screen->progress, screen->path, &errors);
    screen->catalog = app->content.catalog;
    screen->campaigns = campaign_load_all(screen->catalog, &screen->arena, &errors);
    notices_report(&app->notices, "Part of the campaign could not be read", &errors);
    while (screen->campaigns[screen->count])
        screen->count++;
    if (screen->count) choose_campaign(screen, latest_campaign(screen));
    app_push(app, &screen->base);
}
