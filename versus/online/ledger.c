#include "versus/online/ledger.h"

#include <sodium.h>

_Static_assert(COMMITMENT_BYTES == crypto_generichash_BYTES &&
                   SALT_BYTES == crypto_generichash_KEYBYTES,
               "a commitment is a keyed hash");

static void open_round(Ledger *ledger, int number) {
    Round *round = NEW(Round, 1);
    round->number = number;
    round->first_entry = ledger->entries.count;
    array_push(&ledger->rounds, round);
}

Ledger ledger_start(const Terms *terms, int round, Score score) {
    Ledger ledger = {.terms = terms, .score = score};
    open_round(&ledger, round);
    return ledger;
}

void ledger_free(Ledger *ledger) {
    for (int i = 0; i < ledger->rounds.count; i++) {
        Round *round = ledger->rounds.items[i];
        for (int player = 0; player < PLAYERS; player++) {
            array_free(&round->parts[player].commands);
            array_free(&round->parts[player].checks);
            arena_free(&round->parts[player].arena);
        }
        free(round);
    }
    for (int i = 0; i < ledger->entries.count; i++)
        array_free(&ledger->entries.items[i].bytes);
    array_free(&ledger->rounds);
    array_free(&ledger->entries);
}

Round *ledger_round(const Ledger *ledger) {
    return ledger->rounds.items[ledger->rounds.count - 1];
}

bool round_is_fought(const Round *round) {
    return round->parts[PLAYER_HOST].revealed;
}

void ledger_commitment(int round, int player, const uint8_t salt[SALT_BYTES], Blob army,
                       uint8_t commitment[COMMITMENT_BYTES]) {
    const uint8_t label[] = {(uint8_t)player, (uint8_t)round, (uint8_t)(round >> 8)};
    crypto_generichash_state state;
    crypto_generichash_init(&state, salt, SALT_BYTES, COMMITMENT_BYTES);
    crypto_generichash_update(&state, label, sizeof label);
    crypto_generichash_update(&state, army.bytes, (unsigned)army.size);
    crypto_generichash_final(&state, commitment, COMMITMENT_BYTES);
}

static bool refuse(Errors *errors, const char *deed) {
    errors_add(errors, "%s", deed);
    return false;
}

static bool enter_commit(Part *part, const Message *message, Errors *errors) {
    if (part->committed) return refuse(errors, "committed to a second army");
    memcpy(part->commitment, message->commitment, COMMITMENT_BYTES);
    return part->committed = true;
}

// Why it fails is not said, since that could tell of the other's army.
static bool make_battle(Ledger *ledger, const Army armies[PLAYERS], Arena *arena, Errors *faults) {
    Round *round = ledger_round(ledger);
    Errors found = {0};
    round->def = army_battle(ledger->terms, armies, round->number, arena, &found);
    if (round->def && ledger->crowd) round->def->solver = SOLVER_CROWD;
    if (round->def && found.warnings.count)
        round->warning = arena_printf(arena, "%s", found.warnings.items[0]);
    if (!round->def) errors_add(faults, "the battle's other units would have no footing");
    errors_free(&found);
    return round->def;
}

// Reads a revealed army, and with the other's makes the battle.
static bool muster(Ledger *ledger, int player, Blob text, Arena *arena, Errors *faults) {
    Round *round = ledger_round(ledger);
    Army armies[PLAYERS] = {round->parts[PLAYER_HOST].army, round->parts[PLAYER_GUEST].army};
    if (!army_parse(ledger->terms, player, "army", text.bytes, (size_t)text.size, &armies[player],
                    arena, faults))
        return false;
    if (!round->def && round->parts[!player].has_army &&
        !make_battle(ledger, armies, arena, faults))
        return false;
    round->parts[player].army = armies[player];
    return round->parts[player].has_army = true;
}

// The guest reveals first. One who drops out can then forget a commitment, and gain nothing by it.
static bool enter_reveal(Ledger *ledger, const Message *message, Errors *errors) {
    Round *round = ledger_round(ledger);
    Part *part = &round->parts[message->player], *other = &round->parts[!message->player];
    if (!part->committed || !other->committed || part->revealed ||
        (message->player == PLAYER_HOST && !other->revealed))
        return refuse(errors, "revealed an army out of turn");
    uint8_t commitment[COMMITMENT_BYTES];
    ledger_commitment(round->number, message->player, message->salt, message->blob, commitment);
    if (memcmp(commitment, part->commitment, COMMITMENT_BYTES) != 0)
        return refuse(errors, "changed their army after committing to it");
    Errors faults = {0};
    Arena arena = {0};
    part->revealed = muster(ledger, message->player, message->blob, &arena, &faults);
    if (!part->revealed) {
        errors_add(errors, "brought an army that the terms forbid (%s)", faults.messages.items[0]);
        arena_free(&arena);
    }
    part->arena = arena;
    errors_free(&faults);
    return part->revealed;
}

static bool enter_turn(const Ledger *ledger, Part *part, const Turn *turn, Errors *errors) {
    const Customs *customs = terms_customs(ledger->terms);
    if (turn->ticks < TURN_TICKS) return refuse(errors, "sent a turn that is too short");
    if (turn->ticks > part->checked + MOST_LEAD_TICKS - part->sealed)
        return refuse(errors, "sent turns far ahead of the battle");
    for (const Command *command = turn->commands; command < turn->commands + turn->count; command++)
        if (!(command->kind == COMMAND_ORDER ? customs->orders : customs->possession))
            return refuse(errors, command->kind == COMMAND_ORDER
                                      ? "gave an order, which the terms forbid"
                                      : "took over a unit, which the terms forbid");
    for (int i = 0; i < turn->count; i++)
        array_push(&part->commands, (TimedCommand){part->sealed + 1, turn->commands[i]});
    part->sealed += turn->ticks;
    return true;
}

int check_parting(const Check *a, const Check *b) {
    int ticks = mini(a->ticks, b->ticks);
    for (int i = 0; i < ticks; i++)
        if (a->marks[i] != b->marks[i]) return i + 1;
    bool same = a->ticks == b->ticks && a->hash == b->hash && a->final == b->final &&
                (!a->final || a->winner == b->winner);
    return same ? 0 : ticks;
}

static bool enter_check(Round *round, int player, const Check *check, Errors *errors) {
    Part *part = &round->parts[player], *other = &round->parts[!player];
    if (part->checked + check->ticks > mini(part->sealed, other->sealed))
        return refuse(errors, "sent the hash of a tick that cannot have been fought");
    if (part->checked > ticks_in(round->def->time_limit))
        return refuse(errors, "fought on past the time limit");
    // A battle that has gone astray has no verdict here, and must get far enough to show that.
    if (part->sealed < part->checked + CHECK_TICKS)
        return refuse(errors, "stopped before the end of the verdict's second");
    int index = part->checks.count;
    int parting =
        index < other->checks.count ? check_parting(check, &other->checks.items[index]) : 0;
    if (parting && !round->parted) round->parted = part->checked + parting;
    array_push(&part->checks, *check);
    part->checked += check->ticks;
    part->finished = check->final;
    return true;
}

static bool follows_rules(Ledger *ledger, const Message *message, Errors *errors) {
    Round *round = ledger_round(ledger);
    Part *part = &round->parts[message->player];
    if (message->kind == MESSAGE_COMMIT) return enter_commit(part, message, errors);
    if (message->kind == MESSAGE_REVEAL) return enter_reveal(ledger, message, errors);
    if (!round_is_fought(round) || part->finished)
        return refuse(errors, "played on outside a fight");
    return message->kind == MESSAGE_TURN
               ? enter_turn(ledger, part, &message->turn, errors)
               : enter_check(round, message->player, &message->check, errors);
}

bool ledger_enter(Ledger *ledger, const Message *message, Blob bytes, Errors *errors) {
    if (!follows_rules(ledger, message, errors)) return false;
    Entry entry = {
        message->kind, message->player, {NEW(uint8_t, bytes.size), bytes.size, bytes.size}};
    memcpy(entry.bytes.items, bytes.bytes, (size_t)bytes.size);
    array_push(&ledger->entries, entry);
    const Round *round = ledger_round(ledger);
    if (round->parts[PLAYER_HOST].finished && round->parts[PLAYER_GUEST].finished &&
        !round->parted) {
        ledger->score =
            score_after(ledger->score, terms_customs(ledger->terms)->rounds, message->check.winner);
        open_round(ledger, round->number + 1);
    }
    return true;
}

void ledger_void_commitment(Ledger *ledger) {
    Round *round = ledger_round(ledger);
    Part *part = &round->parts[PLAYER_GUEST];
    if (part->revealed) return;
    part->committed = false;
    int kept = round->first_entry;
    for (int i = kept; i < ledger->entries.count; i++)
        if (ledger->entries.items[i].player == PLAYER_GUEST)
            array_free(&ledger->entries.items[i].bytes);
        else
            ledger->entries.items[kept++] = ledger->entries.items[i];
    ledger->entries.count = kept;
}
