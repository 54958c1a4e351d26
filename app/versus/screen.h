// What the parts of a match's screens share.
#pragma once

#include "app/place/place.h"
#include "app/ui/camera_rig.h"
#include "app/ui/portraits.h"
#include "app/versus/versus.h"
#include "app/watch/contest.h"
#include "versus/link/code.h"
#include "view/staging.h"

#define VERSUS_LOOPBACK "127.0.0.1"

typedef enum Act {
    ACT_CURTAIN, // at one screen: before `player` places, or with both ready
    ACT_BETWEEN, // online: until the session says what comes next
    ACT_PLACING, // on a screen above
    ACT_REVEAL,
    ACT_FIGHTING, // on a screen above
    ACT_ENDED,
} Act;

// How many of one kind an army has.
typedef struct Company {
    int kind, count;
    int64_t cost;
} Company;

// The battlefield behind the match's own screen. Zero is empty.
typedef struct Parade {
    Assets *assets;
    View *view;
    ARRAY(Standing) figures;
    ARRAY(Company) companies[PLAYERS]; // the dearest first
    Portraits portraits;
    CameraRig rig;
} Parade;

enum { MOST_TIDINGS = 4 };

// One of the session's notices.
typedef struct Tiding {
    char text[SESSION_TEXT_SIZE];
    float heard; // on the interface's clock
    bool shown;
} Tiding;

// A match and its rematches. Its screen lies under those that place and fight, and so is released
// after them.
typedef struct Meeting {
    Screen screen;
    Act act;
    float age; // s since the act began
    const Terms *terms;
    char names[PLAYERS][PLAYER_NAME_SIZE];
    int player;  // who is placing; PLAYERS once both are ready at one screen
    int round;   // from 0, and through rematches
    Score score; // that it starts from
    Army armies[PLAYERS];
    Arena army_arenas[PLAYERS];
    const BattleDef *battle; // of this round, once it is revealed
    Turn turn;
    Contest contest;
    Parade parade;
    // At one screen.
    Terms *own_terms;
    int winner; // of this round
    Arena battle_arena;
    // Online.
    Session *session;
    SessionStatus status;
    int fought;                   // the last round whose verdict the player has left, or -1
    Tiding tidings[MOST_TIDINGS]; // the newest first
    bool data_kept;
    // A host's.
    char code[CODE_SIZE];
    Address address;
} Meeting;

// meeting.c

// Puts a meeting on top, with nothing to show until it has an act.
Meeting *meeting_push(App *app, const Terms *terms);

// Closes the screens above it, and begins an act.
void meeting_begin(Meeting *meeting, App *app, Act act);

// Starts a match at one screen, and takes the terms over.
void meeting_open_local(App *app, Terms *terms, const char *const names[PLAYERS]);
void meeting_reveal(Meeting *meeting, App *app, const BattleDef *battle);
void meeting_fight(Meeting *meeting, App *app);

// Asks first.
void meeting_leave(Meeting *meeting, App *app);

// A button in the corner that does so, as does Escape.
void meeting_leave_button(Meeting *meeting, App *app);

// "Round 2 of 3"
const char *meeting_round_text(const Meeting *meeting, Ui *ui);

// turns.c

// Opens the placing screen for `player`, on their last army.
void meeting_place(Meeting *meeting, App *app);

// Makes a copy of an army that player's last, if it keeps to the terms.
bool meeting_keep_army(Meeting *meeting, Army army, Errors *errors);

// curtain.c
void meeting_curtain(Meeting *meeting, App *app);

// Draws a half in each player's colour. `parted` is 0 when they meet, and 1 when they are gone.
void curtain_draw(Ui *ui, int left_player, int right_player, float parted);

// parade.c

// Shows a battle, which must last as long as the parade.
void parade_set(Parade *parade, const BattleDef *battle);
void parade_free(Parade *parade);
void parade_draw(Parade *parade, App *app);

// Sends the camera to the front of a player's army, or with PLAYERS to the side of both.
void parade_look(Parade *parade, const App *app, int player);

// reveal.c
void meeting_ceremony(Meeting *meeting, App *app);

// remote.c

// What every session of the game has, with these.
SessionOptions remote_options(App *app, Address address, const char *code, const char *name);

// Listens, and opens the match. It takes the terms over. `code` and `army_path` may be NULL.
bool remote_host(App *app, Terms *terms, Address address, const char *code, const char *name,
                 const char *army_path, Errors *errors);

// Opens the match of a guest's session that has its terms, and takes the session over.
void remote_joined(App *app, Session *session, const char *army_path);

// Catches up with the session, and begins the act that it calls for.
void remote_follow(Meeting *meeting, App *app);

// remote_cards.c
void remote_waiting_card(Meeting *meeting, App *app);
void remote_ending_card(Meeting *meeting, App *app);

// The ping, the invitation, the host's data and the notices, down a column.
void remote_panel(Meeting *meeting, App *app, Rect column);

// invitation.c: the dialog with a host's address and code.
void invitation_open(Meeting *meeting, App *app);

// terms_dialog.c
void terms_dialog_open(App *app, bool hosting);

// join_dialog.c: with a `request`, it calls at once.
void join_dialog_open(App *app, const VersusRequest *request);

// widgets.c

#define VERSUS_DIALOG_RIM 44.0f // by which a dialog is wider than the room in it

// A text field that takes Ctrl+V, and shows `blank` while it is empty.
void versus_field(App *app, Rect box, const char *name, const char *blank, char *text, size_t size);

// Puts the first line of the clipboard in place of `text`, or says why not.
void versus_paste(App *app, char *text, size_t size);

// A line of text after a turning wheel.
void versus_progress(Ui *ui, Rect row, const char *text);

// A paragraph on a tinted slab, which is cut off the top of `room` and never passes its edges.
void versus_note(Ui *ui, Rect *room, Color tint, const char *text);
float versus_note_height(Ui *ui, float width, const char *text);

// Both names, with their wins between them.
void versus_score(Ui *ui, Rect row, const Meeting *meeting, Score score);
