#include "view/director/director.h"

#include "view/director/shot.h"

// Seconds.
static const float OPENING = 1.8f; // for which both armies are shown
static const float SHORTEST_SHOT = 1.2f, LONGEST_SHOT = 5.5f;
static const float FALL = 0.45f;    // for which it stays on one who has died
static const float PATIENCE = 0.2f; // with a subject that is hidden or idle
static const float SEARCH_EVERY = 0.3f;
static const float TRACKING_RATE = 3.2f, TURNING_RATE = 1.7f, ZOOMING_RATE = 1.8f; // 1/s
static const float DRIFT = DEGREES(3);     // a second, so that no shot stands dead still
static const float GLIDE_DISTANCES = 0.7f; // a new subject that is further off gets a cut
static const float HEAD_MARGIN = 0.78f;    // see shot_head_offset
static const float ROOMS[] = {2.1f, 3.4f, 1.7f, 2.6f, 4.6f}, STAR_ROOM = 2.3f; // of shots in turn
static const float UPSTAGING = 2.5f; // times the subject's heat
static const float MARCHING_ROOM = 3.6f;
enum { LEAP_TICKS = TICKS_PER_SECOND }; // a longer step in the battle's time gets a cut

Director director_start(void) {
    return (Director){.subject = NO_OWNER, .foe = NO_OWNER, .star = NO_OWNER, .rival = NO_OWNER};
}

void director_free(Director *director) {
    limelight_free(&director->limelight);
    sight_free(&director->sight);
}

void director_observe(Director *director, const Assets *assets, const Snapshot *snapshot) {
    int step = snapshot->tick - director->limelight.tick;
    if (step < 0 || step > LEAP_TICKS) director->rolling = false;
    limelight_observe(&director->limelight, assets, snapshot);
}

void director_feature(Director *director, int star, int rival) {
    director->star = star;
    director->rival = rival;
    director->rolling = false;
}

static Orbit overview(const Assets *assets, Moment moment, float aspect) {
    Vec3 middle;
    Camera camera =
        view_frame_from(assets, moment, view_frame_battle(assets, moment, aspect), aspect, &middle);
    float distance = v3_distance(camera.position, middle);
    return (Orbit){v3_mad(camera.position, camera_forward(&camera), distance), camera.yaw,
                   camera.pitch, distance, camera.fov};
}

// Whether something far better is going on elsewhere.
static bool is_upstaged(const Director *director, const Assets *assets, const Snapshot *now) {
    if (director->shot_age < 2 * SHORTEST_SHOT || director->since_search <= SEARCH_EVERY)
        return false;
    const Limelight *limelight = &director->limelight;
    int rival =
        limelight_choose(limelight, assets, now, (Brief){director->now.focus, false, NO_OWNER});
    return rival != NO_OWNER &&
           v3_distance(limelight_place(assets, now, rival), director->now.focus) >
               GLIDE_DISTANCES * director->now.distance &&
           limelight_heat(limelight, rival) >
               UPSTAGING * limelight_heat(limelight, director->subject) + 1;
}

// Returns whether the new subject wants a cut.
static bool recast(Director *director, const Assets *assets, const Snapshot *now, float seconds) {
    const Limelight *limelight = &director->limelight;
    int old = director->subject;
    bool there = director->rolling && old != NO_OWNER && !now->units.items[old].removed;
    bool busy =
        there && now->result.reason == REASON_NONE && limelight_is_fighting(limelight, now, old);
    director->idle_for = busy ? 0 : director->idle_for + seconds;
    bool tired = director->shot_age > LONGEST_SHOT ||
                 (there && now->result.reason == REASON_NONE && is_upstaged(director, assets, now));
    bool hidden = director->hidden_for > SHORTEST_SHOT;
    if (there && !tired && !hidden &&
        director->idle_for < (now->units.items[old].alive ? PATIENCE : FALL))
        return false;
    Brief brief = {there ? limelight_place(assets, now, old) : director->now.focus,
                   director->rolling && !tired, hidden ? old : NO_OWNER};
    int next = limelight_choose(limelight, assets, now, brief);
    bool far =
        next != NO_OWNER && v3_distance(limelight_place(assets, now, next), director->now.focus) >
                                GLIDE_DISTANCES * director->now.distance;
    bool better = next != NO_OWNER && (now->result.reason != REASON_NONE ||
                                       limelight_is_fighting(limelight, now, next));
    if (there && now->units.items[old].alive && !tired &&
        (!better || (far && director->shot_age < SHORTEST_SHOT)))
        return false;
    director->subject = next;
    director->idle_for = 0;
    director->since_search = INFINITY;
    return far || tired || old == NO_OWNER;
}

static void ease(Orbit *now, Orbit goal, float seconds) {
    float turn = 1 - expf(-TURNING_RATE * seconds), zoom = 1 - expf(-ZOOMING_RATE * seconds);
    now->focus = v3_lerp(now->focus, goal.focus, 1 - expf(-TRACKING_RATE * seconds));
    now->yaw += angle_wrap(goal.yaw - now->yaw) * turn;
    now->pitch = lerpf(now->pitch, goal.pitch, turn);
    now->distance = lerpf(now->distance, goal.distance, zoom);
    now->fov = lerpf(now->fov, goal.fov, zoom);
}

// Whoever is flung or gallops would outrun the easing.
static void keep_head_in(Director *director, const Scene *scene) {
    enum { MOST_NUDGES = 12 };
    Vec3 subject = limelight_place(scene->assets, scene->moment.to, scene->subject);
    for (int i = 0; i < MOST_NUDGES && shot_head_offset(scene, director->now) > HEAD_MARGIN; i++) {
        director->now.focus = v3_lerp(director->now.focus, subject, 0.04f);
        director->now.distance *= 1.005f;
    }
}

// Level; zero in a moment that has only one snapshot.
static Vec3 velocity_of(const Scene *scene) {
    Moment from = scene->moment, to = scene->moment;
    from.blend = 0;
    to.blend = 1;
    int torso = scene->assets->kinds.items[to.to->units.items[scene->subject].kind].torso;
    Vec3 step = v3_sub(moment_pose(to, scene->subject, torso).position,
                       moment_pose(from, scene->subject, torso).position);
    return v3_scale(v3_flat(step), TICKS_PER_SECOND / (float)maxi(to.to->tick - to.from->tick, 1));
}

static void follow(Director *director, const Scene *scene, bool cut, float seconds) {
    Orbit framed = shot_frame(scene), *goal = &director->goal;
    director->velocity = v3_lerp(director->velocity, velocity_of(scene),
                                 cut ? 1 : 1 - expf(-TRACKING_RATE * seconds));
    sight_gather(&director->sight, scene->assets, scene->moment, framed.focus,
                 1.3f * maxf(framed.distance, cut ? 0 : director->now.distance));
    bool hidden =
        !cut && !(shot_is_clear(scene, &director->sight, director->now) &&
                  sight_has_room(&director->sight, camera_of_orbit(director->now).position, 0.2f));
    director->hidden_for = hidden ? director->hidden_for + seconds : 0;
    // There is no time to swing round to a better angle.
    bool escape = director->hidden_for > 2 * PATIENCE && director->shot_age > SHORTEST_SHOT;
    if (cut || escape || director->since_search > SEARCH_EVERY) {
        *goal = shot_choose(scene, &director->sight, framed, cut || escape ? NULL : goal);
        director->closeness = goal->distance / framed.distance;
        director->since_search = 0;
    }
    // Easing lags a runner by this much, and would leave it no room to run into.
    goal->focus = v3_mad(framed.focus, director->velocity, 1 / TRACKING_RATE);
    goal->distance = framed.distance * director->closeness;
    if (cut || (escape && shot_is_clear(scene, &director->sight, *goal))) {
        director->now = *goal;
        director->now.focus = framed.focus;
        director->shot_age = director->hidden_for = 0;
        return;
    }
    if (!scene->assets->map.planar)
        goal->yaw += DRIFT * seconds * (director->shots % 2 ? 1.0f : -1.0f);
    ease(&director->now, *goal, seconds * (hidden ? 2.0f : 1.0f));
    keep_head_in(director, scene);
}

Orbit director_shoot(Director *director, const Assets *assets, Moment moment, float aspect,
                     float seconds) {
    const Snapshot *now = moment.to;
    director_observe(director, assets, now);
    if (isinf(seconds) || director->subject >= now->units.count) director->rolling = false;
    if (!director->rolling) director->subject = NO_OWNER;
    bool cut = !director->rolling;
    if (cut) seconds = 0;
    director->shot_age += seconds;
    director->since_search += seconds;
    bool featured = director->star != NO_OWNER && director->star < now->units.count;
    if (featured && now->units.items[director->star].removed && !cut) return director->now;
    featured = featured && !now->units.items[director->star].removed;
    if (featured)
        director->subject = director->star;
    else
        cut |= recast(director, assets, now, seconds);
    director->rolling = true;
    int subject = director->subject;
    bool fighting =
        subject != NO_OWNER && limelight_is_fighting(&director->limelight, now, subject);
    if (subject == NO_OWNER || (!fighting && !featured && moment_seconds(moment) < OPENING)) {
        director->subject = NO_OWNER;
        return director->now = director->goal = overview(assets, moment, aspect);
    }
    director->shots += cut;
    if (featured)
        director->foe = director->rival < now->units.count ? director->rival : NO_OWNER;
    else if (cut || director->since_search > SEARCH_EVERY)
        director->foe = limelight_foe(&director->limelight, assets, now, subject);
    float room = ROOMS[director->shots % COUNT_OF(ROOMS)];
    if (director->limelight.deeds.items[subject].heat == 0) room = MARCHING_ROOM;
    follow(director,
           &(Scene){assets, moment, subject, director->foe, aspect, featured ? STAR_ROOM : room},
           cut, seconds);
    return director->now;
}
