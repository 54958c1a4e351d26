// The watching screen's keys, but for those of its parts.
#include "app/shell/menu.h"
#include "app/watch/bout.h"

// Each press undoes one thing, and none throws the battle away.
static void escape(Watch *watch, App *app) {
    Showing *show = &watch->show;
    bool looking = !watch_is_ridden(watch); // or else the other player has the screen
    if (show->encore.on)
        watch_end_encore(watch);
    else if (watch->seat.possessing)
        watch_hand_back(watch, &watch->seat);
    else if (app->hidden)
        app->hidden = false;
    else if (show->verdict_open)
        show->verdict_open = false;
    else if (watch->studio)
        watch->studio = false;
    else if (looking && watch->tool != HAND_LOOK)
        watch->tool = HAND_LOOK;
    else if (looking && watch->seat.chosen != NO_OWNER)
        watch_choose(watch, NO_OWNER);
    else
        menu_open_over(app, &watch->screen);
}

void watch_take_speed_keys(Watch *watch, App *app) {
    if (app_key(app, ACTION_SLOWER)) watch->speed = maxi(watch->speed - 1, 0);
    if (app_key(app, ACTION_FASTER)) watch->speed = mini(watch->speed + 1, SPEED_COUNT - 1);
}

void watch_take_onlooker_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (app_key(app, ACTION_STEP)) watch_step(watch);
    if (app_key(app, ACTION_REWIND)) watch_rewind(watch);
    if (app_key(app, ACTION_BEST_MOMENT)) watch_next_moment(watch, app);
    if (app_key(app, ACTION_FOLLOW)) {
        int unit = show->following                  ? NO_OWNER
                   : watch->seat.chosen != NO_OWNER ? watch->seat.chosen
                                                    : watch_candidate(watch, app);
        if (unit != NO_OWNER) watch_choose(watch, unit);
        watch_follow(watch, unit != NO_OWNER);
    }
    watch_take_tool_keys(watch, app);
    watch_take_studio_keys(watch, app);
}

// The gamepad's Start is Fight on the placing screen, and must be Pause here.
void watch_take_screen_keys(Watch *watch, App *app) {
    Showing *show = &watch->show;
    if (app->ui.input->key == GLFW_KEY_ESCAPE) escape(watch, app);
    bool going_on = watch->bout.on && show->verdict_open; // which has the gamepad's Start
    if (!watch_is_ridden(watch) && !going_on && watch->bout.settling <= 0 &&
        app_key(app, ACTION_PAUSE)) {
        show->paused = !show->paused && !show->encore.on;
        watch_end_encore(watch);
    }
    if (app_key(app, ACTION_EDIT)) watch_leave(watch, app);
    if (app_key(app, ACTION_PHYSICS)) watch->physics = !watch->physics;
    if (watch->bout.on) {
        // The way on is in the verdict.
        if (show->verdict_age >= 0 && !show->verdict_open && !watch->studio &&
            app_key(app, ACTION_START))
            show->verdict_open = true;
        return;
    }
    if (app_key(app, ACTION_START)) watch_reroll(watch, app);
    if (app_key(app, ACTION_SAME_AGAIN)) watch_restart(watch, app);
}

// The title's field sees a key only after the screen has, so the screen must not see it at all.
int watch_withhold_key(App *app) {
    Input *input = app->ui.input;
    int key = app->ui.focus ? input->key : 0;
    if (key) input->key = 0;
    if (key != GLFW_KEY_ENTER && key != GLFW_KEY_ESCAPE) return key;
    app->ui.focus = NULL;
    return 0;
}
