#include "app/campaign/screen.h"

#include "app/campaign/briefing.h"
#include "app/campaign/pictures.h"
#include "app/place/place.h"
#include "app/ui/stars.h"
#include "sim/campaign/locks.h"

#include <string.h>

static const float DIALOG_WIDTH = 980, DIALOG_HEIGHT = 620; // points, as are the rest
static const float DETAIL_WIDTH = 330;
static const float CARD_WIDTH = 130, CARD_HEIGHT = 108, STARS_WIDTH = 56;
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
    bool seeking; // the grid has yet to scroll to the chosen level
    LevelPictures pictures;
    Showcase showcase;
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
    screen->seeking = true;
}

// A level's picture, with its number, stars and name.
static void run_card(CampaignScreen *screen, App *app, Rect box, int index) {
    Ui *ui = &app->ui;
    const BattleDef *battle = &chosen_campaign(screen)->levels.items[index].start;
    bool open = is_open(screen, index);
    if (ui_hotspot(ui, box, ui_format(ui, "Level %d", index + 1))) screen->level = index;
    Color rim = index == screen->level ? UI_GOLD : ui_hovered(ui, box) ? UI_SAND : UI_WHITE;
    ui_slab(ui, box, 10, rim);
    Rect view = rect_inset(box, 6, 6);
    canvas_text(ui->canvas, rect_cut_bottom(&view, 18, 2), UI_BOLD(11, .align = ALIGN_CENTER),
                battle->name);
    pictures_draw(&screen->pictures, app, battle, view);
    if (!open) {
        canvas_box(ui->canvas, view, 6, color_fade(UI_SAND, 0.6f));
        icon_draw(ui->canvas, ICON_LOCK, rect_center(view), 26, UI_INK);
    }
    canvas_text(ui->canvas, (Rect){view.x + 6, view.y + 2, view.w, 24}, UI_LOUD(19),
                ui_format(ui, "%d", index + 1));
    Rect plate = {view.x + view.w - STARS_WIDTH - 3, view.y + view.h - 23, STARS_WIDTH, 20};
    if (!stars_of(screen, index)) return;
    canvas_box(ui->canvas, plate, 10, color_fade(UI_PAPER, 0.9f));
    stars_draw(ui, rect_inset(plate, 0, 3), stars_of(screen, index));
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

static void run_cards(CampaignScreen *screen, App *app, Rect box) {
    Ui *ui = &app->ui;
    int count = chosen_campaign(screen)->levels.count;
    int columns = maxi((int)(box.w / CARD_WIDTH), 1), rows = (count + columns - 1) / columns;
    int row = screen->level / columns;
    float top = (float)row * (CARD_HEIGHT + UI_GAP);
    if (screen->seeking) screen->scroll = clampf(screen->scroll, top + CARD_HEIGHT - box.h, top);
    screen->seeking = false;
    Rect grid = ui_scroll_begin(ui, box, (float)rows * (CARD_HEIGHT + UI_GAP), &screen->scroll);
    for (int i = 0; i < count; i++)
        run_card(screen, app, rect_cell(grid, columns, CARD_HEIGHT, UI_GAP, i), i);
    ui_scroll_end(ui);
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
    screen->seeking = true;
    const char *armies = folders_path(&screen->arena, app->folders.data, "armies", "");
    armies = folders_path(&screen->arena, armies, chosen_campaign(screen)->info.id, "");
    place_level(app, &(Level){.catalog = screen->catalog,
                              .battle = level_staged(level, &screen->arena),
                              .prices = level_prices(level),
                              .roster = roster,
                              .roster_count = level->roster.count,
                              .hint = level->hint,
                              .army_path = folders_path(&screen->arena, armies, level->id, ".yaml"),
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
    const CampaignDef *campaign = chosen_campaign(screen);
    if (*campaign->about)
        rect_cut_top(&box, canvas_paragraph(ui->canvas, box, UI_NOTE(13), campaign->about), UI_GAP);
    run_cards(screen, app, box);
    if (briefing_run(app, &screen->showcase, chosen_level(screen),
                     progress_best(&screen->progress, campaign, screen->level),
                     is_open(screen, screen->level), details))
        play(screen, app);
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
    pictures_free(&screen->pictures);
    showcase_free(&screen->showcase);
    progress_free(&screen->progress);
    arena_free(&screen->arena);
}

// The one with this id, or else the one in which a level was last won for the first time.
static int first_shown(const CampaignScreen *screen, const char *id) {
    for (int i = 0; i < screen->count; i++)
        if (!strcmp(screen->campaigns[i]->info.id, id)) return i;
    for (int win = screen->progress.wins.count - 1; win >= 0; win--)
        for (int i = 0; i < screen->count; i++)
            if (!strcmp(screen->campaigns[i]->info.id, screen->progress.wins.items[win].campaign))
                return i;
    return 0;
}

void campaign_open(App *app) {
    campaign_open_at(app, "");
}

void campaign_open_at(App *app, const char *id) {
    CampaignScreen *screen = NEW(CampaignScreen, 1);
    screen->base = (Screen){.name = "campaign", .update = update, .release = release};
    screen->path = place_progress_path(app, &screen->arena);
    Errors errors = {0};
    screen->unreadable = !progress_load(&screen->progress, screen->path, &errors);
    screen->catalog = app->content.catalog;
    screen->campaigns = campaign_load_all(screen->catalog, &screen->arena, &errors);
    notices_report(&app->notices, "Part of the campaign could not be read", &errors);
    while (screen->campaigns[screen->count])
        screen->count++;
    if (screen->count) choose_campaign(screen, first_shown(screen, id));
    app_push(app, &screen->base);
}
