// What a possessed unit's player sees: the sights, where hits come from, health, swing and powers.
#include "app/watch/screen.h"
#include "view/figure.h"

enum { HITS_SHOWN = 6 };

static const float HIT_SECONDS = 1.1f, HIT_RADIUS = 120, HIT_TURNS = 0.05f, SLOT = 62;

// An arc round the sights, with straight ahead at the top.
static void draw_hits(const Watch *watch, Ui *ui) {
    const Showing *show = &watch->show;
    const Event *hits[HITS_SHOWN];
    int count =
        chronicle_hits(&show->chronicle, show->chosen, show->moment.to->tick, hits, HITS_SHOWN);
    for (int i = 0; i < count; i++) {
        float left = 1 - (watch_seconds(watch) - (float)hits[i]->tick * TICK_SECONDS) / HIT_SECONDS;
        int other = hits[i]->other;
        bool seen =
            other >= 0 && other != show->chosen && !show->moment.to->units.items[other].removed;
        Vec3 from =
            v3_flat(seen ? v3_sub(watch_torso(watch, other), watch_torso(watch, show->chosen))
                         : v3_scale(hits[i]->direction, -1));
        if (left <= 0 || v3_length(from) < 0.1f) continue;
        float turn = angle_wrap(watch->rig.now.yaw - v3_yaw(from)) / (2 * PI),
              alpha = minf(2 * left, 1);
        Vec2 center = rect_center(ui->screen), way = {{sinf(2 * PI * turn), -cosf(2 * PI * turn)}};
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

static void draw_slot(App *app, Rect box, Action action, const char *name, Color color) {
    Ui *ui = &app->ui;
    ui_slab(ui, box, 14, color);
    array_push(&ui->landmarks, (Landmark){name, box, true});
    canvas_text(ui->canvas, rect_inset((Rect){box.x, box.y + box.h - 22, box.w, 18}, 3, 0),
                UI_BOLD(11, .align = ALIGN_CENTER), name);
    canvas_text(ui->canvas, (Rect){box.x, box.y + 5, box.w, 34}, UI_BOLD(17, .align = ALIGN_CENTER),
                app_key_label(app, action));
}

static void draw_power(App *app, Rect box, int index, Gauge gauge) {
    bool ready = gauge.rest <= 0;
    draw_slot(app, box, (Action)(ACTION_POWER_1 + index), unit_words_ability_name(gauge.def),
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

void watch_sights(const Watch *watch, App *app, bool on_enemy) {
    Ui *ui = &app->ui;
    const SnapshotUnit *unit = watch_chosen(watch);
    const KindAsset *kind = watch_kind(watch, watch->show.chosen);
    Vec2 center = rect_center(ui->screen);
    draw_hits(watch, ui);
    watch_wheel(ui, center, 34, unit->factors);
    canvas_disc(ui->canvas, center, on_enemy ? 7 : 5, color_fade(UI_INK, 0.7f));
    canvas_disc(ui->canvas, center, on_enemy ? 5 : 3, on_enemy ? UI_RED : UI_WHITE);
    Rect bar = {center.x - 130, ui->screen.h - 84, 260, 20};
    canvas_text(ui->canvas, rect_moved(bar, 0, -26), UI_LOUD(18, .align = ALIGN_CENTER),
                kind->name);
    canvas_box(ui->canvas, rect_inset(bar, -2, -2), 12, UI_INK);
    ui_meter(ui, bar, unit->health / kind->health, UI_GREEN);
    Rect slot = {bar.x + bar.w + 16, bar.y + bar.h + 2 - SLOT, SLOT + 22, SLOT};
    Gauges gauges = match_report(watch->show.match).gauges;
    for (int i = 0; i < gauges.count; i++)
        draw_power(app, rect_moved(slot, (float)i * (slot.w + 6), 0), i, gauges.powers[i]);
    slot.x = bar.x - 16 - slot.w;
    if (has_choice(kind->def->weapon.def))
        draw_slot(app, slot, ACTION_SWING,
                  swing_words(ui, kind->def->weapon.def, watch->show.steering.swing), UI_PAPER);
    ui_pill(
        ui, (Vec2){{center.x, ui->screen.h - 34}},
        ui_format(ui,
                  "%s: attack     %s: parry     %s: dodge     %s: jump     %s: view     %s: let go",
                  app_key_label(app, ACTION_ATTACK), app_key_label(app, ACTION_PARRY),
                  app_key_label(app, ACTION_DODGE), app_key_label(app, ACTION_JUMP),
                  app_key_label(app, ACTION_PERSON), app_key_label(app, ACTION_POSSESS)));
}

void watch_mark_own_unit(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    const KindAsset *kind = watch_kind(watch, show->chosen);
    if (!figure_has_head(show->assets, kind)) return; // an engine has its ring, and fills the view
    Vec3 head = moment_pose(show->moment, show->chosen, kind->head).position;
    float size = 0.05f * kind->height,
          rise = (0.3f + 0.015f * sinf(5 * app->ui.seconds)) * kind->height;
    draw_shape(&app->list, PIECE_CONE, (Pose){v3_mad(head, V3_UP, rise), quat_axis_angle(V3_X, PI)},
               v3(size, size, 1.2f * size), rgba(RGB(0xffd84a), 1), FINISH_GLOW);
}
