// The time on the watching screen: live, paused or rewound.
#include "app/watch/bout.h"

const float watch_speeds[SPEED_COUNT] = {0.1f, 0.25f, 0.5f, 1, 2, 4};

static const float SLOW_MOTION = 0.15f; // of the chosen speed, down to the slowest
static const float LAG_SECONDS = 1.5f;  // over which the lag is averaged

typedef struct Audience {
    Watch *watch;
    App *app;
    float speed;
} Audience;

static void observe(void *context, const Snapshot *snapshot) {
    const Audience *audience = context;
    Showing *show = &audience->watch->show;
    view_observe(show->view, snapshot);
    director_observe(&show->director, show->assets, snapshot);
    for (int i = 0; i < SEAT_COUNT; i++) {
        WatchSeat *seat = &audience->watch->seats[i];
        shake_observe(&seat->shake, snapshot, rig_camera(&seat->rig, show->assets).position);
    }
    chronicle_observe(&show->chronicle, show->assets, snapshot);
    app_hear(audience->app, show->assets, snapshot, audience->speed);
}

float watch_seconds(const Watch *watch) {
    return watch->show.past ? watch->show.cursor : moment_seconds(watch->show.moment);
}

float watch_length(const Watch *watch) {
    const Showing *show = &watch->show;
    if (!show->match) return (float)replay_last_tick(show->past) * TICK_SECONDS;
    float live = moment_seconds(match_moment(show->match));
    if (!show->concluded) return live;
    return minf(live,
                (float)(show->chronicle.result.ticks + BATTLE_AFTERMATH_TICKS) * TICK_SECONDS);
}

static void show_past(Watch *watch, float seconds) {
    Showing *show = &watch->show;
    float length = watch_length(watch);
    if (show->match && seconds >= length) {
        show->past = NULL;
        show->moment = match_moment(show->match);
        return;
    }
    if (!show->past) show->past = match_replay(show->match);
    show->cursor = clampf(seconds, (float)replay_first_tick(show->past) * TICK_SECONDS, length);
    show->moment = replay_seek(show->past, show->cursor);
}

bool watch_is_branching(const Watch *watch) {
    return watch->show.match && match_report(watch->show.match).rewinding;
}

void watch_jump(Watch *watch, float seconds) {
    Showing *show = &watch->show;
    if (watch_is_branching(watch)) return;
    watch_hand_all_back(watch);
    watch_let_go(watch);
    show_past(watch, seconds);
    show->sounded_tick = show->moment.to->tick;
}

void watch_seek(Watch *watch, float seconds) {
    Showing *show = &watch->show;
    show->verdict_open = false;
    show->verdict_age = maxf(show->verdict_age, 0);
    watch_jump(watch, seconds);
}

void watch_step(Watch *watch) {
    watch->show.paused = true;
    watch->show.step_owed += TICK_SECONDS;
}

static void play_past(Watch *watch, App *app, float seconds, float speed) {
    Showing *show = &watch->show;
    show->step_owed = show->lag = 0;
    if (seconds <= 0) return;
    show_past(watch, show->cursor + seconds);
    const Snapshot *to = show->moment.to;
    if (to->tick != show->sounded_tick) app_hear(app, show->assets, to, speed);
    shake_observe(&watch->seat.shake, to, watch_camera(watch).position);
    show->sounded_tick = to->tick;
}

static void play_live(Watch *watch, App *app, float seconds, float speed) {
    Showing *show = &watch->show;
    match_probe(show->match, watch->physics);
    bool started = show->moment.to;
    float gained = match_advance(show->match, seconds, observe, &(Audience){watch, app, speed});
    show->moment = match_moment(show->match);
    show->catching_up = match_report(show->match).catching_up;
    show->step_owed =
        show->paused && show->step_owed - gained > 1e-5f ? show->step_owed - gained : 0;
    bool running = started && seconds > 0 && !show->paused && !match_is_over(show->match) &&
                   !watch_is_branching(watch) && !(watch->bout.contest.session && !show->concluded);
    // Slow frames ask for less time than has passed, which would hide slow ticks.
    float needed = speed * (float)match_report(show->match).tick_seconds;
    float kept = running ? gained / seconds : 1;
    if (running && needed > TICK_SECONDS) kept = minf(kept, TICK_SECONDS / needed);
    show->lag = lerpf(show->lag, 1 - kept, minf(app->elapsed / LAG_SECONDS, 1));
}

void watch_run_clock(Watch *watch, App *app) {
    Showing *show = &watch->show;
    float speed = watch_speeds[watch->speed];
    if (watch_offers(watch, ACTION_SLOW_MOTION) &&
        keys_held(&app->settings.keys, app->ui.input, ACTION_SLOW_MOTION))
        speed = maxf(speed * SLOW_MOTION, watch_speeds[0]);
    if (watch->camera == CAMERA_PATH && show->moment.to)
        speed = camera_path_at(&watch->path, watch_seconds(watch)).speed;
    if (show->encore.on) speed = maxf(speed, 1) * watch_encore_speed(watch);
    float seconds = show->paused ? show->step_owed : show->scrubbing ? 0 : app->elapsed * speed;
    show->scrubbing = false;
    (show->past ? play_past : play_live)(watch, app, seconds, speed);
}
