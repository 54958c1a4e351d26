// Meshes, images and sounds: files as people export them, and those that must be refused.
#include "base/files.h"
#include "base/rng.h"
#include "media/model.h"
#include "media/recording.h"
#include "tests/view/samples.h"

#include <sndfile.h>
#include <string.h>

static const char *in_mod(const char *name) {
    return path_in_mod(scratch_arena(), path_whole(scratch_arena(), "mod"), name);
}

static Model load(const char *name) {
    Model model;
    if (!model_load(&model, in_mod(name), NULL, scratch_arena(), scratch_errors()))
        fail_msg("%s", scratch_take_errors());
    return model;
}

static const char *refusal(const char *name) {
    assert_false(model_load(&(Model){0}, in_mod(name), NULL, scratch_arena(), scratch_errors()));
    return scratch_take_errors();
}

// The panel stands at the origin and faces x, with its image upright as seen from there.
static void assert_is_the_panel(const char *name) {
    Model model = load(name);
    assert_int_equal(model.indices.count, 6);
    assert_at_most(v3_distance(model.half, v3(0, 1, 0.5f)), 1e-3);
    const Image *image = &model.images.items[model.surfaces.items[0].image];
    for (int i = 0; i < model.vertices.count; i++) {
        ModelVertex vertex = model.vertices.items[i];
        assert_near(fabsf(vertex.normal.x), 1, 1e-4);
        assert_near(vertex.color[0] + vertex.color[1] + vertex.color[2], 3 * 255, 0);
        int x = (int)(vertex.spot.x * (float)(image->width - 1));
        int y = (int)(vertex.spot.y * (float)(image->height - 1));
        uint32_t wanted = SAMPLE_COLORS[(vertex.position.y > 0) + 2 * (vertex.position.z < 0)];
        for (int channel = 0; channel < 4; channel++)
            assert_near(image->pixels[4 * (y * image->width + x) + channel],
                        wanted >> (24 - 8 * channel) & 255, 6);
    }
}

static void every_way_of_exporting_gives_the_same_mesh(void **state) {
    (void)state;
    sample_image("mod/textures/my paint.png", 16, SAMPLE_COLORS);
    sample_image("mod/meshes/Paint.jpg", 16, SAMPLE_COLORS);
    sample_gltf("mod/meshes/held.glb", "", "mod/textures/my paint.png");
    sample_gltf("mod/meshes/jpeg.glb", "", "mod/meshes/Paint.jpg");
    sample_gltf("mod/meshes/apart.gltf", "'images': [{'uri': '../textures/my%20paint.png'}]", NULL);
    const char *base64 = scratch_run(0, "base64 -w0 'mod/textures/my paint.png'").out;
    sample_gltf(
        "mod/meshes/inline.gltf",
        arena_printf(scratch_arena(), "'images': [{'uri': 'data:image/png;base64,%s'}]", base64),
        NULL);
    // In thousands, under two turns that cancel, with a rig and a camera that are of no use here.
    sample_gltf(
        "mod/meshes/rigged.glb",
        "'nodes': [{'children': [1], 'rotation': [0.7071068, 0, 0, 0.7071068], 'camera': 0},"
        " {'mesh': 0, 'skin': 0, 'rotation': [-0.7071068, 0, 0, 0.7071068],"
        "  'scale': [1000, 1000, 1000]}], 'skins': [{'joints': [0]}], 'animations': [{}]",
        "mod/meshes/Paint.jpg");
    scratch_write("mod/meshes/plain.obj", "mtllib plain.mtl\n" PANEL_OBJ);
    scratch_write("mod/meshes/plain.mtl", "newmtl paint\nmap_Kd ../textures/my paint.png\n");
    scratch_write("mod/meshes/windows.OBJ",
                  "\xef\xbb\xbfmtllib My Windows.MTL \n# a note\n\n" PANEL_OBJ);
    scratch_write("mod/meshes/my windows.mtl", "\xef\xbb\xbfnewmtl paint\n\tKd 0 0 0\n\tTr "
                                               "1\n\tmap_Kd -s 1 1 1 C:\\Users\\Al\\paint.JPG\n");
    scratch_run(0,
                "cd mod/meshes && sed 's/$/\\r/' plain.obj | head -c -2 > last.obj && "
                "tr '\\n' '\\r' < plain.obj > mac.obj && sed -i 's/$/\\r/' windows.OBJ my*.mtl && "
                "printf '\\357\\273\\277' | cat - apart.gltf > marked.gltf");
    const char *names[] = {"held.glb",  "jpeg.glb",    "apart.gltf", "inline.gltf", "rigged.glb",
                           "plain.obj", "windows.OBJ", "last.obj",   "mac.obj",     "marked.gltf"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_is_the_panel(arena_printf(scratch_arena(), "meshes/%s", names[i]));
    assert_int_equal(scratch_errors()->warnings.count, 0);
}

static void materials_keep_their_colour_glow_and_transparency(void **state) {
    (void)state;
    sample_gltf(
        "mod/glass.glb",
        "'materials': [{'name': 'Team cloth', 'alphaMode': 'BLEND', 'emissiveFactor': [0, 1, 0],"
        " 'pbrMetallicRoughness': {'baseColorFactor': [0.214, 1, 0, 0.5]}}]",
        NULL);
    Model glass = load("glass.glb");
    Surface surface = glass.surfaces.items[0];
    assert_true(surface.team && surface.sheer && !surface.metal);
    assert_near(surface.glow.y - surface.glow.x, 1, 1e-3);
    assert_near(glass.vertices.items[0].color[0], 128, 1);
    assert_near(glass.vertices.items[0].color[3], 128, 1);

    sample_image("holed.png", 8, (uint32_t[]){0xff0000ff, 0, 0, 0xff0000ff});
    sample_gltf("mod/leaf.glb",
                "'materials': [{'name': 'steam', 'alphaMode': 'BLEND', 'pbrMetallicRoughness':"
                " {'metallicFactor': 1, 'baseColorTexture': {'index': 0, 'extensions':"
                " {'KHR_texture_transform': {'offset': [5, 7], 'scale': [0, 0]}}}}}]",
                "holed.png");
    Model leaf = load("leaf.glb");
    surface = leaf.surfaces.items[0];
    assert_true(!surface.team && !surface.sheer && surface.metal && surface.cutoff > 0);
    assert_near(leaf.vertices.items[2].spot.y, 7, 0);
    assert_at_most(v3_distance(leaf.mean, v3(1, 0, 0)), 0.01);
}

static void a_mesh_reads_nothing_outside_its_mod(void **state) {
    (void)state;
    sample_image("out.png", 2, SAMPLE_COLORS);
    sample_gltf("whole.gltf", "", NULL);
    scratch_write("out.mtl", "newmtl paint\n");
    const char *whole = path_whole(scratch_arena(), ".");
    scratch_write("mod/a.obj", "mtllib ../out.mtl\n" PANEL_OBJ);
    scratch_write("mod/b.obj", "mtllib b.mtl\n" PANEL_OBJ);
    scratch_write("mod/b.mtl", "newmtl paint\nmap_Kd %s/out.png\n", whole);
    sample_gltf("mod/c.glb", "'images': [{'uri': '%2e%2e/out.png'}]", NULL);
    sample_gltf("mod/d.glb", "'buffers': [{'uri': '../the panel.bin', 'byteLength': 92}]", NULL);
    const char *names[] = {"a.obj", "b.obj", "c.glb", "d.glb"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_contains(refusal(names[i]), "outside the mod");
}

static void a_mesh_follows_no_link(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    sample_image("out.png", 2, SAMPLE_COLORS);
    sample_gltf("mod/e.glb", "'images': [{'uri': 'link.png'}]", NULL);
    scratch_run(0, "ln -s ../out.png mod/link.png");
    assert_contains(refusal("e.glb"), "outside the mod");
}

static void what_is_too_large_is_refused_by_its_header(void **state) {
    (void)state;
    // Neither has the data that it claims, so neither could have been decoded.
    sample_gltf("mod/many.glb", "'accessors': [{'count': 4}, {'count': 4}, {'count': 300003}]",
                NULL);
    assert_contains(refusal("many.glb"), "100001 triangles, and the limit is 100000");
    scratch_run(0, "yes 'f 1 2 3 4' | head -50001 > mod/many.obj");
    assert_contains(refusal("many.obj"), "100002 triangles");
    scratch_run(0, "truncate -s 33M mod/heavy.glb");
    assert_contains(refusal("heavy.glb"), "limit of 32 MB");

    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x10\x01\0\0\0\x01\x08\x02\0\0\0"
                              "\x3e\x81\x97\x15\0\0\0\0IDAT";
    assert_false(
        image_decode(&(Image){0}, "wide", png, sizeof png, scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "4097 by 1 pixels, and the limit is 4096");
    sample_image("tall.jpg", 8, SAMPLE_COLORS);
    size_t size;
    char *jpeg = file_read("tall.jpg", 1, &size, scratch_arena(), scratch_errors()), *frame = jpeg;
    while (memcmp(frame, "\xff\xc2", 2) != 0)
        frame++;
    frame[5] = 0x70;
    assert_false(image_decode(&(Image){0}, "tall", jpeg, size, scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "8 by 28680 pixels");
}

static void a_large_image_is_halved(void **state) {
    (void)state;
    sample_image("big.png", IMAGE_KEPT_SIDE + 1, SAMPLE_COLORS);
    Image image;
    assert_true(image_load(&image, "big.png", scratch_arena(), scratch_errors()));
    assert_int_equal(image.width, IMAGE_KEPT_SIDE / 2 + 1);
    assert_memory_equal(image.pixels + 4 * (image.width * image.height - 1), "\xff\xff\0\xff", 4);
}

static void what_would_be_slow_to_read_is_counted_first(void **state) {
    (void)state;
    scratch_run(0, "mkdir mod; yes '{},' | head -250001 > mod/a.gltf");
    assert_contains(refusal("a.gltf"), "limit of 1000000 values");
    scratch_run(0, "echo 'mtllib a.mtl' > mod/a.obj; yes 'newmtl a' | head -4097 > mod/a.mtl");
    assert_contains(refusal("a.obj"), "more materials than the limit of 4096");
    scratch_run(0, "yes mtllib | head -4097 > mod/b.obj");
    assert_contains(refusal("b.obj"), "more files than the limit of 4096");
    scratch_run(
        0, "(printf 'v 0 0 0\\nv 1 0 0\\nv 0 1 0\\n'; yes 'f 1 2 3' | head -9000) > mod/c.obj");
    Model crowded = load("c.obj");
    assert_near(fabsf(crowded.vertices.items[0].normal.x), 1, 1e-4);
    assert_contains(scratch_errors()->warnings.items[0], "it is not smoothed");
}

static void a_bad_mesh_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"'asset': {'version': '1.0'}", "only glTF 2"},
        {"'extensionsRequired': ['KHR_draco_mesh_compression']", "needs KHR_draco"},
        {"'nodes': [{'mesh': 0, 'children': [0]}]", "do not form a tree"},
        {"'nodes': [{}]", "has no faces"},
        {"'nodes': [{'mesh': 0, 'scale': [0, 0, 0]}], 'materials': [{}]", "has no size"},
        {"'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}, {'attributes': "
         "{'POSITION': 1}, 'mode': 5}]}], 'accessors': [{'count': 300003}, {'bufferView': 0, "
         "'componentType': 5126, 'count': 1, 'type': 'VEC3'}]",
         "100001 triangles"},
        {"'bufferViews': [{'buffer': 0, 'byteLength': 90}]", "outside their buffer"},
        {"'bufferViews': [{'buffer': 0, 'byteLength': 92}, {'buffer': 0, 'byteLength': 9999999}]",
         "an image lies outside"},
        {"'images': [{'bufferView': 0, 'mimeType': 'png'}]", "neither a PNG nor a JPEG"},
        {"'images': [{'uri': 'data:png;base64,AAAAAA'}]", "neither a PNG nor a JPEG"},
        {"'images': [{'uri': 'data:image/png;base64,AAAA*'}]", "not in base 64"},
        {"'images': [{'uri': 'gone.png'}]", "'gone.png' is not"},
        {"'images': [{'uri': 'bad.glb'}]", "neither a PNG nor a JPEG"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sample_gltf("mod/bad.glb", cases[i][0], NULL);
        assert_contains(refusal("bad.glb"), cases[i][1]);
    }
    scratch_run(0, "truncate -s -9 mod/bad.glb");
    assert_contains(refusal("bad.glb"), "cut short");
    // Assimp would read this, whatever its name.
    scratch_write("mod/stl.gltf", "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n"
                                  "vertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid a\n");
    assert_contains(refusal("stl.gltf"), "this is not glTF");
}

// Numbers are what a mesh's reader trusts, so most changes are to those.
static void mutate(const char *from, const char *to, Rng *rng) {
    static const char *const numbers[] = {"0",    "1",          "2",   "3",   "5",
                                          "6",    "-1",         "999", "1.5", "5121",
                                          "5125", "4294967296", "[]",  "{}",  "1e38"};
    const char *text = scratch_read(from);
    for (int changes = 1 + rng_below(rng, 3); changes > 0; changes--) {
        int at = rng_below(rng, (int)strlen(text)), skipped = rng_below(rng, 12);
        const char *put = "";
        if (skipped > 2 && strpbrk(text + at, "0123456789")) {
            at += (int)strcspn(text + at, "0123456789");
            skipped = (int)strspn(text + at, "0123456789");
            put = numbers[rng_below(rng, COUNT_OF(numbers))];
        }
        text = arena_printf(scratch_arena(), "%.*s%s%s", at, text, put,
                            text + mini(at + skipped, (int)strlen(text)));
    }
    FILE *file = fopen(to, "w");
    fputs(text, file);
    fclose(file);
}

static void a_damaged_mesh_loads_whole_or_says_why(void **state) {
    (void)state;
    sample_image("mod/a.png", 2, SAMPLE_COLORS);
    sample_gltf("mod/good.gltf",
                "'samplers': [{'wrapS': 33071}], 'textures': [{'source': 0, 'sampler': 0}],"
                " 'nodes': [{'children': [1], 'scale': [1, 2, 3]}, {'mesh': 0}]",
                "mod/a.png");
    scratch_write("mod/good.obj", "mtllib bad.mtl\nvn 0 0 1\n" PANEL_OBJ "f 1//1 -1//1 3//1\n");
    scratch_write("mod/good.mtl", "newmtl paint\nKd 1 1 1\nd 1\nmap_Kd -s 1 1 1 a.png\n");
    Rng rng = rng_make(1, 0);
    int cases = check_cases(300, 10000), loaded = 0;
    for (int i = 0; i < cases; i++) {
        mutate(i % 2 ? "mod/good.obj" : "mod/good.gltf", i % 2 ? "mod/bad.obj" : "mod/bad.gltf",
               &rng);
        if (i % 2) mutate("mod/good.mtl", "mod/bad.mtl", &rng);
        Arena arena = {0};
        Errors errors = {0};
        Model model;
        bool sound =
            model_load(&model, in_mod(i % 2 ? "bad.obj" : "bad.gltf"), NULL, &arena, &errors);
        assert_int_equal(sound, !errors.messages.count);
        for (int k = 0; sound && k < model.indices.count; k++) {
            assert_at_most(model.indices.items[k], model.vertices.count - 1);
            assert_at_most(v3_length(model.vertices.items[model.indices.items[k]].position), 2);
        }
        loaded += sound;
        errors_free(&errors);
        arena_free(&arena);
    }
    assert_between(loaded, 0.05 * cases, 0.9 * cases);
}

// A tone of 440 Hz at half of full scale.
static void write_tone(const char *path, int format, int rate, int channels, float seconds) {
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = rate, .channels = channels, .format = format});
    assert_non_null(file);
    int count = channels * (int)(seconds * (float)rate);
    float *samples = ARENA_NEW(scratch_arena(), float, count);
    for (int i = 0; i < count; i++) {
        int frame = i / channels;
        samples[i] = 0.5f * sinf(2 * PI * 440 * (float)frame / (float)rate);
    }
    sf_write_float(file, samples, count);
    sf_close(file);
}

static void every_format_of_sound_gives_the_same_tone(void **state) {
    (void)state;
    static const int formats[][3] = {{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1},
                                     {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96000, 6},
                                     {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 44100, 2},
                                     {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2},
                                     {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 48000, 2}};
    for (int i = 0; i <= COUNT_OF(formats); i++) {
        if (i < COUNT_OF(formats))
            write_tone("tone", formats[i][0], formats[i][1], formats[i][2], 0.25f);
        else
            scratch_run(
                0,
                "printf 'ID3\\3\\0\\0\\0\\0\\0\\2\\0\\0' | cat - tone > tagged && mv tagged tone");
        Recording tone;
        if (!recording_load(&tone, "tone", scratch_arena(), scratch_errors()))
            fail_msg("%s", scratch_take_errors());
        assert_near((double)tone.count / tone.rate, 0.25, 1e-3);
        double sum = 0;
        for (int k = 0; k < tone.count; k++)
            sum += tone.samples[k] * sin(2 * GLM_PI * 440 * k / tone.rate);
        assert_near(2 * sum / tone.count / INT16_MAX, 0.5, 0.02);
    }
}

static void check_reports_each_bad_file_at_its_key(void **state) {
    (void)state;
    scratch_write("mod/units/a.yaml", "look:\n- {mesh: a.obj, size: [1, 1, 1]}\n"
                                      "- {mesh: a.fbx, size: [1, 1, 1]}\n"
                                      "- {shape: box, texture: a.png, size: [1, 1, 1]}\n"
                                      "- {size: [1, 1, 1]}\n"
                                      "voice: {hurt: [long.flac, aiff.wav]}\n"
                                      "abilities: [{effect: heal, sound: cut.wav}]\n");
    scratch_write("mod/weapons/a.yaml", "{extends: club, sounds: {hit: cut.wav}}");
    scratch_run(0,
                "cd mod && touch a.obj a.fbx && printf '\\211PNG' > a.png && echo RIFF > cut.wav");
    write_tone("mod/long.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000, 1, 10.5f);
    write_tone("mod/aiff.wav", SF_FORMAT_AIFF | SF_FORMAT_PCM_16, 8000, 1, 0.1f);
    const char *said = scratch_run(2, "fracas check mod").err;
    assert_contains(said, "a.yaml:2:10: mesh: a.obj: the mesh has no faces");
    assert_contains(said, "a.yaml:3:10: mesh: a.fbx: a mesh is a .glb, .gltf or .obj file");
    assert_contains(said, "a.yaml:4:25: texture: a.png: the PNG is damaged");
    assert_contains(said, "a.yaml:5:3: shape: is missing");
    assert_contains(said,
                    "a.yaml:6:16: hurt: long.flac: the sound lasts 10.5 s, and the limit is 10 s");
    assert_contains(said, "aiff.wav: this is not a WAV, Ogg or FLAC");
    assert_contains(said, "a.yaml:7:35: sound: cut.wav: the sound is damaged");
    assert_contains(said, "weapons/a.yaml:1:31: hit: cut.wav");
}

static void what_has_no_effect_is_warned_of(void **state) {
    (void)state;
    scratch_write("mod/units/a.yaml", "look:\n- {mesh: a.obj, texture: a.png, size: [1, 1, 1]}\n"
                                      "- {shape: box, stretch: true, size: [1, 1, 1]}\n"
                                      "voice: {volume: 0, pitch: 2}\n"
                                      "weapon: {extends: club, sounds: {shot: a.wav}}\n");
    scratch_write("mod/a.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    sample_image("mod/a.png", 2, SAMPLE_COLORS);
    write_tone("mod/a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 8000, 1, 0.1f);
    const char *said = scratch_run(0, "fracas check mod").err;
    assert_contains(said, "a.yaml:2:10: warning: a.obj: it has no materials, since 'gone.mtl'");
    assert_contains(said, "no texture coordinates");
    assert_contains(said, "stretch means nothing");
    assert_contains(said, "pitch means nothing");
    assert_contains(said, "shot means nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_way_of_exporting_gives_the_same_mesh),
        scratch_test(materials_keep_their_colour_glow_and_transparency),
        scratch_test(a_mesh_reads_nothing_outside_its_mod),
        scratch_test(a_mesh_follows_no_link),
        scratch_test(what_is_too_large_is_refused_by_its_header),
        scratch_test(a_large_image_is_halved),
        scratch_test(what_would_be_slow_to_read_is_counted_first),
        scratch_test(a_bad_mesh_is_refused_with_its_cause),
        scratch_test(a_damaged_mesh_loads_whole_or_says_why),
        scratch_test(every_format_of_sound_gives_the_same_tone),
        scratch_test(check_reports_each_bad_file_at_its_key),
        scratch_test(what_has_no_effect_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
