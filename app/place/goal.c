#include "app/place/goal.h"

#include "sim/campaign/campaign.h"

#include <string.h>

static const char *name_of_unit(const BattleDef *battle, int number) {
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            if ((number -= block->count) < 0) return block->unit.def->name;
        }
    return "";
}

const char *goal_text(Ui *ui, const BattleDef *battle) {
    const ObjectiveDef *goal = &battle->teams.items[CAMPAIGN_PLAYER].objective;
    double seconds = goal->seconds;
    switch (goal->kind) {
    case OBJECTIVE_SURVIVE:
        return ui_format(ui, "Survive for %g seconds.", seconds);
    case OBJECTIVE_KILL_UNIT: {
        const char *name = name_of_unit(battle, goal->unit);
        return ui_format(ui, "Bring down %s%s.", strncmp(name, "The ", 4) ? "the " : "", name);
    }
    case OBJECTIVE_HOLD:
        return ui_format(ui, "Hold the marked ground for %g seconds.", seconds);
    case OBJECTIVE_KILL_ALL:
        break;
    }
    return "Defeat them all.";
}
