// Draw lists and picking, neither of which needs GL.
#include "render/meshes.h"
#include "tests/view/shown.h"
#include "view/figure.h"
#include "view/pose_lanes.h"
#include "view/secondary_motion.h"
#include "view/staging.h"

static const Vec2 SIZE = {{SHOWN_WIDTH, SHOWN_HEIGHT}};

static void meshes_are_closed_and_face_outward(void **state) {
    (void)state;
    // Of the box that each fills. With all sides equal a capsule is a ball, and a ring has no hole.
    const double shares[PIECE_SHAPE_COUNT] = {
        [PIECE_BOX] = 5.0 / 6,      [PIECE_SPHERE] = PI / 6, [PIECE_CAPSULE] = PI / 6,
        [PIECE_CYLINDER] = PI / 4,  [PIECE_CONE] = PI / 12,  [PIECE_DOME] = PI / 6,
        [PIECE_WEDGE] = 0.5,        [PIECE_RING] = 0.31,     [PIECE_BLADE] = 0.453,
        [PIECE_SKIRT] = 7 * PI / 48};
    Meshes meshes = meshes_build();
    for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++) {
        MeshRange range = meshes.ranges[shape][DETAIL_COUNT - 1];
        float rounding = shape == PIECE_BOX || shape == PIECE_RING ? 0.5f : 1, volume = 0;
        Vec3 area = V3_ZERO;
        for (int i = range.first; i < range.first + range.count; i += 3) {
            Vec3 at[3];
            const MeshVertex *vertex = NULL;
            for (int k = 0; k < 3; k++) {
                vertex = &meshes.vertices.items[meshes.indices.items[i + k]];
                at[k] = v3_lerp(vertex->anchor, vertex->offset, rounding);
            }
            Vec3 normal = v3_cross(v3_sub(at[1], at[0]), v3_sub(at[2], at[0]));
            assert_at_least(v3_dot(normal, vertex->normal), -1e-6);
            area = v3_add(area, normal);
            volume += v3_dot(at[0], normal) / 6;
        }
        assert_at_most(v3_length(area), 1e-3);
        assert_near(volume / 8, shares[shape], 0.15 * shares[shape]);
    }
    meshes_free(&meshes);
}

// Draws the battle alone, and counts the primitives of a shape, or of all, with a finish, or any.
static int count_drawn(Shown *shown, Camera camera, ViewOptions options, int shape, int finish) {
    shown_draw(shown, camera, options);
    int count = 0;
    for (int i = 0; i < shown->drawn.count; i++) {
        const Drawn *drawn = &shown->drawn.items[i];
        count += (shape < 0 || (int)drawn->shape == shape) &&
                 (finish < 0 || (int)drawn->instance.finish == finish);
    }
    return count;
}

static void clicks_find_the_unit_and_the_ground_under_them(void **state) {
    (void)state;
    Shown shown = shown_start(
        fight_parse("map: meadow\nthings: [{kind: box, at: [0, 9], size: [2, 2, 1]}]\n"
                    "teams: [{name: A, units: [{unit: clubman, at: [0, 0], count: 5, columns: "
                    "5, facing: 90}]}]"));
    Moment moment = moment_of(&shown.snapshot);
    Camera camera = camera_orbit(V3_ZERO, PI / 2, DEGREES(-30), 25);
    Vec2 pixel;
    for (int unit = 0; unit < 5; unit++) {
        assert_true(camera_project(&camera, SIZE, fight_point(shown.fight, unit, "torso"), &pixel));
        assert_int_equal(view_pick_unit(shown.assets, moment, camera_ray(&camera, SIZE, pixel)),
                         unit);
    }
    assert_int_equal(
        view_pick_unit(shown.assets, moment, camera_ray(&camera, SIZE, (Vec2){{9, 9}})), NO_OWNER);
    Vec3 places[] = {v3(7, -5, assets_ground(shown.assets, 7, -5)),
                     v3(0, 9, assets_ground(shown.assets, 0, 9) + 1)},
         found;
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_true(camera_project(&camera, SIZE, places[i], &pixel));
        assert_true(view_pick_ground(shown.assets, camera_ray(&camera, SIZE, pixel), &found));
        assert_at_most(v3_distance(found, places[i]), 0.1);
    }
    assert_false(view_pick_ground(shown.assets, (Ray){camera.position, V3_UP}, &found));
    Standing standing = {.position = v3(3, 0, 0)};
    assert_near(staging_pick_unit(shown.assets, &standing, (Ray){v3(3, 0, 10), v3(0, 0, -1)}), 8.2,
                0.3);
    shown_end(&shown);
}

static void the_battle_camera_sees_every_unit(void **state) {
    (void)state;
    Shown shown = shown_start(fight_scene("skirmish"));
    Camera camera = view_frame_battle(shown.assets, moment_of(&shown.snapshot), SIZE.x / SIZE.y);
    for (int unit = 0; unit < shown.snapshot.units.count; unit++) {
        Vec2 pixel;
        assert_true(camera_project(&camera, SIZE, fight_point(shown.fight, unit, "head"), &pixel));
        assert_between(pixel.x, 0, SIZE.x);
        assert_between(pixel.y, 0, SIZE.y);
    }
    assert_at_least(count_drawn(&shown, camera, (ViewOptions){0}, -1, -1),
                    11 * shown.snapshot.units.count);
    camera.pitch = DEGREES(80);
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, -1, -1), 0);
    shown_end(&shown);
}

static void eyes_cross_at_death_and_hide_in_first_person(void **state) {
    (void)state;
    Shown shown =
        shown_start(fight_parse("teams: [{name: A, units: [{unit: {}, at: [0, 0]}]}]\nscript: "
                                "[{time: 0.2, unit: 0, kill: true}]"));
    Camera camera = camera_orbit(V3_UP, PI, 0, 4);
    int balls = count_drawn(&shown, camera, (ViewOptions){0}, PIECE_SPHERE, -1);
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, PIECE_BOX, -1), 0);
    // The head, two whites, two pupils and the mouth.
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){true, 0}, PIECE_SPHERE, -1),
                     balls - 6);
    while (shown.snapshot.units.items[0].alive)
        shown_tick(&shown);
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, PIECE_BOX, -1), 4);
    shown_end(&shown);
}

static void a_jolt_throws_the_pupils_about_within_their_eyes(void **state) {
    (void)state;
    Shown shown =
        shown_start(fight_parse("teams: [{name: A, units: [{unit: {}, at: [0, 0], facing: 0}]}]\n"
                                "script: [{time: 2, unit: 0, shove: [0, 120, 0]}]"));
    SecondaryMotion motion = {0};
    Particles particles = {0};
    float travel[3] = {0};
    for (int tick = 1; tick < 3 * TICKS_PER_SECOND; tick++) {
        shown_tick(&shown);
        secondary_motion_follow(&motion, shown.assets, &shown.snapshot, 0, TICK_SECONDS,
                                &particles);
        travel[tick / TICKS_PER_SECOND] +=
            glms_vec2_distance(motion.pupils[0].at, motion.pupils[0].before);
        assert_at_most(glms_vec2_norm(motion.pupils[0].at), 1.001);
    }
    assert_at_least(travel[2], maxf(2 * travel[1], 1));
    particles_free(&particles);
    shown_end(&shown);
}

static void a_blow_leaves_a_trail_and_a_flash_which_rewinding_clears(void **state) {
    (void)state;
    Shown shown = shown_start(
        fight_parse("teams:\n- {name: A, units: [{unit: swordsman, at: [-2, 0]}]}\n"
                    "- {name: B, units: [{unit: {health: 9000}, at: [0, 0], order: idle}]}"));
    Snapshot start = {0};
    snapshot_copy(&start, &shown.snapshot);
    Camera camera = camera_orbit(V3_UP, PI / 2, 0, 6);
    while (shown.snapshot.units.items[1].health == 9000 && shown.snapshot.tick < 600)
        shown_tick(&shown);
    shown_tick(&shown);
    assert_at_least(count_drawn(&shown, camera, (ViewOptions){0}, -1, FINISH_GLOW), 4);
    assert_at_least(shown.list.sheets.count, 6);
    snapshot_copy(&shown.snapshot, &start);
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, -1, FINISH_GLOW), 0);
    assert_int_equal(shown.list.sheets.count, 0);
    snapshot_free(&start);
    shown_end(&shown);
}

static Pose any_pose(Rng *rng) {
    Pose pose;
    for (int i = 0; i < 3; i++)
        pose.position.raw[i] = rng_range(rng, -9, 9);
    for (int i = 0; i < 4; i++)
        pose.rotation.raw[i] = rng_range(rng, -1, 1);
    pose.rotation = quat_normalize(pose.rotation);
    return pose;
}

static void assert_same_pose(Pose pose, Pose expected) {
    assert_at_most(v3_distance(pose.position, expected.position), 1e-4);
    assert_near(quat_dot(pose.rotation, expected.rotation), 1, 1e-5);
}

static void poses_in_lanes_agree_with_plain_ones(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < 100; i++) {
        Pose a = any_pose(&rng), b = any_pose(&rng), got;
        pose_lanes_mul(&got, &a, &b);
        assert_same_pose(got, pose_mul(a, b));
        pose_lanes_blend(&got, &a, &b, 0.3f);
        assert_same_pose(got, pose_blend(a, b, 0.3f));
    }
}

static void a_piece_takes_its_team_and_tint(void **state) {
    (void)state;
    // Red comes out over 1 and green under 0.
    PieceAsset piece = {PIECE_SPHERE,        PAINT_TEAM,
                        .armor = NO_ARMOR,   .pose = {V3_ZERO, QUAT_IDENTITY},
                        .half = {{1, 1, 1}}, .color = {{9, -9, 0.7f}}};
    PartAsset part = {.role = ROLE_HEAD};
    Assets assets = {.pieces = {&piece, 1, 1}, .parts = {&part, 1, 1}};
    KindAsset kind = {.body_count = 1, .pieces = {0, 1}};
    Figure figure = {.kind = &kind, .poses = &piece.pose, .team = 1, .tint = TINT_GHOST};
    DrawList list = {0};
    draw_list_begin(&list, camera_orbit(V3_ZERO, 0, 0, 5), 100, 100, QUALITY_HIGH);
    figure_draw(&assets, &list, &figure, 100);
    const Instances *drawn = &list.instances[PASS_SHEER][PIECE_SPHERE][DETAIL_COUNT - 1];
    assert_int_equal(drawn->count, 1);
    Rgba got = drawn->items[0].color,
         expected = tinted(glms_vec3_mul(piece.color, view_palette_color(PALETTE_CLASSIC, 1)),
                           figure.tint);
    assert_true(got.r == 255 && got.g == 0);
    assert_near(got.b, expected.b, 1);
    assert_near(got.a, expected.a, 1);
    draw_list_free(&list);
}

static void a_dropped_weapon_shows_without_its_owner(void **state) {
    (void)state;
    Shown shown = shown_start(fight_parse("teams: [{units: [{unit: swordsman, at: [0, 0]}]}]"));
    Camera camera = camera_orbit(v3(50, 0, 0), 0, DEGREES(-30), 4);
    shown.snapshot.units.items[0].alive = false;
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, -1, -1), 0);
    shown.snapshot.poses.items[shown.assets->kinds.items[0].gear[SIDE_RIGHT].body].position.x = 50;
    assert_at_least(count_drawn(&shown, camera, (ViewOptions){0}, -1, -1), 1);
    shown_end(&shown);
}

static void a_distant_unit_keeps_its_trunk_and_head(void **state) {
    (void)state;
    Shown shown = shown_start(fight_parse("teams: [{units: [{unit: {}, at: [0, 0]}]}]"));
    Camera camera = camera_orbit(V3_ZERO, 0, DEGREES(-30), 3000);
    assert_int_equal(count_drawn(&shown, camera, (ViewOptions){0}, -1, -1), 2);
    shown_end(&shown);
}

static void an_armys_dust_leaves_room_for_its_blows(void **state) {
    (void)state;
    Particles particles = {0};
    for (int i = 0; i < BATTLE_MAX_UNITS; i++)
        particles_add(&particles, SPRAY_STEP, V3_ZERO, V3_UP, 1, 0);
    int dust = particles.bursts.count;
    assert_between(dust, 5000, BATTLE_MAX_UNITS - 1);
    particles_add(&particles, SPRAY_THUMP, V3_ZERO, V3_UP, 1, 0);
    assert_int_equal(particles.bursts.count, dust + 1);
    particles_free(&particles);
}

static void a_distant_ring_has_fewer_sides(void **state) {
    (void)state;
    DrawList list = {0};
    int vertices[2];
    for (int far = 0; far < 2; far++) {
        draw_list_begin(&list, camera_orbit(V3_ZERO, 0, -1, far ? 150 : 4), 1280, 720,
                        QUALITY_HIGH);
        staging_draw_ring(&list, V3_ZERO, 0.5f, 0.1f, rgba(V3_X, 1));
        vertices[far] = list.sheets.count;
        for (int i = 0; i < list.sheets.count; i++)
            assert_near(v3_length(v3_flat(list.sheets.items[i].position)), 0.5, 0.051);
    }
    assert_between(vertices[1], 1, vertices[0] / 3.0);
    draw_list_free(&list);
}

static void a_picture_holds_only_so_many_pieces(void **state) {
    (void)state;
    DrawList list = {0};
    const Instance box = {{V3_ZERO, QUAT_IDENTITY}, v3(1, 1, 1), rgba(V3_X, 1), FINISH_MATT};
    for (int time = 0; time < 2; time++) {
        draw_list_begin(&list, (Camera){.fov = 1}, SHOWN_WIDTH, SHOWN_HEIGHT, QUALITY_LOW);
        for (int i = 0; i < (time ? 1 : DRAW_MOST_PIECES + 5); i++)
            draw_instance(&list, PIECE_BOX, &box, 1000);
        assert_int_equal(list.instances[PASS_SOLID][PIECE_BOX][DETAIL_COUNT - 1].count,
                         time ? 1 : DRAW_MOST_PIECES);
    }
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meshes_are_closed_and_face_outward),
        cmocka_unit_test(clicks_find_the_unit_and_the_ground_under_them),
        cmocka_unit_test(the_battle_camera_sees_every_unit),
        cmocka_unit_test(eyes_cross_at_death_and_hide_in_first_person),
        cmocka_unit_test(a_jolt_throws_the_pupils_about_within_their_eyes),
        cmocka_unit_test(a_blow_leaves_a_trail_and_a_flash_which_rewinding_clears),
        cmocka_unit_test(poses_in_lanes_agree_with_plain_ones),
        cmocka_unit_test(a_piece_takes_its_team_and_tint),
        cmocka_unit_test(a_dropped_weapon_shows_without_its_owner),
        cmocka_unit_test(a_distant_unit_keeps_its_trunk_and_head),
        cmocka_unit_test(an_armys_dust_leaves_room_for_its_blows),
        cmocka_unit_test(a_distant_ring_has_fewer_sides),
        cmocka_unit_test(a_picture_holds_only_so_many_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
