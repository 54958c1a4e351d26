// Which player has which device, and which part of the screen.
#include "app/watch/bout.h"

_Static_assert(SEAT_COUNT == 1 + MOST_PADS, "a seat for the keyboard, and one for each gamepad");

bool watch_is_ridden(const Watch *watch) {
    for (int i = 0; i < SEAT_COUNT; i++)
        if (watch->seats[i].possessing) return true;
    return false;
}

bool watch_is_shared(const Watch *watch) {
    for (int i = 1; i < SEAT_COUNT; i++)
        if (watch->seats[i].player != SEAT_OF_NOBODY) return true;
    return false;
}

static bool has_view(const WatchSeat *seat) {
    return seat->possessing || seat->mourning > 0;
}

bool watch_is_split(const Watch *watch) {
    int views = 0;
    for (int i = 0; i < SEAT_COUNT; i++)
        views += has_view(&watch->seats[i]);
    return views > 1;
}

const WatchSeat *watch_viewer(const Watch *watch, int half) {
    for (const WatchSeat *seat = watch->seats; seat < watch->seats + SEAT_COUNT; seat++)
        if (has_view(seat) &&
            (!watch_is_split(watch) || seat->player == watch_team_in_slot(watch, half)))
            return seat;
    return &watch->seat;
}

static void seat_player(Watch *watch, WatchSeat *seat, int player) {
    if (seat->player == player) return;
    watch_hand_back(watch, seat);
    seat->player = player;
    seat->marked = NO_OWNER;
    seat->mourning = 0;
    if (seat != &watch->seat) return;
    watch->tool = HAND_LOOK;
    watch->team = maxi(player, 0);
}

// With no gamepad, the keyboard serves both.
static void deal_devices(Watch *watch, App *app) {
    Seating *seating = &app->seating;
    int pads = app->pad_count;
    if (seating->pads != pads) *seating = (Seating){pads, {maxi(pads - 1, 0), pads}};
    for (int i = 0; i < SEAT_COUNT; i++) {
        bool first = seating->devices[PLAYER_HOST] == i,
             second = seating->devices[PLAYER_GUEST] == i;
        seat_player(watch, &watch->seats[i],
                    first && second ? SEAT_OF_ANYONE
                    : first         ? PLAYER_HOST
                    : second        ? PLAYER_GUEST
                                    : SEAT_OF_NOBODY);
    }
    app->part_pads = pads > 0;
}

void watch_arrange_seats(Watch *watch, App *app) {
    Bout *bout = &watch->bout;
    bout->settling = watch->show.verdict_open ? 0 : maxf(bout->settling - app->elapsed, 0);
    app->part_pads = bout->settling > 0; // or a last dodge would open the menu
    if (watch_is_contested(watch) && !bout->contest.session &&
        (bout->customs.orders || bout->customs.possession))
        deal_devices(watch, app);
    for (WatchSeat *seat = watch->seats; seat < watch->seats + SEAT_COUNT; seat++) {
        seat->mourning = watch_is_ridden(watch) ? maxf(seat->mourning - app->elapsed, 0) : 0;
        seat->pane = app->ui.screen;
    }
    for (int half = 0; half < 2 && watch_is_split(watch); half++)
        watch->seats[watch_viewer(watch, half)->device].pane =
            rect_cell(app->ui.screen, 2, app->ui.screen.h, 0, half);
}

void watch_change_device(Watch *watch, App *app, int player) {
    int *own = &app->seating.devices[player], *other = &app->seating.devices[1 - player];
    int next = (*own + 1) % (app->seating.pads + 1);
    if (*other == next) *other = *own;
    *own = next;
    deal_devices(watch, app);
}

Input *seat_input(const WatchSeat *seat, App *app) {
    return seat->device ? &app->own_pads[seat->device - 1].input : app->ui.input;
}

bool seat_key(const WatchSeat *seat, App *app, Action action) {
    return app_offers(app, action) && keys_take(&app->settings.keys, seat_input(seat, app), action);
}

const char *seat_key_label(const WatchSeat *seat, App *app, Action action) {
    return seat->device ? key_pad_label(action_info(action)->pad) : app_key_label(app, action);
}
