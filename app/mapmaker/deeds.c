// What keys and buttons do to the selection, or to what is being pasted.
#include "app/mapmaker/screen.h"

#include <string.h>

enum { SCATTER_SEEDS = 9999 };

static const float SIZE_STEP = 1.1f, LIFT_STEP_M = 0.25f, FREE_NUDGE_M = 0.1f;

static void alter(MapMaker *maker, Items *items, Deed deed) {
    Vec2 pivot = items_middle(items->items, items->count);
    Mirror mirror = items->count && item_mirror(items->items) ? MIRROR_NONE : MIRROR_X;
    for (Item *item = items->items; item < items->items + items->count; item++) {
        if (deed == DEED_TURN_LEFT) item_turn(item, pivot, maker_turn_step(maker));
        if (deed == DEED_TURN_RIGHT) item_turn(item, pivot, -maker_turn_step(maker));
        if (deed == DEED_SHRINK) item_scale(item, pivot, 1 / SIZE_STEP);
        if (deed == DEED_GROW) item_scale(item, pivot, SIZE_STEP);
        if (deed == DEED_LOWER) item_raise(item, -LIFT_STEP_M);
        if (deed == DEED_LIFT) item_raise(item, LIFT_STEP_M);
        if (deed == DEED_GROUND) item_seat(item, 0, false);
        if (deed == DEED_MIRROR) item_set_mirror(item, mirror);
        if (deed == DEED_SHUFFLE && item_is_scattered(item))
            item->planting.seed = 1 + rng_below(&maker->dice, SCATTER_SEEDS);
    }
}

static void split(MapMaker *maker, Items *parts) {
    const Design *design = maker_design(maker);
    for (int i = 0; i < design->items.count; i++) {
        if (!chosen_has(&maker->selected, i)) continue;
        Span sites = maker->props.shares.items[i].sites;
        item_split(design->items.items[i],
                   sites.count ? maker->props.furniture.sites.items + sites.first : NULL,
                   sites.count, parts, &maker->blueprint.document.arena);
    }
}

static void copy(MapMaker *maker, App *app, const Items *items) {
    const char *text = blueprint_clip(&maker->blueprint, items, &app->ui.arena);
    free(maker->clipboard);
    maker->clipboard = memcpy(NEW(char, strlen(text) + 1), text, strlen(text) + 1);
    notices_say(&app->notices, "Copied. %s pastes, on this map or another",
                app_key_label(app, ACTION_PASTE));
}

static void paste(MapMaker *maker, App *app) {
    if (!maker->clipboard) {
        notices_say(&app->notices, "Select some scenery and copy it first");
        return;
    }
    Errors errors = {0};
    maker_take_tool(maker, MAP_SELECT);
    maker->selected.count = 0;
    blueprint_unclip(&maker->blueprint, maker->clipboard, &maker->pasting, &errors);
    notices_report(&app->notices, "That cannot be pasted", &errors);
}

void maker_do(MapMaker *maker, App *app, Deed deed) {
    if (deed == DEED_PASTE) {
        paste(maker, app);
        return;
    }
    if (maker->pasting.count) {
        alter(maker, &maker->pasting, deed);
        return;
    }
    if (!chosen_count(&maker->selected)) return;
    maker_catch_up(maker);
    Items items = {0};
    if (deed == DEED_SPLIT)
        split(maker, &items);
    else
        blueprint_gather(&maker->blueprint, &maker->selected, &items);
    alter(maker, &items, deed);
    if (deed == DEED_COPY || deed == DEED_CUT) copy(maker, app, &items);
    if (deed == DEED_CUT || deed == DEED_REMOVE) items.count = 0;
    if (deed != DEED_COPY) maker_replace(maker, app, &maker->selected, &items);
    array_free(&items);
}

// The arrows go along the map's axis that is nearest to their way on the screen.
static void nudge(MapMaker *maker, App *app) {
    static const int arrows[] = {GLFW_KEY_UP, GLFW_KEY_LEFT, GLFW_KEY_DOWN, GLFW_KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (!chosen_count(&maker->selected) || !maker_key(app, arrows[i])) continue;
        Vec3 way = v3_from_yaw((roundf(maker->rig.goal.yaw / (PI / 2)) + (float)i) * PI / 2);
        Items items = {0};
        blueprint_gather(&maker->blueprint, &maker->selected, &items);
        for (int k = 0; k < items.count; k++)
            item_move(&items.items[k],
                      glms_vec2(v3_scale(way, maxf(maker_grid(maker), FREE_NUDGE_M))));
        maker_replace(maker, app, &maker->selected, &items);
        array_free(&items);
    }
}

void maker_selection_keys(MapMaker *maker, App *app) {
    static const struct {
        Action action;
        Deed deed;
    } bound[] = {{ACTION_COPY, DEED_COPY},
                 {ACTION_CUT, DEED_CUT},
                 {ACTION_MIRROR, DEED_MIRROR},
                 {ACTION_REMOVE, DEED_REMOVE}};
    static const struct {
        int key;
        Deed deed;
    } plain[] = {{'[', DEED_SHRINK},
                 {']', DEED_GROW},
                 {GLFW_KEY_PAGE_DOWN, DEED_LOWER},
                 {GLFW_KEY_PAGE_UP, DEED_LIFT}};
    if (app_key(app, ACTION_PASTE)) maker_do(maker, app, DEED_PASTE);
    if (app_key(app, ACTION_SELECT_ALL)) {
        maker_take_tool(maker, MAP_SELECT);
        for (int i = 0; i < maker_design(maker)->items.count; i++)
            chosen_set(&maker->selected, i, true);
    }
    if (maker->tool != MAP_SELECT) return;
    if (app_key(app, ACTION_TURN))
        maker_do(maker, app, input_shift(app->ui.input) ? DEED_TURN_LEFT : DEED_TURN_RIGHT);
    for (int i = 0; i < COUNT_OF(bound); i++)
        if (app_key(app, bound[i].action)) maker_do(maker, app, bound[i].deed);
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (maker_key(app, plain[i].key)) maker_do(maker, app, plain[i].deed);
    nudge(maker, app);
}
