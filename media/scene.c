// Assimp's tree of nodes, as one mesh in the game's axes.
#include "media/import.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <string.h>

static const float LARGEST = 1e15f;  // of a file's numbers: their squares must not overflow
static const float THINNEST = 1e-5f; // of a side of the box, against the longest

// One of the scene's meshes, where a node puts it.
typedef struct Placed {
    const struct aiMesh *mesh;
    struct aiMatrix4x4 matrix;
} Placed;

typedef struct Builder {
    Import *import;
    Model *model;
    ARRAY(Placed) placed;
    int vertices, triangles;
} Builder;

static int triangles_of(const struct aiMesh *mesh) {
    int count = 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        count += mesh->mFaces[i].mNumIndices == 3;
    return count;
}

static void place(Builder *builder, const struct aiScene *scene, const struct aiNode *node,
                  struct aiMatrix4x4 matrix) {
    aiMultiplyMatrix4(&matrix, &node->mTransformation);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[i]];
        int triangles = triangles_of(mesh);
        if (!triangles) continue;
        array_push(&builder->placed, (Placed){mesh, matrix});
        builder->triangles += triangles;
        builder->vertices += (int)mesh->mNumVertices;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        place(builder, scene, node->mChildren[i], matrix);
}

// Both formats have y up, and the front toward z.
static Vec3 turned(float x, float y, float z) {
    return v3(z, x, y);
}

static Vec3 combined(const Vec3 axes[3], struct aiVector3D by) {
    return v3_mad(v3_mad(v3_scale(axes[0], by.x), axes[1], by.y), axes[2], by.z);
}

static Vec3 unit_or_zero(Vec3 vector) {
    float largest = glms_vec3_max(glms_vec3_abs(vector));
    if (!v3_finite(vector) || largest < 1e-30f) return V3_ZERO;
    return glms_vec3_normalize(v3_scale(vector, 1 / largest));
}

// Assimp measures from the bottom of an image.
static Vec2 mapped(const Mapping *mapping, struct aiVector3D spot) {
    float u = spot.x * mapping->scale.x, v = (1 - spot.y) * mapping->scale.y;
    float cosine = cosf(mapping->turn), sine = sinf(mapping->turn);
    Vec2 moved = {
        {cosine * u + sine * v + mapping->offset.x, cosine * v - sine * u + mapping->offset.y}};
    return isfinite(moved.x + moved.y) ? moved : (Vec2){{0, 0}};
}

static ModelVertex vertex_of(const Import *import, const struct aiMesh *mesh, unsigned index,
                             const Dressing *dressing) {
    ModelVertex vertex = {0};
    const Mapping *mapping = &dressing->mapping;
    const struct aiVector3D *spots =
        mesh->mTextureCoords[mesh->mTextureCoords[mapping->set] ? mapping->set : 0];
    if (spots) vertex.spot = mapped(mapping, spots[index]);
    struct aiColor4D own =
        mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    const float channels[] = {own.r, own.g, own.b};
    for (int i = 0; i < 3; i++)
        vertex.color[i] =
            (uint8_t)lroundf(255 * dressing->color[i] * import_channel(import, channels[i]));
    vertex.color[3] = (uint8_t)lroundf(255 * dressing->color[3]);
    return vertex;
}

static void add_mesh(Builder *builder, const Placed *placed, const Dressing *dressing) {
    Model *model = builder->model;
    const struct aiMesh *mesh = placed->mesh;
    const struct aiMatrix4x4 *m = &placed->matrix;
    const Vec3 axes[] = {turned(m->a1, m->b1, m->c1), turned(m->a2, m->b2, m->c2),
                         turned(m->a3, m->b3, m->c3)};
    // The cofactors carry normals through any stretch. Their sign is lost, and both sides are
    // drawn.
    const Vec3 across[] = {v3_cross(axes[1], axes[2]), v3_cross(axes[2], axes[0]),
                           v3_cross(axes[0], axes[1])};
    uint32_t first = (uint32_t)model->vertices.count;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        ModelVertex vertex = vertex_of(builder->import, mesh, i, dressing);
        vertex.position = v3_add(turned(m->a4, m->b4, m->c4), combined(axes, mesh->mVertices[i]));
        if (mesh->mNormals) vertex.normal = unit_or_zero(combined(across, mesh->mNormals[i]));
        model->vertices.items[model->vertices.count++] = vertex;
    }
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++)
        for (int corner = 0; face->mNumIndices == 3 && corner < 3; corner++)
            model->indices.items[model->indices.count++] = first + face->mIndices[corner];
    model->mapped |= mesh->mTextureCoords[0] != NULL;
}

static bool add_surface(Builder *builder, const struct aiScene *scene, unsigned material) {
    Model *model = builder->model;
    Surface *surface = NULL;
    Dressing dressing;
    for (int i = 0; i < builder->placed.count; i++) {
        const Placed *placed = &builder->placed.items[i];
        if (placed->mesh->mMaterialIndex != material) continue;
        if (!surface) {
            if (model->surfaces.count == MODEL_MAX_MATERIALS)
                return import_refuse(builder->import,
                                     "the mesh has more materials than the limit of %d",
                                     MODEL_MAX_MATERIALS);
            surface = &model->surfaces.items[model->surfaces.count++];
            surface->first = model->indices.count;
            if (!material_convert(builder->import, scene, material, model, surface, &dressing))
                return false;
        }
        add_mesh(builder, placed, &dressing);
        surface->count = model->indices.count - surface->first;
    }
    return true;
}

// Centres the mesh, and makes its longest side 2.
static bool normalize(Import *import, Model *model) {
    Vec3 low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < model->indices.count; i++) {
        Vec3 point = model->vertices.items[model->indices.items[i]].position;
        if (!v3_finite(point) || glms_vec3_max(glms_vec3_abs(point)) > LARGEST)
            return import_refuse(import, "the mesh is damaged: a point is not at a finite place");
        low = glms_vec3_minv(low, point);
        high = glms_vec3_maxv(high, point);
    }
    Vec3 middle = v3_lerp(low, high, 0.5f), half = v3_sub(high, middle);
    float longest = glms_vec3_max(half);
    if (longest < 1 / LARGEST) return import_refuse(import, "the mesh has no size");
    for (int i = 0; i < model->vertices.count; i++) {
        Vec3 *point = &model->vertices.items[i].position;
        *point = v3_scale(v3_sub(*point, middle), 1 / longest);
    }
    model->half = glms_vec3_maxv(v3_scale(half, 1 / longest), glms_vec3_broadcast(THINNEST));
    return true;
}

// By area.
static Vec3 mean_color(const Model *model) {
    Vec3 sum = V3_ZERO;
    float total = 0;
    for (int s = 0; s < model->surfaces.count; s++) {
        const Surface *surface = &model->surfaces.items[s];
        Vec3 image =
            surface->image == NO_IMAGE ? v3(1, 1, 1) : model->images.items[surface->image].mean;
        for (int i = surface->first; i < surface->first + surface->count; i += 3) {
            const ModelVertex *vertices = model->vertices.items,
                              *a = &vertices[model->indices.items[i]];
            float area = v3_length(
                v3_cross(v3_sub(vertices[model->indices.items[i + 1]].position, a->position),
                         v3_sub(vertices[model->indices.items[i + 2]].position, a->position)));
            sum = v3_mad(sum, glms_vec3_mul(image, v3(a->color[0], a->color[1], a->color[2])),
                         area / 255);
            total += area;
        }
    }
    return total > 0 ? v3_scale(sum, 1 / total) : v3(1, 1, 1);
}

static bool build(Builder *builder, const struct aiScene *scene) {
    Import *import = builder->import;
    Model *model = builder->model;
    if (!builder->triangles) return import_refuse(import, "the mesh has no faces");
    if (!import_count(import, builder->triangles)) return false;
    model->vertices.items = ARENA_NEW(import->arena, ModelVertex, builder->vertices);
    model->indices.items = ARENA_NEW(import->arena, uint32_t, 3 * builder->triangles);
    model->surfaces.items = ARENA_NEW(import->arena, Surface, MODEL_MAX_MATERIALS);
    model->images.items = ARENA_NEW(import->arena, Image, MODEL_MAX_IMAGES);
    for (unsigned material = 0; material < scene->mNumMaterials; material++)
        if (!add_surface(builder, scene, material)) return false;
    if (!normalize(import, model)) return false;
    model->mean = mean_color(model);
    return true;
}

bool scene_convert(Import *import, const struct aiScene *scene, Model *model) {
    Builder builder = {.import = import, .model = model};
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    if (scene->mRootNode) place(&builder, scene, scene->mRootNode, identity);
    bool built = build(&builder, scene);
    array_free(&builder.placed);
    return built;
}
