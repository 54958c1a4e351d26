#include "media/inspect.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/media.h"
#include "media/model.h"
#include "media/recording.h"
#include "system/disk.h"
#include "system/thread.h"

#include <stdatomic.h>
#include <string.h>

enum { PIXELS_A_TRIANGLE = 100 }; // that take about as long to read

typedef struct Verdict {
    uint64_t key;     // of its kind and path
    ModelFiles files; // its own first; in the arena of `errors`
    uint64_t stamp;
    MediaFacts facts;
    Errors errors;
} Verdict;

static Mutex *lock;
static ARRAY(Verdict) verdicts;
static atomic_int generation;

// A file in a pack, or one that is gone, takes the stamp of what would hold it.
static uint64_t stamp_of(const ModelFiles *files) {
    Arena arena = {0};
    uint64_t stamp = HASH_START;
    for (int i = 0; i < files->count; i++) {
        const char *path = files->items[i];
        DiskStatus status;
        while ((status = disk_status(path)).kind == DISK_NOTHING &&
               strcmp(path, path_folder(&arena, path)) != 0)
            path = path_folder(&arena, path);
        const uint64_t facts[] = {status.modified_ns, status.size, status.identity};
        stamp = hash_bytes(stamp, facts, sizeof facts);
    }
    arena_free(&arena);
    return stamp;
}

static uint64_t key_of(MediaKind kind, const char *path) {
    return hash_bytes(hash_number(HASH_START, kind), path, strlen(path));
}

static Verdict judge(MediaKind kind, const char *path) {
    Verdict verdict = {.key = key_of(kind, path)};
    Arena arena = {0};
    Model model = {0};
    Image image = {0};
    Recording recording = {0};
    if (kind != MEDIA_MESH) array_push(&verdict.files, path);
    if (kind == MEDIA_MESH && model_load(&model, path, &verdict.files, &arena, &verdict.errors))
        verdict.facts = (MediaFacts){true, model.mapped, model.half, .color = model.mean};
    if (kind == MEDIA_IMAGE && image_load(&image, path, &arena, &verdict.errors))
        verdict.facts = (MediaFacts){.known = true, .color = image.mean};
    if (kind == MEDIA_SOUND)
        verdict.facts.known = recording_load(&recording, path, &arena, &verdict.errors);
    verdict.facts.pixels =
        image.decoded + recording.count + (int64_t)model.indices.count / 3 * PIXELS_A_TRIANGLE;
    for (int i = 0; i < model.images.count; i++)
        verdict.facts.pixels += model.images.items[i].decoded;
    for (int i = 0; i < verdict.files.count; i++)
        verdict.files.items[i] = arena_printf(&verdict.errors.arena, "%s", verdict.files.items[i]);
    verdict.stamp = stamp_of(&verdict.files);
    arena_free(&arena);
    return verdict;
}

static bool drop_if_stale(int index) {
    Verdict *verdict = &verdicts.items[index];
    if (stamp_of(&verdict->files) == verdict->stamp) return false;
    array_free(&verdict->files);
    errors_free(&verdict->errors);
    *verdict = verdicts.items[--verdicts.count];
    generation++;
    return true;
}

static void unlock(void *mutex) {
    mutex_unlock(mutex);
}

static bool inspect(MediaKind kind, const char *path, MediaFacts *facts, Errors *errors) {
    mutex_lock(lock);
    ON_FAILURE(unlock, lock);
    uint64_t key = key_of(kind, path);
    int index = 0;
    while (index < verdicts.count && (verdicts.items[index].key != key ||
                                      strcmp(verdicts.items[index].files.items[0], path) != 0))
        index++;
    if (index == verdicts.count || drop_if_stale(index)) {
        index = verdicts.count;
        array_push(&verdicts, judge(kind, path));
    }
    *facts = verdicts.items[index].facts;
    errors_add_all(errors, &verdicts.items[index].errors);
    mutex_unlock(lock);
    return facts->known;
}

void media_start(void) {
    if (!lock) lock = memory_require(mutex_create());
    media_set_inspector(inspect);
}

bool media_changed(void) {
    if (!lock) return false;
    mutex_lock(lock);
    bool changed = false;
    for (int i = verdicts.count - 1; i >= 0; i--)
        changed |= drop_if_stale(i);
    mutex_unlock(lock);
    return changed;
}

int media_generation(void) {
    return generation;
}
