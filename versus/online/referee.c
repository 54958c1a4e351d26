#include "versus/online/referee.h"

_Static_assert(MAX_TEAMS <= 8, "a unit's owners are the bits of a byte");

Referee referee_start(void) {
    return (Referee){.held = {NO_OWNER, NO_OWNER}};
}

void referee_free(Referee *referee) {
    array_free(&referee->owners);
}

static void release(Referee *referee, Battle *battle, int player) {
    if (referee->held[player] != NO_OWNER)
        battle_try(battle, cue_control(referee->held[player], NULL));
    referee->held[player] = NO_OWNER;
}

void referee_watch(Referee *referee, Battle *battle) {
    const Battlefield *field = battle_field(battle);
    while (referee->owners.count < field->units.count)
        array_push(&referee->owners, 0);
    for (int id = 0; id < field->units.count; id++)
        referee->owners.items[id] |= (uint8_t)(1u << field->teams.items[id]);
    for (int player = 0; player < PLAYERS; player++)
        if (referee->held[player] != NO_OWNER &&
            field->teams.items[referee->held[player]] != player)
            release(referee, battle, player);
}

bool referee_allows(const Referee *referee, int player, const Command *command) {
    if (command->kind == COMMAND_RELEASE) return true;
    if (command->unit == NO_OWNER) return command->kind == COMMAND_ORDER;
    return command->unit >= 0 && command->unit < referee->owners.count &&
           referee->owners.items[command->unit] >> player & 1;
}

void referee_carry_out(Referee *referee, Battle *battle, int player, const Command *command) {
    int unit = command->kind == COMMAND_RELEASE ? NO_OWNER : command->unit;
    if (command->kind != COMMAND_ORDER && referee->held[player] != unit)
        release(referee, battle, player);
    const Unit *units = battle_field(battle)->units.items;
    if (unit != NO_OWNER && (!units[unit].alive || units[unit].team != player)) return;
    if (command->kind == COMMAND_CONTROL && battle_try(battle, cue_control(unit, &command->intent)))
        referee->held[player] = unit;
    if (command->kind != COMMAND_ORDER) return;
    CueDef cue = unit == NO_OWNER ? cue_blank() : cue_for(unit);
    if (unit == NO_OWNER) cue.team = battle_def(battle)->teams.items[player].name;
    cue.order = command->order;
    cue.has_order = true;
    battle_try(battle, cue); // an order to leave the map is refused for both players alike
}
