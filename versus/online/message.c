#include "versus/online/message.h"

#include "base/plain.h"
#include "units/ability.h"

#include <limits.h>

// Finer steps than these cannot be felt, and would lengthen every turn and every saved line.
static const float MOVE_STEPS = 1000, STEPS_PER_METER = 100;
static const float MOST_MOVE = 1, FARTHEST_M = 10000, FASTEST_M_S = 1000;

enum { MOST_SWING = 100, MOST_COUNT = INT_MAX / 2 };

static void pass_number(Codec *codec, float *value, float steps, float most) {
    if (!codec->reading) *value = isnan(*value) ? 0 : clampf(*value, -most, most);
    codec_fixed(codec, value, steps);
    codec_require(codec, fabsf(*value) <= most, "a number of a command");
}

static void pass_point(Codec *codec, Vec3 *point, float most) {
    for (int i = 0; i < 3; i++)
        pass_number(codec, &point->raw[i], STEPS_PER_METER, most);
}

// Least byte first.
static uint64_t pass_bits(Codec *codec, uint64_t bits, int size) {
    uint64_t passed = 0;
    for (int shift = 0; shift < 8 * size; shift += 8) {
        uint8_t byte = (uint8_t)(bits >> shift);
        codec_bytes(codec, &byte, 1);
        passed |= (uint64_t)byte << shift;
    }
    return passed;
}

static void pass_hash(Codec *codec, uint64_t *hash) {
    *hash = pass_bits(codec, *hash, sizeof *hash);
}

static void pass_count(Codec *codec, int *count, const char *what) {
    *count = codec_int(codec, *count, 0, MOST_COUNT, what);
}

static void pass_text(Codec *codec, char *text, int size) {
    codec_text(codec, text, size);
    plain_in_place(text);
}

// It takes the rest of the message.
static void pass_blob(Codec *codec, Blob *blob) {
    Bytes *bytes = codec->bytes;
    if (codec->reading) {
        *blob = (Blob){bytes->items + codec->at, bytes->count - codec->at};
        codec->at = bytes->count;
    } else if (blob->size) {
        array_reserve(bytes, bytes->count + blob->size);
        memcpy(bytes->items + bytes->count, blob->bytes, (size_t)blob->size);
        bytes->count += blob->size;
    }
}

static void pass_intent(Codec *codec, Intent *intent) {
    bool *const flags[] = {&intent->aiming,   &intent->attack, &intent->parry, &intent->dodge,
                           &intent->headlong, &intent->stay,   &intent->jump,  &intent->manual};
    uint64_t bits = 0;
    for (int i = 0; i < COUNT_OF(flags); i++)
        bits |= (uint64_t)*flags[i] << i;
    bits = pass_bits(codec, bits, 1);
    for (int i = 0; i < COUNT_OF(flags); i++)
        *flags[i] = bits >> i & 1;
    pass_number(codec, &intent->move.x, MOVE_STEPS, MOST_MOVE);
    pass_number(codec, &intent->move.y, MOVE_STEPS, MOST_MOVE);
    if (intent->aiming) {
        pass_point(codec, &intent->aim, FARTHEST_M);
        pass_point(codec, &intent->aim_velocity, FASTEST_M_S);
    }
    intent->swing = codec_int(codec, intent->swing, 0, MOST_SWING, "a swing");
    if (intent->manual)
        intent->power = codec_int(codec, intent->power, 0, MANUAL_POWERS, "a power");
}

static void pass_command(Codec *codec, Command *command) {
    codec_index(codec, command->kind, COMMAND_KIND_COUNT, "the kind of a command");
    if (command->kind == COMMAND_RELEASE) return;
    command->unit = codec_int(codec, command->unit, command->kind == COMMAND_ORDER ? NO_OWNER : 0,
                              BATTLE_MAX_UNITS - 1, "the unit of a command");
    if (command->kind == COMMAND_CONTROL) {
        pass_intent(codec, &command->intent);
        return;
    }
    codec_index(codec, command->order.kind, ORDER_MOVE_TO + 1, "the kind of an order");
    for (int i = 0; command->order.kind == ORDER_MOVE_TO && i < 2; i++)
        pass_number(codec, &command->order.move_to.raw[i], STEPS_PER_METER, FARTHEST_M);
}

static void pass_turn(Codec *codec, Turn *turn) {
    pass_count(codec, &turn->ticks, "the length of a turn");
    turn->count = codec_int(codec, turn->count, 0, TURN_MOST_COMMANDS, "the number of commands");
    for (int i = 0; i < turn->count; i++)
        pass_command(codec, &turn->commands[i]);
}

static void pass_check(Codec *codec, Check *check) {
    codec_bool(codec, &check->final);
    if (check->final)
        check->winner = codec_int(codec, check->winner, -1, MAX_TEAMS - 1, "a winner");
    check->ticks = codec_int(codec, check->ticks, check->final ? 1 : CHECK_TICKS, CHECK_TICKS,
                             "the length of a check");
    pass_hash(codec, &check->hash);
    for (int i = 0; i < check->ticks; i++)
        check->marks[i] = (uint16_t)pass_bits(codec, check->marks[i], sizeof check->marks[i]);
}

// Every protocol must start a hello as this one does, so that each can name the other's.
static void pass_hello(Codec *codec, Introduction *hello) {
    Edition *build = &hello->build;
    pass_count(codec, &build->protocol, "a protocol");
    pass_text(codec, build->version, sizeof build->version);
    if (build->protocol != PROTOCOL_VERSION) {
        pass_blob(codec, &(Blob){0});
        return;
    }
    pass_hash(codec, &build->source);
    pass_hash(codec, &build->data);
    pass_hash(codec, &build->rounding);
    pass_text(codec, hello->name, sizeof hello->name);
    codec_bool(codec, &hello->resumes);
    if (!hello->resumes) return;
    codec_bytes(codec, hello->ticket, TICKET_BYTES);
    pass_count(codec, &hello->held, "a number of entries");
}

static void pass_welcome(Codec *codec, Welcome *welcome) {
    codec_bytes(codec, welcome->ticket, TICKET_BYTES);
    codec_bool(codec, &welcome->crowd);
    pass_count(codec, &welcome->held, "a number of entries");
    pass_count(codec, &welcome->round, "a round");
    Score *score = &welcome->score;
    score->played = codec_int(codec, score->played, 0, welcome->round, "a score");
    for (int player = 0, left = score->played; player < PLAYERS; left -= score->wins[player++])
        score->wins[player] = codec_int(codec, score->wins[player], 0, left, "a score");
    pass_count(codec, &welcome->backlog, "a number of entries");
}

static void pass_message(Codec *codec, Message *message) {
    codec_index(codec, message->kind, MESSAGE_KIND_COUNT, "its kind");
    if (message_is_entry(message)) codec_index(codec, message->player, PLAYERS, "its player");
    switch (message->kind) {
    case MESSAGE_HELLO:
        pass_hello(codec, &message->hello);
        break;
    case MESSAGE_WELCOME:
        pass_welcome(codec, &message->welcome);
        pass_blob(codec, &message->blob);
        break;
    case MESSAGE_MANIFEST:
    case MESSAGE_TERMS:
        pass_blob(codec, &message->blob);
        break;
    case MESSAGE_REFUSAL:
        pass_text(codec, message->text, sizeof message->text);
        break;
    case MESSAGE_COMMIT:
        codec_bytes(codec, message->commitment, COMMITMENT_BYTES);
        break;
    case MESSAGE_REVEAL:
        codec_bytes(codec, message->salt, SALT_BYTES);
        pass_blob(codec, &message->blob);
        break;
    case MESSAGE_TURN:
        pass_turn(codec, &message->turn);
        break;
    case MESSAGE_CHECK:
        pass_check(codec, &message->check);
        break;
    default:
        break;
    }
}

Bytes message_write(const Message *message) {
    Bytes bytes = {0};
    Message copy = *message;
    pass_message(&(Codec){.bytes = &bytes}, &copy);
    return bytes;
}

const char *message_read(const uint8_t *bytes, size_t size, Message *message) {
    memset(message, 0, sizeof *message);
    if (!size || size > INT_MAX) return "its length";
    Codec codec = {.bytes = &(Bytes){(uint8_t *)bytes, (int)size, 0}, .reading = true};
    pass_message(&codec, message);
    codec_require(&codec, codec.at == (int)size, "its length");
    return codec.fault;
}

static Bytes command_bytes(Command command) {
    Bytes bytes = {0};
    pass_command(&(Codec){.bytes = &bytes}, &command);
    return bytes;
}

bool command_equals(const Command *a, const Command *b) {
    Bytes one = command_bytes(*a), other = command_bytes(*b);
    bool same = one.count == other.count && !memcmp(one.items, other.items, (size_t)one.count);
    array_free(&one);
    array_free(&other);
    return same;
}
