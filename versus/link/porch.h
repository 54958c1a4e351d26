// The lines that are not the peer's: callers on their way in, and lines on their way out. There is
// room for only so many of each.
#pragma once

#include "versus/link/line.h"

enum { PORCH_MOST_CALLERS = 32, PORCH_MOST_LEAVERS = 32 };

// Zero is empty. Both lists start with the oldest.
typedef struct Porch {
    ARRAY(Line *) callers;
    ARRAY(Line *) leavers;
    struct {
        int callers; // who have not been reported
        const char *text;
        double due;
    } refusals[LINK_CAUSES];
} Porch;

void porch_free(Porch *porch);

// Takes a new caller, for whom an older one may have to give way.
void porch_enter(Porch *porch, Line *caller, double now);

// Greets callers, and refuses those who fail or who take more than `seconds`.
void porch_greet(Porch *porch, double seconds, double now);

// The caller who has waited longest since it proved itself, or NULL.
Line *porch_next(const Porch *porch);

// Hands that caller over to the link.
void porch_admit(Porch *porch, Line *caller);

// Turns a caller away, for its line's cause.
void porch_refuse(Porch *porch, Line *caller, double now);

// Takes a line, says farewell on it, and closes it when the other end has. To close it sooner could
// reset the connection, and lose the last that was sent.
void porch_leave(Porch *porch, Line *line, double now);

// Works the lines that are leaving. A former peer has at most `seconds`. Returns when one of those
// last showed life, or -INFINITY if there is none.
double porch_linger(Porch *porch, double seconds, double now);

// LINK_TURNED_AWAY, if one is due; else LINK_QUIET.
LinkEvent porch_report(Porch *porch, double now);
