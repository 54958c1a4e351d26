// The ways into the level maker, and the pack that comes out of it.
#include "base/files.h"
#include "app/levelmaker/screen.h"
#include "app/place/place.h"
#include "base/save.h"

#include <string.h>

static const float DIALOG_WIDTH = 620, ROW = 48, ROUND_THE_LIST = 176, MOST_LIST_HEIGHT = 300;

static const char NOT_A_LEVEL[] = "This battle cannot be made a level";

typedef struct OwnCampaign {
    const char *path, *name;
} OwnCampaign;

// The question which campaign the battle is for.
typedef struct Asking {
    Screen screen;
    ARRAY(OwnCampaign) campaigns;
    float scroll;
    Arena arena;
} Asking;

static LevelMaker *abandon(LevelMaker *maker) {
    document_free(&maker->book.document);
    free(maker);
    return NULL;
}

static int count_of(const char *text, char wanted) {
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

// Saving keeps all that a file says but its comments, so one that has any is copied first.
static void keep_comments(const Book *book, App *app, const char *path) {
    Errors errors = {0};
    Arena *arena = &app->ui.arena;
    size_t size;
    const char *text = file_read(path, NODE_MAX_FILE_MB, &size, arena, &errors);
    if (text && count_of(text, '#') > count_of(document_write(&book->document, arena).text, '#')) {
        const char *copy = arena_printf(arena, "%s/originals/%s%s.yaml", app->folders.data,
                                        book->document.id, written_tag(text, size, arena));
        if (folders_prepare(copy, &errors) && file_write(copy, text, size, &errors))
            notices_say(&app->notices, "Saving drops its comments, so it is copied to %s", copy);
    }
    notices_report(&app->notices, "Saving this campaign would lose its comments", &errors);
}

static LevelMaker *read_campaign(App *app, const char *path, Errors *errors) {
    LevelMaker *maker = NEW(LevelMaker, 1);
    Book *book = &maker->book;
    if (!book_open(book, app->content.catalog, app->folders.mods, path, errors))
        return abandon(maker);
    if (book->document.id) keep_comments(book, app, path);
    return maker;
}

static Editor *open_file(App *app, const char *path, Arrival arrival, Errors *errors) {
    for (int i = 0; i < app->screens.count && arrival != ARRIVAL_RECOVERED; i++)
        if (app->screens.items[i]->draw == stage_draw) {
            errors_add(errors, "%s: the level maker has a campaign open; press Done first", path);
            return NULL;
        }
    LevelMaker *maker = read_campaign(app, path, errors);
    if (!maker) return NULL;
    if (!maker->book.document.id && arrival != ARRIVAL_RECOVERED) {
        book_name_copy(&maker->book);
        notices_say(&app->notices, "Save makes this campaign one of your own");
    }
    maker_push(maker, app, 0);
    return &maker->editor;
}

// The marks of proof are left out, since the units have other ids in the pack.
static const char *export_saved(Editor *editor, App *app, Arena *arena, Errors *errors) {
    LevelMaker *maker = (LevelMaker *)editor;
    Book *book = &maker->book;
    const Catalog *catalog = app->content.catalog;
    book_follow(book, catalog);
    for (int i = 0; i < book->contents.pages.count; i++)
        if (page_proof(book_page(book, i)) == PROOF_STALE)
            errors_add(errors, "%s has changed since it was won. Prove it again first.",
                       book_page(book, i)->sheet.battle.name);
    int drafts = book_count(book, PROOF_NONE);
    if (drafts == book->contents.pages.count)
        errors_add(errors, "A pack holds the levels that you have won. Prove one first.");
    if (errors->messages.count) return NULL;
    CampaignDef *campaign = library_read(
        catalog_library(catalog), &campaign_schema,
        own_path(book->document.home, &campaign_schema, book->document.id, arena), arena, errors);
    if (!campaign) return NULL;
    for (int i = 0; i < campaign->levels.count; i++)
        campaign->levels.items[i].proof = "";
    if (drafts)
        notices_say(&app->notices, "%d %s not proved, and left out", drafts,
                    drafts == 1 ? "level is" : "levels are");
    return export_pack(catalog, &(Exported){&campaign_schema, campaign}, 1, campaign->name,
                       app->folders.exports, arena, errors);
}

const EditorKind levelmaker_kind = {&book_kind, open_file, export_saved};

// `path` is the campaign's, or NULL for a new one.
static void make_level(App *app, const char *path) {
    Errors errors = {0};
    const Layout *layout = place_layout(app->screens.items[0]);
    const BattleDef *battle = layout_battle(layout, &app->ui.arena);
    LevelMaker *maker = path ? read_campaign(app, path, &errors) : NEW(LevelMaker, 1);
    if (maker && !(path ? book_add(&maker->book, battle, &errors)
                        : book_start(&maker->book, app->content.catalog, app->folders.mods, battle,
                                     &errors)))
        maker = abandon(maker);
    if (maker) errors_free(&errors); // its warnings are shown with their levels
    notices_report(&app->notices, NOT_A_LEVEL, &errors);
    if (maker) maker_push(maker, app, maker->book.contents.pages.count - 1);
}

static void run_campaign(Asking *asking, App *app, const OwnCampaign *campaign, Rect row) {
    Ui *ui = &app->ui;
    canvas_box(ui->canvas, row, 12, UI_SAND);
    row = rect_inset(row, 6, 5);
    bool add =
        ui_button(ui, rect_cut_right(&row, 170, 4), .icon = ICON_PLUS, .label = "Add this battle",
                  .color = UI_GOLD, .name = ui_format(ui, "Add to %s", campaign->name));
    bool open = ui_button(ui, rect_cut_right(&row, 100, UI_GAP), .icon = ICON_PENCIL,
                          .label = "Edit", .name = ui_format(ui, "Edit %s", campaign->name));
    canvas_text(ui->canvas, rect_inset(row, 8, 0), UI_BOLD(16), campaign->name);
    // Closing takes all that is above with it, so it comes before the push.
    if (add || open) app_close(app, &asking->screen);
    if (add) make_level(app, campaign->path);
    if (!open) return;
    Errors errors = {0};
    if (open_file(app, campaign->path, ARRIVAL_OPENED, &errors)) errors_free(&errors);
    notices_report(&app->notices, "That campaign cannot be opened", &errors);
}

static void update_asking(Screen *screen, App *app) {
    Asking *asking = (Asking *)screen;
    Ui *ui = &app->ui;
    float height = (float)asking->campaigns.count * (ROW + MAKER_GAP);
    bool closed = false;
    Rect room = ui_dialog(ui, "Make this battle a level", DIALOG_WIDTH,
                          ROUND_THE_LIST + minf(height, MOST_LIST_HEIGHT), &closed);
    bool fresh = ui_button(ui, rect_cut_bottom(&room, ROW, UI_GAP), .icon = ICON_FLAG,
                           .label = "Begin a new campaign with it", .name = "New campaign",
                           .color = UI_GREEN, .size = 16);
    canvas_text(ui->canvas, rect_cut_top(&room, 22, UI_GAP), UI_NOTE(14), "Your campaigns");
    Rect list = ui_scroll_begin(ui, room, height, &asking->scroll);
    for (int i = 0; i < asking->campaigns.count; i++)
        run_campaign(asking, app, &asking->campaigns.items[i], rect_cut_top(&list, ROW, MAKER_GAP));
    ui_scroll_end(ui);
    if (closed || fresh) app_close(app, screen);
    if (fresh) make_level(app, NULL);
}

static void release_asking(Screen *screen, App *app) {
    (void)app;
    array_free(&((Asking *)screen)->campaigns);
    arena_free(&((Asking *)screen)->arena);
}

void levelmaker_open(App *app) {
    Asking asking = {{.name = "which campaign", .update = update_asking, .release = release_asking},
                     .scroll = 0};
    Arena *arena = &asking.arena;
    const char *folder =
        arena_printf(arena, "%s/" OWN_MOD "/%s", app->folders.mods, campaign_schema.folder);
    for (const char **name = folder_list_quietly(folder, arena); *name; name++) {
        const char *path = arena_printf(arena, "%s/%s", folder, *name);
        if (path_is_yaml(path))
            array_push(&asking.campaigns,
                       (OwnCampaign){path, own_name_at(NULL, &campaign_schema, path, arena)});
    }
    if (asking.campaigns.count) {
        app_push(app, memcpy(NEW(Asking, 1), &asking, sizeof asking));
        return;
    }
    release_asking(&asking.screen, app);
    make_level(app, NULL);
}
