// Tabs over a tray of scenery, with a picture on each card.
#include "app/mapmaker/screen.h"
#include "render/canvas_glyphs.h"

#include <glad/gl.h>

enum { PICTURES_A_FRAME = 3 };

static const Vec2 CARD = {{86, 102}};
static const float TAB_HEIGHT = 32, TAB_WIDTH = 112, CARD_GAP = 5, ARROW_WIDTH = 28;
static const float PICTURE_POINTS = 96, PICTURE_YAW = DEGREES(148), PICTURE_PITCH = DEGREES(-20);

static const char *const PLAIN_ABOUT[THING_AREA] = {
    [THING_BOX] = "A plain block of any size and colour.",
    [THING_WALL] = "Plain masonry of any size and colour.",
    [THING_POST] = "Stands fast, and stops a swing.",
    [THING_PLATFORM] = "A floor. Drag it across a gap for a bridge.",
    [THING_RAMP] = "Drag it from its foot to its top.",
    [THING_CRATE] = "Topples and tumbles. Click the top of one to stack another.",
    [THING_BALL] = "Rolls down any slope."};

// The tabs end with the category that is the default.
static Category category_of_tab(int tab) {
    return (Category)((tab + 1) % CATEGORY_COUNT);
}

void maker_empty_tray(SceneryTray *tray) {
    for (int i = 0; i < tray->cards.count; i++)
        glDeleteTextures(1, &tray->cards.items[i].texture);
    array_free(&tray->cards);
    *tray = (SceneryTray){0};
}

static void stock_tab(SceneryTray *tray, const Catalog *catalog, Category category) {
    for (ThingKind kind = 0; category == CATEGORY_OTHER && kind < THING_AREA; kind++)
        array_push(&tray->cards, (SceneryCard){item_of_thing(thing_default(kind)), category, 0});
    for (int i = 0; i < catalog_count(catalog, &thing_model_schema); i++) {
        const ThingDef *model = catalog_at(catalog, &thing_model_schema, i);
        if (model->category == category)
            array_push(&tray->cards,
                       (SceneryCard){item_of_thing(thing_of_model(model)), category, 0});
    }
    for (int i = 0; i < catalog_count(catalog, &decor_schema); i++) {
        const DecorDef *model = catalog_at(catalog, &decor_schema, i);
        if (model->category == category)
            array_push(&tray->cards, (SceneryCard){item_of_decor(model), category, 0});
    }
}

void maker_stock_tray(SceneryTray *tray, const Catalog *catalog) {
    maker_empty_tray(tray);
    for (int tab = 0; tab < CATEGORY_COUNT; tab++)
        stock_tab(tray, catalog, category_of_tab(tab));
}

static void add_corners(Vec3 corners[8], Bounds3 bounds) {
    for (int i = 0; i < 8; i++)
        corners[i] = v3((i & 1 ? bounds.high : bounds.low).x, (i & 2 ? bounds.high : bounds.low).y,
                        (i & 4 ? bounds.high : bounds.low).z);
}

static unsigned photograph(const Item *item, Renderer *renderer, int pixels) {
    static const float level[4];
    const MapDef map = {.terrain = {{{-1, -1}}, 2, 2, 2, level}, .water = NAN};
    Props props = {0};
    props_lay_out_array(&props, &map, item, 1);
    Bounds3 bounds = props_no_bounds();
    props_bound(&props, 0, &bounds);
    if (!v3_finite(bounds.low)) bounds = (Bounds3){V3_ZERO, V3_UP};
    Vec3 corners[8];
    add_corners(corners, bounds);
    // A ramp is known from its foot.
    bool ramp = !item->is_decor && item->row.thing.kind == THING_RAMP;
    float yaw = ramp ? PI - PICTURE_YAW : PICTURE_YAW;
    DrawList list = {0};
    draw_list_begin(&list, camera_fit(corners, 8, 0.02f, yaw, PICTURE_PITCH, 1), pixels, pixels,
                    QUALITY_MEDIUM);
    props_draw(&props, &list, 0, TINT_NONE);
    unsigned texture;
    glGenTextures(1, &texture);
    renderer_draw_texture(renderer, &list, texture);
    draw_list_free(&list);
    props_free(&props);
    return texture;
}

static const char *about(const Item *item) {
    if (item->is_decor) return item->planting.model.def->about;
    const ThingDef *model = item->row.thing.model.def;
    return model ? model->about : PLAIN_ABOUT[item->row.thing.kind];
}

static void card(MapMaker *maker, App *app, int index, Rect box, int *pictures_left) {
    Ui *ui = &app->ui;
    SceneryTray *tray = &maker->tray;
    SceneryCard *one = &tray->cards.items[index];
    const char *name = ui_words(ui, item_title(&one->item));
    for (char *dash = (char *)name; *dash; dash++)
        if (*dash == '-') *dash = ' ';
    bool chosen = index == tray->chosen, hovered = ui_hovered(ui, box);
    ui_tip(ui, box, about(&one->item));
    if (ui_hotspot(ui, box, name)) {
        tray->chosen = index;
        maker->turn = 0;
        maker->scale = 1;
    }
    if (chosen || hovered) box.y -= 3;
    ui_slab(ui, box, 12,
            chosen    ? UI_GOLD
            : hovered ? color_mix(UI_WHITE, UI_GOLD, 0.3f)
                      : UI_WHITE);
    Rect picture = rect_inset(box, 5, 5),
         foot = rect_inset(rect_cut_bottom(&picture, 15, 1), -3, 0);
    TextStyle style = UI_BOLD(12, .align = ALIGN_CENTER);
    while (style.size > 9 && canvas_text_width(ui->canvas, style, name) > foot.w - 4)
        style.size -= 0.5f;
    canvas_text(ui->canvas, foot, style, name);
    canvas_gradient(ui->canvas, picture, 8, COLOR(0xcfe6f7, 1), COLOR(0xb5d98f, 1));
    if (!one->texture && app->elapsed > 0 && (*pictures_left)-- > 0)
        one->texture = photograph(&one->item, app->renderer, tray->pixels);
    if (one->texture) canvas_image(ui->canvas, picture, 8, one->texture, UI_WHITE);
}

static void tabs(SceneryTray *tray, Ui *ui, Rect row) {
    row = rect_centered(row, minf(row.w, CATEGORY_COUNT * TAB_WIDTH), row.h);
    for (int tab = 0; tab < CATEGORY_COUNT; tab++) {
        const char *name = ui_words(ui, category_names[category_of_tab(tab)]);
        if (!ui_button(ui, rect_cell(row, CATEGORY_COUNT, row.h, 4, tab), .label = name, .size = 13,
                       .name = ui_format(ui, "%s tab", name), .selected = tab == tray->tab))
            continue;
        tray->tab = tab;
        tray->first = 0;
    }
}

static void arrows(SceneryTray *tray, Ui *ui, Rect *room, int shown, int count) {
    if (ui_hovered(ui, *room)) tray->wheel_owed += ui->input->wheel;
    tray->first -= (int)tray->wheel_owed;
    tray->wheel_owed -= truncf(tray->wheel_owed);
    if (ui_button(ui, rect_cut_left(room, ARROW_WIDTH, CARD_GAP), .icon = ICON_LEFT,
                  .name = "Earlier cards", .disabled = tray->first <= 0))
        tray->first -= shown;
    if (ui_button(ui, rect_cut_right(room, ARROW_WIDTH, CARD_GAP), .icon = ICON_RIGHT,
                  .name = "More cards", .disabled = tray->first >= count - shown))
        tray->first += shown;
}

static void follow_scale(SceneryTray *tray, const Ui *ui) {
    int pixels = (int)(PICTURE_POINTS * ceilf(canvas_scale(ui->canvas)));
    for (int i = 0; pixels != tray->pixels && i < tray->cards.count; i++) {
        glDeleteTextures(1, &tray->cards.items[i].texture);
        tray->cards.items[i].texture = 0;
    }
    tray->pixels = pixels;
}

void maker_tray(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    SceneryTray *tray = &maker->tray;
    Rect area = rect_cut_bottom(room, MAKER_TRAY_HEIGHT, UI_GAP);
    follow_scale(tray, ui);
    tabs(tray, ui, rect_cut_top(&area, TAB_HEIGHT, 2));
    int start = 0, count = 0;
    for (int i = tray->cards.count - 1; i >= 0; i--) {
        if (tray->cards.items[i].category != category_of_tab(tray->tab)) continue;
        start = i;
        count++;
    }
    float pitch = CARD.x + CARD_GAP, ends = 2 * (ARROW_WIDTH + CARD_GAP), frame = 24 - CARD_GAP;
    bool paged = (float)count * pitch + frame > area.w;
    int shown = paged ? (int)((area.w - frame - ends) / pitch) : count;
    float width = (float)maxi(shown, 1) * pitch + frame + (paged ? ends : 0);
    Rect row = rect_inset(ui_panel(ui, rect_centered(area, width, area.h)), 0, -1);
    if (paged) arrows(tray, ui, &row, shown, count);
    tray->first = clampi(tray->first, 0, count - shown);
    for (int i = 0, pictures_left = PICTURES_A_FRAME; i < shown; i++)
        card(maker, app, start + tray->first + i,
             (Rect){row.x + (float)i * pitch, row.y, CARD.x, CARD.y}, &pictures_left);
}
