#include "tests/versus/parties.h"

#include <string.h>

Catalog *parties_catalog(const char *mod) {
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data", mod}, 2, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return catalog;
}

const BattleDef *parties_battle(const Catalog *catalog, const char *battle) {
    if (strchr(battle, ':')) {
        scratch_write("home/given.yaml", "%s", battle);
        battle = "home/given.yaml";
    }
    const BattleDef *def = battle_def_load(catalog, battle, scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return def;
}

Parties parties_meet(const char *battle, Customs customs, const Catalog *host,
                     const Catalog *guest) {
    Parties parties = {.battle = parties_battle(host, battle)};
    parties.terms[PLAYER_HOST] = terms_make(parties.battle, customs, host, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    size_t size;
    const void *parcel = terms_parcel(parties.terms[PLAYER_HOST], &size);
    parties.terms[PLAYER_GUEST] = terms_open(parcel, size, guest, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return parties;
}

Parties parties_plain(const char *battle) {
    return parties_meet(battle, (Customs){.rounds = 1}, fight_catalog(), fight_catalog());
}

BattleDef *parties_fight(Parties parties, int player) {
    const Terms *terms = parties.terms[player];
    Army armies[PLAYERS];
    for (int owner = 0; owner < PLAYERS; owner++) {
        const Terms *own = parties.terms[owner];
        const char *text = army_text(own, army_suggested(own, owner), scratch_arena());
        army_parse(terms, owner, "army.yaml", text, strlen(text), &armies[owner], scratch_arena(),
                   scratch_errors());
        assert_string_equal(scratch_take_errors(), "");
    }
    BattleDef *def = army_battle(terms, armies, 0, scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return def;
}

uint64_t parties_hash(const BattleDef *def, int ticks) {
    Battle *battle = battle_create(def, (BattleOptions){0});
    for (int tick = 0; tick < ticks; tick++)
        battle_tick(battle);
    uint64_t hash = battle_hash(battle);
    battle_destroy(battle);
    return hash;
}

void parties_check_fight(Parties parties, int ticks) {
    uint64_t hash = parties_hash(parties.battle, ticks);
    const BattleDef *guest = parties_fight(parties, PLAYER_GUEST);
    assert_int_equal(parties_hash(parties_fight(parties, PLAYER_HOST), ticks), hash);
    assert_int_equal(parties_hash(guest, ticks), hash);
    assert_true(battle_def_save(guest, "saved.yaml", scratch_errors()));
    assert_int_equal(parties_hash(parties_battle(fight_catalog(), "saved.yaml"), ticks), hash);
}

void parties_leave(Parties parties) {
    for (int player = 0; player < PLAYERS; player++)
        terms_destroy(parties.terms[player]);
}
