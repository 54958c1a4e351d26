// The workshop's panel: the list of a unit's parts, and the fields behind each.
#include "app/workshop/workshop_screen.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum { NO_SLOT = PRESET_SLOT_COUNT };

static const float RAIL_WIDTH = 132, MOST_TAB_HEIGHT = 48, TAB_GAP = 2, HEAD_HEIGHT = 44;

// The card takes every field that no other tab names, so a new field is never left out.
static const struct {
    const char *name, *hint;
    Icon icon;
    int slot;
    const char *keys; // each between spaces
} TABS[TAB_COUNT] = {
    {"Body", "Pick one, then work down the list on the left.", ICON_PERSON, PRESET_BODY,
     " mass scale skeleton skin girth opacity glow eyes melts "},
    {"Clothes", "Put things on, then drag them on the unit.", ICON_SHIRT, NO_SLOT, " look "},
    {"Weapon", "Everything here fits this body.", ICON_SWORDS, PRESET_WEAPON, " weapon deflect "},
    {"Shot", "What its weapon shoots or throws.", ICON_PUSH, PRESET_SHOT, ""},
    {"Off hand", "A shield, or a second weapon.", ICON_HAND, PRESET_OFFHAND, " offhand "},
    {"Armour", "Wear several. Click again to take one off.", ICON_DIAMOND, PRESET_ARMOR, " armor "},
    {"Mount", "Something to ride.", ICON_FLAG, PRESET_MOUNT, " mount crew needs_crew "},
    {"Powers", "Take several. Click again to drop one.", ICON_BOLT, PRESET_POWER,
     " abilities tags immune "},
    {"Gait", "How it walks.", ICON_WALK, PRESET_GAIT, " gait "},
    {"Character", "How it waits, flinches and cheers.", ICON_HEART, PRESET_CHARACTER,
     " character "},
    {"Voice", "Click one to hear it.", ICON_SPEECH, PRESET_VOICE, " voice "},
    {"Skills", "Point at a name to see what it does.", ICON_SLIDERS, NO_SLOT,
     " health speed tactic traits "},
    {"Card", "What the tray says about it.", ICON_COIN, NO_SLOT, ""},
};

static WorkshopTab tab_of(const Field *field, Ui *ui) {
    const char *key = ui_format(ui, " %s ", field->name);
    int tab = 0;
    while (tab < TAB_CARD && !strstr(TABS[tab].keys, key))
        tab++;
    return (WorkshopTab)tab;
}

void workshop_turn_to(Workshop *workshop, WorkshopTab tab) {
    if (tab != TAB_CLOTHES) dress_deselect(&workshop->dress);
    if (tab == TAB_CLOTHES) rehearsal_set_routine(&workshop->turntable.rehearsal, ROUTINE_STAND);
    workshop->tab = tab;
    workshop->all_fields = false;
    workshop->scroll = 0;
    workshop->reveal = true;
}

void workshop_rename(Workshop *workshop) {
    workshop_turn_to(workshop, TAB_CARD);
    form_type(&workshop->form, "name", workshop->draft->values.name);
}

static const char *counted(Ui *ui, int count, const char *noun) {
    return count ? ui_format(ui, "%d %s%s", count, noun, count == 1 ? "" : "s") : "None";
}

static const char *name_or(Ui *ui, const Schema *kind, const void *def, const char *lacking) {
    if (!def) return lacking;
    const char *name = picker_name(ui, kind, def);
    return words_same(name, kind->name) ? "Its own" : name;
}

// What the unit has there now.
static const char *state_of(WorkshopTab tab, const WorkshopDraft *draft, Ui *ui) {
    const UnitDef *unit = draft->built;
    const WeaponDef *weapon = unit->weapon.def;
    switch (tab) {
    case TAB_BODY:
        return ui_format(ui, "%s, %.1f m",
                         picker_name(ui, &skeleton_schema, &unit->skeleton.def->info),
                         (double)(unit->skeleton.def->height * unit->scale));
    case TAB_CLOTHES:
        return unit->look.count ? "Dressed" : "None";
    case TAB_WEAPON:
        return name_or(ui, &weapon_schema, weapon, "Nothing");
    case TAB_SHOT:
        return weapon && weapon->shot ? presets_name(draft->presets, PRESET_SHOT, weapon, "Its own")
                                      : "None";
    case TAB_OFFHAND:
        return name_or(ui, &weapon_schema, unit->offhand.def, "Nothing");
    case TAB_ARMOR:
        return unit->armor.count == 1 ? name_or(ui, &armor_schema, unit->armor.items[0].def, "")
                                      : counted(ui, unit->armor.count, "piece");
    case TAB_MOUNT:
        return name_or(ui, &unit_schema, unit->mount.def, "None");
    case TAB_POWERS:
        return unit->abilities.count == 1
                   ? presets_name(draft->presets, PRESET_POWER, unit->abilities.items,
                                  unit_words_ability_name(unit->abilities.items))
                   : counted(ui, unit->abilities.count, "power");
    case TAB_GAIT:
        return name_or(ui, &gait_schema, unit->gait.def, "");
    case TAB_CHARACTER:
        return name_or(ui, &character_schema, unit->character.def, "");
    case TAB_VOICE:
        return presets_name(draft->presets, PRESET_VOICE, &unit->voice, "Its own");
    case TAB_SKILLS:
        return ui_format(ui, "%.0f health", (double)unit->health);
    default:
        return "Name and cost";
    }
}

static void rail(Workshop *workshop, Ui *ui, Rect room) {
    float height = minf((room.h + TAB_GAP) / TAB_COUNT - TAB_GAP, MOST_TAB_HEIGHT);
    canvas_box(ui->canvas, rect_inset(room, -4, -4), 12, UI_SAND);
    for (WorkshopTab tab = 0; tab < TAB_COUNT; tab++) {
        Rect box = rect_cut_top(&room, height, TAB_GAP);
        if (ui_hotspot(ui, box, TABS[tab].name)) workshop_turn_to(workshop, tab);
        if (tab == workshop->tab)
            ui_slab(ui, box, 10, UI_GOLD);
        else if (ui_hovered(ui, box))
            canvas_box(ui->canvas, box, 10, UI_PAPER);
        icon_draw(ui->canvas, TABS[tab].icon, rect_center(rect_cut_left(&box, 34, 0)), 16, UI_INK);
        box = rect_centered(rect_inset(box, 2, 0), box.w - 4, 29);
        canvas_text(ui->canvas, rect_cut_top(&box, 16, 0), UI_BOLD(13), TABS[tab].name);
        TextStyle note = UI_NOTE(11);
        if (tab == workshop->tab) note.color = UI_INK;
        canvas_text(ui->canvas, box, note, state_of(tab, workshop->draft, ui));
    }
}

// A drag or a typed word is one step of undo.
void workshop_field(Workshop *workshop, const char *key) {
    WorkshopDraft *draft = workshop->draft;
    if (form_field(&workshop->form, schema_field(&unit_schema, key), &draft->values, draft->built))
        document_changed(&draft->document, workshop->form.changed);
}

static void shot_fields(Workshop *workshop) {
    WorkshopDraft *draft = workshop->draft;
    if (!draft->values.weapon.def || !draft->values.weapon.def->shot) return;
    WeaponDef weapon = *draft->values.weapon.def;
    if (!form_field(&workshop->form, schema_field(&weapon_schema, "shot"), &weapon, NULL)) return;
    WeaponDef *altered = ARENA_NEW(&draft->document.arena, WeaponDef, 1);
    *altered = weapon;
    draft->values.weapon.def = altered;
    document_changed(&draft->document, workshop->form.changed);
}

static void fields(Workshop *workshop, App *app, Rect room) {
    Ui *ui = &app->ui;
    Form *form = &workshop->form;
    form->room = ui_scroll_begin(ui, room, workshop->height, &workshop->scroll);
    float top = form->room.y;
    bool card = workshop->tab == TAB_CARD && !workshop->all_fields;
    if (card) workshop_card(workshop, app);
    if (workshop->tab == TAB_SHOT) shot_fields(workshop);
    for (int i = 0; !card && i < unit_schema.field_count; i++)
        if (tab_of(&unit_schema.fields[i], ui) == workshop->tab)
            workshop_field(workshop, unit_schema.fields[i].name);
    workshop->height = form->room.y - top;
    ui_scroll_end(ui);
}

static bool fits(void *workshop, const char *path, const void *def) {
    return workshop_draft_fits(((Workshop *)workshop)->draft, path, def);
}

static void ready_form(Workshop *workshop, App *app) {
    Form *form = &workshop->form;
    WorkshopDraft *draft = workshop->draft;
    form->app = app;
    form->catalog = draft->document.catalog;
    form->locks = workshop->locks;
    form->skeleton = draft->values.skeleton.def;
    form->fits = fits;
    form->context = workshop;
    form->arena = &draft->document.arena;
}

// A tab that is about one linked thing opens on that thing's own fields.
static void unfold(Workshop *workshop) {
    static const char *const links[TAB_COUNT] = {[TAB_WEAPON] = "weapon",
                                                 [TAB_SHOT] = "shot",
                                                 [TAB_OFFHAND] = "offhand",
                                                 [TAB_GAIT] = "gait",
                                                 [TAB_CHARACTER] = "character"};
    snprintf(workshop->form.unfolded, sizeof workshop->form.unfolded, "%s",
             links[workshop->tab] ? links[workshop->tab] : "");
}

static void heading(Workshop *workshop, Ui *ui, Rect head) {
    bool all = workshop->all_fields;
    Rect corner = workshop->tab == TAB_SKILLS ? (Rect){0} : rect_cut_right(&head, 108, 4);
    corner.h = 32;
    if (corner.w > 0 &&
        ui_button(ui, corner, .label = "All fields", .icon = ICON_SLIDERS, .size = 12,
                  .selected = all,
                  .tip = all ? "Back to the pictures" : "Set every number yourself")) {
        workshop->all_fields = !all;
        workshop->scroll = 0;
        workshop->reveal = true;
        unfold(workshop);
    }
    canvas_text(ui->canvas, rect_cut_top(&head, 26, 0), UI_BOLD(20), TABS[workshop->tab].name);
    canvas_text(ui->canvas, head, UI_NOTE(12),
                all ? "Point at a name to see what it does." : TABS[workshop->tab].hint);
}

void workshop_panel(Workshop *workshop, App *app, Rect box) {
    Ui *ui = &app->ui;
    WorkshopDraft *draft = workshop->draft;
    Rect room = ui_panel(ui, box);
    ready_form(workshop, app);
    rail(workshop, ui, rect_cut_left(&room, RAIL_WIDTH, UI_MARGIN + 2));
    heading(workshop, ui, rect_cut_top(&room, HEAD_HEIGHT, UI_GAP));
    if (!workshop->all_fields && workshop->tab == TAB_CLOTHES)
        dress_panel(&workshop->dress, app, &draft->document, &draft->values, room);
    else if (!workshop->all_fields && TABS[workshop->tab].slot != NO_SLOT)
        workshop_gallery(workshop, app, (PresetSlot)TABS[workshop->tab].slot, room);
    else
        fields(workshop, app, room);
}
