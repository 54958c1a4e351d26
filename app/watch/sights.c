// What a possessed unit's player sees: the sights, where hits come from, health, swing and powers.
#include "app/watch/screen.h"
#include "view/figure.h"

enum { HITS_SHOWN = 6 };

static const float MARK_SLOPE = 0.014f; // the least size of a unit's arrow, over its distance
static const float HIT_SECONDS = 1.1f, HIT_RADIUS = 120, HIT_TURNS = 0.05f, SLOT = 62;

// An arc round the sights, with straight ahead at the top.
static void draw_hits(const Watch *watch, const WatchSeat *seat, Ui *ui) {
    const Showing *show = &watch->show;
    const Event *hits[HITS_SHOWN];
    int count =
        chronicle_hits(&show->chronicle, seat->chosen, show->moment.to->tick, hits, HITS_SHOWN);
    for (int i = 0; i < count; i++) {
        float left = 1 - (watch_seconds(watch) - (float)hits[i]->tick * TICK_SECONDS) / HIT_SECONDS;
        int other = hits[i]->other;
        bool seen =
            other >= 0 && other != seat->chosen && !show->moment.to->units.items[other].removed;
        Vec3 from =
            v3_flat(seen ? v3_sub(watch_torso(watch, other), watch_torso(watch, seat->chosen))
                         : v3_scale(hits[i]->direction, -1));
        if (left <= 0 || v3_length(from) < 0.1f) continue;
        float turn = angle_wrap(seat->rig.now.yaw - v3_yaw(from)) / (2 * PI),
              alpha = minf(2 * left, 1);
        Vec2 center = rect_center(seat->pane), way = {{sinf(2 * PI * turn), -cosf(2 * PI * turn)}};
        Color red = COLOR(0xff3b28, alpha);
        Vec2 last = center;
        for (int step = -3; step <= 3; step++) {
            float angle = 2 * PI * (turn + HIT_TURNS * (float)step / 3);
            Vec2 at = glms_vec2_muladds((Vec2){{sinf(angle), -cosf(angle)}}, HIT_RADIUS, center);
            if (step > -3) canvas_line(ui->canvas, last, at, 10, red);
            last = at;
        }
        Vec2 base = glms_vec2_muladds(way, HIT_RADIUS + 4, center),
             across = {{-13 * way.y, 13 * way.x}};
        canvas_triangle(ui->canvas, glms_vec2_add(base, across), glms_vec2_sub(base, across),
                        glms_vec2_muladds(way, 20, base), red);
        array_push(&ui->landmarks, (Landmark){"Hit from", {base.x, base.y, 0, 0}, true});
    }
}

static void draw_slot(const WatchSeat *seat, App *app, Rect box, Action action, const char *name,
                      Color color) {
    Ui *ui = &app->ui;
    ui_slab(ui, box, 14, color);
    array_push(&ui->landmarks, (Landmark){name, box, true});
    canvas_text(ui->canvas, rect_inset((Rect){box.x, box.y + box.h - 22, box.w, 18}, 3, 0),
                UI_BOLD(11, .align = ALIGN_CENTER), name);
    canvas_text(ui->canvas, (Rect){box.x, box.y + 5, box.w, 34}, UI_BOLD(17, .align = ALIGN_CENTER),
                seat_key_label(seat, app, action));
}

static void draw_power(const WatchSeat *seat, App *app, Rect box, int index, Gauge gauge) {
    bool ready = gauge.rest <= 0;
    draw_slot(seat, app, box, (Action)(ACTION_POWER_1 + index), unit_words_ability_name(gauge.def),
              gauge.busy ? UI_WHITE
              : ready    ? UI_GOLD
                         : color_mix(UI_SAND, UI_FADED, 0.4f));
    if (ready) return;
    Vec2 center = {{rect_center(box).x, box.y + 22}};
    canvas_arc(app->ui.canvas, center, 17, 4, 0, 1, color_fade(UI_INK, 0.25f));
    if (isinf(gauge.rest)) return;
    canvas_arc(app->ui.canvas, center, 17, 4, 0,
               1 - gauge.rest / maxf(ability_cooldown(gauge.def), gauge.rest), UI_GOLD);
    canvas_text(app->ui.canvas, (Rect){box.x, box.y - 22, box.w, 20},
                UI_LOUD(14, .align = ALIGN_CENTER), ui_format(&app->ui, "%.1f s", gauge.rest));
}

static const char *swing_words(Ui *ui, const WeaponDef *weapon, int number) {
    if (number < 1 || number > weapon->swings.count) return "Any swing";
    const SwingDef *swing = &weapon->swings.items[number - 1];
    if (*swing->name) return ui_words(ui, swing->name);
    if (swing->style == STYLE_THRUST) return "Thrust";
    if (fabsf(swing->from) < DEGREES(25)) return "Overhead";
    if (fabsf(swing->from) > DEGREES(120)) return "Uppercut";
    return swing->from > 0 ? "Forehand" : "Backhand";
}

static bool has_choice(const WeaponDef *weapon) {
    int openers = 0;
    for (int i = 0; weapon && weapon_def_strikes(weapon) && i < weapon->swings.count; i++)
        openers += weapon->swings.items[i].opens;
    return openers > 1;
}

// They flank the health bar, or on half a screen stand in a row above it.
static void draw_slots(const Watch *watch, const WatchSeat *seat, App *app, Rect bar) {
    const WeaponDef *weapon = watch_kind(watch, seat->chosen)->def->weapon.def;
    Gauges gauges = match_report(watch->show.match).gauges[seat->device];
    Rect power = {bar.x + bar.w + 16, bar.y + bar.h + 2 - SLOT, SLOT + 22, SLOT};
    Rect swing = {bar.x - 16 - power.w, power.y, power.w, power.h};
    float step = power.w + 6;
    if (watch_is_split(watch)) {
        float first = has_choice(weapon) ? step : 0;
        swing.x = rect_center(bar).x - (first + step * (float)gauges.count - 6) / 2;
        swing.y = power.y = bar.y - 34 - SLOT;
        power.x = swing.x + first;
    }
    for (int i = 0; i < gauges.count; i++)
        draw_power(seat, app, rect_moved(power, (float)i * step, 0), i, gauges.powers[i]);
    if (has_choice(weapon))
        draw_slot(seat, app, swing, ACTION_SWING,
                  swing_words(&app->ui, weapon, seat->steering.swing), UI_PAPER);
}

static void draw_hints(const Watch *watch, const WatchSeat *seat, App *app) {
    static const struct {
        Action action;
        const char *words;
    } hints[] = {{ACTION_ATTACK, "attack"}, {ACTION_PARRY, "parry"}, {ACTION_DODGE, "dodge"},
                 {ACTION_JUMP, "jump"},     {ACTION_PERSON, "view"}, {ACTION_POSSESS, "let go"}};
    Ui *ui = &app->ui;
    bool split = watch_is_split(watch);
    const char *text = "";
    for (int i = 0; i < COUNT_OF(hints) - (watch->bout.on ? 2 : 0); i++) // a plate has the last two
        text = ui_format(ui, "%s%s%s: %s", text,
                         !i      ? ""
                         : split ? "   "
                                 : "     ",
                         seat_key_label(seat, app, hints[i].action), hints[i].words);
    ui_pill(ui, (Vec2){{rect_center(seat->pane).x, ui->screen.h - 34}}, text);
}

void watch_sights(const Watch *watch, const WatchSeat *seat, App *app, bool on_enemy) {
    Ui *ui = &app->ui;
    const SnapshotUnit *unit = &watch->show.moment.to->units.items[seat->chosen];
    const KindAsset *kind = watch_kind(watch, seat->chosen);
    Vec2 center = rect_center(seat->pane);
    draw_hits(watch, seat, ui);
    watch_wheel(ui, center, 34, unit->factors);
    canvas_disc(ui->canvas, center, on_enemy ? 7 : 5, color_fade(UI_INK, 0.7f));
    canvas_disc(ui->canvas, center, on_enemy ? 5 : 3, on_enemy ? UI_RED : UI_WHITE);
    Rect bar = {center.x - 130, ui->screen.h - 84, 260, 20};
    canvas_text(ui->canvas, rect_moved(bar, 0, -26), UI_LOUD(18, .align = ALIGN_CENTER),
                kind->name);
    canvas_box(ui->canvas, rect_inset(bar, -2, -2), 12, UI_INK);
    ui_meter(ui, bar, unit->health / kind->health, UI_GREEN);
    array_push(&ui->landmarks, (Landmark){"Health", bar, true});
    draw_slots(watch, seat, app, bar);
    draw_hints(watch, seat, app);
}

void watch_mark_unit(const Watch *watch, App *app, int unit, Rgba color) {
    const Showing *show = &watch->show;
    const KindAsset *kind = watch_kind(watch, unit);
    if (!figure_has_head(show->assets, kind)) return; // an engine has its ring, and fills the view
    Vec3 head = moment_pose(show->moment, unit, kind->head).position;
    float size =
              maxf(0.05f * kind->height, MARK_SLOPE * v3_distance(head, app->list.camera.position)),
          rise = (0.25f + 0.015f * sinf(5 * app->ui.seconds)) * kind->height + size;
    draw_shape(&app->list, PIECE_CONE, (Pose){v3_mad(head, V3_UP, rise), quat_axis_angle(V3_X, PI)},
               v3(size, size, 1.2f * size), color, FINISH_GLOW);
}
