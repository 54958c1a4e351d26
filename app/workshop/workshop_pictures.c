#include "app/workshop/workshop_pictures.h"

#include <string.h>

// A body of this height fills its picture, and a smaller one less of it.
static const float TALLEST_M = 3.5f, SIZE_POWER = 0.3f;

// The unit in its skin, with nothing to hide what is put on it.
static UnitDef stripped(const UnitDef *unit, bool keep_arms) {
    UnitDef bare = *unit;
    bare.look.count = bare.armor.count = bare.abilities.count = bare.crew.count = 0;
    bare.mount.def = NULL;
    bare.needs_crew = false;
    bare.deflect = NULL;
    if (!keep_arms) bare.weapon.def = bare.offhand.def = NULL;
    return bare;
}

// A prize is not shown before it is won.
static const UnitDef *first_with(const Catalog *catalog, const Locks *locks,
                                 const DefInfo *character) {
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (!strcmp(unit->character.def->info.id, character->id) &&
            !locks_find(locks, &unit_schema, &unit->info))
            return unit;
    }
    return NULL;
}

// The first skeleton that can bear the weapon does.
static const UnitDef *bearer_of(const WorkshopDraft *draft, const WeaponDef *weapon, Arena *arena) {
    const Catalog *catalog = draft->document.catalog;
    UnitDef bare;
    library_defaults(catalog_library(catalog), &unit_schema, &bare, arena);
    bare.weapon.def = weapon;
    const UnitDef *built = presets_build(draft->presets, &bare, arena);
    for (int i = 0; !built && i < catalog_count(catalog, &skeleton_schema); i++) {
        bare.skeleton.def = catalog_at(catalog, &skeleton_schema, i);
        built = presets_build(draft->presets, &bare, arena);
    }
    return built;
}

static const UnitDef *model_of(const WorkshopDraft *draft, const Locks *locks,
                               const UnitPreset *preset, Arena *arena) {
    switch (preset->slot) {
    case PRESET_WEAPON:
    case PRESET_OFFHAND:
    case PRESET_SHOT:
        return bearer_of(draft, preset->def, arena);
    case PRESET_ARMOR: {
        bool on_shield = armor_parts(preset->def, draft->values.skeleton.def) >> ARMOR_SHIELD;
        UnitDef bare = stripped(&draft->values, on_shield);
        presets_apply(draft->presets, preset, &bare, arena);
        return presets_build(draft->presets, &bare, arena);
    }
    case PRESET_CHARACTER:
        return first_with(draft->document.catalog, locks, preset->def);
    default:
        return preset->def;
    }
}

static int kind_of(PresetPictures *pictures, const WorkshopDraft *draft, const Locks *locks,
                   const UnitPreset *preset) {
    const char *skeleton = preset->slot == PRESET_ARMOR ? draft->values.skeleton.def->info.id : "";
    for (int i = 0; i < pictures->models.count; i++)
        if (pictures->models.items[i].preset == preset &&
            !strcmp(pictures->models.items[i].skeleton, skeleton))
            return pictures->models.items[i].kind;
    if (!pictures->assets) pictures->assets = assets_create(NULL);
    const UnitDef *model = model_of(draft, locks, preset, &pictures->arena);
    int kind = model ? assets_add_kind(pictures->assets, model) : -1;
    array_push(&pictures->models, (Model){preset, skeleton, kind});
    return kind;
}

static void draw_sign(Ui *ui, Icon icon, Rect box) {
    canvas_box(ui->canvas, box, 9, color_mix(UI_SAND, UI_WHITE, 0.3f));
    icon_draw(ui->canvas, icon, rect_center(box), 0.42f * minf(box.w, box.h), UI_FADED);
}

// Gear that is only a hand or a mouth has nothing of its own to show.
static bool is_unseen(const UnitPreset *preset) {
    const WeaponDef *weapon = preset->def;
    return !weapon->shot && !weapon->look.count;
}

static float height_of(const UnitDef *unit) {
    return unit->skeleton.def->height * unit->scale;
}

static float share_of(const UnitPreset *preset) {
    if (preset->slot == PRESET_ARMOR) return 1;
    float size = maxf(height_of(preset->def), 2 * unit_def_radius(preset->def));
    return minf(powf(size / TALLEST_M, SIZE_POWER), 1);
}

// What tells it from others that look the same, or NULL.
static const char *tag_of(Ui *ui, const UnitPreset *preset) {
    if (preset->slot == PRESET_BODY) return ui_format(ui, "%.1f m", (double)height_of(preset->def));
    if (preset->slot != PRESET_SHOT) return NULL;
    const ShotDef *shot = ((const WeaponDef *)preset->def)->shot;
    return shot->count > 1    ? ui_format(ui, "×%d", shot->count)
           : shot->blast      ? "Blast"
           : shot->homing > 0 ? "Homing"
                              : NULL;
}

static void draw_tag(Ui *ui, const char *text, Rect box) {
    TextStyle style = {.size = 10, .color = UI_PAPER, .align = ALIGN_CENTER, .bold = true};
    Rect tag = {box.x + 2, box.y + 2, canvas_text_width(ui->canvas, style, text) + 10, 15};
    canvas_box(ui->canvas, tag, 7, color_fade(UI_INK, 0.7f));
    canvas_text(ui->canvas, tag, style, text);
}

static bool covers_the_head_or_chest(const ArmorDef *armor, const SkeletonDef *skeleton) {
    return armor_parts(armor, skeleton) & (1u << skeleton->head | 1u << skeleton->torso);
}

void preset_pictures_draw(PresetPictures *pictures, App *app, const WorkshopDraft *draft,
                          const Locks *locks, const UnitPreset *preset, Rect box) {
    Ui *ui = &app->ui;
    PresetSlot slot = preset->slot;
    bool drawn = slot == PRESET_GAIT || slot == PRESET_VOICE;
    int kind = preset->def && !drawn ? kind_of(pictures, draft, locks, preset) : -1;
    const Assets *assets = pictures->assets;
    bool held = slot == PRESET_WEAPON || slot == PRESET_OFFHAND;
    if (slot == PRESET_GAIT)
        preset_draw_gait(ui, preset->def, box);
    else if (slot == PRESET_VOICE)
        preset_draw_voice(ui, preset->def, box);
    else if (!preset->def)
        draw_sign(ui, slot == PRESET_MOUNT ? ICON_WALK : ICON_CLOSE, box);
    else if (kind < 0 || (held && is_unseen(preset)))
        draw_sign(ui, held ? ICON_HAND : ICON_PERSON, box);
    else if (held)
        portraits_draw_weapon(&pictures->weapons, ui, app->renderer, assets, kind, box);
    else if (slot == PRESET_SHOT)
        portraits_draw_shot(&pictures->shots, ui, app->renderer, assets, kind, box);
    else if (slot == PRESET_CHARACTER || slot == PRESET_POWER ||
             (slot == PRESET_ARMOR &&
              covers_the_head_or_chest(preset->def, draft->values.skeleton.def)))
        portraits_draw(&pictures->faces, ui, app->renderer, assets, kind, 0, box);
    else
        portraits_draw_whole(&pictures->figures, ui, app->renderer, assets, kind, share_of(preset),
                             box);
    const char *tag = tag_of(ui, preset);
    if (tag) draw_tag(ui, tag, box);
}

void preset_pictures_free(PresetPictures *pictures) {
    portraits_clear(&pictures->faces);
    portraits_clear(&pictures->figures);
    portraits_clear(&pictures->weapons);
    portraits_clear(&pictures->shots);
    assets_destroy(pictures->assets);
    array_free(&pictures->models);
    arena_free(&pictures->arena);
    pictures->assets = NULL;
}
