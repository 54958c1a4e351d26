#include "app/mapmaker/props.h"

#include "sim/snapshot/bake.h"
#include "view/figure.h"
#include "view/things.h"

enum { CONE_LAYERS = 4 };

static const float ROUND_SHARE = 0.85f;

static void add_item(Props *props, const Item *item, int *plantings) {
    Furniture *furniture = &props->furniture;
    Share share = {.things.first = furniture->things.count,
                   .pieces.first = furniture->pieces.count,
                   .sites.first = furniture->sites.count};
    if (item->is_decor)
        furniture_add_planting(furniture, &item->planting, (*plantings)++);
    else
        furniture_add_row(furniture, &item->row);
    share.things.count = furniture->things.count - share.things.first;
    share.pieces.count = furniture->pieces.count - share.pieces.first;
    share.sites.count = furniture->sites.count - share.sites.first;
    array_push(&props->shares, share);
}

void props_lay_out(Props *props, const MapDef *map, const Item *const *items, int count) {
    Furniture *furniture = &props->furniture;
    furniture->map = map;
    furniture->things.count = furniture->prints.count = 0;
    furniture->pieces.count = furniture->sites.count = 0;
    array_reserve(&props->shares, count + 1);
    // The loader takes the rows first, and scatters decor round them.
    for (int decor = 0, plantings = 0; decor < 2; decor++)
        for (int i = 0; i < count; i++) {
            props->shares.count = i;
            if (items[i]->is_decor == decor) add_item(props, items[i], &plantings);
        }
    props->shares.count = count;

    if (!props->assets) props->assets = assets_create(NULL);
    Assets *assets = props->assets;
    assets->things.count = assets->pieces.count = assets->thing_looks.count = 0;
    for (int i = 0; i < furniture->pieces.count; i++)
        assets_add_piece(assets, &furniture->pieces.items[i],
                         (Fitting){.armor = NO_ARMOR, .scale = {{1, 1, 1}}});
    for (int i = 0; i < furniture->things.count; i++)
        assets_add_thing(assets, map, &furniture->things.items[i]);
}

void props_lay_out_array(Props *props, const MapDef *map, const Item *items, int count) {
    const Item **pointers = NEW(const Item *, count + 1);
    for (int i = 0; i < count; i++)
        pointers[i] = &items[i];
    props_lay_out(props, map, pointers, count);
    free(pointers);
}

void props_free(Props *props) {
    furniture_free(&props->furniture);
    assets_destroy(props->assets);
    array_free(&props->shares);
    props->assets = NULL;
}

void props_draw(const Props *props, DrawList *list, int item, Tint tint) {
    Share share = props->shares.items[item];
    figure_draw_tinted_pieces(props->assets, list, share.pieces, (Pose){V3_ZERO, QUAT_IDENTITY}, 1,
                              tint);
    for (int i = share.things.first; i < share.things.first + share.things.count; i++) {
        staging_draw_thing(props->assets, list, &props->assets->things.items[i], tint);
        if (tint.fade == 0)
            things_draw_flames(list, &props->assets->things.items[i], i, list->seconds);
    }
}

// A round piece is a slimmer box, and a cone a stack of them, so that a roof hides little more than
// it covers.
static float pick_piece(const PieceAsset *piece, Pose pose, Ray ray) {
    bool boxy = piece->shape == PIECE_BOX || piece->shape == PIECE_WEDGE;
    int layers = piece->shape == PIECE_CONE ? CONE_LAYERS : 1;
    float nearest = INFINITY, height = piece->half.z / (float)layers;
    for (int i = 0; i < layers; i++) {
        float girth = boxy ? 1 : ROUND_SHARE * (float)(layers - i) / (float)layers;
        Vec3 middle = pose_point(pose, v3(0, 0, (float)(2 * i + 1) * height - piece->half.z));
        nearest =
            minf(nearest, view_pick_box((Pose){middle, pose.rotation},
                                        v3(girth * piece->half.x, girth * piece->half.y, height),
                                        piece->shape == PIECE_WEDGE, ray));
    }
    return nearest;
}

static float pick_pieces(const Assets *assets, Span pieces, Pose pose, Ray ray) {
    float nearest = INFINITY;
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[i];
        Vec3 arm = v3_sub(pose_point(pose, piece->pose.position), ray.origin);
        if (v3_length(v3_cross(arm, ray.direction)) > v3_length(piece->half)) continue;
        nearest = minf(nearest, pick_piece(piece, pose_mul(pose, piece->pose), ray));
    }
    return nearest;
}

static float pick_item(const Assets *assets, Share share, Ray ray, bool solids) {
    float nearest =
        solids ? INFINITY : pick_pieces(assets, share.pieces, (Pose){V3_ZERO, QUAT_IDENTITY}, ray);
    for (int i = share.things.first; i < share.things.first + share.things.count; i++) {
        const ThingAsset *thing = &assets->things.items[i];
        if (solids && thing->kind == THING_AREA) continue;
        nearest = minf(nearest, staging_pick_thing(thing, ray));
        if (!solids) nearest = minf(nearest, pick_pieces(assets, thing->pieces, thing->pose, ray));
    }
    return nearest;
}

int props_pick(const Props *props, Ray ray, bool solids, float *along) {
    int picked = NO_ITEM;
    *along = INFINITY;
    for (int i = 0; i < props->shares.count; i++) {
        float distance = pick_item(props->assets, props->shares.items[i], ray, solids);
        if (distance <= 0 || distance >= *along) continue; // at 0 the camera is inside it
        *along = distance;
        picked = i;
    }
    return picked;
}

Bounds3 props_no_bounds(void) {
    return (Bounds3){glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
}

static void bound_box(Bounds3 *bounds, Pose pose, Vec3 half) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    Vec3 reach = V3_ZERO;
    for (int i = 0; i < 3; i++)
        reach = v3_mad(reach, glms_vec3_abs(quat_rotate(pose.rotation, axes[i])), half.raw[i]);
    bounds->low = glms_vec3_minv(bounds->low, v3_sub(pose.position, reach));
    bounds->high = glms_vec3_maxv(bounds->high, v3_add(pose.position, reach));
}

static void bound_pieces(Bounds3 *bounds, const Assets *assets, Span pieces, Pose pose) {
    for (int i = pieces.first; i < pieces.first + pieces.count; i++)
        bound_box(bounds, pose_mul(pose, assets->pieces.items[i].pose),
                  assets->pieces.items[i].half);
}

void props_bound(const Props *props, int item, Bounds3 *bounds) {
    Share share = props->shares.items[item];
    bound_pieces(bounds, props->assets, share.pieces, (Pose){V3_ZERO, QUAT_IDENTITY});
    for (int i = share.things.first; i < share.things.first + share.things.count; i++) {
        const ThingAsset *thing = &props->assets->things.items[i];
        bound_box(bounds, thing->pose, v3_scale(thing->size, 0.5f));
        bound_pieces(bounds, props->assets, thing->pieces, thing->pose);
    }
}

bool props_foot(const Props *props, int item, int index, Vec3 *foot) {
    Share share = props->shares.items[item];
    if (index >= (share.sites.count ? share.sites.count : share.things.count)) return false;
    *foot = share.sites.count ? props->furniture.sites.items[share.sites.first + index].foot
                              : props->furniture.prints.items[share.things.first + index].center;
    return true;
}
