// Packs and warnings in the real window.
#include "base/files.h"
#include "tests/app/desk.h"

#define Screen XScreen // the game has its own
#include <X11/Xlib.h>
#undef Screen

// The side of a file manager in the XDND protocol, on a connection of its own.
typedef struct Dragger {
    Display *display;
    Window window, target;
    const char *uris;
    bool finished;
} Dragger;

static long atom(const Dragger *dragger, const char *name) {
    return (long)XInternAtom(dragger->display, name, False);
}

static void tell(const Dragger *dragger, const char *type, long second, long third, long fifth) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = dragger->target,
                                .message_type = (Atom)atom(dragger, type),
                                .format = 32,
                                .data.l = {(long)dragger->window, second, third, 0, fifth}}};
    XSendEvent(dragger->display, dragger->target, False, NoEventMask, &event);
    XFlush(dragger->display);
}

// Answers the window, and returns whether it has taken the drop.
static bool serve(Dragger *dragger) {
    while (XPending(dragger->display)) {
        XEvent event;
        XNextEvent(dragger->display, &event);
        if (event.type == SelectionRequest) {
            XSelectionRequestEvent asked = event.xselectionrequest;
            XChangeProperty(dragger->display, asked.requestor, asked.property, asked.target, 8,
                            PropModeReplace, (const unsigned char *)dragger->uris,
                            (int)strlen(dragger->uris));
            XEvent reply = {.xselection = {.type = SelectionNotify,
                                           .requestor = asked.requestor,
                                           .selection = asked.selection,
                                           .target = asked.target,
                                           .property = asked.property,
                                           .time = asked.time}};
            XSendEvent(dragger->display, asked.requestor, False, NoEventMask, &reply);
        } else if (event.type == ClientMessage &&
                   (long)event.xclient.message_type == atom(dragger, "XdndStatus")) {
            assert_true(event.xclient.data.l[1] & 1);
            tell(dragger, "XdndDrop", 0, CurrentTime, 0);
        } else if (event.type == ClientMessage) {
            dragger->finished = (long)event.xclient.message_type == atom(dragger, "XdndFinished");
        }
    }
    return dragger->finished;
}

static void drag_in(Desk *desk, const char *uris) {
    enum { VERSION = 5 << 24, PLACE = 200 << 16 | 200 };
    Dragger dragger = {.display = XOpenDisplay(NULL), .target = desk_window(desk), .uris = uris};
    assert_non_null(dragger.display);
    dragger.window = XCreateSimpleWindow(dragger.display, DefaultRootWindow(dragger.display), 0, 0,
                                         1, 1, 0, 0, 0);
    XSetSelectionOwner(dragger.display, (Atom)atom(&dragger, "XdndSelection"), dragger.window,
                       CurrentTime);
    tell(&dragger, "XdndEnter", VERSION, atom(&dragger, "text/uri-list"), 0);
    tell(&dragger, "XdndPosition", 0, PLACE, atom(&dragger, "XdndActionCopy"));
    desk_await(desk, serve(&dragger));
    XCloseDisplay(dragger.display);
}

static void shell(Desk *desk, const char *command) {
    int status;
    desk_shell(desk, &status,
               arena_printf(&desk->arena, "cd '%s' && PATH='" BINARY_DIR "':\"$PATH\" && %s",
                            desk->home, command));
    assert_int_equal(status, 0);
}

static const UnitDef *unit_of(Desk *desk, const char *id) {
    return catalog_find(desk->app->content.catalog, &unit_schema, id);
}

static void pack_knights(Desk *desk, int version, const char *file) {
    desk_write(desk, "knights/mod.yaml",
               arena_printf(&desk->arena,
                            "{name: Tin Knights, version: 1.%d, author: Ada, description: Squires "
                            "in cheap tin who mean well.}",
                            version));
    desk_write(desk, "knights/units/squire.yaml",
               arena_printf(&desk->arena,
                            "{extends: swordsman, name: Squire, faction: Tin, health: %d}",
                            100 + version));
    desk_write(desk, "knights/battles/joust.yaml",
               "teams: [{units: [{unit: squire, at: [0, 0]}]}]");
    shell(desk, arena_printf(&desk->arena, "fracas pack knights -o '%s'", file));
}

static void a_dragged_pack_is_installed_played_and_updated(void **state) {
    Desk *desk = *state;
    pack_knights(desk, 2, "tin knights.zip");
    desk_launch(desk, 0, 0);
    drag_in(desk, arena_printf(&desk->arena, "file://%s/tin%%20knights.zip\r\n", desk->home));
    assert_string_equal(desk->app->notices.remark,
                        "Installed Tin Knights 1.2: 1 unit and 1 battle");
    assert_string_equal(desk_errors(desk), "");
    desk_press(desk, "Tin tab");
    desk_press(desk, "Squire");
    desk_click(desk, 1, -8, 0);
    desk_click(desk, 1, 8, 0);
    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) >= 0);
    assert_near(desk_watch(desk)->show.moment.to->units.items[0].health, 102, 0);

    desk_do(desk, "key Tab Escape");
    desk_press(desk, "Tin Knights 1.2");
    assert_null(unit_of(desk, "squire"));
    shell(desk, "! fracas list units --mods | grep squire");
    pack_knights(desk, 3, "newer.zip");
    desk_drop(desk, desk_path(desk, "newer.zip"));
    assert_contains(desk->app->notices.remark, "Tin Knights 1.3 in place of Tin Knights 1.2");
    assert_near(unit_of(desk, "squire")->health, 103, 0);
    assert_contains(desk_only_file(desk, desk->app->folders.mods), "/newer.zip");
    assert_contains(desk_only_file(desk, desk_path(desk, "data/fracas/replaced-mods")),
                    "tin knights");
    shell(desk, "fracas run joust --mods --seconds 0.1");
}

static void a_refused_pack_changes_nothing(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "cut.zip", "PK\3\4 and no more"));
    assert_contains(desk_errors(desk), "cut.zip: the pack is refused: it is not a zip archive");
    desk_drop(desk, desk->home);
    assert_contains(desk_errors(desk), "this is a folder");
    assert_false(folder_exists(desk->app->folders.mods));
}

static const char *first_warning(Desk *desk) {
    const Errors *shown = &desk->app->notices.errors;
    return shown->warnings.count && desk->app->notices.errors_box.h > 0 ? shown->warnings.items[0]
                                                                        : "";
}

static void warnings_show_until_they_are_mended(void **state) {
    Desk *desk = *state;
    desk_write(desk, "data/fracas/mods/pages/mod.yaml",
               "{name: Pages, requires: [Tin Knights >= 1.2]}");
    pack_knights(desk, 2, "knights.zip");
    desk_launch(desk, 0, 0);
    assert_contains(first_warning(desk), "Pages needs the pack 'Tin Knights' 1.2 or later");
    assert_contains(desk->app->content.installed.items[0].problem,
                    "mod.yaml: warning: Pages needs");
    desk_drop(desk, desk_path(desk, "knights.zip"));
    assert_string_equal(first_warning(desk), "");
    desk_write(desk, "data/fracas/mods/pages/unit/page.yaml", "extends: squire");
    desk_await(desk, *first_warning(desk));
    assert_contains(first_warning(desk), "it belongs at units/page.yaml");
    desk_drop(desk, SOURCE_DIR "/tests/faults/modding/redefined-bow.yaml");
    assert_contains(first_warning(desk), "keeps the old weapon 'bow'");
    assert_string_equal(desk_errors(desk), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_dragged_pack_is_installed_played_and_updated),
        DESK_TEST(a_refused_pack_changes_nothing),
        DESK_TEST(warnings_show_until_they_are_mended),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}
