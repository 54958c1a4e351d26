// The soak's battles hold every key and choice of the tables, and it counts what really happens.
#include "cli/batch/journal.h"
#include "cli/soak/case.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

// A key, or one of its choices, that some battle must have.
typedef struct Want {
    const Field *field;
    const char *choice;
} Want;

typedef ARRAY(Want) Wants;

static void want_choices(Wants *wants, const Field *field, int first) {
    for (int i = first; field->choices[i]; i++)
        array_push(wants, (Want){field, field->choices[i]});
}

static bool only_shows(const Field *field) {
    return field->inert || field->type == FIELD_COLOR || field->type == FIELD_FILE ||
           field->schema == &piece_schema;
}

// Every key that can change a fight, down through its blocks but not across links.
static void want_all(Wants *wants, const Schema *schema) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if (only_shows(field)) continue;
        array_push(wants, (Want){field, NULL});
        if (field->type == FIELD_ENUM) want_choices(wants, field, 0);
        bool nests = field->type == FIELD_BLOCK || field->type == FIELD_OPTIONAL;
        if (nests && !field->schema->variant && field->schema != &ability_schema)
            want_all(wants, field->schema);
    }
}

static void strike_off(Wants *wants, const Schema *schema, const Node *map) {
    for (const Node *value = map->first; map->kind == NODE_MAP && value; value = value->next) {
        const Field *field = schema_field(schema, value->key->text);
        for (int i = wants->count - 1; i >= 0; i--) {
            Want want = wants->items[i];
            if (want.field == field && (!want.choice || !strcmp(want.choice, value->text)))
                wants->items[i] = wants->items[--wants->count];
        }
        if (!field || !field->schema) continue;
        if (!field->most) strike_off(wants, field->schema, value);
        for (const Node *item = field->most ? value->first : NULL; item; item = item->next)
            strike_off(wants, field->schema, item);
    }
}

static void strike_off_battle(Wants *wants, const Node *battle) {
    static const Schema *const kinds[] = {&unit_schema, &map_schema, &thing_model_schema};
    strike_off(wants, &battle_schema, battle);
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Node *defs = node_get(node_get(battle, "definitions"), kinds[i]->folder);
        for (const Node *def = defs ? defs->first : NULL; def; def = def->next)
            strike_off(wants, kinds[i], def);
    }
}

static void generated_battles_have_every_key_and_choice(void **state) {
    (void)state;
    enum { MOST_CASES = 3000 };
    Wants wants = {0};
    want_all(&wants, &cue_schema);
    want_all(&wants, &thing_row_schema);
    want_all(&wants, &planting_schema);
    want_all(&wants, &status_schema);
    want_all(&wants, schema_field(&ground_schema, "hills")->schema);
    want_all(&wants, schema_field(&ground_schema, "patches")->schema);
    want_all(&wants, &objective_schema);
    want_choices(&wants, schema_field(&ability_schema, "trigger"), 0);
    want_choices(&wants, schema_field(&ability_schema, "target"), 0);
    want_choices(&wants, schema_field(&effect_schema, "effect"), EFFECT_NONE + 1);
    want_choices(&wants, schema_field(&team_schema, "neutral"), NEUTRAL_NO + 1);
    const char *const map_keys[] = {"size", "planar", "water", "things", "decor"};
    for (int i = 0; i < COUNT_OF(map_keys); i++)
        array_push(&wants, (Want){schema_field(&map_schema, map_keys[i]), NULL});
    for (int index = 0; wants.count && index < MOST_CASES; index++) {
        Arena arena = {0};
        strike_off_battle(&wants, case_generate(fight_catalog(), 1, index, true, &arena));
        arena_free(&arena);
    }
    for (int i = 0; i < wants.count; i++)
        print_error("no battle has `%s: %s`\n", wants.items[i].field->name,
                    wants.items[i].choice ? wants.items[i].choice : "...");
    assert_int_equal(wants.count, 0);
    array_free(&wants);
}

static int reached(const json_t *report, const char *family, const char *name) {
    const json_t *counts = json_object_get(json_object_get(report, "reached"), family);
    assert_non_null(json_object_get(counts, name));
    assert_at_most(json_object_size(counts), FAMILY_MOST_MEMBERS);
    return record_int(counts, name);
}

// Both battles set out to do the same, but in the second the clubman is dead, and the cues late.
static void the_report_counts_what_happened_and_not_what_was_meant(void **state) {
    (void)state;
    for (int late = 0; late < 2; late++)
        scratch_write(
            late ? "late.yaml" : "soon.yaml",
            "time_limit: 2\nthings: [{kind: post, at: [9, 0], name: pole, explodes: {fuse: 0}}]\n"
            "teams: [{units: [{at: [0, 0], unit: {extends: clubman, abilities: "
            "[{trigger: time, after: 0.2, effect: root, target: self}]}}]}]\nscript:\n"
            "- {time: %d, unit: 0, kill: true}\n- {when: {after: %d, broken: pole}, message: Hi}\n"
            "- {name: commands}\n- {time: %d, break: pole}\n"
            "- {time: 0.5, unit: 0, control: {jump: true}}\n",
            late ? 0 : 9, 9 * late, 9 * late);
    const json_t *report =
        scratch_json(scratch_run(0, "fracas soak soon.yaml late.yaml --json").out);
    const char *const once[][2] = {
        {"feature", "command"}, {"feature", "possession"}, {"feature", "explosive"},
        {"cue", "kill"},        {"cue", "break"},          {"when", "broken"},
        {"control", "jump"},    {"trigger", "time"},       {"effect", "root"},
        {"status", "rooted"},   {"broken", "post"},        {"event", "skipped"}};
    for (int i = 0; i < COUNT_OF(once); i++)
        if (reached(report, once[i][0], once[i][1]) != 1) fail_msg("%s", once[i][1]);
    assert_int_equal(reached(report, "feature", "copy"), 2);
    assert_int_equal(reached(report, "solver", "crowd"), 0);
    assert_int_equal(reached(report, "broken", "wall"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_battles_have_every_key_and_choice),
        scratch_test(the_report_counts_what_happened_and_not_what_was_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
