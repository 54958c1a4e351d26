// Blows sound by their impulse and their materials, in real battles and their replays.
#include "app/audio/impact.h"
#include "sim/replay/replay.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

enum { FRAMES = SOUND_RATE / 2, FIGHT_SECONDS = 10 };

// One event, played alone from 5 m off.
typedef struct Heard {
    Contact contact;
    Clip clips[IMPACT_MOST_LAYERS];
    float impulse; // N·s
    double level;  // the root mean square, as a share of full scale
    double hertz;  // the same of its frequencies, weighted by their power
    double tail;   // the share of its power that comes after 0.15 s
} Heard;

static Heard hear(const Assets *assets, const Snapshot *snapshot, Event event) {
    Snapshot alone = *snapshot;
    alone.events = (Events){&event, 1, 1};
    Sound *sound = sound_create_loopback();
    sound_set_volumes(sound, (Volumes){.master = 1, .effects = 1});
    sound_listen(sound, &(Camera){v3_mad(event.point, V3_X, -5), .fov = CAMERA_FOV});
    sound_play_snapshot(sound, assets, &alone, 1);
    int16_t *samples = NEW(int16_t, 2 * FRAMES);
    sound_render(sound, samples, FRAMES);
    double power = 0, change = 0, late = 0;
    for (int i = 1; i < FRAMES; i++) {
        power += pow(samples[2 * i], 2);
        change += pow(samples[2 * i] - samples[2 * i - 2], 2);
        late += i > 0.15 * SOUND_RATE ? pow(samples[2 * i], 2) : 0;
    }
    free(samples);
    sound_destroy(sound);
    Soundscape scene = {assets, &alone, 0};
    Heard heard = {impact_contact(&scene, &event), .impulse = event.figures.impulse,
                   .level = sqrt(power / FRAMES) / INT16_MAX,
                   .hertz = sqrt(change / power) * SOUND_RATE / (2 * GLM_PI), .tail = late / power};
    SoundCue layers[IMPACT_MOST_LAYERS] = {0};
    impact_layers(&scene, &event, (SoundCue){.gain = 1}, layers);
    for (int i = 0; i < IMPACT_MOST_LAYERS; i++)
        heard.clips[i] = layers[i].clip;
    return heard;
}

static const Event *find(const Snapshot *snapshot, EventType type, const char *name) {
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->type == type && (!name || !strcmp(event->name, name))) return event;
    }
    return NULL;
}

// The first event of a type, and of any weapon named. Its replay must find the same materials.
static Heard first_in(Fight *fight, EventType type, const char *name) {
    fight_start(fight, 1);
    Assets *assets = assets_create(fight->def);
    Replay *replay = replay_create(assets, REPLAY_REWIND_MB);
    Snapshot snapshot = {0};
    Heard heard = {0};
    int tick = 0;
    while (!tick || snapshot.tick < tick + REPLAY_STRIDE) {
        snapshot_take(&snapshot, assets, fight->battle);
        replay_record(replay, &snapshot);
        const Event *event = tick ? NULL : find(&snapshot, type, name);
        if (event) heard = hear(assets, &snapshot, *event);
        if (event) tick = snapshot.tick;
        assert_at_most(fight_seconds(fight), FIGHT_SECONDS);
        battle_tick(fight->battle);
    }
    assert_true(replay_save(replay, "a.replay", scratch_errors()));
    replay_destroy(replay);
    replay = replay_load("a.replay", scratch_errors());
    const Snapshot *again = replay_seek(replay, (float)tick * TICK_SECONDS).to;
    Heard replayed = hear(replay_assets(replay), again, *find(again, type, name));
    assert_memory_equal(replayed.clips, heard.clips, sizeof heard.clips);
    replay_destroy(replay);
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
    return heard;
}

static Fight *duel(const char *attacker, const char *victim) {
    return fight_parse(
        "{map: flat, rules: {extends: classic, damage_scale: 0}, teams: ["
        " {units: [{unit: %s, at: [-6, 0]}]}, {units: [{unit: %s, at: [0, 0], order: idle}]}]}",
        attacker, victim);
}

#define BARE "{health: 100}"

static void a_blow_sounds_of_what_met_what(void **state) {
    (void)state;
    static const struct {
        const char *attacker, *victim, *weapon;
        EventType type;
        Material striker, struck;
        Clip clip;
    } cases[] = {
        {"swordsman", BARE, "sword", EVENT_HIT, MATERIAL_METAL, MATERIAL_FLESH, CLIP_SLICE},
        {"clubman", BARE, "club", EVENT_HIT, MATERIAL_WOOD, MATERIAL_FLESH, CLIP_THUD},
        {"spearman", BARE, "spear", EVENT_HIT, MATERIAL_METAL, MATERIAL_FLESH, CLIP_STAB},
        {"{weapon: mace}", BARE, "mace", EVENT_HIT, MATERIAL_METAL, MATERIAL_FLESH, CLIP_THUD},
        {"{weapon: axe}", BARE, "axe", EVENT_HIT, MATERIAL_METAL, MATERIAL_FLESH, CLIP_SLICE},
        {"rock_auntie", BARE, "boulder", EVENT_HIT, MATERIAL_STONE, MATERIAL_FLESH, CLIP_THUD},
        {"archer", BARE, "bow", EVENT_HIT, MATERIAL_WOOD, MATERIAL_FLESH, CLIP_STAB},
        {"swordsman", "{armor: [great_helm, breastplate, limb_plates]}", "sword", EVENT_HIT,
         MATERIAL_METAL, MATERIAL_METAL, CLIP_CLANG},
        {"clubman", "{armor: [great_helm, breastplate, limb_plates]}", "club", EVENT_HIT,
         MATERIAL_WOOD, MATERIAL_METAL, CLIP_CLANK},
        {"archer", "{armor: [mail]}", "bow", EVENT_HIT, MATERIAL_WOOD, MATERIAL_MAIL, CLIP_JINGLE},
        {"swordsman", "catapult", "sword", EVENT_HIT, MATERIAL_METAL, MATERIAL_WOOD, CLIP_CHOP},
        {"archer", "shieldbearer", "bow", EVENT_BLOCK, MATERIAL_WOOD, MATERIAL_WOOD, CLIP_THUNK},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Heard heard =
            first_in(duel(cases[i].attacker, cases[i].victim), cases[i].type, cases[i].weapon);
        if (heard.contact.striker.material != cases[i].striker ||
            heard.contact.struck != cases[i].struck || heard.clips[0] != cases[i].clip)
            fail_msg("%s on %s: materials %d on %d, clip %d", cases[i].attacker, cases[i].victim,
                     heard.contact.striker.material, heard.contact.struck, heard.clips[0]);
    }
}

static void steel_rings_on_plate_and_not_on_flesh(void **state) {
    (void)state;
    Heard plate = first_in(duel("swordsman", "{armor: [great_helm, breastplate, limb_plates]}"),
                           EVENT_HIT, "sword");
    Heard flesh = first_in(duel("swordsman", BARE), EVENT_HIT, "sword");
    assert_at_least(plate.tail, 0.03);
    assert_at_most(flesh.tail, 0.001);
}

static void a_thing_breaks_as_what_it_is_made_of(void **state) {
    (void)state;
    const char *battle = "{map: flat, teams: [{units: [{unit: clubman, at: [0, 9]}]}],"
                         " things: [{thing: fence, at: [0, 0], name: wood}, {thing: ice-wall, at: "
                         "[0, 3], name: ice},"
                         " {kind: wall, at: [0, -6], breakable: true, name: stone}],"
                         " script: [{time: 0.1, break: %s}]}";
    assert_int_equal(first_in(fight_parse(battle, "wood"), EVENT_SMASH, NULL).clips[0], CLIP_SMASH);
    assert_int_equal(first_in(fight_parse(battle, "ice"), EVENT_SMASH, NULL).clips[0],
                     CLIP_SHATTER);
    assert_int_equal(first_in(fight_parse(battle, "stone"), EVENT_SMASH, NULL).clips[0],
                     CLIP_CRUMBLE);
}

// The clubs are alike but for their mass, and the heavier is no faster.
static void a_greater_impulse_is_louder_deeper_and_heavier(void **state) {
    (void)state;
    Heard light = first_in(duel("{weapon: {extends: club, mass: 0.4}}", BARE), EVENT_HIT, NULL);
    Heard heavy = first_in(duel("{extends: giant, weapon: {extends: club, mass: 8}}", BARE),
                           EVENT_HIT, "club");
    assert_at_least(heavy.impulse, 10 * light.impulse);
    assert_at_least(heavy.level, 2 * light.level);
    assert_at_most(heavy.hertz, 0.7 * light.hertz);
    assert_int_equal(heavy.clips[2], CLIP_THUMP);
    assert_int_not_equal(light.clips[2], CLIP_THUMP);
}

static void hits_in_a_replay_of_version_1_go_by_their_momentum(void **state) {
    (void)state;
    Replay *replay = replay_load(SOURCE_DIR "/tests/sim/version1.replay", scratch_errors());
    const Snapshot *snapshot = NULL;
    const Event *hit = NULL;
    for (int tick = 0; !hit; tick++) {
        assert_at_most(tick, replay_last_tick(replay));
        snapshot = replay_seek(replay, (float)tick * TICK_SECONDS).to;
        hit = find(snapshot, EVENT_HIT, NULL);
    }
    assert_false(hit->figures.groups & FIGURES_IMPULSE);
    Event harder = *hit;
    harder.figures.mass *= 10;
    double level = hear(replay_assets(replay), snapshot, *hit).level;
    assert_at_least(level, 0.003);
    assert_at_least(hear(replay_assets(replay), snapshot, harder).level, 1.4 * level);
    replay_destroy(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_blow_sounds_of_what_met_what),
        scratch_test(steel_rings_on_plate_and_not_on_flesh),
        scratch_test(a_thing_breaks_as_what_it_is_made_of),
        scratch_test(a_greater_impulse_is_louder_deeper_and_heavier),
        scratch_test(hits_in_a_replay_of_version_1_go_by_their_momentum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
