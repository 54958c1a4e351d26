// The score of a match. A player's number is that of their team.
#pragma once

#include <stdbool.h>

enum { PLAYER_HOST, PLAYER_GUEST, PLAYERS };

// Zero is the start.
typedef struct Score {
    int wins[PLAYERS];
    int played; // rounds, with the drawn ones
} Score;

// Whether the match is decided: every round is played, or one player cannot be caught.
bool score_is_final(Score score, int rounds);

// The score that the next round starts from: after a final one, a rematch's.
Score score_going_on(Score score, int rounds);

// The score after that round. A winner that is no player, such as -1, is a draw.
Score score_after(Score score, int rounds, int winner);

// The player who is ahead, or -1.
int score_leader(Score score);
