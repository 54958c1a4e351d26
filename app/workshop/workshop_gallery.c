// The cards from which a unit's parts are picked.
#include "app/workshop/workshop_screen.h"

#include <string.h>

enum { COLUMNS = 4 };

static const float CARD_HEIGHT = 106, CARD_GAP = 6, NAME_HEIGHT = 20, CAPTION_HEIGHT = 58;
static const float LIP = 3; // by which a button sinks
static const float ROW_PICTURE = 54, ROW_PADDING = 6, ROW_GAP = 4, BODY_FIELDS_HEIGHT = 111;

static Offers offers_of(Workshop *workshop, PresetSlot slot) {
    Gallery *gallery = &workshop->gallery;
    const WorkshopDraft *draft = workshop->draft;
    if (gallery->slot != slot || gallery->revision != draft->document.revision) {
        arena_free(&gallery->arena);
        gallery->slot = slot;
        gallery->revision = draft->document.revision;
        gallery->offers =
            presets_offer(draft->presets, slot, &draft->values, workshop->locks, &gallery->arena);
    }
    return gallery->offers;
}

// What is told apart by its sentence more than by its picture has a row, with room for both.
static bool has_rows(PresetSlot slot) {
    return slot >= PRESET_GAIT || slot == PRESET_ARMOR;
}

static const char *sentence_of(Ui *ui, const PresetOffer *offer) {
    return offer->lock ? lock_advice(offer->lock, &ui->arena) : offer->preset->about;
}

static void draw_picture(Workshop *workshop, App *app, const PresetOffer *offer, Rect box) {
    Ui *ui = &app->ui;
    const WorkshopDraft *draft = workshop->draft;
    preset_pictures_draw(&workshop->gallery.pictures, app, draft, workshop->locks, offer->preset,
                         box);
    if (offer->lock) canvas_box(ui->canvas, box, 9, color_fade(UI_FADED, 0.75f));
    if (!offer->lock && !offer->worn) return;
    Vec2 badge = {{box.x + box.w - 12, box.y + 12}};
    canvas_disc(ui->canvas, badge, 11, UI_INK);
    icon_draw(ui->canvas, offer->lock ? ICON_LOCK : ICON_CHECK, badge, 11,
              offer->lock ? UI_GOLD : UI_GREEN);
}

// Draws a card with nothing on it, and returns whether it was clicked. `box` becomes its face.
static bool blank_card(Ui *ui, Rect *box, const PresetOffer *offer) {
    bool clicked =
        ui_button(ui, *box, .label = "", .name = ui_format(ui, "pick %s", offer->preset->id),
                  .tip = offer->lock ? sentence_of(ui, offer) : "", .selected = offer->worn,
                  .disabled = offer->lock != NULL);
    *box = rect_inset(*box, ROW_PADDING, ROW_PADDING);
    box->h -= LIP;
    if (offer->worn) box->y += LIP;
    return clicked;
}

static bool is_in_sight(const Ui *ui, Rect box) {
    return rect_overlap(box, ui->clip).h > 0;
}

// A long name shrinks a little before it is cut short.
static TextStyle fitting(Ui *ui, const char *name, float width) {
    TextStyle style = UI_BOLD(12, .align = ALIGN_CENTER);
    style.size *= clampf(width / canvas_text_width(ui->canvas, style, name) - 0.04f, 0.72f, 1);
    return style;
}

static bool square_card(Workshop *workshop, App *app, const PresetOffer *offer, Rect box) {
    Ui *ui = &app->ui;
    bool clicked = blank_card(ui, &box, offer);
    if (!is_in_sight(ui, box)) return clicked;
    Rect label = rect_inset(rect_cut_bottom(&box, NAME_HEIGHT, 0), -3, 0);
    canvas_text(ui->canvas, rect_moved(label, 0, 2), fitting(ui, offer->preset->name, label.w),
                offer->preset->name);
    draw_picture(workshop, app, offer, box);
    return clicked;
}

static float words_height(Ui *ui, const PresetOffer *offer, float width) {
    return NAME_HEIGHT +
           canvas_paragraph_height(ui->canvas, width, UI_PLAIN(12), sentence_of(ui, offer));
}

static float row_height(Ui *ui, const PresetOffer *offer, float width) {
    float words = words_height(ui, offer, width - 2 * ROW_PADDING - ROW_PICTURE - UI_GAP);
    return maxf(words, ROW_PICTURE) + 2 * ROW_PADDING + LIP;
}

static bool row_card(Workshop *workshop, App *app, const PresetOffer *offer, Rect box) {
    Ui *ui = &app->ui;
    bool clicked = blank_card(ui, &box, offer);
    if (!is_in_sight(ui, box)) return clicked;
    draw_picture(workshop, app, offer,
                 rect_centered(rect_cut_left(&box, ROW_PICTURE, UI_GAP), ROW_PICTURE, ROW_PICTURE));
    box = rect_centered(box, box.w, words_height(ui, offer, box.w));
    canvas_text(ui->canvas, rect_cut_top(&box, NAME_HEIGHT, 0), UI_BOLD(14), offer->preset->name);
    canvas_paragraph(ui->canvas, box, UI_PLAIN(12), sentence_of(ui, offer));
    return clicked;
}

static void caption(Ui *ui, Rect box, const PresetOffer *offer) {
    canvas_box(ui->canvas, box, 10, UI_SAND);
    box = rect_inset(box, 10, 4);
    if (!offer) {
        canvas_text(ui->canvas, box, UI_NOTE(13), "Point at a picture to read about it.");
        return;
    }
    Rect before = canvas_clip(ui->canvas, box);
    canvas_text(ui->canvas, rect_cut_top(&box, 19, 0), UI_BOLD(14), offer->preset->name);
    canvas_paragraph(ui->canvas, box, UI_PLAIN(12), sentence_of(ui, offer));
    canvas_clip(ui->canvas, before);
}

// Its abilities may be no preset's, so each is listed, with a bin.
static void own_powers(Workshop *workshop, Ui *ui, Rect box) {
    WorkshopDraft *draft = workshop->draft;
    AbilityList *list = &draft->values.abilities;
    int dropped = -1;
    for (int i = 0; i < list->count; i++) {
        const AbilityDef *ability = &list->items[i];
        bool sound = !draft->problem && draft->checked_revision == draft->document.revision;
        if (ui_button(ui, rect_cell(box, COLUMNS, 30, 4, i), .size = 12, .icon = ICON_CLOSE,
                      .label = sound ? presets_name(draft->presets, PRESET_POWER, ability,
                                                    unit_words_ability_name(ability))
                                     : "Power",
                      .color = UI_GOLD, .name = ui_format(ui, "drop power %d", i),
                      .tip = sound ? unit_words_ability(ability, &ui->arena) : ""))
            dropped = i;
    }
    if (!list->count) canvas_text(ui->canvas, box, UI_NOTE(13), "It has no powers yet.");
    if (dropped < 0) return;
    presets_drop_ability(&draft->values, dropped, &draft->document.arena);
    document_changed(&draft->document, NULL);
}

// Why there is nothing to choose, or NULL.
static const char *excuse_for(const Workshop *workshop, PresetSlot slot, Offers offers) {
    const UnitDef *unit = &workshop->draft->values;
    for (int i = 0; i < offers.count; i++)
        if (!offers.items[i].worn || slot == PRESET_ARMOR) return NULL;
    if (workshop->draft->problem) return "Nothing fits until the problem in red is mended.";
    if (slot == PRESET_SHOT)
        return "It has nothing to shoot with. Give it a bow, a gun or something to throw, under "
               "Weapon.";
    if (slot == PRESET_POWER && unit->abilities.count) return "It has no room for another power.";
    if (slot == PRESET_OFFHAND && unit->weapon.def && unit->weapon.def->strung)
        return "Its other hand is busy drawing the bow.";
    return "Nothing of this kind fits its body.";
}

// It is given the one cry that every unit makes.
static void cry_out(const Turntable *turntable, App *app) {
    const Rehearsal *rehearsal = &turntable->rehearsal;
    Event cry = {.type = EVENT_DEATH, .other = NO_OWNER, .point = turntable->anchor};
    Snapshot heard = rehearsal->now;
    heard.events = (Events){&cry, 1, 1};
    sound_listen(app->sound, &turntable->camera);
    sound_play_snapshot(app->sound, rehearsal->assets, &heard, 1);
}

// The unit does whatever shows what it has just been given.
static void show_off(Workshop *workshop, App *app, const UnitPreset *preset) {
    Rehearsal *rehearsal = &workshop->turntable.rehearsal;
    PresetSlot slot = preset->slot;
    if (slot == PRESET_SHOT || slot == PRESET_POWER || (slot == PRESET_WEAPON && preset->def))
        rehearsal_set_routine(rehearsal, ROUTINE_ATTACK);
    if (slot == PRESET_GAIT) rehearsal_set_routine(rehearsal, ROUTINE_WALK);
    if (slot == PRESET_CHARACTER) rehearsal_set_routine(rehearsal, ROUTINE_STAND);
    if (slot == PRESET_VOICE) cry_out(&workshop->turntable, app);
}

// Another body or weapon may take other things with it, on tabs that are out of sight.
static void tell_losses(App *app, PresetSlot slot, const UnitDef *was, const UnitDef *now) {
    if (slot != PRESET_BODY && slot != PRESET_WEAPON && slot != PRESET_OFFHAND) return;
    const struct {
        bool lost;
        const char *name;
    } things[] = {
        {slot == PRESET_BODY && was->weapon.def && was->weapon.def != now->weapon.def, "weapon"},
        {slot == PRESET_BODY && was->offhand.def && was->offhand.def != now->offhand.def,
         "off hand"},
        {was->armor.count > now->armor.count, "armour"},
        {was->mount.def && !now->mount.def, "mount"},
        {was->crew.count && !now->crew.count, "crew"},
        {was->abilities.count > now->abilities.count, "powers"}};
    const char *list = NULL;
    for (int i = 0; i < COUNT_OF(things); i++)
        if (things[i].lost)
            list = list ? ui_format(&app->ui, "%s, %s", list, things[i].name) : things[i].name;
    if (list)
        notices_say(&app->notices, "No longer fits: %s. %s goes back", list,
                    app_key_label(app, ACTION_UNDO));
}

static void cards(Workshop *workshop, App *app, PresetSlot slot, Rect room) {
    Ui *ui = &app->ui;
    Offers offers = offers_of(workshop, slot);
    const char *excuse = excuse_for(workshop, slot, offers);
    Rect foot =
        has_rows(slot) || excuse ? (Rect){0} : rect_cut_bottom(&room, CAPTION_HEIGHT, UI_GAP);
    Rect rest = ui_scroll_begin(ui, room, workshop->height, &workshop->scroll), all = rest;
    const PresetOffer *taken = NULL, *told = NULL, *worn = NULL;
    if (excuse) rect_cut_top(&rest, canvas_paragraph(ui->canvas, rest, UI_PLAIN(15), excuse), 0);
    for (int i = 0; !excuse && i < offers.count; i++) {
        const PresetOffer *offer = &offers.items[i];
        Rect box = has_rows(slot) ? rect_cut_top(&rest, row_height(ui, offer, rest.w), ROW_GAP)
                                  : rect_cell(all, COLUMNS, CARD_HEIGHT, CARD_GAP, i);
        if ((has_rows(slot) ? row_card : square_card)(workshop, app, offer, box)) taken = offer;
        if (ui_hovered(ui, box)) told = offer;
        if (offer->worn && !worn && workshop->reveal && box.y + box.h > room.y + room.h)
            workshop->scroll = rect_center(box).y - all.y - room.h / 2;
        if (offer->worn) worn = offer;
        if (!has_rows(slot)) rest.y = box.y + box.h;
    }
    workshop->height = rest.y - all.y;
    workshop->reveal = false;
    ui_scroll_end(ui);
    if (foot.h > 0) caption(ui, foot, told ? told : worn);
    if (!taken) return;
    const UnitDef before = workshop->draft->values;
    workshop_draft_take(workshop->draft, taken);
    tell_losses(app, slot, &before, &workshop->draft->values);
    workshop_follow(workshop, app);
    show_off(workshop, app, taken->preset);
}

void workshop_gallery(Workshop *workshop, App *app, PresetSlot slot, Rect room) {
    if (slot == PRESET_BODY) {
        workshop->form.room = rect_cut_bottom(&room, BODY_FIELDS_HEIGHT - 5, UI_GAP);
        workshop_field(workshop, "scale");
        workshop_field(workshop, "girth");
        workshop_field(workshop, "skin");
    }
    if (slot == PRESET_POWER) {
        int rows = workshop->draft->values.abilities.count > COLUMNS ? 2 : 1;
        own_powers(workshop, &app->ui, rect_cut_bottom(&room, 34 * (float)rows - 4, UI_GAP));
    }
    cards(workshop, app, slot, room);
}
