// What a seat's keys do for its side: choosing a unit, taking it over, and ordering the army.
#include "app/shell/menu.h"
#include "app/watch/bout.h"

bool watch_is_marking(const Watch *watch, const WatchSeat *seat) {
    return watch_is_contested(watch) && seat->player >= 0 && !seat->possessing &&
           (seat->device || watch_is_ridden(watch));
}

// The next of its own units in one direction, or with `unlike` the next of another kind.
static int next_own(const Watch *watch, const WatchSeat *seat, int step, bool unlike) {
    const Snapshot *now = watch->show.moment.to;
    int count = now->units.count, from = seat->marked;
    for (int unit = (from + step + count) % count; unit != from;
         unit = (unit + step + count) % count)
        if (watch_is_eligible(watch, seat, unit) &&
            (!unlike || now->units.items[unit].kind != now->units.items[from].kind) &&
            watch_master_of(watch, unit) == unit)
            return unit;
    return from;
}

// The D-pad has the powers' actions.
static void move_mark(const Watch *watch, WatchSeat *seat, App *app) {
    static const struct {
        Action key, pad;
        int step;
        bool unlike;
    } ways[] = {{ACTION_RIGHT, ACTION_POWER_2, 1, false},
                {ACTION_LEFT, ACTION_POWER_4, -1, false},
                {ACTION_BACK, ACTION_POWER_3, 1, true},
                {ACTION_FORWARD, ACTION_POWER_1, -1, true}};
    if (!watch_is_eligible(watch, seat, seat->marked)) {
        const WatchSeat *viewer = seat->mourning > 0 ? seat : watch_viewer(watch, 0);
        int nearest = watch_nearest_own(watch, seat, viewer->rig.now.focus);
        seat->marked = nearest == NO_OWNER ? nearest : watch_master_of(watch, nearest);
    }
    for (int i = 0; i < COUNT_OF(ways) && seat->marked != NO_OWNER; i++)
        if (keys_take(&app->settings.keys, seat_input(seat, app),
                      seat->device ? ways[i].pad : ways[i].key))
            seat->marked = next_own(watch, seat, ways[i].step, ways[i].unlike);
}

// The unit that a seat has, or would take over.
static int unit_in_mind(const Watch *watch, const WatchSeat *seat, const App *app) {
    if (seat->possessing) return seat->chosen;
    return watch_is_marking(watch, seat) ? seat->marked : watch_candidate(watch, app);
}

static void take_over_or_let_go(Watch *watch, WatchSeat *seat, App *app) {
    if (seat->possessing) {
        watch_hand_back(watch, seat);
        return;
    }
    int unit = unit_in_mind(watch, seat, app);
    if (unit == NO_OWNER) {
        if (!watch_is_shared(watch)) notices_say(&app->notices, "Nobody is left to take over");
        return;
    }
    if (seat == &watch->seat) watch_choose(watch, unit);
    seat->chosen = unit;
    watch_take_over(watch, seat, app);
}

static void order_army(Watch *watch, const WatchSeat *seat, App *app, OrderKind kind) {
    static const char *const words[] = {
        [ORDER_ATTACK] = "attack!", [ORDER_HOLD] = "hold!", [ORDER_MOVE_TO] = "to me!"};
    int unit = unit_in_mind(watch, seat, app);
    if (!watch_is_eligible(watch, seat, unit)) return;
    int team = watch->show.moment.to->units.items[unit].team;
    Order order = {.kind = kind};
    if (kind == ORDER_MOVE_TO)
        order.move_to = (Vec2){{watch_torso(watch, unit).x, watch_torso(watch, unit).y}};
    if (watch_send_order(watch, app, team, NO_OWNER, order))
        notices_say(&app->notices, "%s: %s", watch_side_name(watch, &app->ui, team), words[kind]);
}

void watch_take_seat_keys(Watch *watch, WatchSeat *seat, App *app) {
    if (seat->player == SEAT_OF_NOBODY) return;
    if (seat->device && seat_input(seat, app)->key == GLFW_KEY_ESCAPE &&
        app_top(app) == &watch->screen)
        menu_open_over(app, &watch->screen);
    if (watch_is_marking(watch, seat)) move_mark(watch, seat, app);
    if (seat_key(seat, app, ACTION_POSSESS)) take_over_or_let_go(watch, seat, app);
    if (seat_key(seat, app, ACTION_ARMY_ATTACK)) order_army(watch, seat, app, ORDER_ATTACK);
    if (seat_key(seat, app, ACTION_ARMY_HOLD)) order_army(watch, seat, app, ORDER_HOLD);
    if (seat_key(seat, app, ACTION_ARMY_RALLY)) order_army(watch, seat, app, ORDER_MOVE_TO);
}
