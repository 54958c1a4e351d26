#include "render/video.h"

#include "base/files.h"
#include "base/words.h"
#include "system/disk.h"
#include "system/process/tool.h"
#include "system/self.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The colour of H.264 and VP9 comes in blocks of two pixels by two.
#define EVEN "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p"

typedef struct Format {
    const char *extension;
    const char *options[12];
} Format;

static const Format FORMATS[] = {
    {".mp4",
     {"-vf", EVEN, "-c:v", "libx264", "-crf", "19", "-movflags", "+faststart", "-f", "mp4"}},
    {".webm", {"-vf", EVEN, "-c:v", "libvpx-vp9", "-crf", "30", "-b:v", "0", "-f", "webm"}},
    {".gif",
     {"-vf",
      "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode="
      "rectangle",
      "-f", "gif"}},
};

struct Video {
    Arena arena;
    const char *path, *temporary;
    Tool *encoder;
    bool failed;
};

static const Format *find_format(const char *path) {
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (words_same(dot, FORMATS[i].extension)) return &FORMATS[i];
    return NULL;
}

bool video_is_path(const char *path) {
    return find_format(path) != NULL;
}

static Tool *start_encoder(Video *video, const Format *format, const char *size, const char *rate) {
    const char *arguments[32] = {"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt",
                                 "rgba",   "-s",        size,    "-r", rate, "-i",       "-"};
    int count = 0;
    while (arguments[count])
        count++;
    for (const char *const *option = format->options; *option; option++)
        arguments[count++] = *option;
    // Without the prefix, a name with a colon in it would be taken for a URL.
    arguments[count] = arena_printf(&video->arena, "file:%s", video->temporary);
    return tool_start(arguments);
}

static void release(Video *video) {
    disk_remove(video->temporary);
    arena_free(&video->arena);
    free(video);
}

Video *video_open(const char *path, int width, int height, int frames_per_second, Errors *errors) {
    const Format *format = find_format(path);
    if (!format) {
        errors_add(errors, "%s: a video's name ends in .mp4, .webm or .gif", path);
        return NULL;
    }
    Video *video = NEW(Video, 1);
    Arena *arena = &video->arena;
    video->path = arena_printf(arena, "%s", path);
    video->temporary =
        arena_printf(arena, "%s/.%s.%d.part", path_folder(arena, path), path_name(path), self_id());
    FILE *file = disk_open(video->temporary, "wb");
    if (!file || fclose(file)) {
        errors_add(errors, "%s: cannot write: %s", path, strerror(errno));
        release(video);
        return NULL;
    }
    video->encoder = start_encoder(video, format, arena_printf(arena, "%dx%d", width, height),
                                   arena_printf(arena, "%d", frames_per_second));
    if (video->encoder) return video;
    int error = errno;
    errors_add(errors, "%s: videos need ffmpeg, which %s", path,
               error == ENOENT ? "is not installed (on Debian: apt install ffmpeg)"
                               : arena_printf(arena, "would not start: %s", strerror(error)));
    release(video);
    return NULL;
}

bool video_add(Video *video, const Picture *frame) {
    size_t size = (size_t)frame->width * (size_t)frame->height * sizeof(Rgba);
    video->failed = video->failed || !tool_feed(video->encoder, frame->pixels, size);
    return !video->failed;
}

bool video_close(Video *video, Errors *errors) {
    char complaint[256];
    bool done = tool_finish(video->encoder, complaint, sizeof complaint) && !video->failed;
    if (!done) {
        errors_add(errors, "%s: ffmpeg failed: %s", video->path,
                   *complaint ? complaint : "it gave no reason");
    } else if (!disk_rename(video->temporary, video->path)) {
        errors_add(errors, "%s: cannot write: %s", video->path, strerror(errno));
        done = false;
    }
    release(video);
    return done;
}
