#include "versus/link/porch.h"

#include <math.h>
#include <string.h>

#define REPORT_SECONDS 1.0
#define REFUSAL_SECONDS 2.0 // for a refusal to arrive

static void take_out(Line **lines, int *count, const Line *line) {
    int at = 0;
    while (lines[at] != line)
        at++;
    memmove(lines + at, lines + at + 1, (size_t)(--*count - at) * sizeof *lines);
}

static void close_leaver(Porch *porch, Line *line) {
    take_out(porch->leavers.items, &porch->leavers.count, line);
    line_destroy(line);
}

void porch_free(Porch *porch) {
    for (int i = 0; i < porch->callers.count; i++)
        line_destroy(porch->callers.items[i]);
    for (int i = 0; i < porch->leavers.count; i++)
        line_destroy(porch->leavers.items[i]);
    array_free(&porch->callers);
    array_free(&porch->leavers);
}

void porch_leave(Porch *porch, Line *line, double now) {
    if (porch->leavers.count == PORCH_MOST_LEAVERS) {
        // Strangers go first, so that a flood cannot cut a former peer's last messages short.
        Line *oldest = porch->leavers.items[0];
        for (int i = porch->leavers.count; i--;)
            if (!porch->leavers.items[i]->channel.proved) oldest = porch->leavers.items[i];
        close_leaver(porch, oldest);
    }
    line_part(line, now);
    if (line_linger(line, now))
        line_destroy(line);
    else
        array_push(&porch->leavers, line);
}

double porch_linger(Porch *porch, double seconds, double now) {
    double heard = -INFINITY;
    for (int i = porch->leavers.count; i--;) {
        Line *line = porch->leavers.items[i];
        bool proved = line->channel.proved;
        if (line_linger(line, now) || now - line->opened > (proved ? seconds : REFUSAL_SECONDS))
            close_leaver(porch, line);
        else if (proved && line->cause != LINK_SILENT && !line->channel.told)
            heard = fmax(heard, line->heard);
    }
    return heard;
}

void porch_admit(Porch *porch, Line *caller) {
    take_out(porch->callers.items, &porch->callers.count, caller);
}

void porch_refuse(Porch *porch, Line *caller, double now) {
    take_out(porch->callers.items, &porch->callers.count, caller);
    porch->refusals[caller->cause].callers++;
    porch->refusals[caller->cause].text = caller->text;
    porch_leave(porch, caller, now);
}

// The oldest of the larger crowd: those who have sent a good hello, or those who have not. So
// neither silent callers nor a recorded hello can push out a guest who is at the other stage.
static Line *choose_to_give_way(const Porch *porch) {
    Line *oldest[2] = {0};
    int counts[2] = {0};
    for (int i = 0; i < porch->callers.count; i++) {
        Line *caller = porch->callers.items[i];
        bool keyed = caller->channel.keyed;
        if (!caller->channel.proved && !counts[keyed]++) oldest[keyed] = caller;
    }
    Line *chosen = oldest[counts[true] > counts[false]];
    return chosen ? chosen : porch->callers.items[0];
}

void porch_enter(Porch *porch, Line *caller, double now) {
    if (porch->callers.count == PORCH_MOST_CALLERS) {
        Line *oldest = choose_to_give_way(porch);
        line_end(oldest, LINK_FLOOD, "too many were calling at once");
        porch_refuse(porch, oldest, now);
    }
    array_push(&porch->callers, caller);
}

void porch_greet(Porch *porch, double seconds, double now) {
    for (int i = porch->callers.count; i--;) {
        Line *caller = porch->callers.items[i];
        ChannelNews news = line_read(caller, now);
        if (news == CHANNEL_MESSAGE || caller->channel.missing) // before it was let in
            news = line_end(caller, LINK_STRANGER, NULL);
        if (news == CHANNEL_HUNGRY && !caller->channel.proved && now - caller->opened > seconds)
            news = line_end(caller, LINK_SILENT, "the code was not given in time");
        if (news == CHANNEL_ENDED)
            porch_refuse(porch, caller, now);
        else
            line_flush(caller);
    }
}

Line *porch_next(const Porch *porch) {
    Line *next = NULL;
    for (int i = 0; i < porch->callers.count; i++) {
        Line *caller = porch->callers.items[i];
        if (caller->channel.proved && (!next || caller->opened < next->opened)) next = caller;
    }
    return next;
}

LinkEvent porch_report(Porch *porch, double now) {
    for (int cause = 0; cause < LINK_CAUSES; cause++) {
        int callers = porch->refusals[cause].callers;
        if (!callers || now < porch->refusals[cause].due) continue;
        porch->refusals[cause].callers = 0;
        porch->refusals[cause].due = now + REPORT_SECONDS;
        return (LinkEvent){.news = LINK_TURNED_AWAY,
                           .cause = (LinkCause)cause,
                           .text = porch->refusals[cause].text,
                           .callers = callers};
    }
    return (LinkEvent){.news = LINK_QUIET};
}
