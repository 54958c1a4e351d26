// A player who has the code and a program of their own, so that the test chooses every message.
#pragma once

#include "tests/versus/jobs.h"
#include "versus/link/link.h"
#include "versus/online/ledger.h"

typedef struct Cheat {
    Link *link;
    int player;
    Introduction hello; // that it says, which starts as an honest one
} Cheat;

// These return once there is a link, and have said nothing.
Cheat cheat_call(int port);
Cheat cheat_listen(void); // at link_port
void cheat_end(Cheat *cheat);

void cheat_send(Cheat *cheat, Message message);

// Passes over other messages until one of this kind comes. Its blob lasts until the next.
Message cheat_await(Cheat *cheat, MessageKind kind);

// The same for a loss of the link.
LinkCause cheat_await_loss(Cheat *cheat);

// Goes through an honest handshake. A host offers the battle in a file.
void cheat_join(Cheat *cheat);
void cheat_host(Cheat *cheat, const char *battle, Customs customs);

void cheat_commit(Cheat *cheat, const char *army);

// Waits for its turn, and reveals an army.
void cheat_reveal(Cheat *cheat, const char *army);

// Commits and reveals honestly.
void cheat_place(Cheat *cheat, const char *army);
