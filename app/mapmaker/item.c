#include "app/mapmaker/item.h"

enum { MILLIMETRES = 1000 };

static const float LEAST_AREA_M = 0.1f;
static const float NEARLY_BLACK = 0.001f;

float item_round(float value, int parts) {
    return (float)(round((double)value * parts) / parts) + 0.0f; // never -0
}

float item_round_angle(float angle) {
    double degrees = round((double)angle_wrap(angle) * 180 / GLM_PI * 100) / 100;
    return (float)((degrees == -180 ? 180 : degrees) * (GLM_PI / 180)) + 0.0f;
}

static Vec2 rounded(Vec2 at) {
    return (Vec2){{item_round(at.x, MILLIMETRES), item_round(at.y, MILLIMETRES)}};
}

static Vec3 rounded3(Vec3 at) {
    return v3(item_round(at.x, MILLIMETRES), item_round(at.y, MILLIMETRES),
              item_round(at.z, MILLIMETRES));
}

Item item_of_thing(ThingDef thing) {
    return (Item){.row = {.thing = thing, .count = 1, .step = v3(0, 0, thing.size.z)}};
}

Item item_of_decor(const DecorDef *model) {
    return (Item){.is_decor = true, .planting = {.model = {model}, .scale = 1, .count = 1}};
}

const char *item_title(const Item *item) {
    if (item->is_decor) {
        const DecorDef *model = item->planting.model.def;
        return *model->name ? model->name : model->info.id ? model->info.id : decor_schema.name;
    }
    const ThingDef *model = item->row.thing.model.def;
    if (model && *model->title) return model->title;
    if (model && model->info.id) return model->info.id;
    return schema_field(&thing_schema, "kind")->choices[item->row.thing.kind];
}

static Vec2 first_of(const Item *item) {
    return item->is_decor ? item->planting.at : item->row.thing.at;
}

static Vec2 step_of(const Item *item) {
    return item->is_decor ? item->planting.step : glms_vec2(item->row.step);
}

static int count_of(const Item *item) {
    return item->is_decor ? item->planting.count : item->row.count;
}

static Vec2 last_of(const Item *item) {
    return glms_vec2_muladds(step_of(item), (float)(count_of(item) - 1), first_of(item));
}

static void set_line(Item *item, Vec2 first, Vec2 step) {
    step = rounded(step);
    if (item->is_decor) {
        item->planting.at = rounded(first);
        item->planting.step = step;
    } else {
        item->row.thing.at = rounded(first);
        item->row.step = v3(step.x, step.y, item->row.step.z);
    }
}

Vec2 item_middle(const Item *item) {
    return glms_vec2_lerp(first_of(item), last_of(item), 0.5f);
}

Vec2 items_middle(const Item *items, int count) {
    if (!count) return glms_vec2_zero();
    Vec2 low = item_middle(items), high = low;
    for (int i = 1; i < count; i++) {
        low = glms_vec2_minv(low, item_middle(&items[i]));
        high = glms_vec2_maxv(high, item_middle(&items[i]));
    }
    return glms_vec2_lerp(low, high, 0.5f);
}

Mirror item_mirror(const Item *item) {
    return item->is_decor ? item->planting.mirror : item->row.mirror;
}

void item_set_mirror(Item *item, Mirror mirror) {
    *(item->is_decor ? &item->planting.mirror : &item->row.mirror) = mirror;
}

bool item_is_scattered(const Item *item) {
    return item->is_decor && item->planting.area.x > 0;
}

bool item_is_many(const Item *item) {
    return count_of(item) > 1 || item_mirror(item) || item_is_scattered(item);
}

bool item_is_within(const Item *item, Vec2 size) {
    Vec2 first = first_of(item), last = last_of(item);
    return maxf(fabsf(first.x), fabsf(last.x)) <= size.x / 2 &&
           maxf(fabsf(first.y), fabsf(last.y)) <= size.y / 2;
}

void item_move(Item *item, Vec2 shift) {
    set_line(item, glms_vec2_add(first_of(item), shift), step_of(item));
}

void item_raise(Item *item, float metres) {
    float *height = item->is_decor ? &item->planting.height : &item->row.thing.height;
    *height = item_round(*height + metres, MILLIMETRES);
}

void item_seat(Item *item, float height, bool absolute) {
    *(item->is_decor ? &item->planting.height : &item->row.thing.height) = 0;
    *(item->is_decor ? &item->planting.absolute : &item->row.thing.absolute) = absolute;
    item_raise(item, height);
}

void item_turn(Item *item, Vec2 pivot, float angle) {
    Vec2 arm = glms_vec2_rotate(glms_vec2_sub(first_of(item), pivot), angle);
    set_line(item, glms_vec2_add(pivot, arm), glms_vec2_rotate(step_of(item), angle));
    float *facing = item->is_decor ? &item->planting.facing : &item->row.thing.facing;
    if (!item_is_scattered(item))
        *facing = item_round_angle(*facing + angle);
    else if (fabsf(sinf(angle)) > fabsf(cosf(angle))) // an area lies along the map's axes
        item->planting.area = (Vec2){{item->planting.area.y, item->planting.area.x}};
}

void item_scale(Item *item, Vec2 pivot, float factor) {
    set_line(item, glms_vec2_muladds(glms_vec2_sub(first_of(item), pivot), factor, pivot),
             glms_vec2_scale(step_of(item), factor));
    if (item_is_scattered(item)) {
        item->planting.area = rounded(glms_vec2_scale(item->planting.area, factor));
        item->planting.clear = item_round(item->planting.clear * factor, MILLIMETRES);
    } else if (item->is_decor) {
        item->planting.scale = item_round(item->planting.scale * factor, MILLIMETRES);
    } else {
        ThingDef *thing = &item->row.thing;
        thing->size = rounded3(v3_scale(thing->size, factor));
        item->row.step.z = item_round(item->row.step.z * factor, MILLIMETRES);
        // A model's own footing or clearance does not follow its size by itself.
        if (thing->model.def) item_raise(item, thing->model.def->height * (factor - 1));
    }
}

// A twin moves as a reflection, which a thing that stands alone has to spell out.
static const ThingMoves *reflected_moves(const ThingDef *thing, Arena *arena) {
    ThingDef whole = thing_resolve(thing);
    if (!whole.moves) return NULL;
    ThingMoves *moves = ARENA_NEW(arena, ThingMoves, 1);
    *moves = *whole.moves;
    whole.moves_scale.y *= -1;
    moves->slide = rounded3(glms_vec3_mul(moves->slide, whole.moves_scale));
    moves->pivot = rounded3(glms_vec3_mul(moves->pivot, whole.moves_scale));
    if (moves->axis == AXLE_Y) return moves;
    moves->turn = 0 - moves->turn;
    moves->spin = 0 - moves->spin;
    moves->swing = 0 - moves->swing;
    return moves;
}

static Item twin_of(const Item *item, int twin) {
    Item flipped = *item;
    Vec2 first = first_of(item), step = step_of(item);
    float facing = item->row.thing.facing, unused = 0;
    mirror_flip(twin, &first, &facing);
    mirror_flip(twin, &step, &unused);
    set_line(&flipped, first, step);
    flipped.row.thing.facing = item_round_angle(facing);
    flipped.row.mirror = MIRROR_NONE;
    return flipped;
}

void item_split_twins(const Item *item, Items *parts) {
    for (int twin = 0; twin < 4; twin++)
        if (mirror_includes(item->row.mirror, twin)) array_push(parts, twin_of(item, twin));
}

static void split_row(const Item *item, Items *parts, Arena *arena) {
    for (int twin = 0; twin < 4; twin++) {
        if (!mirror_includes(item->row.mirror, twin)) continue;
        Item line = twin_of(item, twin);
        if (twin == MIRROR_X || twin == MIRROR_Y)
            line.row.thing.moves = reflected_moves(&line.row.thing, arena);
        for (int i = 0; i < line.row.count; i++) {
            Item one = item_of_thing(thing_row_copy(&line.row, i));
            item_move(&one, glms_vec2_zero());
            item_raise(&one, 0);
            array_push(parts, one);
        }
    }
}

void item_split(const Item *item, const ModelSite *sites, int site_count, Items *parts,
                Arena *arena) {
    if (!item->is_decor) split_row(item, parts, arena);
    for (int i = 0; item->is_decor && i < site_count; i++) {
        Item one = item_of_decor(item->planting.model.def);
        one.planting.at = rounded(glms_vec2(sites[i].foot));
        one.planting.facing = item_round_angle(sites[i].facing);
        one.planting.scale = maxf(item_round(sites[i].scale, MILLIMETRES), 0.1f);
        item_seat(&one, item->planting.height, item->planting.absolute);
        array_push(parts, one);
    }
}

static void tidy_planting(Planting *planting, int index) {
    bool scattered = planting->area.x > 0 || planting->area.y > 0;
    if (scattered) planting->area = glms_vec2_maxv(planting->area, glms_vec2_fill(LEAST_AREA_M));
    if (scattered || planting->count == 1) planting->step = glms_vec2_zero();
    *(scattered ? &planting->facing : &planting->clear) = 0;
    if (!scattered || planting->seed == index + 1) planting->seed = 0;
}

// A value of zero is left out of the file, and so goes by the model or the kind.
static void tidy_row(ThingRow *row) {
    ThingDef *thing = &row->thing;
    ThingDef usual = thing->model.def ? *thing->model.def : thing_default(thing->kind);
    if (row->count == 1 || glms_vec3_eqv(row->step, v3(0, 0, thing->size.z))) row->step = V3_ZERO;
    if (glms_vec3_eqv(thing->size, usual.size)) thing->size = V3_ZERO;
    if (glms_vec3_eqv(thing->color, usual.color))
        thing->color = V3_ZERO;
    else if (glms_vec3_eqv(thing->color, V3_ZERO))
        thing->color.x = NEARLY_BLACK;
}

Item item_tidied(const Item *item, int index) {
    Item tidy = *item;
    if (tidy.is_decor)
        tidy_planting(&tidy.planting, index);
    else
        tidy_row(&tidy.row);
    return tidy;
}
