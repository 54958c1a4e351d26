#include "render/video.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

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
    pid_t encoder;
    int frames; // a socket and not a pipe, because writing to it can never raise SIGPIPE
    FILE *log;  // ffmpeg's complaints
    bool failed;
};

static const Format *find_format(const char *path) {
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(FORMATS); i++)
        if (!strcasecmp(dot, FORMATS[i].extension)) return &FORMATS[i];
    return NULL;
}

bool video_is_path(const char *path) {
    return find_format(path) != NULL;
}

// Returns 0, or the error's number.
static int start_encoder(Video *video, const Format *format, const char *size, const char *rate) {
    const char *arguments[32] = {"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pix_fmt",
                                 "rgba",   "-s",        size,    "-r", rate, "-i",       "-"};
    int count = 0, ends[2];
    while (arguments[count])
        count++;
    for (const char *const *option = format->options; *option; option++)
        arguments[count++] = *option;
    // Without the prefix, a name with a colon in it would be taken for a URL.
    arguments[count] = arena_printf(&video->arena, "file:%s", video->temporary);

    video->log = tmpfile();
    if (!video->log || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)) return errno;
    video->frames = ends[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(video->log), STDERR_FILENO);
    int error =
        posix_spawnp(&video->encoder, "ffmpeg", &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error) close(ends[0]);
    return error;
}

static void release(Video *video) {
    remove(video->temporary);
    if (video->log) fclose(video->log);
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
    video->temporary = arena_printf(arena, "%s/.%s.%d.part", path_folder(arena, path),
                                    path_name(path), (int)getpid());
    int file = open(video->temporary, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0 || close(file)) {
        errors_add(errors, "%s: cannot write: %s", path, strerror(errno));
        release(video);
        return NULL;
    }
    int error = start_encoder(video, format, arena_printf(arena, "%dx%d", width, height),
                              arena_printf(arena, "%d", frames_per_second));
    if (!error) return video;
    errors_add(errors, "%s: videos need ffmpeg, which %s", path,
               error == ENOENT ? "is not installed (on Debian: apt install ffmpeg)"
                               : arena_printf(arena, "would not start: %s", strerror(error)));
    release(video);
    return NULL;
}

bool video_add(Video *video, const Picture *frame) {
    const char *bytes = (const char *)frame->pixels;
    size_t left = (size_t)frame->width * (size_t)frame->height * sizeof(Rgba);
    while (left && !video->failed) {
        ssize_t sent = send(video->frames, bytes, left, MSG_NOSIGNAL);
        video->failed = sent < 0 && errno != EINTR;
        if (sent < 0) continue;
        bytes += sent;
        left -= (size_t)sent;
    }
    return !video->failed;
}

bool video_close(Video *video, Errors *errors) {
    close(video->frames);
    int status = 1;
    while (waitpid(video->encoder, &status, 0) < 0 && errno == EINTR) {
    }
    bool done = status == 0 && !video->failed;
    if (!done) {
        char line[256];
        rewind(video->log);
        if (!fgets(line, sizeof line, video->log)) snprintf(line, sizeof line, "it gave no reason");
        errors_add(errors, "%s: ffmpeg failed: %.*s", video->path, (int)strcspn(line, "\n"), line);
    } else if (rename(video->temporary, video->path)) {
        errors_add(errors, "%s: cannot write: %s", video->path, strerror(errno));
        done = false;
    }
    release(video);
    return done;
}
