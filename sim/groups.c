#include "sim/groups.h"

#include <string.h>

STATE_TYPE(group_run_state, GroupRun, STATE_VALUES(GroupRun, first, count),
           STATE_TEXT(GroupRun, name));

void groups_add(GroupRuns *groups, const PlacementDef *block, int first) {
    if (!name_given(block->group)) return;
    GroupRun *last = groups->count ? &groups->items[groups->count - 1] : NULL;
    // The placing screen makes a block of each unit.
    if (last && last->first + last->count == first && !strcmp(last->name, block->group))
        last->count += block->count;
    else
        array_push(groups, (GroupRun){first, block->count, block->group});
}

void groups_start(GroupRuns *groups, const BattleDef *def) {
    int first = 0;
    for (const TeamDef *team = def->teams.items; team < def->teams.items + def->teams.count; team++)
        for (int i = 0; i < team->units.count; first += team->units.items[i++].count)
            groups_add(groups, &team->units.items[i], first);
}

void groups_visit(const GroupRuns *groups, const Battlefield *field, Subject subject,
                  void (*visit)(void *context, int first, int count), void *context) {
    if (name_given(subject.group)) {
        for (int i = 0; i < groups->count; i++)
            if (!strcmp(groups->items[i].name, subject.group))
                visit(context, groups->items[i].first, groups->items[i].count);
        return;
    }
    int end = mini(subject.end, field->units.count);
    for (int first = subject.first, id = first; id <= end; id++) {
        const Unit *unit = id < end ? &field->units.items[id] : NULL;
        if (unit && subject.teams >> unit->team & 1 && (!unit->is_mount || subject.teams == ~0u))
            continue;
        if (id > first) visit(context, first, id - first);
        first = id + 1;
    }
}
