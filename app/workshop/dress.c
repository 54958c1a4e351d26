// The panel: slots, the garments of one, and the colours of what is selected.
#include "app/workshop/dress.h"

#include "view/view.h"

#include <stdio.h>
#include <string.h>

static const float TAB_HEIGHT = 30, TILE_WIDTH = 80, TILE_HEIGHT = 100, NAME_HEIGHT = 28,
                   TILE_GAP = 6, CARD_HEIGHT = 104, CHIP = 28, SWATCH_HEIGHT = 26, LEAST_TYPE = 9;
enum { TAB_COLUMNS = 6, SWATCH_COLUMNS = 12, BORROWED_SWATCHES = 2 };

static const struct {
    const char *name;
    unsigned color;
} SWATCHES[] = {
    {"White", 0xf7f7f2}, {"Cream", 0xf1ead6},  {"Silver", 0xb9c0c9}, {"Grey", 0x6d737d},
    {"Black", 0x24222b}, {"Sand", 0xd8c08a},   {"Tan", 0x9a6a3a},    {"Brown", 0x5b3a22},
    {"Gold", 0xe0b13e},  {"Yellow", 0xffd93a}, {"Orange", 0xf08a1e}, {"Red", 0xd8322a},
    {"Wine", 0x7d1f33},  {"Pink", 0xf09aa8},   {"Purple", 0x8a3fd0}, {"Plum", 0x4a3560},
    {"Navy", 0x23304f},  {"Blue", 0x3f6fc4},   {"Sky", 0x9de0ff},    {"Teal", 0x1f7a78},
    {"Green", 0x3f7a3a}, {"Lime", 0x8fd04a}};

// What one pass works on.
typedef struct Panel {
    Dress *dress;
    App *app;
    Document *document;
    UnitDef *unit;
    Outfit outfit;
} Panel;

const Worn *dress_selected(const Dress *dress, Outfit outfit) {
    return wardrobe_find(outfit, dress->id, dress->armor);
}

void dress_select(Dress *dress, const Worn *worn, int part, Side side) {
    if (dress->armor != worn->armor || strcmp(dress->id, worn->id) != 0) dress->shade = 0;
    snprintf(dress->id, sizeof dress->id, "%s", worn->id);
    dress->armor = worn->armor;
    dress->part = part;
    dress->side = side;
    dress->slot = worn->slot;
    dress->reveal = true;
}

bool dress_deselect(Dress *dress) {
    bool had = dress->id[0];
    dress->id[0] = '\0';
    dress->drag.handle = HANDLE_NONE;
    return had;
}

void dress_free(Dress *dress) {
    dress_pictures_free(&dress->pictures);
    arena_free(&dress->drag.arena);
    *dress = (Dress){0};
}

// What is outermost in a slot, or NULL.
static const Worn *worn_in(Outfit outfit, GarmentSlot slot) {
    for (int i = 0; i < outfit.count; i++)
        if (outfit.items[i].slot == slot) return &outfit.items[i];
    return NULL;
}

static void update_tabs(Panel *panel, Rect box) {
    Ui *ui = &panel->app->ui;
    Dress *dress = panel->dress;
    for (int i = 0; i < GARMENT_SLOT_COUNT; i++) {
        GarmentSlot slot = (GarmentSlot)i;
        const Worn *worn = worn_in(panel->outfit, slot);
        bool empty =
            !worn &&
            !wardrobe_offers(panel->document->catalog, panel->unit, slot, &ui->arena).count;
        if (empty && dress->slot == slot) dress->slot = (GarmentSlot)((i + 1) % GARMENT_SLOT_COUNT);
        Rect tab = rect_cell(box, TAB_COLUMNS, TAB_HEIGHT, 4, i);
        const char *label = ui_words(ui, garment_slot_names[i]);
        if (ui_button(ui, tab, .label = label, .name = ui_format(ui, "%s slot", label), .size = 13,
                      .selected = dress->slot == slot, .disabled = empty,
                      .tip = empty  ? "Nothing here fits this body"
                             : worn ? worn->name
                                    : NULL)) {
            dress->slot = slot;
            dress->scroll = 0;
            dress_deselect(dress);
            if (worn) dress_select(dress, worn, -1, SIDE_RIGHT);
        }
        if (!worn) continue;
        Vec2 dot = {{tab.x + tab.w - 5, tab.y + 5}};
        canvas_disc(ui->canvas, dot, 5.5f, UI_INK);
        canvas_disc(ui->canvas, dot, 4, UI_GREEN);
    }
}

// With no pieces it is the tile that bares the slot.
static bool tile(Panel *panel, Rect box, const char *name, Look look, bool worn) {
    Ui *ui = &panel->app->ui;
    bool clicked = ui_hotspot(ui, box, name);
    if (rect_overlap(box, ui->clip).h == 0) return clicked;
    Color color = worn ? UI_GOLD : ui_hovered(ui, box) ? COLOR(0xffefb0, 1) : UI_WHITE;
    canvas_box(ui->canvas, rect_inset(box, 1, 1), 11, color);
    Rect picture = rect_inset(box, 4, 4), label = rect_cut_bottom(&picture, NAME_HEIGHT - 2, 0);
    float side = minf(picture.w, picture.h);
    picture = rect_centered(picture, side, side);
    canvas_gradient(ui->canvas, picture, 9, COLOR(0xdcebf2, 1), COLOR(0xa9cdea, 1));
    if (look.count)
        dress_pictures_draw(&panel->dress->pictures, panel->app, panel->unit->skeleton.def, look,
                            picture);
    else
        icon_draw(ui->canvas, ICON_CLOSE, rect_center(picture), 22, UI_FADED);
    TextStyle style = UI_BOLD(11, .align = ALIGN_CENTER);
    // One long word is made smaller, not broken.
    float width = canvas_text_width(ui->canvas, style, name);
    if (!strchr(name, ' ') && width > label.w)
        style.size = maxf(style.size * (label.w - 2) / width, LEAST_TYPE);
    float height = canvas_paragraph_height(ui->canvas, label.w, style, name);
    if (height > NAME_HEIGHT + 4) {
        canvas_text(ui->canvas, label, style, name);
        ui_tip(ui, box, name);
    } else {
        canvas_paragraph(ui->canvas, rect_centered(rect_moved(label, 0, 1), label.w, height), style,
                         name);
    }
    canvas_outline(ui->canvas, box, 11, worn ? 2 : 1, worn ? UI_INK : color_fade(UI_INK, 0.3f));
    return clicked;
}

static void wear(Panel *panel, const GarmentDef *garment) {
    Document *document = panel->document;
    if (!wardrobe_wear(document->catalog, panel->unit, garment, &document->arena)) {
        notices_say(&panel->app->notices, "It wears too much for that; take something off first");
        return;
    }
    document_changed(document, NULL);
    if (garment->slot == GARMENT_HAIR && wardrobe_covers_hair(panel->unit, panel->outfit))
        notices_say(&panel->app->notices, "Take off its hat to see all of its hair");
    dress_select(panel->dress,
                 &(Worn){.id = garment->info.id, .slot = garment->slot, .armor = WORN_LOOK}, -1,
                 SIDE_RIGHT);
}

// One choice in a slot: a garment, something that is worn, or both. Neither is nothing.
typedef struct Tile {
    const GarmentDef *garment;
    const Worn *worn;
} Tile;

typedef LIST(Tile) Tiles;

static Tiles list_choices(const Panel *panel, Arena *arena) {
    GarmentSlot slot = panel->dress->slot;
    Outfit outfit = panel->outfit;
    Garments offers = wardrobe_offers(panel->document->catalog, panel->unit, slot, arena);
    Tiles choices = {ARENA_NEW(arena, Tile, 1 + outfit.count + offers.count), 1};
    for (const Worn *worn = outfit.items; worn < outfit.items + outfit.count; worn++)
        if (worn->slot == slot &&
            !(worn->garment && wardrobe_fits(worn->garment, panel->unit->skeleton.def)))
            choices.items[choices.count++].worn = worn;
    for (int i = 0; i < offers.count; i++)
        choices.items[choices.count++] =
            (Tile){offers.items[i], wardrobe_find(outfit, offers.items[i]->info.id, WORN_LOOK)};
    return choices;
}

static void update_choice(Panel *panel, Tile choice, Rect box) {
    Dress *dress = panel->dress;
    Document *document = panel->document;
    const Worn *outer = worn_in(panel->outfit, dress->slot);
    if (!choice.garment && !choice.worn) {
        if (!tile(panel, box, "Nothing", (Look){0}, !outer) || !outer) return;
        wardrobe_take_off(document->catalog, panel->unit, outer, &document->arena);
        wardrobe_bare(document->catalog, panel->unit, dress->slot, &document->arena);
        document_changed(document, NULL);
        return;
    }
    // A picture is not made anew for every step of a drag.
    bool dragged = dress->drag.handle && choice.worn == dress_selected(dress, panel->outfit);
    Look look = choice.garment ? wardrobe_fitted(choice.garment, panel->unit->skeleton.def,
                                                 &panel->app->ui.arena)
                : dragged      ? dress->drag.worn.look
                               : choice.worn->look;
    if (!tile(panel, box, choice.worn ? choice.worn->name : choice.garment->name, look,
              choice.worn))
        return;
    if (choice.worn)
        dress_select(dress, choice.worn, -1, SIDE_RIGHT);
    else
        wear(panel, choice.garment);
}

static void update_choices(Panel *panel, Rect box) {
    Ui *ui = &panel->app->ui;
    Dress *dress = panel->dress;
    Tiles choices = list_choices(panel, &ui->arena);
    int columns = maxi((int)((box.w - 2 * UI_GAP + TILE_GAP) / (TILE_WIDTH + TILE_GAP)), 1);
    int rows = (choices.count + columns - 1) / columns;
    const Worn *selected = dress_selected(dress, panel->outfit);
    for (int i = 0; dress->reveal && selected && i < choices.count; i++) {
        float top = rect_cell((Rect){0}, columns, TILE_HEIGHT, TILE_GAP, i).y;
        if (choices.items[i].worn == selected)
            dress->scroll = clampf(dress->scroll, top + TILE_HEIGHT - box.h, top);
    }
    dress->reveal = false;
    Rect grid =
        ui_scroll_begin(ui, box, (float)rows * (TILE_HEIGHT + TILE_GAP) - TILE_GAP, &dress->scroll);
    for (int i = 0; i < choices.count; i++)
        update_choice(panel, choices.items[i], rect_cell(grid, columns, TILE_HEIGHT, TILE_GAP, i));
    ui_scroll_end(ui);
}

static Color color_of(const Panel *panel, Shade shade) {
    return color_from(shade.paint == PAINT_TEAM   ? view_palette_color(panel->app->ui.palette, 0)
                      : shade.paint == PAINT_SKIN ? panel->unit->skin
                                                  : shade.color,
                      1);
}

static bool swatch(Panel *panel, Rect box, const char *name, Shade shade, bool chosen) {
    Ui *ui = &panel->app->ui;
    if (chosen) canvas_box(ui->canvas, rect_inset(box, -2.5f, -2.5f), 10, UI_INK);
    canvas_box(ui->canvas, box, 8, color_of(panel, shade));
    bool lit = chosen || ui_hovered(ui, box);
    canvas_outline(ui->canvas, box, 8, lit ? 2 : 1, lit ? UI_WHITE : color_fade(UI_INK, 0.5f));
    if (shade.paint != PAINT_PLAIN)
        icon_draw(ui->canvas, shade.paint == PAINT_TEAM ? ICON_FLAG : ICON_HAND, rect_center(box),
                  13, shade.paint == PAINT_TEAM ? UI_WHITE : UI_INK);
    ui_tip(ui, box, name);
    return ui_hotspot(ui, box, name);
}

static void replace(Panel *panel, const Worn *worn, Look look) {
    Document *document = panel->document;
    if (!wardrobe_replace(document->catalog, panel->unit, worn, look, &document->arena)) return;
    if (worn->slot <= GARMENT_HAIR)
        wardrobe_settle_hair(document->catalog, panel->unit, &document->arena);
    document_changed(document, NULL);
}

static void update_swatches(Panel *panel, const Worn *worn, Shade now, Rect box) {
    Arena *arena = &panel->app->ui.arena;
    for (int i = 0; i < BORROWED_SWATCHES + COUNT_OF(SWATCHES); i++) {
        Shade shade = {.paint = i ? PAINT_SKIN : PAINT_TEAM};
        const char *name = i ? "Skin colour" : "Team colour";
        if (i >= BORROWED_SWATCHES) {
            Color color = COLOR(SWATCHES[i - BORROWED_SWATCHES].color, 1);
            shade = (Shade){PAINT_PLAIN, v3(color.r, color.g, color.b)};
            name = SWATCHES[i - BORROWED_SWATCHES].name;
        }
        bool chosen = shade.paint == now.paint &&
                      (shade.paint != PAINT_PLAIN || v3_distance(shade.color, now.color) < 1e-3f);
        if (swatch(panel, rect_cell(box, SWATCH_COLUMNS, SWATCH_HEIGHT, 5, i), name, shade,
                   chosen) &&
            !chosen)
            replace(panel, worn, wardrobe_dyed(worn, panel->dress->shade, shade, arena));
    }
}

static void update_card(Panel *panel, Rect box) {
    Ui *ui = &panel->app->ui;
    Dress *dress = panel->dress;
    const SkeletonDef *skeleton = panel->unit->skeleton.def;
    const Worn *worn = dress_selected(dress, panel->outfit);
    canvas_box(ui->canvas, box, 12, UI_SAND);
    if (!worn) {
        Rect room = rect_inset(box, 12, 24);
        canvas_text(ui->canvas, rect_cut_top(&room, 24, 6), UI_BOLD(16, .align = ALIGN_CENTER),
                    "Click a picture to put it on");
        canvas_paragraph(ui->canvas, room, UI_PLAIN(13, .align = ALIGN_CENTER),
                         "Or click something on the unit, to colour or move it.");
        return;
    }
    Rect room = rect_inset(box, 8, 6), head = rect_cut_top(&room, 30, 5);
    Document *document = panel->document;
    if (ui_button(ui, rect_cut_right(&head, 34, 4), .icon = ICON_BIN, .name = "Take off",
                  .tip = worn->armor == WORN_LOOK ? NULL : "Take off, with its protection")) {
        wardrobe_take_off(document->catalog, panel->unit, worn, &document->arena);
        document_changed(document, NULL);
    }
    bool known = worn->garment && wardrobe_fits(worn->garment, skeleton);
    if (known && ui_button(ui, rect_cut_right(&head, 34, UI_GAP), .icon = ICON_AGAIN,
                           .name = "Reset", .tip = "Put it back as the wardrobe has it"))
        replace(panel, worn, wardrobe_fitted(worn->garment, skeleton, &ui->arena));
    Shade shades[WORN_MOST_COLORS];
    int count = wardrobe_shades(worn, shades);
    dress->shade = clampi(dress->shade, 0, count - 1);
    for (int i = count - 1; count > 1 && i >= 0; i--)
        if (swatch(panel, rect_centered(rect_cut_right(&head, CHIP, 6), CHIP, CHIP - 4),
                   ui_format(ui, "Colour %d", i + 1), shades[i], i == dress->shade))
            dress->shade = i;
    canvas_text(ui->canvas, rect_inset(head, 4, 0), UI_BOLD(16), worn->name);
    update_swatches(panel, worn, shades[dress->shade], room);
}

void dress_panel(Dress *dress, App *app, Document *document, UnitDef *unit, Rect room) {
    if (!unit->skeleton.def) return;
    dress->open = true;
    Panel panel = {dress, app, document, unit,
                   wardrobe_outfit(document->catalog, unit, &app->ui.arena)};
    update_tabs(&panel, rect_cut_top(&room, 2 * TAB_HEIGHT + 4, UI_GAP));
    Rect card = rect_cut_bottom(&room, CARD_HEIGHT, UI_GAP);
    update_choices(&panel, room);
    update_card(&panel, card);
}
