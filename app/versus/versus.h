// Matches between two players: choosing the terms, placing unseen, and going from round to round.
#pragma once

#include "app/shell/shell.h"
#include "versus/online/session.h"

// Opens the choice between one screen, hosting and joining.
void versus_open(App *app);

// What `fracas host` and `fracas join` ask for.
typedef struct VersusRequest {
    const BattleDef *battle; // to host; NULL to join. It is read against the app's catalog
    Customs customs;
    Address address;
    const char *code, *name;
    const char *army_path; // that the player starts from, or NULL
} VersusRequest;

// Goes straight to hosting or joining.
bool versus_begin(App *app, const VersusRequest *request, Errors *errors);

// Whether a match is under way.
bool versus_is_on(const App *app);

// Releases the choices that the app remembers from match to match.
void versus_forget(App *app);
