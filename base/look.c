#include "base/look.h"

static const char *const shapes[] = {"box",   "sphere", "capsule", "cylinder", "cone", "dome",
                                     "wedge", "ring",   "blade",   "skirt",    "mesh", NULL};
static const char *const paints[] = {"plain", "team", "skin", "metal", "glow", NULL};

static const float LEAST_SIZE_M = 0.001f;

static const Field fields[] = {
    {FIELD(Piece, shape, ENUM), .fallback = "mesh", .choices = shapes,
     .help = "The primitive. Its axis runs along z. With a `mesh`, it only stands in for that"},
    {FIELD(Piece, mesh, FILE), .help = "A .glb, .gltf or .obj file, in place of a primitive"},
    {FIELD(Piece, texture, FILE),
     .help = "A PNG or JPEG image to cover it, in place of any that its mesh has"},
    {FIELD(Piece, on, NAME), .help = "The part that carries it; by default the first"},
    {FIELD(Piece, at, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "Its centre, from the part's centre: forward, left, up"},
    {FIELD(Piece, size, VEC3), .required = true, .min = 0.001, .max = 1000, .unit = "m",
     .help = "The box that it fills"},
    {FIELD(Piece, stretch, BOOL),
     .help = "Stretches a mesh to fill its box. Otherwise it keeps its proportions inside it"},
    {FIELD(Piece, turn, ANGLES), .min = -360, .max = 360, .help = "Turns about x, then y, then z"},
    {FIELD(Piece, color, COLOR), .fallback = "'#b0a89c'",
     .help = "Its colour, unless painted team or skin. A mesh or a texture is tinted by it"},
    {FIELD(Piece, paint, ENUM), .choices = paints, .help = "Where its colour and shine come from"},
    {FIELD(Piece, mirror, BOOL), .help = "Adds a twin on the other side of the part"},
    {FIELD(Piece, opacity, FLOAT), .fallback = "1", .min = 0.02, .max = 1,
     .help = "Less than 1 lets what is behind it show through"},
    {FIELD(Piece, glow, FLOAT), .min = 0, .max = 1,
     .help = "How much it shines in its own colour, with a halo"},
    {FIELD(Piece, garment, NAME),
     .help = "The pieces of a unit that share this name are one thing in the workshop's wardrobe"},
};

static bool is_named(const char *file) {
    return file && *file;
}

bool piece_has_files(const Piece *piece) {
    return is_named(piece->mesh) || is_named(piece->texture);
}

// A saved file leaves the default out, so that must mean the same whether it is written or not.
Vec3 piece_color(const Piece *piece) {
    bool usual = v3_distance(v3_scale(piece->color, 255), v3(0xb0, 0xa8, 0x9c)) < 0.5f;
    return usual && piece_has_files(piece) ? v3(1, 1, 1) : piece->color;
}

static void fit(Piece *piece, Vec3 proportions) {
    float scale = INFINITY;
    for (int i = 0; i < 3; i++)
        if (piece->size.raw[i] > LEAST_SIZE_M || proportions.raw[i] == 1)
            scale = minf(scale, piece->size.raw[i] / proportions.raw[i]);
    Vec3 size = glms_vec3_maxv(v3_scale(proportions, scale), glms_vec3_broadcast(LEAST_SIZE_M));
    // One that was saved fits already, and rounding must not shrink it each time.
    if (v3_distance(size, piece->size) > 1e-5f * scale) piece->size = size;
    piece->fitted = true;
}

static void finish(void *def, Review *review) {
    Piece *piece = def;
    if (piece->shape == PIECE_MESH && !*piece->mesh)
        review_error(review, &piece->shape, "is missing; every piece needs it, or a mesh");
    REVIEW_UNUSED(review, {!*piece->mesh, "stretch", "without a mesh"},
                  {piece->paint == PAINT_TEAM || piece->paint == PAINT_SKIN, "color",
                   "under `paint: team` or `paint: skin`"});
    MediaFacts mesh = media_review(review, &piece->mesh, MEDIA_MESH);
    MediaFacts image = media_review(review, &piece->texture, MEDIA_IMAGE);
    if (mesh.known && image.known && !mesh.mapped)
        review_warning(review, &piece->texture,
                       "texture cannot lie on a mesh that has no texture coordinates (UVs)");
    if (mesh.known && !piece->stretch) fit(piece, mesh.half);
    piece->mean = image.known ? image.color : mesh.known ? mesh.color : v3(0.7f, 0.7f, 0.7f);
}

const Schema piece_schema = {SCHEMA(Piece, fields), .name = "piece",
                             .help = "One primitive or mesh of a look.", .finish = finish};

Quat piece_pointing(Vec3 direction) {
    Vec3 axis = v3_unit_or(direction, V3_UP);
    if (axis.z < -0.99999f) return (Quat){{1, 0, 0, 0}};
    return quat_normalize((Quat){{-axis.y, axis.x, 0, 1 + axis.z}});
}
