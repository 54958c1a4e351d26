#include "cli/render/request.h"

#include "app/film/film.h"
#include "base/words.h"
#include "render/renderer.h"
#include "render/video.h"
#include "sim/replay/replay.h"

#include <limits.h>
#include <string.h>

enum { LEAST_PIXELS = 16, MOST_PIXELS = 8192, MOST_STRIP_PIXELS = 16384, MOST_TIMES = 100 };
enum { MOST_SECONDS = 86400, STRIP_COLUMNS = 4, VIDEO_FPS = 30, GIF_FPS = 25 };

#define SIZE_NAMES "small, wide, full, square or upright"

static void parse_times(Request *request, const char *text, Errors *errors) {
    for (const char *at = text;; at++) {
        char *end;
        double seconds = strtod(at, &end);
        if (end == at || (*end && *end != ',') || !(seconds >= 0 && seconds <= MOST_SECONDS) ||
            request->times.count == MOST_TIMES) {
            errors_add(errors,
                       "--at: '%s' is not a list of up to %d times in 0..%d s, such as 1,1.5,2",
                       text, MOST_TIMES, MOST_SECONDS);
            return;
        }
        array_push(&request->times, (float)seconds);
        at = end;
        if (!*at) return;
    }
}

static void parse_size(Request *request, const char *text, Errors *errors) {
    for (const FilmSize *size = film_sizes; size->name; size++) {
        if (!words_same(size->name, text)) continue;
        request->width = size->width;
        request->height = size->height;
        return;
    }
    char *end;
    long width = strtol(text, &end, 10),
         height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < LEAST_PIXELS || width > MOST_PIXELS || height < LEAST_PIXELS ||
        height > MOST_PIXELS) {
        errors_add(errors,
                   "--size: '%s' is not WxH with each in %d..%d, such as 1280x720, nor " SIZE_NAMES,
                   text, LEAST_PIXELS, MOST_PIXELS);
        return;
    }
    request->width = (int)width;
    request->height = (int)height;
}

static void parse_quality(Request *request, const char *text, Errors *errors) {
    int quality = 0;
    while (quality_names[quality] && !words_same(quality_names[quality], text))
        quality++;
    request->quality = (Quality)quality;
    if (!quality_names[quality])
        errors_add(errors, "--quality: '%s' is not low, medium or high", text);
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && words_same(dot, extension);
}

static void check_output(const Request *request, Errors *errors) {
    const char *output = request->output;
    if (!request->video && !has_extension(output, ".png"))
        errors_add(errors, "-o: '%s' must end in .png, .mp4, .webm or .gif", output);
    else if (request->video && request->times.count)
        errors_add(errors, "--at makes a PNG; for the video '%s', give --from and --to", output);
    else if (!request->video && !(isnan(request->from) && isnan(request->to)))
        errors_add(errors, "--from and --to make a video; for the picture '%s', give --at", output);
    if (request->to <= (isnan(request->from) ? 0 : request->from))
        errors_add(errors, "--to: %g s is not after the video's start", request->to);
}

static void check_sound(const Request *request, Errors *errors) {
    const char *option = request->silent ? "--silent" : "--music";
    if (request->silent && request->music)
        errors_add(errors, "--music: a video that is --silent has none");
    else if ((request->silent || request->music) && !video_has_sound(request->output))
        errors_add(errors, "%s is for an .mp4 or a .webm; '%s' can hold no sound", option,
                   request->output);
}

static void check_frames(Request *request, Errors *errors) {
    if (request->fps && !request->video)
        errors_warn(errors, "--fps", "this is for a video, and '%s' is a picture", request->output);
    if (request->columns && request->video)
        errors_warn(errors, "--columns", "this is for a film strip, and '%s' is a video",
                    request->output);
    if (has_extension(request->output, ".gif") && request->fps > VIDEO_MOST_GIF_FPS) {
        request->fps = VIDEO_MOST_GIF_FPS;
        errors_warn(errors, "--fps", "a GIF plays at most %d frames a second, so this one has that",
                    request->fps);
    }
}

static void check_camera(const Request *request, Errors *errors) {
    const char *own = request->director ? "--director" : request->path ? "--path" : NULL;
    const char *other = request->director && request->path ? "--path"
                        : request->follow != NO_OWNER      ? "--follow"
                        : !isnan(request->yaw)             ? "--yaw"
                        : !isnan(request->pitch)           ? "--pitch"
                        : !isnan(request->distance)        ? "--distance"
                        : !isnan(request->fov)             ? "--fov"
                                                           : NULL;
    if (own && other)
        errors_add(errors, "%s places the camera itself, so it cannot go with %s", own, other);
}

// A replay holds poses, and nothing is fought again.
static void check_replay(const Request *request, Errors *errors) {
    if (request->overlay) errors_add(errors, "--overlay needs a battle, not a replay");
    if (request->seed >= 0) errors_add(errors, "--seed needs a battle, not a replay");
    if (request->solver != OWN_SOLVER) errors_add(errors, "--solver needs a battle, not a replay");
}

static void fill_defaults(Request *request, Errors *errors) {
    if (!request->video && !request->times.count) array_push(&request->times, 0);
    int count = request->times.count;
    bool gif = has_extension(request->output, ".gif"), small = count > 1 || gif;
    if (!request->width) {
        request->width = !small ? 1280 : gif || request->follow == NO_OWNER ? 640 : 420;
        request->height = !small ? 720 : gif || request->follow == NO_OWNER ? 360 : 420;
    }
    if (!request->fps) request->fps = gif ? GIF_FPS : VIDEO_FPS;
    if (request->video) return;
    // Rows come out as even as they can.
    int rows = (count + STRIP_COLUMNS - 1) / STRIP_COLUMNS;
    request->columns = request->columns ? mini(request->columns, count) : (count + rows - 1) / rows;
    rows = (count + request->columns - 1) / request->columns;
    if (request->columns * request->width > MOST_STRIP_PIXELS ||
        rows * request->height > MOST_STRIP_PIXELS)
        errors_add(errors, "--size: %d frames of %dx%d make a strip over %d pixels wide or high",
                   count, request->width, request->height, MOST_STRIP_PIXELS);
}

bool request_parse(Request *request, Cli *cli, int argc, char **argv) {
    *request = (Request){.from = NAN,
                         .to = NAN,
                         .follow = NO_OWNER,
                         .yaw = NAN,
                         .pitch = NAN,
                         .distance = NAN,
                         .fov = NAN,
                         .seed = -1,
                         .solver = OWN_SOLVER,
                         .threads = pool_core_count()};
    const char *at = NULL, *size = NULL, *quality = "high";
    const Option options[] = {
        {"output", 'o', "FILE", "A .png, or a video: .mp4, .webm or .gif",
         .text = &request->output},
        {"at", 0, "S,...", "The time of a picture, or the times of a film strip (0)", .text = &at},
        {"from", 0, "S", "Where a video starts", .number = &request->from, .max = MOST_SECONDS},
        {"to", 0, "S", "Where it ends; by default with the battle", .number = &request->to,
         .max = MOST_SECONDS},
        {"size", 0, "WxH",
         "Pixels in each frame (1280x720; less in a strip or a GIF), or " SIZE_NAMES,
         .text = &size},
        {"columns", 0, "N", "Frames in a row of a film strip", .integer = &request->columns,
         .min = 1, .max = MOST_TIMES},
        {"fps", 0, "N", "Frames in a second of video (30; 25 in a GIF)", .integer = &request->fps,
         .min = 1, .max = 240},
        {"title", 0, "TEXT", "Words at the top of every frame", .text = &request->title},
        {"counter", 0, NULL, "Show how many of each army are alive", .flag = &request->counter},
        {"music", 0, NULL, "Add the game's music to a video's sound", .flag = &request->music},
        {"silent", 0, NULL, "Make a video with no sound", .flag = &request->silent},
        {"follow", 0, "UNIT", "Keep close to the unit with this number",
         .integer = &request->follow, .max = INT_MAX},
        {"yaw", 0, "DEGREES", "The way the camera looks, from +x toward +y",
         .number = &request->yaw, .min = -360, .max = 360},
        {"pitch", 0, "DEGREES", "Up from level; -89 looks straight down", .number = &request->pitch,
         .min = -89, .max = 89},
        {"distance", 0, "M", "From the camera to what it looks at", .number = &request->distance,
         .min = 0.3, .max = 2000},
        {"fov", 0, "DEGREES", "From the picture's bottom to its top (45)", .number = &request->fov,
         .min = 5, .max = 120},
        {"director", 0, NULL, "Let the automatic camera find the action",
         .flag = &request->director},
        {"path", 0, "FILE", "Move the camera, and change the speed, by these keyframes",
         .text = &request->path},
        {"quality", 0, "NAME", "low, medium or high (high)", .text = &quality},
        {"overlay", 0, NULL, "Show a battle's rays, forces, sweeps and contacts",
         .flag = &request->overlay},
        SOURCE_OPTIONS(request->source),
        {"seed", 0, "N", "Replace the battle's seed", .integer = &request->seed, .max = INT_MAX},
        SOLVER_OPTION(request->solver, "Replace its solver"),
        {"threads", 0, "N", "Threads to fight on; by default one for each core",
         .integer = &request->threads, .min = 1, .max = CLI_MAX_THREADS},
    };
    const Usage usage = {"render",
                         "BATTLE|REPLAY -o FILE",
                         "Draws a picture, a film strip or a video, with no display.",
                         0,
                         1,
                         OPTIONS(options)};
    if (!cli_parse(cli, &usage, argc, argv) || !source_check(&request->source, cli, &usage))
        return false;
    Errors *errors = &cli->errors;
    if (!request->output) {
        errors_add(errors, "render needs a file to write, such as -o picture.png");
        return false;
    }
    request->video = video_is_path(request->output);
    if (at) parse_times(request, at, errors);
    if (size) parse_size(request, size, errors);
    parse_quality(request, quality, errors);
    check_output(request, errors);
    check_camera(request, errors);
    check_sound(request, errors);
    check_frames(request, errors);
    titles_check(request->title, "--title", errors);
    if (cli->operands.count && replay_is_path(cli->operands.items[0]))
        check_replay(request, errors);
    if (!errors->messages.count) fill_defaults(request, errors);
    return !errors->messages.count && cli_warn(cli);
}
