#include "tests/support/powers.h"

Fight *powers_bench(int seed, const char *user, const char *others) {
    return fight_start(
        fight_parse("teams:\n- units:\n  - {unit: %s, at: [0, 0], order: hold}\n%s", user, others),
        seed);
}

static const Event *find_use(const Fight *fight, const char *effect, int user, int *count) {
    const Event *first = NULL;
    *count = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type != EVENT_ABILITY || strcmp(event->name, effect) != 0 ||
            (user != NO_OWNER && event->unit != user))
            continue;
        if (!first) first = event;
        ++*count;
    }
    return first;
}

int powers_uses(const Fight *fight, const char *effect, int user) {
    int count;
    find_use(fight, effect, user, &count);
    return count;
}

Event powers_await(Fight *fight, const char *effect, int user, float seconds) {
    float end = fight_seconds(fight) + seconds;
    int count;
    while (!find_use(fight, effect, user, &count)) {
        if (fight_seconds(fight) > end) fail_msg("no %s in %g s", effect, seconds);
        fight_tick(fight);
    }
    return *find_use(fight, effect, user, &count);
}

bool powers_tagged(const Fight *fight, int unit, const char *tag) {
    const Statuses *statuses = &fight_unit(fight, unit)->statuses;
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0 && tags_have(statuses->items[i].def->tags, tag))
            return true;
    return false;
}

float powers_apart(const Fight *fight, int a, int b) {
    return v3_length(
        v3_flat(v3_sub(fight_unit(fight, a)->body.center, fight_unit(fight, b)->body.center)));
}
