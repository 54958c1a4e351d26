// Reads any bytes as all that another player may send: as a stream from a caller, as sealed frames
// from one who has the code, as messages, whose entries go through a ledger, and as terms.
#include "versus/link/channel.h"
#include "versus/online/edition.h"
#include "versus/online/ledger.h"
#include "versus/terms/parcel.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { MOST_MESSAGE_BYTES = 4096 };

// The input's first byte chooses.
enum { AS_MESSAGES, AS_FRAMES, AS_STREAM, AS_TERMS, WAYS };

static const char BATTLE[] = "{budget: 900, time_limit: 5, teams: [{units: []}, {units: []}]}";
static const char *const ARMIES[PLAYERS] = {"- {unit: clubman, at: [-9, 0]}",
                                            "- {unit: archer, at: [9, 0]}"};

static const Catalog *catalog;
static const Terms *terms;

static void feed(Channel *channel, const uint8_t *bytes, size_t size) {
    for (size_t used; size; bytes += used, size -= used) {
        ChannelNews news = channel_read(channel, bytes, size, &used);
        if (news == CHANNEL_MESSAGE && channel->message.count > MOST_MESSAGE_BYTES) abort();
        if (news == CHANNEL_ENDED) return;
    }
}

static void carry(Channel *from, Channel *to) {
    feed(to, from->out.items, (size_t)from->out.count);
    from->out.count = 0;
}

// Cuts the next piece off the input, which gives its length in a byte; 255 is all the rest.
static Blob next_piece(Blob *input) {
    int size =
        input->bytes[0] == UINT8_MAX ? input->size - 1 : mini(input->bytes[0], input->size - 1);
    Blob piece = {input->bytes + 1, size};
    *input = (Blob){piece.bytes + size, input->size - 1 - size};
    return piece;
}

static void read_as_stream(Blob input, bool sealed) {
    static const CodeKeys keys = {{1}, {2}};
    Channel host, guest;
    channel_open(&host, &keys, true, MOST_MESSAGE_BYTES);
    channel_open(&guest, &keys, false, MOST_MESSAGE_BYTES);
    if (sealed) {
        carry(&guest, &host);
        carry(&host, &guest);
    } else {
        feed(&host, input.bytes, (size_t)input.size);
        feed(&guest, input.bytes, (size_t)input.size);
        if (host.keyed || guest.keyed) abort();
    }
    while (sealed && input.size > 1) {
        Blob piece = next_piece(&input);
        if (!piece.size) continue;
        channel_seal(&guest, (FrameKind)(piece.bytes[0] & 3), piece.bytes + 1,
                     (uint8_t)mini(piece.size - 1, FRAME_MOST_BYTES));
        carry(&guest, &host);
    }
    channel_close(&host);
    channel_close(&guest);
}

// What is accepted must be written as something that is accepted, and then stay the same.
static void write_again(const Message *message) {
    Message again;
    Bytes first = message_write(message);
    if (message_read(first.items, (size_t)first.count, &again)) abort();
    Bytes second = message_write(&again);
    if (first.count != second.count || memcmp(first.items, second.items, (size_t)first.count) != 0)
        abort();
    array_free(&first);
    array_free(&second);
}

static void enter(Ledger *ledger, const Message *message, Errors *errors) {
    Bytes bytes = message_write(message);
    int before = errors->messages.count;
    bool entered = ledger_enter(ledger, message, (Blob){bytes.items, bytes.count}, errors);
    if (entered != (errors->messages.count == before)) abort();
    array_free(&bytes);
}

// No mutation finds a commitment, so a reveal brings its own; an empty one, a sound army too.
static void commit_to(Ledger *ledger, Message *reveal) {
    Round *round = ledger_round(ledger);
    if (!reveal->blob.size) reveal->blob = blob_of(ARMIES[reveal->player]);
    round->parts[PLAYER_HOST].committed = round->parts[PLAYER_GUEST].committed = true;
    ledger_commitment(round->number, reveal->player, reveal->salt, reveal->blob,
                      round->parts[reveal->player].commitment);
}

static void read_as_messages(Blob input) {
    Ledger ledger = ledger_start(terms, 0, (Score){0});
    Errors errors = {0};
    while (input.size) {
        Blob piece = next_piece(&input);
        Message message;
        if (message_read(piece.bytes, (size_t)piece.size, &message)) continue;
        write_again(&message);
        if (message.kind == MESSAGE_MANIFEST)
            edition_data_difference("units/a.yaml 0123456789abcdef\n", message.blob, &errors.arena);
        if (message.kind == MESSAGE_TERMS)
            terms_destroy(
                terms_open(message.blob.bytes, (size_t)message.blob.size, catalog, &errors));
        if (message.kind == MESSAGE_GOODBYE) ledger_void_commitment(&ledger);
        if (message.kind == MESSAGE_REVEAL) commit_to(&ledger, &message);
        if (message_is_entry(&message)) enter(&ledger, &message, &errors);
    }
    errors_free(&errors);
    ledger_free(&ledger);
}

// A zip's checksums would stop every change, so the input is a parcel's two files, parted by a '~'.
static void read_as_terms(Blob input) {
    const char *text = (const char *)input.bytes, *end = text + input.size;
    const char *middle = memchr(text, '~', (size_t)input.size);
    if (!middle) return;
    const ArchiveFile files[] = {{SHEET_FILE, text, (size_t)(middle - text)},
                                 {BATTLE_FILE, middle + 1, (size_t)(end - middle - 1)}};
    Errors errors = {0};
    size_t size;
    const char *parcel =
        archive_pack("fuzz", files, COUNT_OF(files), &size, &errors.arena, &errors);
    Terms *opened = terms_open(parcel, size, catalog, &errors);
    if (!opened == !errors.messages.count) abort();
    Army armies[PLAYERS];
    bool placed = opened;
    for (int player = 0; placed && player < PLAYERS; player++)
        placed = army_parse(opened, player, "army", ARMIES[player], strlen(ARMIES[player]),
                            &armies[player], &errors.arena, &errors);
    if (placed) army_battle(opened, armies, 0, &errors.arena, &errors);
    errors_free(&errors);
    terms_destroy(opened);
}

static void set_up(void) {
    Errors errors = {0};
    catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    const BattleDef *def = battle_def_parse(catalog, "fuzz.yaml", BATTLE, &errors.arena, &errors);
    terms = terms_make(def, (Customs){.rounds = 2, .orders = true, .possession = true}, catalog,
                       &errors);
    if (!terms || sodium_init() < 0) abort();
    errors_free(&errors);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!terms) set_up();
    if (!size) return 0;
    Blob input = {bytes + 1, (int)size - 1};
    int way = bytes[0] % WAYS;
    if (way == AS_MESSAGES)
        read_as_messages(input);
    else if (way == AS_TERMS)
        read_as_terms(input);
    else
        read_as_stream(input, way == AS_FRAMES);
    return 0;
}
