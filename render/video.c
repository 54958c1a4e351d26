// Frames go through one ffmpeg to a file as they come. A second joins that file with its companion:
// the sound, or a GIF's palette, which is known only after the last frame. In a single run ffmpeg
// would keep every frame of a GIF in memory until then.
#include "render/video.h"

#include "base/words.h"
#include "base/writing.h"
#include "system/desktop/advice.h"
#include "system/disk.h"
#include "system/process/tool.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The colour of H.264 and VP9 comes in blocks of two pixels by two. Left to itself ffmpeg converts
// by BT.601 and does not say so, while players take video of this size for BT.709.
#define YUV                                                                                        \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+"   \
    "accurate_rnd,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709"

// palettegen counts every colour that it has seen. With fewer to see, that soon stops growing.
#define SIX_BITS "lutrgb=r=4*trunc(val/4)+2:g=4*trunc(val/4)+2:b=4*trunc(val/4)+2"

// Arguments for ffmpeg, between spaces.
typedef struct Format {
    const char *extension;
    const char *pictures; // for the frames, in the first run
    const char *palette;  // for its second output; NULL in a format with sound
    const char *joining;  // for the second run
} Format;

static const Format FORMATS[] = {
    {".mp4", YUV " -c:v libx264 -preset faster -crf 19 -movflags +faststart -f mp4",
     .joining = "-c:v copy -c:a aac -b:a 192k -aac_coder fast -movflags +faststart -f mp4"},
    {".webm", YUV " -c:v libvpx-vp9 -crf 30 -b:v 0 -cpu-used 4 -row-mt 1 -f webm",
     .joining = "-c:v copy -c:a libopus -b:a 128k -f webm"},
    {".gif", "-c:v utvideo -pix_fmt gbrp -f nut",
     "-vf " SIX_BITS ",palettegen -c:v png -f image2pipe",
     "-lavfi paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -f gif"},
};

struct Video {
    Arena arena;
    const Format *format;
    VideoOptions options;
    const char *path;
    const char *pictures, *companion, *joined; // hidden beside it
    Tool *encoder;
    FILE *sound;
    int sound_error; // errno of a write that failed
    bool failed;
};

typedef ARRAY(const char *) Arguments;

static const Format *find_format(const char *path) {
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (words_same(dot, FORMATS[i].extension)) return &FORMATS[i];
    return NULL;
}

bool video_is_path(const char *path) {
    return find_format(path) != NULL;
}

bool video_has_sound(const char *path) {
    return video_is_path(path) && !find_format(path)->palette;
}

// Adds the words of `options`, and then any file that they are for.
static void add_arguments(Video *video, Arguments *arguments, const char *options,
                          const char *file) {
    while (*options) {
        int length = (int)strcspn(options, " ");
        array_push(arguments, arena_printf(&video->arena, "%.*s", length, options));
        options += length + (options[length] == ' ');
    }
    // Without the prefix, a name with a colon in it would be taken for a URL.
    if (file) array_push(arguments, arena_printf(&video->arena, "file:%s", file));
}

// Releases the arguments.
static Tool *start_ffmpeg(Video *video, Arguments *arguments, Errors *errors) {
    array_push(arguments, NULL);
    Tool *tool = tool_start(arguments->items);
    int error = errno;
    array_free(arguments);
    if (tool) return tool;
    errors_add(errors, "%s: videos need ffmpeg, which %s", video->path,
               error == ENOENT
                   ? arena_printf(&video->arena, "is not installed; %s", advice_for(NEED_FFMPEG))
                   : arena_printf(&video->arena, "would not start: %s", strerror(error)));
    return NULL;
}

static bool finish_ffmpeg(const Video *video, Tool *tool, Errors *errors) {
    char complaint[256];
    if (tool_finish(tool, video->options.stops, complaint, sizeof complaint) && !video->failed)
        return true;
    errors_add(errors, "%s: ffmpeg failed: %s", video->path,
               *complaint ? complaint : "it gave no reason");
    return false;
}

#define FFMPEG "ffmpeg -nostdin -loglevel error -y"

static bool start_encoder(Video *video, Errors *errors) {
    const VideoOptions *options = &video->options;
    Arguments arguments = {0};
    add_arguments(video, &arguments,
                  arena_printf(&video->arena,
                               FFMPEG " -f rawvideo -pix_fmt rgba -s %dx%d -r %d -i -",
                               options->width, options->height, options->fps),
                  NULL);
    add_arguments(video, &arguments, video->format->pictures, video->pictures);
    if (video->format->palette)
        add_arguments(video, &arguments, video->format->palette, video->companion);
    video->encoder = start_ffmpeg(video, &arguments, errors);
    return video->encoder;
}

static bool join(Video *video, Errors *errors) {
    Arguments arguments = {0};
    add_arguments(video, &arguments, FFMPEG " -i", video->pictures);
    add_arguments(video, &arguments,
                  video->format->palette ? "-f png_pipe -i"
                                         : arena_printf(&video->arena, "-f s16le -ac 2 -ar %d -i",
                                                        video->options.sound_rate),
                  video->companion);
    add_arguments(video, &arguments, video->format->joining, video->joined);
    Tool *tool = start_ffmpeg(video, &arguments, errors);
    return tool && finish_ffmpeg(video, tool, errors);
}

// ffmpeg writes into these, and so leaves their rights as they are.
static bool make_parts(Video *video, Errors *errors) {
    const char **parts[] = {&video->pictures, &video->companion, &video->joined};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *suffix = arena_printf(&video->arena, "%d.part", i + 1);
        if (!(*parts[i] = file_stand_in(video->path, suffix, &video->arena, errors))) return false;
    }
    video->sound = disk_open(video->companion, "ab");
    return video->sound || file_refuse_write(video->path, errors);
}

static bool check_options(const char *path, VideoOptions options, Errors *errors) {
    if (!video_is_path(path))
        errors_add(errors, "%s: a video's name ends in .mp4, .webm or .gif", path);
    else if (options.width < 1 || options.height < 1 || options.fps < 1)
        errors_add(errors, "%s: a video cannot be %dx%d at %d frames a second", path, options.width,
                   options.height, options.fps);
    else if (!video_has_sound(path) && options.sound_rate)
        errors_add(errors, "%s: a GIF can hold no sound", path);
    else if (!video_has_sound(path) && options.fps > VIDEO_MOST_GIF_FPS)
        errors_add(errors, "%s: a GIF plays at most %d frames a second", path, VIDEO_MOST_GIF_FPS);
    else
        return true;
    return false;
}

Video *video_open(const char *path, VideoOptions options, Errors *errors) {
    if (!check_options(path, options, errors)) return NULL;
    Video *video = NEW(Video, 1);
    video->format = find_format(path);
    video->options = options;
    video->path = arena_printf(&video->arena, "%s", path);
    if (make_parts(video, errors) && start_encoder(video, errors)) return video;
    video_abandon(video);
    return NULL;
}

bool video_add(Video *video, const Picture *frame) {
    size_t size = (size_t)frame->width * (size_t)frame->height * sizeof(Rgba);
    video->failed = video->failed || !tool_feed(video->encoder, frame->pixels, size);
    return !video->failed && !video->sound_error;
}

bool video_add_sound(Video *video, const int16_t *samples, int frames) {
    if (fwrite(samples, 2 * sizeof *samples, (size_t)frames, video->sound) < (size_t)frames)
        video->sound_error = errno;
    return !video->failed && !video->sound_error;
}

bool video_close(Video *video, Errors *errors) {
    if (fclose(video->sound)) video->sound_error = errno;
    video->sound = NULL;
    bool joins = video->format->palette || video->options.sound_rate;
    bool done = finish_ffmpeg(video, video->encoder, errors);
    video->encoder = NULL;
    errno = video->sound_error;
    if (done && video->sound_error) done = file_refuse_write(video->path, errors);
    if (done && joins) done = join(video, errors);
    if (done) done = file_put(joins ? video->joined : video->pictures, video->path, errors);
    video_abandon(video);
    return done;
}

void video_abandon(Video *video) {
    if (video->encoder) tool_kill(video->encoder);
    if (video->sound) fclose(video->sound);
    if (video->pictures) disk_remove(video->pictures);
    if (video->companion) disk_remove(video->companion);
    if (video->joined) disk_remove(video->joined);
    arena_free(&video->arena);
    free(video);
}
