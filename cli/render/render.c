// fracas render: pictures, film strips and videos with no display.
#include "cli/common/output.h"
#include "cli/render/camera.h"
#include "cli/render/captions.h"
#include "cli/render/request.h"
#include "render/canvas.h"
#include "render/headless.h"
#include "render/video.h"

#include <stdio.h>

static const float LABEL_POINTS = 15, LABEL_MARGIN = 8;

typedef struct Studio {
    Cli *cli;
    Request request;
    Reel reel;
    Director director;
    Headless headless;
    Canvas *canvas;
    DrawList list;
    Picture frame;
} Studio;

// Names a frame of a strip by its time, and rules it off from its neighbours.
static void draw_label(Studio *studio, float seconds) {
    Canvas *canvas = studio->canvas;
    char text[32];
    snprintf(text, sizeof text, "%g s", (double)seconds);
    TextStyle style = {LABEL_POINTS, COLOR(0xffffff, 1), ALIGN_CENTER, .bold = true};
    canvas_begin(canvas, studio->list.width, studio->list.height, 1);
    Rect box = {LABEL_MARGIN, LABEL_MARGIN,
                canvas_text_width(canvas, style, text) + 2 * LABEL_MARGIN,
                LABEL_POINTS + LABEL_MARGIN};
    canvas_box(canvas, box, box.h / 2, COLOR(0x20242c, 0.7f));
    canvas_text(canvas, box, style, text);
    canvas_outline(canvas, (Rect){0, 0, (float)studio->list.width, (float)studio->list.height}, 0,
                   1, COLOR(0x20242c, 1));
    canvas_end(canvas);
}

// Draws the reel's moment into `frame`. False if the unit to follow is not there.
static bool shoot(Studio *studio, float seconds, float elapsed) {
    const Request *request = &studio->request;
    Reel *reel = &studio->reel;
    if (request->follow >= reel->moment.to->units.count) {
        errors_add(&studio->cli->errors,
                   "--follow: there is no unit %d at %g s; the numbers run from 0 to %d",
                   request->follow, (double)seconds, reel->moment.to->units.count - 1);
        return false;
    }
    Camera camera = director_shoot(&studio->director, reel->assets, reel->moment, elapsed);
    draw_list_begin(&studio->list, camera, request->width, request->height, request->quality);
    view_draw_map(reel->view, &studio->list, seconds);
    view_draw_battle(reel->view, &studio->list, reel->moment, (ViewOptions){0});
    renderer_draw_offscreen(studio->headless.renderer, &studio->list);
    captions_draw(studio->canvas, reel, request->width, request->height);
    if (request->times.count > 1) draw_label(studio, seconds);
    picture_read(&studio->frame, request->width, request->height);
    return true;
}

static bool reach(Studio *studio, const char *option, float seconds) {
    Reel *reel = &studio->reel;
    float start = reel->replay ? (float)replay_first_tick(reel->replay) * TICK_SECONDS : 0;
    if (reel_advance(reel, seconds, true) && seconds > start - TICK_SECONDS) return true;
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

static void make_picture(Studio *studio) {
    const Request *request = &studio->request;
    int columns = request->columns, rows = (request->times.count + columns - 1) / columns, i;
    Picture strip = {0};
    picture_resize(&strip, columns * request->width, rows * request->height);
    bool *done = NEW(bool, request->times.count);
    while ((i = next_frame(request, done)) >= 0) {
        float seconds = request->times.items[i];
        if (!reach(studio, "--at", seconds) || !shoot(studio, seconds, INFINITY)) break;
        picture_paste(&strip, &studio->frame, i % columns * request->width,
                      i / columns * request->height);
        done[i] = true;
    }
    if (i < 0 && !picture_save(&strip, request->output, &studio->cli->errors))
        studio->cli->status = STATUS_FAILED;
    free(done);
    picture_free(&strip);
}

static void make_video(Studio *studio) {
    const Request *request = &studio->request;
    Errors *errors = &studio->cli->errors;
    float from = isnan(request->from) ? moment_seconds(studio->reel.moment) : (float)request->from;
    float step = 1 / (float)request->fps;
    if (!reach(studio, "--from", from) || !shoot(studio, from, INFINITY)) return;
    Video *video =
        video_open(request->output, request->width, request->height, request->fps, errors);
    Meter meter = {0};
    for (int frame = 1; video && video_add(video, &studio->frame); frame++) {
        float seconds = from + (float)frame * step;
        if (seconds + step / 2 > request->to) break;
        if (!reel_advance(&studio->reel, seconds, !isnan(request->to)) ||
            !shoot(studio, seconds, step))
            break;
        meter_show(&meter, 0, "%.1f s filmed", (double)(seconds - from));
    }
    meter_clear(&meter);
    if (!video || !video_close(video, errors)) studio->cli->status = STATUS_FAILED;
}

// A replay that names no files needs no data.
static bool find_files(Cli *cli, Replay *replay, const char *path) {
    if (!replay_assets(replay)->files.count) return true;
    if (!cli_load_catalog(cli)) return false;
    replay_find_files(replay, library_mods(catalog_library(cli->catalog)), path, &cli->errors);
    return cli_warn(cli);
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

static void film(Studio *studio) {
    const Request *request = &studio->request;
    if (!headless_open(&studio->headless, &studio->cli->errors)) {
        studio->cli->status = STATUS_FAILED;
        return;
    }
    studio->canvas = canvas_create();
    studio->director = (Director){.follow = request->follow,
                                  .yaw = DEGREES((float)request->yaw),
                                  .pitch = DEGREES((float)request->pitch),
                                  .distance = (float)request->distance,
                                  .aspect = (float)request->width / (float)request->height};
    if (request->video)
        make_video(studio);
    else
        make_picture(studio);
    picture_free(&studio->frame);
    draw_list_free(&studio->list);
    canvas_destroy(studio->canvas);
    headless_close(&studio->headless);
}

int command_render(int argc, char **argv) {
    Cli cli;
    Studio studio = {.cli = &cli};
    if (request_parse(&studio.request, &cli, argc, argv) && open_reel(&studio)) {
        film(&studio);
        reel_close(&studio.reel);
    }
    array_free(&studio.request.times);
    return cli_finish(&cli);
}
