#include "tests/app/rivals.h"

#include "tests/app/ringside.h"

Meeting *rivals_meeting(const Desk *desk) {
    int index = 0;
    assert_true(versus_is_on(desk->app));
    while (strcmp(desk->app->screens.items[index]->name, "match") != 0)
        index++;
    return (Meeting *)desk->app->screens.items[index];
}

void rivals_type(Desk *desk, const char *field, const char *text) {
    desk_do(desk, "mousemove 2 2 click 1");
    desk_press(desk, field);
    desk_do(desk, "type --delay 1 -- '%s'", text);
}

void rivals_place(Desk *desk, const char *unit, float x, int count) {
    Place *place = desk_place(desk);
    const Card *card = place_card_of(place, unit);
    assert_non_null(card);
    place_show_card(place, card);
    app_frame(desk->app);
    desk_press(desk, card->name);
    for (int i = 0; i < count; i++)
        desk_click(desk, 1, x, 1.2f * (float)i);
}

int rivals_count(const Desk *desk, int team) {
    const Placeds *placed = &desk_place(desk)->layout->plan.placed;
    for (int i = 0; i < placed->count; i++)
        assert_true(placed->items[i].unit && placed->items[i].team == team);
    return placed->count;
}

uint64_t rivals_verdict(Desk *desk) {
    desk_await(desk, desk_shows(desk, "watch"));
    Showing *show = &desk_watch(desk)->show;
    show->encored = true; // or the deciding blow would hide the verdict for a while
    desk_await(desk, show->concluded);
    if (!show->verdict_open) desk_press(desk, "Result");
    desk_await(desk, ringside_has(desk, "Save battle"));
    return match_report(show->match).hash;
}

void rivals_assert_saves(Desk *desk, uint64_t hash) {
    desk_press(desk, "Save battle");
    desk_assert_saved_hash(desk, "", hash);
}
