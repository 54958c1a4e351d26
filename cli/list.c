// fracas list: the definitions of one kind.
#include "base/words.h"
#include "cli/common/cli.h"
#include "cli/common/kinds.h"
#include "cli/common/output.h"

#include <string.h>

// What a row shows after the id, of the fields that its kind has.
static const char *const columns[] = {"name",   "faction", "role", "kind", "cost",
                                      "health", "weapon",  "map",  "about"};
enum { COLUMN_COUNT = COUNT_OF(columns) + 1, WIDEST_CELL = 60 };

static json_t *plain_value(const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_BOOL:
        return json_boolean(*(const bool *)value);
    case FIELD_INT:
        return json_integer(*(const int *)value);
    case FIELD_FLOAT:
        return to_json_number(*(const float *)value);
    case FIELD_ENUM:
        return json_string(field->choices[*(const int *)value]);
    case FIELD_TEXT:
    case FIELD_NAME:
        return to_json_text(*(const char *const *)value);
    case FIELD_REF: {
        const DefInfo *linked = *(const DefInfo *const *)value;
        return linked ? to_json_text(linked->id) : json_null();
    }
    default:
        return NULL;
    }
}

// A definition's id and its fields of one value.
static json_t *describe(const Schema *kind, const DefInfo *def) {
    json_t *object = json_pack("{so}", "id", to_json_text(def->id));
    for (const Field *field = kind->fields; field < kind->fields + kind->field_count; field++) {
        json_t *value = field->most ? NULL : plain_value(field, (const char *)def + field->offset);
        if (value) json_object_set_new(object, field->name, value);
    }
    return object;
}

static json_t *describe_all(Cli *cli, const Schema *kind) {
    json_t *rows = json_array();
    Defs defs = kind_load_all(cli, kind);
    for (int i = 0; i < defs.count; i++)
        json_array_append_new(rows, describe(kind, defs.items[i]));
    return rows;
}

static const char *cell_text(Arena *arena, const json_t *rows, int row, const char *key) {
    if (row < 0) return key;
    const json_t *value = json_object_get(json_array_get(rows, (size_t)row), key);
    if (json_is_number(value)) return arena_printf(arena, "%g", json_number_value(value));
    return json_is_string(value) ? json_string_value(value) : "-";
}

static void print_table(Arena *arena, const Schema *kind, const json_t *rows) {
    const char *keys[COLUMN_COUNT] = {"id"};
    int widths[COLUMN_COUNT] = {0}, count = 1, row_count = (int)json_array_size(rows);
    for (int i = 0; i < COUNT_OF(columns); i++)
        if (schema_field(kind, columns[i])) keys[count++] = columns[i];
    for (int row = -1; row < row_count; row++)
        for (int i = 0; i < count - 1; i++)
            widths[i] =
                clampi((int)strlen(cell_text(arena, rows, row, keys[i])), widths[i], WIDEST_CELL);
    for (int row = -1; row < row_count; row++)
        for (int i = 0; i < count; i++) {
            const char *text = cell_text(arena, rows, row, keys[i]);
            output_padded(i ? words_excerpt(arena, text) : text, widths[i]);
            fputs(i + 1 < count ? "  " : "\n", stdout);
        }
}

static void list(Cli *cli, bool json) {
    const Schema *kind = kind_named(cli, cli->operands.items[0]);
    if (!kind) return;
    json_t *rows = describe_all(cli, kind);
    if (!cli->errors.messages.count) {
        if (json)
            output_line(stdout, json_incref(rows));
        else
            print_table(&cli->arena, kind, rows);
    }
    json_decref(rows);
}

int command_list(int argc, char **argv) {
    bool json = false;
    const Option options[] = {{"json", .flag = &json, .help = "Print an array of objects"}};
    const Usage usage = {"list",
                         "KIND",
                         "Lists the units, weapons, armor, skeletons, maps, rules or battles.",
                         .least = 1,
                         .most = 1,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv) && cli_load_catalog(&cli)) list(&cli, json);
    return cli_finish(&cli);
}
