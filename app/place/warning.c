// The warning that the armies cannot reach each other.
#include "app/place/screen.h"

// The ways are worked out only once the player's hand has come to rest.
static const float SETTLE_SECONDS = 0.3f;
// It clears the passing remarks above it.
static const float TOP = 130, HEIGHT = 56, WIDTH = 450;

static void look_again(Place *place, const App *app) {
    int revision = place->layout->plan.revision;
    if (revision != place->seen_revision || place->stroke.active) place->unchanged_seconds = 0;
    place->seen_revision = revision;
    place->unchanged_seconds += app->elapsed;
    if (revision == place->surveyed_revision || place->unchanged_seconds < SETTLE_SECONDS) return;
    place->stranded = reach_is_stranded(&place->survey, place->layout);
    place->surveyed_revision = revision;
}

void place_warn(Place *place, App *app) {
    Ui *ui = &app->ui;
    look_again(place, app);
    if (!place->stranded || app->hidden) return;
    Rect box = {(ui->screen.w - WIDTH) / 2, TOP, WIDTH, HEIGHT};
    ui_hotspot(ui, box, "Out of reach");
    ui_slab(ui, box, 14, color_mix(UI_PAPER, UI_GOLD, 0.6f));
    Rect room = rect_inset(box, 12, 8), badge = rect_cut_left(&room, 30, 10);
    canvas_disc(ui->canvas, rect_center(badge), badge.w / 2, UI_RED);
    canvas_text(ui->canvas, badge, UI_LOUD(19, .align = ALIGN_CENTER), "!");
    canvas_text(ui->canvas, rect_cut_top(&room, room.h / 2, 0), UI_BOLD(15),
                place->level.battle ? "Your army cannot reach the enemy"
                                    : "These armies cannot reach each other");
    canvas_text(ui->canvas, room, UI_PLAIN(13),
                "There is no way on foot. Try units that shoot or fly.");
}
