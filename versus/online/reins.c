#include "versus/online/reins.h"

Reins reins_start(void) {
    return (Reins){.unit = NO_OWNER};
}

void reins_free(Reins *reins) {
    array_free(&reins->orders);
}

void reins_steer(Reins *reins, int unit, const Intent *intent) {
    Intent unsent = unit == reins->unit ? reins->latched : (Intent){0};
    reins->unit = unit;
    reins->latched = reins->intent = *intent;
    reins->latched.attack |= unsent.attack;
    reins->latched.parry |= unsent.parry;
    reins->latched.dodge |= unsent.dodge;
    reins->latched.jump |= unsent.jump;
    if (!intent->power) reins->latched.power = unsent.power;
}

void reins_order(Reins *reins, int unit, Order order) {
    array_push(&reins->orders, (Command){COMMAND_ORDER, unit, .order = order});
}

Turn reins_take(Reins *reins, bool possession) {
    Turn turn = {0};
    Command steering = {reins->unit == NO_OWNER ? COMMAND_RELEASE : COMMAND_CONTROL, reins->unit,
                        .intent = reins->latched};
    if (possession && !(reins->has_sent && command_equals(&steering, &reins->sent)))
        turn.commands[turn.count++] = reins->sent = steering;
    reins->has_sent = true;
    reins->latched = reins->intent;
    int taken = mini(reins->orders.count, TURN_MOST_COMMANDS - turn.count);
    for (int i = 0; i < reins->orders.count; i++)
        if (i < taken)
            turn.commands[turn.count++] = reins->orders.items[i];
        else
            reins->orders.items[i - taken] = reins->orders.items[i];
    reins->orders.count -= taken;
    return turn;
}
