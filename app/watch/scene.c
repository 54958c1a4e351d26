// The watching screen's scene: the battle, and the marks that are only for the player.
#include "app/ui/marks.h"
#include "app/watch/bout.h"
#include "view/staging.h"

static void draw_objectives(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    for (int team = 0; show->def && team < show->def->teams.count; team++) {
        const ObjectiveDef *objective = &show->def->teams.items[team].objective;
        marks_hold(&app->list, show->def->map.def, objective, team);
        if (objective->kind != OBJECTIVE_KILL_UNIT) continue;
        const SnapshotUnit *quarry = &show->moment.to->units.items[objective->unit];
        Pose head = moment_pose(show->moment, objective->unit,
                                show->assets->kinds.items[quarry->kind].head);
        if (quarry->alive) marks_quarry(&app->list, head.position, team, app->ui.seconds);
    }
}

static void ring(const Watch *watch, DrawList *list, int unit, Rgba color) {
    const Showing *show = &watch->show;
    if (unit == NO_OWNER || unit >= show->moment.to->units.count ||
        show->moment.to->units.items[unit].removed)
        return;
    Vec3 spot = watch_torso(watch, unit);
    const KindAsset *kind = watch_kind(watch, unit);
    spot.z = fmaxf(assets_ground(show->assets, spot.x, spot.y), spot.z - kind->height * 0.75f);
    staging_draw_ring(list, spot, kind->radius + 0.3f, 0.1f, color);
}

// The units that the other seats have, or would take, in their players' colours.
static void mark_seats(const Watch *watch, const WatchSeat *viewer, App *app) {
    for (const WatchSeat *seat = watch->seats; seat < watch->seats + SEAT_COUNT; seat++) {
        int unit = seat->possessing                ? seat->chosen
                   : watch_is_marking(watch, seat) ? seat->marked
                                                   : NO_OWNER;
        if (unit == NO_OWNER || (seat == viewer && seat->possessing)) continue;
        Rgba color = rgba(view_palette_color(app->list.palette, seat->player), 1);
        ring(watch, &app->list, unit, color);
        watch_mark_unit(watch, app, unit, color);
    }
}

static void draw_marks(const Watch *watch, const WatchSeat *viewer, App *app) {
    Rgba gold = rgba(RGB(0xffd84a), 1);
    draw_objectives(watch, app);
    if (watch_is_shared(watch)) mark_seats(watch, viewer, app);
    if (viewer->possessing && viewer->first_person) return;
    ring(watch, &app->list, viewer->chosen, gold);
    if (viewer->possessing) watch_mark_unit(watch, app, viewer->chosen, gold);
    if (watch_is_ridden(watch)) return;
    watch_draw_hand(watch, app);
    if (watch->tool == HAND_LOOK && !watch->pointer_covered && !watch->pointer_stale)
        ring(watch, &app->list, watch_pointed_unit(watch, app), rgba(RGB(0xffffff), 0.7f));
}

// Two players share the speakers, and hear from half way between them.
static void listen_from_seats(const Watch *watch, App *app) {
    Camera ear = rig_camera(&watch_viewer(watch, 0)->rig, watch->show.assets),
           other = rig_camera(&watch_viewer(watch, 1)->rig, watch->show.assets);
    ear.position = v3_lerp(ear.position, other.position, 0.5f);
    sound_listen(app->sound, &ear);
}

void watch_draw(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    const Showing *show = &watch->show;
    const WatchSeat *seat = watch_viewer(watch, app->scene.half);
    Camera camera = rig_camera(&seat->rig, show->assets);
    listen_from_seats(watch, app);
    if (show->moment.to)
        camera =
            shake_camera(&seat->shake, camera, watch_seconds(watch), app->settings.camera_shake);
    app_begin_scene(app, camera);
    app->list.focus = maxf(seat->rig.now.distance, 4);
    view_draw_map(show->view, &app->list, show->moment.to ? watch_seconds(watch) : 0);
    if (!show->moment.to) return;
    view_draw_battle(show->view, &app->list, show->moment,
                     (ViewOptions){seat->possessing && seat->first_person, seat->chosen});
    app->scene.assets = show->assets;
    app->scene.moment = show->moment;
    if (!app_is_bare(app) && !show->encore.on) draw_marks(watch, seat, app);
}
