#include "app/ui/showcase.h"

static const UnitDef *bearer_of(const Prize *prize, const Catalog *catalog, Arena *arena) {
    if (prize->kind == &unit_schema) return (const UnitDef *)prize->def;
    const char *text = prize->kind == &weapon_schema
                           ? arena_printf(arena, "{weapon: \"%s\"}", prize->def->id)
                           : arena_printf(arena, "{armor: [\"%s\"]}", prize->def->id);
    Errors misfits = {0}; // gear for another skeleton gets an icon in place of a picture
    const UnitDef *dummy =
        library_parse(catalog_library(catalog), &unit_schema, "dummy", text, arena, &misfits);
    errors_free(&misfits);
    return dummy;
}

static int kind_of(Showcase *showcase, const Catalog *catalog, const Prize *prize) {
    for (int i = 0; i < showcase->exhibits.count; i++)
        if (showcase->exhibits.items[i].def == prize->def) return showcase->exhibits.items[i].kind;
    if (!showcase->assets) showcase->assets = assets_create(NULL);
    const UnitDef *bearer = bearer_of(prize, catalog, &showcase->arena);
    int kind = bearer ? assets_add_kind(showcase->assets, bearer) : -1;
    array_push(&showcase->exhibits, (Exhibit){prize->def, kind});
    return kind;
}

void showcase_draw(Showcase *showcase, Ui *ui, Renderer *renderer, const Catalog *catalog,
                   const Prize *prize, Rect box) {
    int kind = kind_of(showcase, catalog, prize);
    if (kind < 0)
        icon_draw(ui->canvas, ICON_SWORDS, rect_center(box), box.h / 2, UI_INK);
    else if (prize->kind == &weapon_schema)
        portraits_draw_weapon(&showcase->weapons, ui, renderer, showcase->assets, kind, box);
    else
        portraits_draw(&showcase->units, ui, renderer, showcase->assets, kind, CAMPAIGN_PLAYER,
                       box);
}

void showcase_free(Showcase *showcase) {
    portraits_clear(&showcase->units);
    portraits_clear(&showcase->weapons);
    if (showcase->assets) assets_destroy(showcase->assets);
    array_free(&showcase->exhibits);
    arena_free(&showcase->arena);
    showcase->assets = NULL;
}
