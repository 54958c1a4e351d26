// The watching screen's scene: the battle, and the marks that are only for the player.
#include "app/ui/marks.h"
#include "app/watch/screen.h"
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

static void draw_marks(const Watch *watch, App *app) {
    const Showing *show = &watch->show;
    draw_objectives(watch, app);
    if (show->possessing && watch->first_person) return;
    ring(watch, &app->list, show->chosen, rgba(RGB(0xffd84a), 1));
    if (show->possessing) {
        watch_mark_own_unit(watch, app);
        return;
    }
    watch_draw_hand(watch, app);
    if (watch->tool == HAND_LOOK && !watch->pointer_covered && !watch->pointer_stale)
        ring(watch, &app->list, watch_pointed_unit(watch, app), rgba(RGB(0xffffff), 0.7f));
}

void watch_draw(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    const Showing *show = &watch->show;
    Camera camera = watch_camera(watch);
    sound_listen(app->sound, &camera);
    if (show->moment.to)
        camera =
            shake_camera(&show->shake, camera, watch_seconds(watch), app->settings.camera_shake);
    app_begin_scene(app, camera);
    app->list.focus = maxf(watch->rig.now.distance, 4);
    view_draw_map(show->view, &app->list, show->moment.to ? watch_seconds(watch) : 0);
    if (!show->moment.to) return;
    view_draw_battle(show->view, &app->list, show->moment,
                     (ViewOptions){show->possessing && watch->first_person, show->chosen});
    app->scene.assets = show->assets;
    app->scene.moment = show->moment;
    if (!app_is_bare(app) && !show->encore.on) draw_marks(watch, app);
}
