// The workshop's Card tab: the name, the faction and the cost, and the unit in words.
#include "app/edit/own_files.h"
#include "app/workshop/workshop_screen.h"
#include "sim/balance/fingerprint.h"

#include <string.h>

static const float LINE = 22, LABEL_WIDTH = 112;

// Trying its weapon takes a while, so the words wait for a drag to end. They point only into their
// own book, and so outlast the version that they are of.
static void sum_up(Workshop *workshop, App *app) {
    Summary *summary = &workshop->summary;
    const WorkshopDraft *draft = workshop->draft;
    if (summary->revision == draft->checked_revision || app->elapsed == 0 ||
        app->input.buttons[BUTTON_LEFT].down)
        return;
    summary->revision = draft->checked_revision;
    summary->name_taken = own_name_holder(app->content.catalog, &unit_schema, draft->values.name,
                                          draft->document.id, &app->ui.arena);
    uint64_t print = fingerprint_of(&unit_schema, draft->built).fight;
    if (summary->words && print == summary->print) return;
    unit_words_free(&summary->book);
    summary->print = print;
    summary->words = unit_words(&summary->book, draft->document.catalog, draft->built);
}

static void show_figure(Ui *ui, Rect *room, const char *label, const char *text) {
    Rect row = ui_labelled(ui, rect_cut_top(room, LINE, 0), LABEL_WIDTH, label);
    canvas_text(ui->canvas, row, UI_PLAIN(14), text);
}

static void show_words(Ui *ui, Rect *room, const UnitWords *words) {
    canvas_box(ui->canvas, rect_inset(rect_cut_top(room, 14, 2), 0, 6), 1, UI_SAND);
    show_figure(ui, room, "Damage", words->damage);
    show_figure(ui, room, "Range", words->range);
    show_figure(ui, room, "Speed", words->speed);
    for (int i = 0; i < words->trick_count; i++) {
        rect_cut_top(room, 6, 0);
        Rect text = *room, dot = rect_cut_left(&text, 14, 0);
        canvas_disc(ui->canvas, (Vec2){{dot.x + 4, dot.y + 9}}, 3, UI_FADED);
        rect_cut_top(room, canvas_paragraph(ui->canvas, text, UI_PLAIN(13), words->tricks[i]), 0);
    }
}

void workshop_card(Workshop *workshop, App *app) {
    Ui *ui = &app->ui;
    Form *form = &workshop->form;
    const Summary *summary = &workshop->summary;
    sum_up(workshop, app);
    Rect note = rect_cut_top(&form->room, 16, 2);
    if (summary->name_taken)
        canvas_text(ui->canvas, note,
                    (TextStyle){.size = 12,
                                .color = color_mix(UI_RED, UI_INK, 0.3f),
                                .bold = true,
                                .align = ALIGN_RIGHT},
                    "Another unit has this name");
    workshop_field(workshop, "name");
    Slot faction = {.field = schema_field(&unit_schema, "faction"), .label = "Faction"};
    faction_button(app, form_row(form, faction), workshop->draft->values.faction,
                   &workshop->faction);
    workshop_field(workshop, "about");
    workshop_field(workshop, "role");
    workshop_field(workshop, "cost");
    if (summary->words) show_words(ui, &form->room, summary->words);
}
