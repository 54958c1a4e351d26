// The card that offers to fight a slow battle again on the crowd solver.
#include "app/watch/screen.h"

static const float WIDTH = 236, HEIGHT = 166, TOP = 108;

static void accept(Watch *watch, App *app) {
    watch->options.use_crowd_solver(watch->options.context);
    watch_restart(watch, app);
    notices_say(&app->notices, "Crowd physics is on. The Battlefield panel switches it back.");
}

void watch_offer(Watch *watch, App *app) {
    const Showing *show = &watch->show;
    Offer *offer = watch->options.offer;
    // Other panels have the same corner.
    if (!offer || show->concluded || watch->physics || watch->tool >= HAND_SPAWN) return;
    Workload load = {show->def->solver, match_report(show->match).tick_seconds,
                     show->lag > WATCH_NOTICEABLE_LAG};
    offer_observe(offer, load, app->elapsed);
    if (offer->state != OFFER_OPEN) return;
    Ui *ui = &app->ui;
    Rect room = ui_panel(ui, (Rect){WATCH_PANEL_LEFT, TOP, WIDTH, HEIGHT});
    Rect head = rect_cut_top(&room, 26, 4);
    if (ui_button(ui, rect_cut_right(&head, 26, 4), .icon = ICON_CLOSE, .size = 10,
                  .name = "No, thanks"))
        offer->state = OFFER_OVER;
    canvas_text(ui->canvas, head, UI_BOLD(15), "Running slow?");
    bool accepted = ui_button(ui, rect_cut_bottom(&room, UI_ROW, 0), .icon = ICON_AGAIN,
                              .label = "Restart with it", .color = UI_GREEN);
    canvas_paragraph(ui->canvas, room, UI_PLAIN(12),
                     "Crowd physics is much faster with big armies. The rules are the same, but "
                     "the fight will go differently.");
    if (!accepted) return;
    offer->state = OFFER_OVER;
    accept(watch, app);
}
