// A player in a process of its own, who fights in real time and never leaves the controls alone.
#pragma once

#include "tests/versus/jobs.h"

typedef struct Bot {
    const char *battle; // to host; NULL to join
    int port;           // to join
    int threads;
    const char *save; // where the fight is saved, or NULL
} Bot;

// It says "Listening on port N", "Catching up N" and "Tick N" on standard error, and prints JSON
// with the `hash`, the `seconds` of the battle, the bytes `sent` and `received` in it, and its last
// input `delay`.
Job bot_start(const char *name, Bot bot);

// A bot is the test's own program, started afresh, since QEMU 7 cannot start a thread in a fork.
// In a bot, this plays and ends the process. Call it first, with main's arguments.
void bot_serve(char **arguments);
