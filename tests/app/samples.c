#include "tests/app/samples.h"

#include "app/place/album.h"
#include "app/shell/settings.h"
#include "base/files.h"
#include "base/save_named.h"
#include "base/words.h"
#include "media/model.h"
#include "media/recording.h"
#include "sim/campaign/army.h"
#include "sim/campaign/kinds.h"
#include "sim/mod_files.h"
#include "sim/replay/replay.h"
#include "tests/support/scratch.h"
#include "view/director/path.h"

#include <string.h>

#define SAY(...) arena_printf(scratch_arena(), __VA_ARGS__)

// A file is read with the mods of the first set whose start its name has.
static const struct {
    const char *start, *mods[2];
} SETS[SAMPLE_SETS] = {
    {"1/home/data/exports/raids.zip/", {"1/home/data/exports/Raids.zip"}},
    {"1/home/", {"1/home/data/mods/lamplighters.zip", "1/home/data/mods/workshop"}},
    {"1/mod/", {"1/mod"}},
    {"", {"1", "1/data/mods/workshop"}},
};

static const char RESAVED[] = "resaved.yaml";

static const char *name_link(void *context, const Schema *kind, const DefInfo *def) {
    (void)context, (void)kind;
    return def->shipped ? def->id : NULL;
}

static const char *name_file(void *context, const Field *field, const char *path) {
    (void)context, (void)field;
    return words_fold(scratch_arena(), path_name(path));
}

static const char *open_definition(Sample *sample, const Catalog *catalog) {
    Arena *arena = scratch_arena();
    const Node *root = node_load(sample->path, arena, scratch_errors());
    if (!root) return NULL;
    const Schema *kind = kind_of_file(catalog, root, arena);
    sample->kind = kind->folder;
    sample->schema = kind == &campaign_schema ? &campaign_editing_schema : kind;
    sample->def = library_read(catalog_library(catalog), sample->schema, sample->path, arena,
                               scratch_errors());
    Namer namer = {.link = name_link, .file = name_file};
    return sample->def ? node_text(save_named(sample->schema, sample->def, namer, arena), arena)
                       : NULL;
}

static const char *open_manifest(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Arena *arena = scratch_arena();
    Mod mod = mod_read(path_folder(arena, sample->path), arena, scratch_errors());
    return save_text(&mod_schema, &mod, (SaveOptions){0}, arena);
}

static const char *open_settings(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Settings settings;
    settings_load(&settings, sample->path, scratch_errors());
    settings_save(&settings, RESAVED, scratch_errors());
    settings_free(&settings);
    return scratch_read(RESAVED);
}

static const char *open_progress(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Progress progress = {0};
    progress_load(&progress, sample->path, scratch_errors());
    progress_save(&progress, RESAVED, scratch_errors());
    progress_free(&progress);
    return scratch_read(RESAVED);
}

static const char *open_path(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    CameraPath path = {0};
    camera_path_load(&path, sample->path, scratch_errors());
    camera_path_save(&path, RESAVED, scratch_errors());
    camera_path_free(&path);
    return scratch_read(RESAVED);
}

static const char *open_army(Sample *sample, const Catalog *catalog) {
    Blocks blocks = {0};
    army_read(catalog, sample->path, &blocks, scratch_arena(), scratch_errors());
    army_save(catalog, &blocks, RESAVED, scratch_errors());
    array_free(&blocks);
    return scratch_read(RESAVED);
}

static const char *open_formation(Sample *sample, const Catalog *catalog) {
    Cutting cutting;
    album_read(&cutting, catalog, sample->path, scratch_arena(), scratch_errors());
    const char *text = "";
    for (int i = 0; i < cutting.placed.count; i++) {
        const Placed *one = &cutting.placed.items[i];
        Vec2 at = glms_vec2_sub(one->at, cutting.placed.items[0].at);
        text = one->unit ? SAY("%s%s of team %d, order %d", text, one->unit->name, one->team,
                               one->order.kind)
                         : SAY("%s%s", text, thing_name(&one->thing));
        text = SAY("%s, at %.1f %.1f\n", text, at.x, at.y);
    }
    cutting_free(&cutting);
    return text;
}

static const char *open_replay(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Replay *replay = replay_load(sample->path, scratch_errors());
    if (!replay) return NULL;
    const Assets *assets = replay_assets(replay);
    const Snapshot *last = replay_seek(replay, 1e4f).to;
    const char *text =
        SAY("version %d: %s, %d units, %d ticks, %d files, %d statuses, paint of %d",
            scratch_read(sample->path)[8], assets->name, last->units.count, last->tick,
            assets->files.count, assets->statuses.count, assets->map.paint.columns);
    replay_destroy(replay);
    return text;
}

static const char *open_journal(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    scratch_copy(sample->path, "run/journal.jsonl");
    Ran ran = scratch_run(0, "fracas merge run --out merged --json && rm -r merged");
    assert_string_equal(ran.err, "");
    sample->kind = json_object_get(scratch_json(ran.out), "units") ? "balance" : "soak";
    return ran.out;
}

static const char *say_color(Vec3 color) {
    return SAY("%.1f %.1f %.1f", color.x, color.y, color.z);
}

static const char *open_mesh(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Model model;
    if (!model_load(&model, sample->path, NULL, scratch_arena(), scratch_errors())) return NULL;
    const char *text = SAY("box %.2f %.2f %.2f", model.half.x, model.half.y, model.half.z);
    for (int i = 0; i < model.surfaces.count; i++) {
        const Surface *part = &model.surfaces.items[i];
        const uint8_t *color = model.vertices.items[model.indices.items[part->first]].color;
        text = SAY("%s; %d triangles of #%02x%02x%02x%02x%s%s%s, glow %s", text, part->count / 3,
                   color[0], color[1], color[2], color[3], part->team ? ", team" : "",
                   part->metal ? ", metal" : "", part->image != NO_IMAGE ? ", pictured" : "",
                   say_color(part->glow));
    }
    return text;
}

static const char *open_image(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Image image;
    if (!image_load(&image, sample->path, scratch_arena(), scratch_errors())) return NULL;
    return SAY("%d by %d, mean %s", image.width, image.height, say_color(image.mean));
}

static const char *open_sound(Sample *sample, const Catalog *catalog) {
    (void)catalog;
    Recording sound;
    if (!recording_load(&sound, sample->path, scratch_arena(), scratch_errors())) return NULL;
    int waves = 0;
    for (int i = 1; i < sound.count; i++)
        waves += sound.samples[i - 1] < 0 && sound.samples[i] >= 0;
    float seconds = (float)sound.count / (float)sound.rate;
    return SAY("%.1f s of %.0f00 Hz", seconds, (float)waves / seconds / 100);
}

static const char *open_part(Sample *sample, const Catalog *catalog) {
    (void)sample, (void)catalog;
    return "";
}

// A file is of the first kind whose mark is in its name.
static const struct {
    const char *mark, *kind;
    const char *(*open)(Sample *sample, const Catalog *catalog);
} READERS[] = {
    {"/settings.yaml", "settings", open_settings},
    {"/progress.yaml", "progress", open_progress},
    {"/mod.yaml", "manifest", open_manifest},
    {".path.yaml", "camera path", open_path},
    {"/armies/", "army", open_army},
    {"/formations/", "formation", open_formation},
    {".yaml", NULL, open_definition},
    {".jsonl", NULL, open_journal},
    {".replay", "replay", open_replay},
    {".obj", ".obj", open_mesh},
    {".gltf", ".gltf", open_mesh},
    {".glb", ".glb", open_mesh},
    {".mtl", ".mtl", open_part},
    {".bin", ".bin", open_part},
    {".png", ".png", open_image},
    {".jpg", ".jpg", open_image},
    {".wav", ".wav", open_sound},
    {".ogg", ".ogg", open_sound},
    {".opus", ".opus", open_sound},
    {".flac", ".flac", open_sound},
};

// Returns how many warnings there were, which an old file may gain.
static int assert_no_error(const char *name) {
    Errors *errors = scratch_errors();
    if (errors->messages.count) fail_msg("%s: %s", name, errors->messages.items[0]);
    int warnings = errors->warnings.count;
    errors->warnings.count = 0;
    return warnings;
}

static void open_folder(Samples *samples, const char *folder, const char *start) {
    ModFiles files = mod_files(folder, scratch_arena());
    assert_true(files.count > 0 && !files.cut_short);
    for (const ModFile *file = files.items; file < files.items + files.count; file++) {
        Sample sample = {SAY("%s%s", start, words_fold(scratch_arena(), file->name)),
                         .path = file->path};
        if (path_is_zip(sample.name)) {
            open_folder(samples, sample.path, SAY("%s/", sample.name));
            continue;
        }
        int set = 0, row = 0;
        while (strncmp(sample.name, SETS[set].start, strlen(SETS[set].start)) != 0)
            set++;
        while (!strstr(sample.name, READERS[row].mark))
            if (++row == COUNT_OF(READERS)) fail_msg("nothing reads %s", sample.name);
        sample.kind = READERS[row].kind;
        sample.contents = READERS[row].open(&sample, samples->catalogs[set]);
        sample.warnings = assert_no_error(sample.name);
        array_push(&samples->files, sample);
    }
}

Samples samples_open(const char *top) {
    Samples samples = {0};
    for (int set = 0; set < SAMPLE_SETS; set++) {
        const char *folders[1 + COUNT_OF(SETS[0].mods)] = {SOURCE_DIR "/data"};
        int count = 1;
        for (; count < COUNT_OF(folders) && SETS[set].mods[count - 1]; count++)
            folders[count] = SAY("%s/%s", top, SETS[set].mods[count - 1]);
        samples.catalogs[set] = catalog_load(folders, count, scratch_errors());
        assert_no_error(folders[1]);
    }
    open_folder(&samples, top, "");
    return samples;
}

void samples_close(Samples *samples) {
    array_free(&samples->files);
    for (int set = 0; set < SAMPLE_SETS; set++)
        catalog_destroy(samples->catalogs[set]);
}

const Sample *samples_find(const Samples *samples, const char *name) {
    for (int i = 0; i < samples->files.count; i++)
        if (!strcmp(samples->files.items[i].name, name)) return &samples->files.items[i];
    fail_msg("there is no sample %s", name);
    return NULL;
}
