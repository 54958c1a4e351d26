// fracas render: pictures, film strips and videos with no display.
#include "app/film/film.h"
#include "cli/common/output.h"
#include "cli/render/camera.h"
#include "cli/render/reel.h"
#include "cli/render/request.h"
#include "render/canvas.h"
#include "render/headless.h"
#include "system/process/stop.h"
#include "view/director/director.h"
#include "view/director/path.h"

#include <stdio.h>

static const float LABEL_POINTS = 15, LABEL_MARGIN = 8;

// These wait while a video is made, so that its unfinished files can be removed first.
enum { STOPS = STOP_INTERRUPT | STOP_TERMINATE | STOP_HANG_UP };

typedef struct Studio {
    Cli *cli;
    Request request;
    Reel reel;
    Tripod tripod;
    Director director;
    CameraPath path;
    Film *film;  // once it is being heard
    float speed; // of the battle in it
    Headless headless;
    DrawList list;
} Studio;

// Names a frame of a strip by its time, and rules it off from its neighbours.
static void draw_label(const Studio *studio, Canvas *canvas, float seconds) {
    char text[32];
    snprintf(text, sizeof text, "%g s", (double)seconds);
    TextStyle style = {LABEL_POINTS, COLOR(0xffffff, 1), ALIGN_CENTER, .bold = true};
    canvas_begin(canvas, studio->list.width, studio->list.height, 1);
    Rect box = {LABEL_MARGIN, LABEL_MARGIN,
                canvas_text_width(canvas, style, text) + 2 * LABEL_MARGIN,
                LABEL_POINTS + LABEL_MARGIN};
    if (studio->request.title) box.y = (float)studio->list.height - box.h - LABEL_MARGIN;
    canvas_box(canvas, box, box.h / 2, COLOR(0x20242c, 0.7f));
    canvas_text(canvas, box, style, text);
    canvas_outline(canvas, (Rect){0, 0, (float)studio->list.width, (float)studio->list.height}, 0,
                   1, COLOR(0x20242c, 1));
    canvas_end(canvas);
}

static Camera aim(Studio *studio, float seconds, float elapsed) {
    const Reel *reel = &studio->reel;
    if (studio->request.path) return camera_of_orbit(camera_path_at(&studio->path, seconds).orbit);
    if (!studio->request.director)
        return tripod_shoot(&studio->tripod, reel->assets, reel->moment, elapsed);
    return camera_of_orbit(director_shoot(&studio->director, reel->assets, reel->moment,
                                          studio->tripod.aspect, elapsed));
}

// Fills the list with the reel's moment. False if the unit to follow is not there.
static bool shoot(Studio *studio, float seconds, float elapsed) {
    const Request *request = &studio->request;
    Reel *reel = &studio->reel;
    if (request->follow >= reel->moment.to->units.count) {
        errors_add(&studio->cli->errors,
                   "--follow: there is no unit %d at %g s; the numbers run from 0 to %d",
                   request->follow, (double)seconds, reel->moment.to->units.count - 1);
        return false;
    }
    Camera camera = aim(studio, seconds, elapsed);
    draw_list_begin(&studio->list, camera, request->width, request->height, request->quality);
    view_draw_map(reel->view, &studio->list, seconds);
    view_draw_battle(reel->view, &studio->list, reel->moment, (ViewOptions){0});
    return true;
}

static bool reach(Studio *studio, const char *option, float seconds) {
    Reel *reel = &studio->reel;
    float start = reel->replay ? (float)replay_first_tick(reel->replay) * TICK_SECONDS : 0;
    if (reel_advance(reel, seconds, true) && seconds > start - TICK_SECONDS) return true;
    if (stop_is_waiting(reel->stops)) return false;
    errors_add(&studio->cli->errors,
               "%s: %g s is outside the replay, which runs from %.2f to %.2f s", option,
               (double)seconds, (double)start,
               (double)replay_last_tick(reel->replay) / TICKS_PER_SECOND);
    return false;
}

// The earliest frame that is not done, since the reel only runs forward.
static int next_frame(const Request *request, const bool *done) {
    int next = -1;
    for (int i = 0; i < request->times.count; i++)
        if (!done[i] && (next < 0 || request->times.items[i] < request->times.items[next]))
            next = i;
    return next;
}

static bool develop(Studio *studio, Canvas *canvas, float seconds, Picture *frame) {
    const Request *request = &studio->request;
    const Reel *reel = &studio->reel;
    renderer_draw_offscreen(studio->headless.renderer, &studio->list);
    titles_draw(canvas,
                &(Titles){request->title, request->counter, &reel->messages, studio->list.palette},
                request->width, request->height, reel->assets, reel->moment);
    if (request->times.count > 1) draw_label(studio, canvas, seconds);
    picture_read(frame, request->width, request->height);
    if (renderer_check(studio->headless.renderer, &studio->cli->errors)) return true;
    studio->cli->status = STATUS_FAILED;
    return false;
}

static void make_picture(Studio *studio) {
    const Request *request = &studio->request;
    int columns = request->columns, rows = (request->times.count + columns - 1) / columns, i;
    Canvas *canvas = canvas_create();
    Picture strip = {0}, frame = {0};
    picture_resize(&strip, columns * request->width, rows * request->height);
    bool *done = NEW(bool, request->times.count);
    while ((i = next_frame(request, done)) >= 0) {
        float seconds = request->times.items[i];
        if (!reach(studio, "--at", seconds) || !shoot(studio, seconds, INFINITY)) break;
        if (!develop(studio, canvas, seconds, &frame)) break;
        picture_paste(&strip, &frame, i % columns * request->width, i / columns * request->height);
        done[i] = true;
    }
    if (i < 0 && !picture_save(&strip, request->output, &studio->cli->errors))
        studio->cli->status = STATUS_FAILED;
    free(done);
    picture_free(&frame);
    picture_free(&strip);
    canvas_destroy(canvas);
}

static void observe(void *context, const Snapshot *snapshot) {
    Studio *studio = context;
    if (studio->request.director)
        director_observe(&studio->director, studio->reel.assets, snapshot);
    if (studio->film) film_hear(studio->film, studio->reel.assets, snapshot, studio->speed);
}

static float speed_at(const Studio *studio, float seconds) {
    return studio->request.path ? camera_path_at(&studio->path, seconds).speed : 1;
}

// The list holds the first frame already.
static void add_frames(Studio *studio, Film *film, float from) {
    const Request *request = &studio->request;
    Reel *reel = &studio->reel;
    studio->film = film;
    studio->speed = speed_at(studio, from);
    film_recall(film, reel->messages.items, reel->messages.count);
    observe(studio, reel->moment.to);
    float step = 1 / (float)request->fps;
    double steps = 0; // of the battle's time
    Meter meter = {0};
    while (film_add(film, studio->headless.renderer, &studio->list, reel->assets, reel->moment)) {
        steps += studio->speed;
        float seconds = from + (float)steps * step;
        if (seconds + studio->speed * step / 2 > request->to || stop_is_waiting(reel->stops)) break;
        if (!reel_advance(reel, seconds, !isnan(request->to)) || !shoot(studio, seconds, step))
            break;
        studio->speed = speed_at(studio, seconds);
        meter_show(&meter, 0, "%.1f s filmed", (double)(seconds - from));
    }
    meter_clear(&meter);
    studio->film = NULL;
}

static void make_video(Studio *studio) {
    const Request *request = &studio->request;
    Errors *errors = &studio->cli->errors;
    float from = isnan(request->from) ? moment_seconds(studio->reel.moment) : (float)request->from;
    if (!reach(studio, "--from", from) || !shoot(studio, from, INFINITY)) return;
    FilmOptions options = {request->width,
                           request->height,
                           request->fps,
                           .title = request->title,
                           .counter = request->counter,
                           .captions = true,
                           .silent = request->silent,
                           .volumes = {1, 1, 1, request->music ? 1 : 0},
                           .stops = studio->reel.stops};
    Film *film = film_open(request->output, options, errors);
    if (film) add_frames(studio, film, from);
    if (!film || !film_close(film, errors)) studio->cli->status = STATUS_FAILED;
}

// A replay that names no files needs no data.
static bool find_files(Cli *cli, Replay *replay, const char *path) {
    if (!replay_assets(replay)->files.count) return true;
    if (!cli_load_catalog(cli)) return false;
    replay_find_files(replay, library_mods(catalog_library(cli->catalog)), path, &cli->errors);
    return cli_warn(cli);
}

// A video runs from its first keyframe to its last, unless it is told otherwise.
static bool open_path(Studio *studio) {
    Request *request = &studio->request;
    if (!request->path) return true;
    if (!camera_path_load(&studio->path, request->path, &studio->cli->errors)) return false;
    float first = studio->path.keys.items[0].time,
          last = studio->path.keys.items[studio->path.keys.count - 1].time;
    if (request->video && isnan(request->from) && !(request->to <= first)) request->from = first;
    if (request->video && isnan(request->to) && last > request->from) request->to = last;
    return cli_warn(studio->cli);
}

static bool open_reel(Studio *studio) {
    Cli *cli = studio->cli;
    const char *source = cli->operands.count ? cli->operands.items[0] : "";
    if (replay_is_path(source)) {
        Replay *replay = replay_load(source, &cli->errors);
        if (replay && find_files(cli, replay, source)) {
            reel_open_replay(&studio->reel, replay);
            return true;
        }
        replay_destroy(replay);
        return false;
    }
    if (!cli_load_catalog(cli)) return false;
    BattleDef *def = source_load(&studio->request.source, cli);
    if (!def) return false;
    if (studio->request.seed >= 0) def->seed = studio->request.seed;
    if (studio->request.solver != OWN_SOLVER) def->solver = (SolverKind)studio->request.solver;
    studio->reel.overlay = studio->request.overlay;
    reel_open_battle(&studio->reel, def, studio->request.threads);
    return true;
}

static void work(Studio *studio) {
    const Request *request = &studio->request;
    if (!cli_try_output(studio->cli, request->output) || !cli_warn(studio->cli)) return;
    if (!headless_open(&studio->headless, &studio->cli->errors)) {
        studio->cli->status = STATUS_FAILED;
        return;
    }
    studio->reel.watcher = observe;
    studio->reel.context = studio;
    studio->tripod = (Tripod){.follow = request->follow,
                              .yaw = DEGREES((float)request->yaw),
                              .pitch = DEGREES((float)request->pitch),
                              .distance = (float)request->distance,
                              .fov = DEGREES((float)request->fov),
                              .aspect = (float)request->width / (float)request->height};
    if (request->video)
        make_video(studio);
    else
        make_picture(studio);
    draw_list_free(&studio->list);
    headless_close(&studio->headless);
}

int command_render(int argc, char **argv) {
    Cli cli;
    Studio studio = {.cli = &cli, .director = director_start()};
    bool understood = request_parse(&studio.request, &cli, argc, argv);
    unsigned stops = studio.reel.stops = studio.request.video ? stop_heeded(STOPS) : STOP_NONE;
    stop_hold(stops); // before any thread starts
    if (understood && open_path(&studio) && open_reel(&studio)) {
        work(&studio);
        reel_close(&studio.reel);
    }
    stop_release(stops);
    director_free(&studio.director);
    camera_path_free(&studio.path);
    array_free(&studio.request.times);
    return cli_finish(&cli);
}
