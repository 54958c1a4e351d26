#include "versus/score.h"

#include <stdlib.h>

bool score_is_final(Score score, int rounds) {
    int lead = abs(score.wins[PLAYER_HOST] - score.wins[PLAYER_GUEST]);
    return score.played >= rounds || lead > rounds - score.played;
}

Score score_going_on(Score score, int rounds) {
    return score_is_final(score, rounds) ? (Score){0} : score;
}

Score score_after(Score score, int rounds, int winner) {
    score = score_going_on(score, rounds);
    score.played++;
    if (winner >= 0 && winner < PLAYERS) score.wins[winner]++;
    return score;
}

int score_leader(Score score) {
    int lead = score.wins[PLAYER_HOST] - score.wins[PLAYER_GUEST];
    return lead > 0 ? PLAYER_HOST : lead < 0 ? PLAYER_GUEST : -1;
}
