#include "app/workshop/price.h"

#include "app/ui/portraits.h"
#include "base/hash.h"
#include "sim/balance/fingerprint.h"

static const float WIDTH = 780, HEIGHT = 506, HEAD_HEIGHT = 80, BUTTON_HEIGHT = 44;
static const float CARD_HEIGHT = 112, LINE = 18, COST_WIDTH = 220;
enum { CARD_COLUMNS = 3, CARDS = 6 };

typedef struct Dialog {
    Screen screen;
    Price *price;
    const Locks *locks;
    int cost; // that the unit has
    Assets *assets;
    Portraits portraits;
} Dialog;

static const char *heading_for(PriceVerdict verdict) {
    static const char *const headings[] = {[PRICE_FEEBLE] = "Too feeble to price",
                                           [PRICE_UNBEATABLE] = "Too mighty to price",
                                           [PRICE_HARMLESS] = "It cannot hurt anyone",
                                           [PRICE_SUPPORT] = "A helper has no price of its own",
                                           [PRICE_UNDECIDED] = "Its fights do not end",
                                           [PRICE_FAILED] = "It could not be priced"};
    return headings[verdict];
}

static const char *advice_for(Ui *ui, const PriceReport *report) {
    switch (report->verdict) {
    case PRICE_FEEBLE:
        return ui_format(ui,
                         "Even at %d each, an army of them loses. Give it more health or a "
                         "better weapon.",
                         PRICE_LEAST);
    case PRICE_UNBEATABLE:
        return ui_format(ui,
                         "Even at %d, hardly any army of that cost can beat it. Take away some "
                         "health or a power, or "
                         "keep it for a boss.",
                         PRICE_MOST);
    case PRICE_HARMLESS:
        return ui_format(
            ui,
            "It did next to no harm in %d fights, so no price would make them even. Give "
            "it a weapon. If it is there to heal or shield others, set its cost "
            "yourself.",
            report->fight_count);
    case PRICE_SUPPORT:
        return "Its role is support, so what it is worth depends on whom it helps. Set its cost "
               "yourself, or give it another role to price it as a fighter.";
    case PRICE_UNDECIDED:
        return "Most of them were draws, in which neither side could finish the other, and so say "
               "nothing of its price. Make it hit harder, or easier to kill.";
    default:
        return report->problem;
    }
}

static void show_progress(Ui *ui, Rect room, const PriceReport *report) {
    canvas_text(ui->canvas, rect_cut_top(&room, 30, 4), UI_BOLD(20), "Fighting it out…");
    ui_meter(ui, rect_cut_top(&room, 16, UI_GAP), report->progress, UI_GOLD);
    canvas_text(ui->canvas, rect_cut_top(&room, LINE, 0), UI_NOTE(14),
                ui_format(ui,
                          "Armies of it meet the game's own at equal cost. Trying %d, after %d %s.",
                          report->cost, report->fight_count,
                          report->fight_count == 1 ? "fight" : "fights"));
}

static const char *comparison(Ui *ui, int cost, const PriceReport *report) {
    if (cost == report->cost) return "That is what it costs now.";
    return ui_format(ui, "It costs %d now, which is %s.", cost,
                     cost < report->low    ? "a bargain"
                     : cost > report->high ? "too dear"
                                           : "near enough");
}

static void show_verdict(const Dialog *dialog, Ui *ui, Rect room, const PriceReport *report) {
    if (report->verdict != PRICE_FAIR) {
        canvas_text(ui->canvas, rect_cut_top(&room, 30, 4), UI_BOLD(20),
                    heading_for(report->verdict));
        canvas_paragraph(ui->canvas, room, UI_PLAIN(15), advice_for(ui, report));
        return;
    }
    Rect tag = rect_cut_left(&room, COST_WIDTH, 0);
    canvas_text(ui->canvas, rect_cut_top(&tag, LINE, 0), UI_NOTE(14, .bold = true), "A fair price");
    ui_cost(ui, tag, 42, ui_format(ui, "%d", report->cost));
    canvas_text(ui->canvas, rect_cut_top(&room, 30, 2), UI_BOLD(17),
                comparison(ui, dialog->cost, report));
    canvas_paragraph(ui->canvas, room, UI_NOTE(14),
                     ui_format(ui,
                               "At %d, an army of them is an even match for the game's units. "
                               "That rests on %d fights, so anything from %d to %d may be right.",
                               report->cost, report->fight_count, report->low, report->high));
}

static void show_card(Dialog *dialog, App *app, Rect box, const PriceFight *fight) {
    Ui *ui = &app->ui;
    const UnitDef *enemy = fight->enemy;
    ui_slab(ui, box, 12, UI_WHITE);
    ui_hotspot(ui, box,
               ui_format(ui, "%s %s", fight->outcome > 0 ? "beats" : "loses to", enemy->info.id));
    ui_tip(ui, box,
           ui_format(ui, "%d of yours, at %d each, %s %d × %s%s", fight->own, fight->cost,
                     fight->outcome > 0 ? "beat" : "lost to", fight->enemies, enemy->name,
                     enemy->role == UNIT_SUPPORT ? " and their escort" : ""));
    box = rect_inset(box, 6, 6);
    canvas_text(ui->canvas, rect_cut_bottom(&box, LINE, 2), UI_BOLD(12, .align = ALIGN_CENTER),
                enemy->name);
    portraits_draw(&dialog->portraits, ui, app->renderer, dialog->assets,
                   assets_add_kind(dialog->assets, enemy), 1, box);
}

static void show_column(Dialog *dialog, App *app, Rect box, const PriceReport *report,
                        int outcome) {
    Ui *ui = &app->ui;
    canvas_box(ui->canvas, box, 14, color_mix(UI_PAPER, outcome > 0 ? UI_GREEN : UI_RED, 0.25f));
    Rect room = rect_inset(box, UI_GAP, UI_GAP);
    canvas_text(ui->canvas, rect_inset(rect_cut_top(&room, 24, 4), 4, 0), UI_BOLD(16),
                outcome > 0 ? "It beats" : "It loses to");
    const PriceFight *fights[CARDS];
    int count = price_highlights(report, outcome, dialog->locks, fights, CARDS);
    for (int i = 0; i < count; i++)
        show_card(dialog, app, rect_cell(room, CARD_COLUMNS, CARD_HEIGHT, UI_GAP, i), fights[i]);
    if (!count)
        canvas_text(ui->canvas, room, UI_NOTE(15, .align = ALIGN_CENTER),
                    report->verdict == PRICE_PENDING ? "Nobody yet" : "Nobody");
}

// Returns whether the dialog is done with.
static bool show_buttons(Dialog *dialog, Ui *ui, Rect bar, const PriceReport *report) {
    Rect right = rect_cut_right(&bar, 210, UI_GAP), left = rect_cut_right(&bar, 170, UI_GAP);
    if (report->verdict == PRICE_PENDING) {
        bool stop = ui_button(ui, left, .label = "Stop", .icon = ICON_CLOSE);
        if (stop) price_free(dialog->price);
        return ui_button(ui, right, .label = "Carry on meanwhile", .icon = ICON_SHIRT,
                         .tip = "The fights go on, unless you change how it fights") ||
               stop;
    }
    if (report->verdict != PRICE_FAIR || report->cost == dialog->cost)
        return ui_button(ui, right, .label = "Back to the unit", .icon = ICON_CHECK);
    bool take =
        ui_button(ui, right, .label = ui_format(ui, "Make it %d", report->cost),
                  .name = "Take the price", .tip = "", .icon = ICON_COIN, .color = UI_GREEN);
    if (take) dialog->price->taken = report->cost;
    return ui_button(ui, left, .label = ui_format(ui, "Keep %d", dialog->cost),
                     .name = "Keep the cost", .tip = "") ||
           take;
}

static void update(Screen *screen, App *app) {
    Dialog *dialog = (Dialog *)screen;
    Ui *ui = &app->ui;
    if (!dialog->price->search) {
        app_close(app, screen);
        return;
    }
    PriceReport report = price_search_report(dialog->price->search);
    bool closed = false, fought = report.verdict == PRICE_PENDING || report.fight_count > 0;
    Rect room = ui_dialog(ui, "Price it", WIDTH, fought ? HEIGHT : HEIGHT / 2, &closed);
    Rect head = rect_cut_top(&room, HEAD_HEIGHT, UI_GAP);
    Rect bar = rect_cut_bottom(&room, BUTTON_HEIGHT, UI_MARGIN);
    if (report.verdict == PRICE_PENDING)
        show_progress(ui, head, &report);
    else
        show_verdict(dialog, ui, head, &report);
    for (int i = 0; fought && i < 2; i++)
        show_column(dialog, app, rect_cell(room, 2, room.h, UI_MARGIN, i), &report, i ? -1 : 1);
    if (show_buttons(dialog, ui, bar, &report) || closed) app_close(app, screen);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Dialog *dialog = (Dialog *)screen;
    portraits_clear(&dialog->portraits);
    assets_destroy(dialog->assets);
}

static uint64_t print_of(const UnitDef *unit) {
    return hash_number(fingerprint_of(&unit_schema, unit).fight, unit->role == UNIT_SUPPORT);
}

static void open_dialog(Price *price, App *app, const Catalog *catalog, const UnitDef *unit,
                        const Locks *locks) {
    if (!price->search) {
        int threads = app->options.threads;
        // One core is left to the window, where that leaves several.
        price->search = price_search_start(catalog, unit, threads > 2 ? threads - 1 : threads);
        price->print = print_of(unit);
    }
    Dialog *dialog = NEW(Dialog, 1);
    *dialog = (Dialog){.screen = {.name = "price", .update = update, .release = release},
                       .price = price,
                       .locks = locks,
                       .cost = unit->cost,
                       .assets = assets_create(NULL)};
    app_push(app, &dialog->screen);
}

int price_button(Price *price, App *app, Rect box, const Catalog *catalog, const UnitDef *unit,
                 const Locks *locks) {
    Ui *ui = &app->ui;
    int taken = price->taken;
    price->taken = 0;
    if (price->search && price->print != print_of(unit)) {
        if (price_search_report(price->search).verdict == PRICE_PENDING)
            notices_say(&app->notices, "The unit has changed, so its pricing has stopped");
        price_free(price);
    }
    PriceReport report = price->search ? price_search_report(price->search) : (PriceReport){0};
    bool busy = price->search && report.verdict == PRICE_PENDING;
    bool fair = report.verdict == PRICE_FAIR;
    const char *label = busy             ? "Pricing…"
                        : fair           ? ui_format(ui, "Worth %d", report.cost)
                        : report.verdict ? "No price"
                                         : "Price it";
    if (ui_button(ui, box, .label = label, .name = "Price it", .icon = ICON_COIN,
                  .color = fair && report.cost != unit->cost ? UI_GOLD : UI_WHITE,
                  .tip = report.verdict ? "See what it beats and loses to"
                                        : "Fight it against the game's units to find a fair cost"))
        open_dialog(price, app, catalog, unit, locks);
    if (busy)
        ui_meter(ui, (Rect){box.x + 12, box.y + box.h - 11, box.w - 24, 4}, report.progress,
                 UI_GREEN);
    return taken;
}

void price_free(Price *price) {
    price_search_destroy(price->search);
    *price = (Price){0};
}
