// The state tables of a battle.
#include "sim/battle_state.h"

STATE_TYPE(route_state, Route, STATE_VALUES(Route, goal, size),
           STATE_OWNED(Route, flow, &flow_state));

STATE_TYPE(spawner_state, Spawner, STATE_VALUES(Spawner, seed, destinations),
           STATE_UNCOPIED(Spawner, retirements), STATE_LIST(Spawner, routes, &route_state));

STATE_TYPE(names_state, CueNames, STATE_LIST(CueNames, sorted, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_UNHASHED(CueNames, grouped_blocks));

STATE_TYPE(script_state, Script, STATE_LIST(Script, tripwires, NULL),
           STATE_LIST(Script, timers, NULL), STATE_LIST(Script, acted, NULL),
           STATE_LIST(Script, groups, &group_run_state), STATE_VALUES(Script, ordered_tick),
           STATE_STRUCT(Script, hand, &hand_state),
           // See Script for why.
           STATE_LIST(Script, log, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Script, played, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Script, agenda, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_UNHASHED(Script, spawn_ticks, order_tick, heads, numbers, load),
           STATE_STRUCT(Script, names, &names_state, .role = STATE_ROLE_UNHASHED));

STATE_TYPE(victory_state, Victory,
           STATE_VALUES(Victory, least_health, least_gap, progress_tick, held_ticks, unit_count,
                        waited_ticks));

STATE_TYPE(result_state, Result, STATE_VALUES(Result, max_joint_gap, max_speed, recoveries),
           // The teams are counted from the field. For the verdict, see battle_hash.
           STATE_UNHASHED(Result, reason, winner, ticks, team_count, teams, curbed));

STATE_TYPE(census_state, Census, STATE_LIST(Census, kinds, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_LIST(Census, careers, NULL, .role = STATE_ROLE_UNHASHED),
           STATE_UNHASHED(Census, closed));

STATE_TYPE(vitals_state, Vitals, STATE_VALUES(Vitals, gaps, gap, speed, torn, faulted),
           STATE_TEXT(Vitals, peril));

STATE_TYPE(outbox_state, Outbox, STATE_LIST(Outbox, events, NULL), STATE_LIST(Outbox, shots, NULL),
           STATE_LIST(Outbox, hits, NULL), STATE_LIST(Outbox, regrips, NULL),
           STATE_LIST(Outbox, jolted, NULL));

static void release_pool(void *battle) {
    pool_destroy(((Battle *)battle)->pool);
}

STATE_TYPE_RELEASING(battle_state, Battle, release_pool,
                     // The spawner comes before the field, whose units link to its routes.
                     STATE_STRUCT(Battle, spawner, &spawner_state),
                     STATE_STRUCT(Battle, field, &battlefield_state),
                     STATE_STRUCT(Battle, scenery, &scenery_state),
                     STATE_STRUCT(Battle, script, &script_state),
                     STATE_STRUCT(Battle, victory, &victory_state),
                     STATE_STRUCT(Battle, result, &result_state),
                     STATE_STRUCT(Battle, census, &census_state, .role = STATE_ROLE_UNHASHED),
                     STATE_LIST(Battle, vitals, &vitals_state), STATE_VALUES(Battle, turns, truces),
                     STATE_UNHASHED(Battle, def),
                     STATE_LIST(Battle, outboxes, &outbox_state, .role = STATE_ROLE_UNCOPIED),
                     STATE_UNCOPIED(Battle, pool, stage_seconds));
