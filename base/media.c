#include "base/media.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/spending.h"
#include "base/words.h"

#include <string.h>

typedef struct Format {
    const char *noun, *advice;
    const char *extensions[6];
} Format;

static const Format FORMATS[MEDIA_KIND_COUNT] = {
    [MEDIA_MESH] = {"a mesh", ".glb, .gltf or .obj", {".glb", ".gltf", ".obj"}},
    [MEDIA_IMAGE] = {"an image", ".png or .jpg", {".png", ".jpg", ".jpeg"}},
    [MEDIA_SOUND] = {"a sound", ".wav, .ogg or .flac", {".wav", ".ogg", ".oga", ".opus", ".flac"}},
};

static MediaInspector *chosen;

void media_set_inspector(MediaInspector *inspector) {
    chosen = inspector;
}

bool media_is(MediaKind kind, const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    for (const char *const *extension = FORMATS[kind].extensions; dot && *extension; extension++)
        if (words_same(dot, *extension)) return true;
    return false;
}

bool media_check(MediaKind kind, const char *path, MediaFacts *facts, Errors *errors) {
    const Format *format = &FORMATS[kind];
    *facts = (MediaFacts){0};
    if (media_is(kind, path)) return !chosen || chosen(kind, path, facts, errors);
    errors_add(errors, "%s: %s is a %s file; export it as one", path, format->noun, format->advice);
    return false;
}

// The definition's own place comes before each message, so its mod's need not be repeated.
static const char *shortened(const char *message, const char *path, Arena *arena) {
    const char *inner, *top = path_mod_top(arena, path, &inner);
    size_t length = top ? (size_t)(inner - path) : (size_t)(path_name(path) - path);
    return strncmp(message, path, length) ? message : message + length;
}

MediaFacts media_review(Review *review, const char *const *member, MediaKind kind) {
    MediaFacts facts = {0};
    if (!*member || !**member || !spend_on_media(review, member, 0)) return facts;
    Errors found = {0};
    ON_FAILURE(errors_undo, &found);
    media_check(kind, *member, &facts, &found);
    for (int i = 0; i < found.messages.count; i++)
        review_error(review, member, "%s",
                     shortened(found.messages.items[i], *member, &found.arena));
    for (int i = 0; i < found.warnings.count; i++) {
        const char *text = shortened(found.warnings.items[i], *member, &found.arena);
        const char *label = strstr(text, ": warning");
        review_warning(review, member, "%.*s%s", (int)(label - text), text,
                       label + strlen(": warning"));
    }
    spend_on_media(review, member, facts.pixels);
    errors_free(&found);
    return facts;
}

int media_tag(const Takes *takes) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    uint64_t hash = HASH_START;
    for (int i = 0; i < takes->count; i++) {
        const char *inner, *top = path_mod_top(&arena, takes->items[i], &inner);
        const char *name = arena_printf(&arena, "%s:%s", top ? path_name(top) : "", inner);
        hash = hash_bytes(hash, name, strlen(name) + 1);
    }
    arena_free(&arena);
    return takes->count ? (int)(hash % INT32_MAX) + 1 : 0;
}

void media_review_takes(Review *review, const Takes *takes) {
    for (int i = 0; i < takes->count; i++)
        media_review(review, &takes->items[i], MEDIA_SOUND);
}
