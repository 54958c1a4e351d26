// What the parts of the watching screen share.
#pragma once

#include "app/ui/portraits.h"
#include "app/watch/chronicle.h"
#include "app/watch/match.h"
#include "app/watch/watch.h"
#include "view/view.h"

enum { SPEED_COUNT = 6, SPEED_NORMAL = 3 };

#define WATCH_NOTICEABLE_LAG 0.2f // see Showing.lag

extern const float watch_speeds[SPEED_COUNT];

// What is made anew at each start.
typedef struct Showing {
    Arena arena;
    const BattleDef *def; // NULL for a replay file, as is `match`
    Match *match;
    Replay *past; // the file, or the match's recording while it is rewound
    float cursor; // s into `past`
    const Assets *assets;
    View *view;
    Portraits portraits;
    Chronicle chronicle;
    Moment moment; // on screen; `to` is NULL until the armies have spawned
    bool paused;
    bool scrubbing;   // the timeline was held in the last pass
    float step_owed;  // s
    float lag;        // the share of the asked-for time that the simulation lately fell short by
    int sounded_tick; // in `past`
    bool meddled;     // the player has used the hand on this fight, or changed its past
    // The end.
    bool concluded, level_won;
    bool verdict_open;
    float verdict_age; // s since it opened; negative while it is about to
    float tally_scroll;
    RewardPanel reward; // of a level
    // The unit on the card.
    int chosen; // or NO_OWNER
    bool following, possessing;
    int hit_shown; // counting back from its last
    float card_scroll;
} Showing;

typedef struct Watch {
    Screen screen;
    WatchOptions options;
    Showing show;
    CameraRig rig;
    bool directing; // the camera keeps the living in sight by itself
    bool looked;    // the player has turned it, so it keeps that angle
    bool swapped;   // the first of two teams starts on the right
    bool first_person, physics;
    int speed; // in watch_speeds
} Watch;

// watch.c

// Starts the battle again with the data as it now is, or the replay from its beginning.
void watch_restart(Watch *watch, App *app);
void watch_save_replay(Watch *watch, App *app);

// Saves the battle among the player's own, with all that the player did in it as its script.
void watch_save_fight(Watch *watch, App *app);

// Puts a unit on the card, or with NO_OWNER none.
void watch_choose(Watch *watch, int unit);

// clock.c

// Moves the time on and sets `moment`.
void watch_run_clock(Watch *watch, App *app);

// Shows an earlier time. At or past the end, a battle goes on live.
void watch_seek(Watch *watch, float seconds);

// Pauses, and moves on by one tick.
void watch_step(Watch *watch);

// The time on screen.
float watch_seconds(const Watch *watch);

// The latest time that can be sought.
float watch_length(const Watch *watch);

// camera.c

// Moves the camera after whatever it is following.
void watch_move_camera(Watch *watch, const App *app);

// Steers the camera and chooses the unit that is clicked; call it after the widgets.
void watch_take_pointer(Watch *watch, App *app);
void watch_follow(Watch *watch, bool on);

// The unit on the card, or NULL.
const SnapshotUnit *watch_chosen(const Watch *watch);
Camera watch_camera(const Watch *watch);

// Makes sure that a living unit is chosen: the one at the pointer, or the nearest to the focus.
bool watch_choose_someone(Watch *watch, const App *app);

// The place of a unit's torso.
Vec3 watch_torso(const Watch *watch, int unit);

// hud.c
void watch_strength_bar(const Watch *watch, Ui *ui);
void watch_transport(Watch *watch, App *app);
void watch_physics_panel(Watch *watch, Ui *ui);

// A time as 1:05.
const char *watch_time_text(Ui *ui, float seconds);

// card.c
void watch_card(Watch *watch, App *app);

// The incapacitation wheel, which is invisible while all the factors are 0.
void watch_wheel(Ui *ui, Vec2 center, float radius, const float factors[FACTOR_COUNT]);

// possess.c

// Whether the chosen unit can be taken over now.
bool watch_can_possess(const Watch *watch);
void watch_possess(Watch *watch, bool on);

// Sends the player's intent, and draws the sights.
void watch_steer_unit(Watch *watch, App *app);

// offer_card.c

// Offers the crowd solver when it is time to. Accepting starts the battle again.
void watch_offer(Watch *watch, App *app);

// captions.c

// Shows the script's messages of the last few seconds.
void watch_captions(const Watch *watch, Ui *ui);

// verdict.c
void watch_verdict(Watch *watch, App *app);

// Names the winner at the top of the screen, clear of the field, until the verdict opens.
void watch_herald(const Watch *watch, Ui *ui);
