#include "app/shell/capture.h"

#include "app/shell/folders.h"

static void end_clip(Capture *capture, Notices *notices) {
    Errors errors = {0};
    if (video_close(capture->clip, &errors)) notices_say(notices, "Saved %s", capture->clip_path);
    notices_report(notices, "The clip was not saved", &errors);
    capture->clip = NULL;
    capture->clip_wanted = false;
}

static void begin_clip(Capture *capture, int width, int height, const char *folder,
                       Notices *notices) {
    Errors errors = {0};
    arena_free(&capture->arena);
    capture->clip_path = folders_fresh_path(&capture->arena, folder, "Fracas", ".mp4");
    capture->clip_frames = 0;
    if (folders_prepare(capture->clip_path, &errors))
        capture->clip =
            video_open(capture->clip_path,
                       (VideoOptions){width, height, .fps = CLIP_FRAMES_PER_SECOND}, &errors);
    capture->clip_wanted = notices_report(notices, "The clip was not saved", &errors);
}

static void take_shot(const Capture *capture, const char *folder, Notices *notices) {
    Errors errors = {0};
    Arena arena = {0};
    const char *path = folders_fresh_path(&arena, folder, "Fracas", ".png");
    if (folders_prepare(path, &errors) && picture_save(&capture->picture, path, &errors))
        notices_say(notices, "Saved %s", path);
    notices_report(notices, "The screenshot was not saved", &errors);
    arena_free(&arena);
}

void capture_frame(Capture *capture, int width, int height, const char *folder, Notices *notices) {
    bool resized = width != capture->picture.width || height != capture->picture.height;
    if (capture->clip && (resized || !capture->clip_wanted)) end_clip(capture, notices);
    if (capture->clip_wanted && !capture->clip) begin_clip(capture, width, height, folder, notices);
    if (!capture->clip && !capture->shot_wanted) return;
    picture_read(&capture->picture, width, height);
    if (capture->shot_wanted) take_shot(capture, folder, notices);
    capture->shot_wanted = false;
    capture->clip_frames++;
    if (capture->clip && !video_add(capture->clip, &capture->picture)) end_clip(capture, notices);
}

void capture_finish(Capture *capture, Notices *notices) {
    if (capture->clip) end_clip(capture, notices);
    picture_free(&capture->picture);
    arena_free(&capture->arena);
}
