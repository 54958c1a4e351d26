// What the parts of the watching screen share.
#pragma once

#include "app/ui/portraits.h"
#include "app/ui/unit_words.h"
#include "app/watch/chronicle.h"
#include "app/watch/contest.h"
#include "app/watch/holdup.h"
#include "app/watch/match.h"
#include "app/watch/watch.h"
#include "view/director/director.h"
#include "view/director/path.h"
#include "view/director/shake.h"

enum { SPEED_COUNT = 6, SPEED_NORMAL = 3, BEST_MOMENTS = 8 };

#define WATCH_NOTICEABLE_LAG 0.2f // see Showing.lag
#define WATCH_PANEL_LEFT 68.0f    // points: beside the hand's buttons
#define WATCH_UNDER_SCORE 98.0f   // points down, to a pill in a contest

extern const float watch_speeds[SPEED_COUNT];

typedef enum CameraMode { CAMERA_FREE, CAMERA_EVERYONE, CAMERA_DIRECTOR, CAMERA_PATH } CameraMode;

// A moment that is being shown again, slowly and from close by.
typedef struct Encore {
    bool on;
    bool deciding; // the battle goes on from `resume` afterwards; otherwise it stays in the past
    float blow, resume; // s
    char words[2 * ASSET_NAME_SIZE + 32];
    // To go back to.
    CameraMode camera;
    CameraRig rig;
    bool following;
} Encore;

// In the order of their actions.
typedef enum HandTool {
    HAND_LOOK,
    HAND_GRAB,
    HAND_SHOVE,
    HAND_SMITE,
    HAND_SPAWN,
    HAND_ORDER,
    HAND_COUNT
} HandTool;

// What the hand has hold of.
typedef struct Grip {
    bool on;
    CueDef cue;  // that was sent last
    float depth; // m of the hand from the camera, along its view
} Grip;

// The units that the hand can drop in.
typedef struct Reserve {
    ARRAY(const UnitDef *) units; // the dearest first
    Assets *assets;
    Portraits portraits;
    float scroll;
} Reserve;

// The clip that is being cut.
typedef struct Trim {
    float start, end; // s; a NAN end is the battle's
    int dragged;      // the handle: -1, 1, or 0 for neither
    bool recording;   // the record button has set the start
    bool saving;      // it is being played to the clip
} Trim;

// How a possessed unit is fought with.
typedef struct Steering {
    int swing;    // as in Intent
    int power;    // that was asked for
    float asking; // s for which it still is
} Steering;

enum { SEAT_COUNT = MATCH_SEATS, SEAT_OF_ANYONE = -1, SEAT_OF_NOBODY = -2 };

// What goes with one device. The first seat has the keyboard and the mouse, with which its camera
// also looks on and its unit is on the card. The others are gamepads, in a contest at one screen.
typedef struct WatchSeat {
    int device; // its place among the seats
    int player; // whose team it commands, or one of the two above
    CameraRig rig;
    Shake shake;
    int chosen; // or NO_OWNER
    bool possessing, first_person;
    Steering steering;
    int fallen;     // the unit that it mourns
    int marked;     // the unit that it would take over without a pointer, or NO_OWNER
    float mourning; // s for which it keeps its half of the screen after a fall
    Rect pane;      // its part of the screen, if it has one
} WatchSeat;

// A contest as it goes.
typedef struct Bout {
    bool on;
    Contest contest;
    Customs customs;
    Score score;    // with this round, once it is decided
    float settling; // s after the verdict for which keys may still be meant for the fight
    // Online, as of the last frame.
    SessionStatus status;
    Pace pace;
    Holdup holdup;
    double heeded, noticed; // s, on clock_seconds: that frame, and the last notice
    bool broken;            // the player is being told that the session has ended
} Bout;

// What is made anew at each start.
typedef struct Showing {
    Arena arena;
    const BattleDef *def; // NULL for a replay file, as is `match`
    Match *match;
    const Catalog *catalog; // that `def` is from
    Replay *past;           // the file, or the match's recording while it is rewound
    float cursor;           // s into `past`
    const Assets *assets;
    View *view;
    Portraits portraits;
    Chronicle chronicle;
    Moment moment; // on screen; `to` is NULL until the armies have spawned
    bool paused;
    bool catching_up; // see MatchReport; the chronicle is then the simulation's
    bool scrubbing;   // the timeline was held in the last pass
    float step_owed;  // s
    float lag;        // the share of the asked-for time that the simulation lately fell short by
    int sounded_tick; // in `past`
    bool meddled;     // the player has used the hand on this fight, or changed its past
    bool told[CURB_COUNT]; // the player, that the battle has met this limit
    Director director;
    Encore encore;
    Grip grip;
    Reserve reserve;
    Trim trim;
    Wordbook words;
    // The end.
    bool concluded, level_won;
    bool encored; // the deciding blow has had its turn
    bool verdict_open;
    float verdict_age; // s since it opened; negative while it is about to
    float tally_scroll;
    RewardPanel reward; // of a level
    // The unit on the card.
    bool following;
    int hit_shown; // counting back from its last
    float card_scroll;
} Showing;

typedef struct Watch {
    Screen screen;
    WatchOptions options;
    Showing show;
    Bout bout;
    union {
        WatchSeat seats[SEAT_COUNT];
        WatchSeat seat; // the first
    };
    CameraMode camera;
    CameraMode automatic; // the last of the two that need no player, which a new fight starts in
    float lens;           // the field of view that the player has set
    CameraPath path;
    bool looked;  // the player has turned it, so it keeps that angle
    bool swapped; // the first of two teams starts on the right
    bool physics;
    bool pointer_covered; // by a widget, in the last pass
    bool pointer_stale; // it has not moved since a unit was chosen, so whoever is there has strayed
                        // in
    Vec2 chosen_at;     // the pointer's place then
    bool studio, details; // the clip's panel is open, and the sums on the card
    int speed;            // in watch_speeds
    int withheld;         // a key that is for the title's field alone
    int seed;             // that Again rolled, or -1 for the battle's own
    HandTool tool;
    int team, reserve, squad; // that the hand works for, the unit that it drops, and how many
} Watch;

// watch.c

// A screen with nothing to show yet.
Watch *watch_create(WatchOptions options);

// Has it show a battle that has just started. It takes over the match.
void watch_begin(Watch *watch, App *app, const BattleDef *def, Match *match);

// Starts the battle again with its seed and the data as it now is, or the replay from its
// beginning.
void watch_restart(Watch *watch, App *app);

// The same with a new seed.
void watch_reroll(Watch *watch, App *app);
void watch_save_replay(Watch *watch, App *app);

// Saves the battle among the player's own, with all that the player did in it as its script.
void watch_save_fight(Watch *watch, App *app);

// Puts a unit on the card, or with NO_OWNER none.
void watch_choose(Watch *watch, int unit);

// shortcuts.c

// These two work while the armies are still being spawned, too.
void watch_take_screen_keys(Watch *watch, App *app);
void watch_take_speed_keys(Watch *watch, App *app);

// Those that a possessed unit's player does not have.
void watch_take_onlooker_keys(Watch *watch, App *app);

// Takes away and returns a key that is for a text field.
int watch_withhold_key(App *app);

// scene.c
void watch_draw(Screen *screen, App *app);

// clock.c

// Moves the time on and sets `moment`.
void watch_run_clock(Watch *watch, App *app);

// Shows an earlier time. At or past the end, a battle goes on live.
void watch_seek(Watch *watch, float seconds);

// The same for the screen's own purposes: the verdict still comes when it is due.
void watch_jump(Watch *watch, float seconds);

// Whether the battle is being brought back after a change in its past, and cannot be sought.
bool watch_is_branching(const Watch *watch);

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

void watch_set_camera(Watch *watch, CameraMode mode);

// Sets the field of view, and takes the camera from the director or the path if need be.
void watch_set_lens(Watch *watch, float fov);

#define LENS_NARROWEST DEGREES(12)
#define LENS_WIDEST DEGREES(105)

// The unit on the card, or NULL.
const SnapshotUnit *watch_chosen(const Watch *watch);
Camera watch_camera(const Watch *watch);

// The place of a unit's torso.
Vec3 watch_torso(const Watch *watch, int unit);

const KindAsset *watch_kind(const Watch *watch, int unit);

// choice.c

// The unit that the pointer is on, living or dead, or else a living one beside it; or NO_OWNER.
int watch_pointed_unit(const Watch *watch, const App *app);

// Whom the keys to take over and to follow would take, or NO_OWNER if nobody is left: the one at
// the pointer, on the card, followed by the director or nearest the middle of the picture.
int watch_candidate(const Watch *watch, const App *app);

// The unit that steers one: its rider, the engine that it serves, or itself.
int watch_master_of(const Watch *watch, int unit);

// Whether a unit is alive, and a seat's own.
bool watch_is_eligible(const Watch *watch, const WatchSeat *seat, int unit);

// The one of those that is nearest to a place, or NO_OWNER.
int watch_nearest_own(const Watch *watch, const WatchSeat *seat, Vec3 place);

// what_if.c

// Makes the battle live at the moment on screen, so that it can be changed. If that is in the past,
// its old future goes. False, after saying why, if it cannot be.
bool watch_intervene(Watch *watch, App *app);

// Sends a command of the hand's, from the past too. One that is refused changes nothing.
bool watch_command(Watch *watch, App *app, const CueDef *cue);

// Rewinds to a little before the battle was decided, and pauses.
void watch_what_if(Watch *watch);

// Shows what the battle has refused.
void watch_report_refusals(Watch *watch, App *app);

// The invitation over the timeline while a battle is rewound.
void watch_what_if_banner(Watch *watch, App *app, float bottom);

// encore.c

// Shows a moment again. Anything that the player does ends that.
void watch_encore(Watch *watch, const Highlight *moment, const char *words, bool deciding);

// Shows the next of the best moments, or else the first.
void watch_next_moment(Watch *watch, App *app);
void watch_end_encore(Watch *watch);

// What the speed is multiplied by.
float watch_encore_speed(const Watch *watch);

// Draws its bars, and ends it when it is time.
void watch_run_encore(Watch *watch, App *app);

// hand.c

// Uses the tool at the pointer; call it after the widgets.
void watch_use_hand(Watch *watch, App *app);
void watch_let_go(Watch *watch);

// The unit on the card if it takes the player's orders, or else NO_OWNER.
int watch_ordered_unit(const Watch *watch);

// Sends an order to a unit, or with NO_OWNER to a team.
bool watch_send_order(Watch *watch, App *app, int team, int unit, Order order);

// The same for the unit on the card, or else the hand's team.
void watch_order(Watch *watch, App *app, Order order);

// The tool's marks in the scene.
void watch_draw_hand(const Watch *watch, App *app);

// tools.c

// The hand's buttons, and the panel of the one that is chosen.
void watch_tools(Watch *watch, App *app);
void watch_take_tool_keys(Watch *watch, App *app);
void reserve_free(Reserve *reserve);

// studio.c

// The panel in which a clip is cut, and the frame that it will have.
void watch_studio(Watch *watch, App *app);
void watch_take_studio_keys(Watch *watch, App *app);

// Follows the clip that is being recorded or saved. Returns whether it has the screen to itself.
bool watch_run_clip(Watch *watch, App *app);

// The end of the clip, in seconds.
float watch_trim_end(const Watch *watch);

// Width over height of what the camera is for: the clip while there is one, or else the window.
float watch_aspect(const Watch *watch, const App *app);

// transport.c

// Goes back a few seconds.
void watch_rewind(Watch *watch);
void watch_transport(Watch *watch, App *app);

// hud.c
void watch_strength_bar(const Watch *watch, Ui *ui);
void watch_corners(Watch *watch, App *app);
void watch_physics_panel(Watch *watch, Ui *ui);

// A team's name, or in a contest its player's, which is shortened if it is long.
const char *watch_side_name(const Watch *watch, Ui *ui, int team);

// Of two teams, the one that started at the left of the screen comes first.
int watch_team_in_slot(const Watch *watch, int slot);

// A time as 1:05.
const char *watch_time_text(Ui *ui, float seconds);

// card.c
void watch_card(Watch *watch, App *app);

// The incapacitation wheel, which is invisible while all the factors are 0.
void watch_wheel(Ui *ui, Vec2 center, float radius, const float factors[FACTOR_COUNT]);

// possess.c

// Whether a seat's chosen unit can be taken over now.
bool watch_can_possess(const Watch *watch, const WatchSeat *seat);

// Takes it over, in the past too.
void watch_take_over(Watch *watch, WatchSeat *seat, App *app);

// Has every seat let go.
void watch_hand_all_back(Watch *watch);

// Does nothing unless it has a unit.
void watch_hand_back(Watch *watch, WatchSeat *seat);

// Sends the player's intent, and draws the sights.
void watch_steer_unit(Watch *watch, WatchSeat *seat, App *app);

// sights.c

// What a possessed unit's player sees over the scene, and in it.
void watch_sights(const Watch *watch, const WatchSeat *seat, App *app, bool on_enemy);

// Bobs an arrow over a unit's head, which is large enough to see from afar.
void watch_mark_unit(const Watch *watch, App *app, int unit, Rgba color);

// seats.c

// Whether anyone possesses a unit, so that nobody is looking on.
bool watch_is_ridden(const Watch *watch);

// Whether two players have a device each, at this screen.
bool watch_is_shared(const Watch *watch);

// Whether both have a half of it.
bool watch_is_split(const Watch *watch);

// The seat whose camera shows the left half, or the whole screen, for 0; and the right for 1.
const WatchSeat *watch_viewer(const Watch *watch, int half);

// Gives the players the devices that are plugged in, and the seats their panes.
void watch_arrange_seats(Watch *watch, App *app);

// Gives a player the next device. If the other has it, they change places.
void watch_change_device(Watch *watch, App *app, int player);

// As app->ui.input, app_key and app_key_label, for a seat's device.
Input *seat_input(const WatchSeat *seat, App *app);
bool seat_key(const WatchSeat *seat, App *app, Action action);
const char *seat_key_label(const WatchSeat *seat, App *app, Action action);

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
