#include "render/meshes.h"

static const int SIDES[DETAIL_COUNT] = {4, 6, 10, 16};
static const int CAP_BANDS[DETAIL_COUNT] = {1, 2, 3, 4}; // from a sphere's equator to its pole
static const int TUBE_SIDES[DETAIL_COUNT] = {3, 4, 6, 8};
static const float BLADE_SHOULDER = 0.72f; // where along its half-length the point begins

// A circle of a shape that is turned about z. Each pair is a radius and a height.
typedef struct Hoop {
    Vec2 anchor, offset, normal;
    bool fresh; // not joined to the hoop before it
} Hoop;

typedef struct Profile {
    Hoop hoops[12];
    int count;
} Profile;

static Vec2 v2(float x, float y) {
    return (Vec2){{x, y}};
}

static Vec3 turned(Vec2 point, float angle) {
    return v3(point.x * cosf(angle), point.x * sinf(angle), point.y);
}

static void add_triangle(Meshes *meshes, int a, int b, int c) {
    array_push(&meshes->indices, (uint16_t)a);
    array_push(&meshes->indices, (uint16_t)b);
    array_push(&meshes->indices, (uint16_t)c);
}

static bool on_axis(const Hoop *hoop) {
    return hoop->anchor.x == 0 && fabsf(hoop->offset.x) < 1e-4f;
}

static void add_lathe(Meshes *meshes, const Profile *profile, int sides) {
    for (int i = 0; i < profile->count; i++) {
        const Hoop *hoop = &profile->hoops[i];
        int upper = meshes->vertices.count, lower = upper - sides;
        for (int side = 0; side < sides; side++) {
            float angle = 2 * PI * (float)side / (float)sides;
            array_push(&meshes->vertices,
                       (MeshVertex){turned(hoop->anchor, angle), turned(hoop->offset, angle),
                                    turned(hoop->normal, angle)});
            if (i == 0 || hoop->fresh) continue;
            int next = (side + 1) % sides;
            if (!on_axis(hoop - 1)) add_triangle(meshes, lower + side, lower + next, upper + side);
            if (!on_axis(hoop)) add_triangle(meshes, lower + next, upper + next, upper + side);
        }
    }
}

// Adds `bands` + 1 hoops of the unit circle between two latitudes.
static void profile_arc(Profile *profile, Vec2 anchor, float from, float to, int bands) {
    for (int i = 0; i <= bands; i++) {
        float latitude = lerpf(from, to, (float)i / (float)bands);
        Vec2 point = v2(cosf(latitude), sinf(latitude));
        profile->hoops[profile->count++] = (Hoop){anchor, point, point, false};
    }
}

// Adds a straight band with a crease at each end.
static void profile_line(Profile *profile, Vec2 from, Vec2 to) {
    Vec2 normal = glms_vec2_normalize(v2(to.y - from.y, from.x - to.x));
    profile->hoops[profile->count++] = (Hoop){.offset = from, .normal = normal, .fresh = true};
    profile->hoops[profile->count++] = (Hoop){.offset = to, .normal = normal};
}

static void profile_dome(Profile *profile, int bands) {
    profile_arc(profile, v2(0, 0), 0, PI / 2, bands);
    for (int i = 0; i < profile->count; i++) {
        profile->hoops[i].offset.y = 2 * profile->hoops[i].offset.y - 1;
        profile->hoops[i].normal.y /= 2;
    }
    profile_line(profile, v2(0, -1), v2(1, -1));
}

static Profile profile_of(PieceShape shape, int detail) {
    Profile profile = {.count = 0};
    int bands = CAP_BANDS[detail];
    switch (shape) {
    case PIECE_SPHERE:
        profile_arc(&profile, v2(0, 0), -PI / 2, PI / 2, maxi(2 * bands, 3));
        break;
    case PIECE_CAPSULE:
        profile_arc(&profile, v2(0, -1), -PI / 2, 0, bands);
        profile_arc(&profile, v2(0, 1), 0, PI / 2, bands);
        break;
    case PIECE_CYLINDER:
        profile_line(&profile, v2(0, -1), v2(1, -1));
        profile_line(&profile, v2(1, -1), v2(1, 1));
        profile_line(&profile, v2(1, 1), v2(0, 1));
        break;
    case PIECE_CONE:
        profile_line(&profile, v2(0, -1), v2(1, -1));
        profile_line(&profile, v2(1, -1), v2(0, 1));
        break;
    case PIECE_SKIRT:
        profile_line(&profile, v2(0, -1), v2(1, -1));
        profile_line(&profile, v2(1, -1), v2(0.5f, 1));
        profile_line(&profile, v2(0.5f, 1), v2(0, 1));
        break;
    case PIECE_DOME:
        profile_dome(&profile, maxi(bands, 2));
        break;
    default:
        profile_arc(&profile, v2(1, 0), -PI, PI, TUBE_SIDES[detail]);
    }
    return profile;
}

// Adds a flat face of a convex shape round `inside`, whichever way its corners run.
static void add_face(Meshes *meshes, Vec3 inside, const Vec3 *corners, int count) {
    Vec3 normal = glms_vec3_normalize(
        v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
    bool flipped = v3_dot(normal, v3_sub(corners[0], inside)) < 0;
    int first = meshes->vertices.count;
    for (int i = 0; i < count; i++)
        array_push(&meshes->vertices, (MeshVertex){V3_ZERO, corners[flipped ? count - 1 - i : i],
                                                   v3_scale(normal, flipped ? -1 : 1)});
    for (int i = 2; i < count; i++)
        add_triangle(meshes, first, first + i - 1, first + i);
}

// It rises toward +x.
static void add_wedge(Meshes *meshes) {
    const Vec3 inside = v3(0.3f, 0, -0.3f);
    const Vec3 left[] = {v3(-1, 1, -1), v3(1, 1, -1), v3(1, 1, 1)};
    const Vec3 right[] = {v3(-1, -1, -1), v3(1, -1, -1), v3(1, -1, 1)};
    add_face(meshes, inside, left, 3);
    add_face(meshes, inside, right, 3);
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        add_face(meshes, inside, (Vec3[]){left[i], left[next], right[next], right[i]}, 4);
    }
}

static void add_blade(Meshes *meshes) {
    Vec3 base[4], shoulder[4];
    for (int i = 0; i < 4; i++) {
        base[i] = turned(v2(1, -1), PI / 2 * (float)i);
        shoulder[i] = turned(v2(1, BLADE_SHOULDER), PI / 2 * (float)i);
    }
    add_face(meshes, V3_ZERO, base, 4);
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        add_face(meshes, V3_ZERO, (Vec3[]){base[i], base[next], shoulder[next], shoulder[i]}, 4);
        add_face(meshes, V3_ZERO, (Vec3[]){shoulder[i], shoulder[next], V3_UP}, 3);
    }
}

// A box has a vertex for each corner and axis. The bits of `corner` say which side it is on.
static void join_box(Meshes *meshes, int first, const int (*corner_axes)[2], int count) {
    int index[4];
    Vec3 place[4];
    for (int i = 0; i < count; i++) {
        index[i] = first + 3 * corner_axes[i][0] + corner_axes[i][1];
        const MeshVertex *vertex = &meshes->vertices.items[index[i]];
        place[i] = v3_add(vertex->anchor, vertex->offset);
    }
    Vec3 normal = v3_cross(v3_sub(place[1], place[0]), v3_sub(place[2], place[0]));
    int flipped = v3_dot(normal, place[0]) < 0;
    for (int i = 2; i < count; i++)
        add_triangle(meshes, index[0], index[i - 1 + flipped], index[i - flipped]);
}

static void add_box(Meshes *meshes, bool bevelled) {
    int first = meshes->vertices.count;
    for (int i = 0; i < 8 * 3; i++) {
        int corner = i / 3, axis = i % 3;
        Vec3 sign = v3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        Vec3 normal = V3_ZERO;
        normal.raw[axis] = sign.raw[axis];
        array_push(&meshes->vertices, (MeshVertex){sign, bevelled ? normal : sign, normal});
    }
    for (int c = 0; c < 8; c++) {
        if (bevelled) join_box(meshes, first, (const int[][2]){{c, 0}, {c, 1}, {c, 2}}, 3);
        for (int a = 0; a < 3; a++) {
            int u = (a + 1) % 3, v = (a + 2) % 3, du = 1 << u, dv = 1 << v, end = c | 1 << a;
            const int face[][2] = {{c, a}, {c | du, a}, {c | du | dv, a}, {c | dv, a}};
            const int edge[][2] = {{c, u}, {end, u}, {end, v}, {c, v}};
            if (!(c & (du | dv))) join_box(meshes, first, face, 4);
            if (bevelled && end != c) join_box(meshes, first, edge, 4);
        }
    }
}

static void add_mesh(Meshes *meshes, PieceShape shape, int detail) {
    if (shape == PIECE_BOX) {
        add_box(meshes, detail > 0);
    } else if (shape == PIECE_WEDGE) {
        add_wedge(meshes);
    } else if (shape == PIECE_BLADE) {
        add_blade(meshes);
    } else {
        Profile profile = profile_of(shape, detail);
        add_lathe(meshes, &profile, SIDES[detail] + (shape == PIECE_RING ? 4 : 0));
    }
}

Meshes meshes_build(void) {
    Meshes meshes = {.indices = {0}};
    for (int shape = 0; shape < PIECE_SHAPE_COUNT; shape++)
        for (int detail = 0; detail < DETAIL_COUNT; detail++) {
            int first = meshes.indices.count;
            add_mesh(&meshes, (PieceShape)shape, detail);
            meshes.ranges[shape][detail] = (MeshRange){first, meshes.indices.count - first};
        }
    return meshes;
}

void meshes_free(Meshes *meshes) {
    array_free(&meshes->vertices);
    array_free(&meshes->indices);
}

Rounding mesh_rounding(PieceShape shape) {
    static const Rounding roundings[PIECE_SHAPE_COUNT] = {
        [PIECE_BOX] = ROUND_EDGES, [PIECE_CAPSULE] = ROUND_CAPS, [PIECE_RING] = ROUND_TUBE};
    return roundings[shape];
}
