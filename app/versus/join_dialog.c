// The dialog that calls a host. It stays under the match, so a dropped guest can call again.
#include "app/versus/choices.h"
#include "app/versus/screen.h"

#include <stdio.h>
#include <string.h>

static const float WIDTH = 600, HEIGHT = 330, LABEL_WIDTH = 96, FIELD_HEIGHT = 42, PASTE_WIDTH = 96;
static const float LEAST_NEWS_HEIGHT = 36;

typedef struct JoinDialog {
    Screen screen;
    Choices *choices;
    char code[CODE_SIZE];
    Session *session; // while it calls
    char refusal[SESSION_TEXT_SIZE];
    const char *army_path;
    Arena arena;
} JoinDialog;

static void hang_up(JoinDialog *dialog) {
    if (dialog->session) session_destroy(dialog->session);
    dialog->session = NULL;
}

static void refuse(JoinDialog *dialog, App *app, const char *why) {
    snprintf(dialog->refusal, sizeof dialog->refusal, "%s", why);
    sound_play(app->sound, SOUND_REFUSE);
}

static void call(JoinDialog *dialog, App *app) {
    const Choices *choices = dialog->choices;
    Errors errors = {0};
    Address address;
    dialog->refusal[0] = 0;
    if (!*choices->address || !*dialog->code)
        errors_add(&errors, "Type the address and the code that the host's screen shows.");
    else if (address_parse(choices->address, &address, &errors) &&
             code_check(dialog->code, &errors))
        dialog->session =
            session_join(remote_options(app, address, dialog->code, choices->name), &errors);
    if (errors.messages.count) refuse(dialog, app, errors.messages.items[0]);
    errors_free(&errors);
}

static void follow_call(JoinDialog *dialog, App *app) {
    SessionStatus status = session_status(dialog->session);
    if (status.phase == PHASE_CALLING) return;
    if (status.phase == PHASE_ENDED) {
        refuse(dialog, app, status.why);
        hang_up(dialog);
        return;
    }
    remote_joined(app, dialog->session, dialog->army_path);
    dialog->session = NULL;
}

static void run_field(App *app, Rect *room, const char *label, const char *blank, char *text,
                      size_t size) {
    Ui *ui = &app->ui;
    Rect row = ui_labelled(ui, rect_cut_top(room, FIELD_HEIGHT, UI_GAP), LABEL_WIDTH, label);
    if (ui_button(ui, rect_cut_right(&row, PASTE_WIDTH, UI_GAP), .icon = ICON_PASTE,
                  .label = "Paste", .name = ui_format(ui, "Paste %s", label)))
        versus_paste(app, text, size);
    versus_field(app, row, label, blank, text, size);
}

static void run_fields(JoinDialog *dialog, App *app, Rect *room) {
    Ui *ui = &app->ui;
    Choices *choices = dialog->choices;
    if (ui->input->key == GLFW_KEY_TAB && ui->focus)
        ui_focus(ui, ui->focus == choices->name      ? choices->address
                     : ui->focus == choices->address ? dialog->code
                                                     : choices->name);
    Rect row = ui_labelled(ui, rect_cut_top(room, FIELD_HEIGHT, UI_GAP), LABEL_WIDTH, "Your name");
    versus_field(app, row, "Your name", "As the host will see it", choices->name,
                 sizeof choices->name);
    run_field(app, room, "Address", ui_format(ui, "Such as 192.168.1.20:%d", DEFAULT_PORT),
              choices->address, sizeof choices->address);
    run_field(app, room, "Code", "From the host's screen", dialog->code, sizeof dialog->code);
}

static void update(Screen *screen, App *app) {
    JoinDialog *dialog = (JoinDialog *)screen;
    Ui *ui = &app->ui;
    float news =
        maxf(versus_note_height(ui, WIDTH - VERSUS_DIALOG_RIM, dialog->refusal), LEAST_NEWS_HEIGHT);
    bool closed = false;
    Rect room = ui_dialog(ui, "Join a match", WIDTH, HEIGHT + news - LEAST_NEWS_HEIGHT, &closed);
    Rect foot = rect_cut_bottom(&room, 48, UI_GAP);
    run_fields(dialog, app, &room);
    if (dialog->session)
        versus_progress(ui, room,
                        session_status(dialog->session).connected ? "Connected. Fetching the terms…"
                                                                  : "Calling the host…");
    else if (*dialog->refusal)
        versus_note(ui, &room, UI_RED, dialog->refusal);
    else
        canvas_text(ui->canvas, room, UI_NOTE(13),
                    "If you dropped out of a match, join again to carry on.");
    bool back = ui_button(ui, rect_cut_left(&foot, 116, UI_GAP), .icon = ICON_LEFT, .label = "Back",
                          .size = 16);
    if (closed || back) {
        app_close(app, screen);
        if (back) versus_open(app);
    } else if (!dialog->session) {
        if (ui_button(ui, foot, .icon = ICON_SWORDS, .label = "Join", .color = UI_GREEN,
                      .size = 18) ||
            ui->input->key == GLFW_KEY_ENTER)
            call(dialog, app);
    } else if (ui_button(ui, foot, .icon = ICON_CLOSE, .label = "Cancel", .size = 18)) {
        hang_up(dialog);
    } else {
        follow_call(dialog, app);
    }
}

static void release(Screen *screen, App *app) {
    (void)app;
    JoinDialog *dialog = (JoinDialog *)screen;
    hang_up(dialog);
    arena_free(&dialog->arena);
}

void join_dialog_open(App *app, const VersusRequest *request) {
    JoinDialog *dialog = NEW(JoinDialog, 1);
    Choices *choices = choices_of(app);
    *dialog =
        (JoinDialog){{.name = "join", .update = update, .release = release}, .choices = choices};
    app_push(app, &dialog->screen);
    if (!request) {
        ui_focus(&app->ui, *choices->address ? dialog->code : choices->address);
        return;
    }
    snprintf(choices->address, sizeof choices->address, "%s",
             address_text(&request->address, &dialog->arena));
    if (request->name) snprintf(choices->name, sizeof choices->name, "%s", request->name);
    if (request->code) snprintf(dialog->code, sizeof dialog->code, "%s", request->code);
    if (request->army_path)
        dialog->army_path = arena_printf(&dialog->arena, "%s", request->army_path);
    call(dialog, app);
}
