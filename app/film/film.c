#include "app/film/film.h"

#include "app/film/soundtrack.h"
#include "sim/cue_play.h"

#include <glad/gl.h>

const FilmSize film_sizes[] = {{"small", 640, 360},     {"wide", 1280, 720},
                               {"full", 1920, 1080},    {"square", 1080, 1080},
                               {"upright", 1080, 1920}, {NULL, 0, 0}};

struct Film {
    Arena arena;
    const char *path;
    FilmOptions options;
    Video *video;
    Soundtrack *soundtrack; // NULL if it is silent
    Canvas *canvas;
    Picture frame;
    Events messages; // with their text in the arena
    int frames;
    Errors faults; // of the caller's
};

Film *film_open(const char *path, FilmOptions options, Errors *errors) {
    if (!titles_check(options.title, path, errors)) return NULL;
    bool sounds = !options.silent && video_has_sound(path);
    Video *video = video_open(path,
                              (VideoOptions){options.width, options.height, options.fps,
                                             sounds ? SOUND_RATE : 0, options.stops},
                              errors);
    if (!video) return NULL;
    Film *film = NEW(Film, 1);
    *film = (Film){.options = options, .video = video, .canvas = canvas_create()};
    film->path = arena_printf(&film->arena, "%s", path);
    if (options.title) film->options.title = arena_printf(&film->arena, "%s", options.title);
    if (sounds) film->soundtrack = soundtrack_create(options.volumes, options.fps);
    return film;
}

// Messages come in the order of their ticks, and then of their cues.
static bool knows(const Film *film, const Event *message) {
    for (int i = film->messages.count - 1; i >= 0; i--) {
        const Event *known = &film->messages.items[i];
        int order =
            known->tick != message->tick ? known->tick - message->tick : known->cue - message->cue;
        if (order <= 0) return order == 0;
    }
    return false;
}

void film_recall(Film *film, const Event *events, int count) {
    for (int i = 0; i < count && film->options.captions; i++) {
        Event message = events[i];
        if (message.type != EVENT_MESSAGE || !message.text || knows(film, &message)) continue;
        if (!cue_keep_shown(&film->messages, &message)) return;
        film->messages.items[film->messages.count - 1].text =
            arena_printf(&film->arena, "%s", message.text);
    }
}

// After a rewind or in another battle, what came later may never happen.
static void forget_messages_after(Film *film, int tick) {
    int kept = 0;
    for (int i = 0; i < film->messages.count; i++)
        if (film->messages.items[i].tick <= tick)
            film->messages.items[kept++] = film->messages.items[i];
    film->messages.count = kept;
}

void film_hear(Film *film, const Assets *assets, const Snapshot *snapshot, float speed) {
    forget_messages_after(film, snapshot->tick);
    film_recall(film, snapshot->events.items, snapshot->events.count);
    if (film->soundtrack) soundtrack_hear(film->soundtrack, assets, snapshot, speed);
}

void film_play(Film *film, InterfaceSound which) {
    if (film->soundtrack) soundtrack_play(film->soundtrack, which);
}

bool film_add(Film *film, Renderer *renderer, const DrawList *list, const Assets *assets,
              Moment moment) {
    const FilmOptions *options = &film->options;
    if (film->faults.messages.count) return false;
    if (list->width != options->width || list->height != options->height) {
        errors_add(&film->faults, "%s: a frame of %dx%d does not fit a film of %dx%d", film->path,
                   list->width, list->height, options->width, options->height);
        return false;
    }
    if (!moment.to) assets = NULL;
    renderer_draw_offscreen(renderer, list);
    titles_draw(film->canvas,
                &(Titles){options->title, options->counter, &film->messages, list->palette},
                list->width, list->height, assets, moment);
    picture_read(&film->frame, list->width, list->height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (!renderer_check(renderer, &film->faults)) return false;
    film->frames++;
    if (!video_add(film->video, &film->frame)) return false;
    if (!film->soundtrack) return true;
    Stereo sound = soundtrack_mix(film->soundtrack, &list->camera, assets, moment);
    return video_add_sound(film->video, sound.samples, sound.frames);
}

Video *film_end(Film *film, Errors *errors) {
    if (!film->frames && !film->faults.messages.count)
        errors_add(&film->faults, "%s: the film has no frames", film->path);
    errors_add_all(errors, &film->faults);
    Video *video = film->faults.messages.count ? NULL : film->video;
    if (video) film->video = NULL;
    film_abandon(film);
    return video;
}

bool film_close(Film *film, Errors *errors) {
    Video *video = film_end(film, errors);
    return video && video_close(video, errors);
}

void film_abandon(Film *film) {
    if (film->video) video_abandon(film->video);
    if (film->soundtrack) soundtrack_destroy(film->soundtrack);
    canvas_destroy(film->canvas);
    picture_free(&film->frame);
    array_free(&film->messages);
    errors_free(&film->faults);
    arena_free(&film->arena);
    free(film);
}
