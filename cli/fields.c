// fracas fields: the field tables as a reference page, or as JSON Schema for editors.
#include "cli/fields.h"

#include "cli/common/kinds.h"

#include <ctype.h>
#include <string.h>

static const char INTRODUCTION[] =
    "# Fields\n\n"
    "Every key of every data file. `fracas fields` writes this page from the tables that the "
    "loader\n"
    "uses, and `fracas fields --json` writes [fracas.schema.json](fracas.schema.json).\n"
    "[files.md](files.md) has the rules that all files share, among them `format` and `extends`.\n";

static void add_schema(Schemas *schemas, const Schema *schema) {
    for (int i = 0; i < schemas->count; i++)
        if (schemas->items[i] == schema) return;
    array_push(schemas, schema);
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (field->schema && !field->schema->folder) add_schema(schemas, field->schema);
}

Schemas fields_schemas(const Schema *kind) {
    Schemas schemas = {0};
    for (int i = 0; kind_at(i); i++)
        if (!kind || kind == kind_at(i)) add_schema(&schemas, kind_at(i));
    return schemas;
}

const char *fields_anchor(const Schema *schema, Arena *arena) {
    Schemas all = fields_schemas(NULL);
    int namesakes = 0;
    for (int i = 0; i < all.count && all.items[i] != schema; i++)
        namesakes += !strcmp(all.items[i]->name, schema->name);
    array_free(&all);
    char *anchor = arena_printf(arena, namesakes ? "%s-%d" : "%s", schema->name, namesakes);
    for (char *c = anchor; *c; c++)
        if (*c == ' ') *c = '-';
    return anchor;
}

static void print_type(const Field *field, Arena *arena) {
    static const char *const names[] = {[FIELD_BOOL] = "true or false",
                                        [FIELD_INT] = "whole number",
                                        [FIELD_FLOAT] = "number",
                                        [FIELD_ANGLE] = "number",
                                        [FIELD_VEC2] = "[x, y]",
                                        [FIELD_VEC3] = "[x, y, z]",
                                        [FIELD_ANGLES] = "[x, y, z]",
                                        [FIELD_COLOR] = "'#rrggbb'",
                                        [FIELD_TEXT] = "text",
                                        [FIELD_NAME] = "name",
                                        [FIELD_FILE] = "name of a file in the mod"};
    if (field->most) printf("list of up to %d: ", field->most);
    if (field->schema)
        printf("[%s](#%s)%s", field->schema->name, fields_anchor(field->schema, arena),
               field->type == FIELD_REF ? " id" : "");
    else if (field->type == FIELD_ENUM)
        for (int i = 0; field->choices[i]; i++)
            printf("%s`%s`", i ? ", " : "", field->choices[i]);
    else
        printf("%s%s%s", names[field->type], field->min != field->max ? ", " : "",
               field_range(field, arena));
}

static const char *default_of(const Field *field) {
    if (field->fallback || field->most || field->given_at) return field->fallback;
    if (field->type == FIELD_BOOL) return "false";
    if (field->type == FIELD_ENUM) return field->choices[0];
    if (field->type == FIELD_REF || field->type == FIELD_OPTIONAL) return "none";
    if (field->type == FIELD_INT || field_floats(field) == 1) return "0";
    return NULL;
}

static void print_schema(const Schema *schema, Arena *arena) {
    printf("\n%s %c%s\n\n%s", schema->folder ? "##" : "###", toupper(schema->name[0]),
           schema->name + 1, schema->help ? schema->help : "");
    if (schema->folder) printf(" Its files are in `%s/`.", schema->folder);
    if (schema->variant)
        printf(" Write only the %s, or `{%s: value}` for one that has a row below.",
               schema->fields->name, schema->fields->name);
    puts("\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|");
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        printf("| `%s` | ", field->name);
        print_type(field, arena);
        const char *standard =
            default_of(field) ? arena_printf(arena, "`%s`", default_of(field)) : "";
        printf(" | %s | %s |\n", field->required ? "required" : standard,
               field->help ? field->help : "");
    }
}

static void print_fields(Cli *cli, bool json) {
    const Schema *kind = cli->operands.count ? kind_named(cli, cli->operands.items[0]) : NULL;
    if (cli->errors.messages.count) return;
    if (json) {
        json_t *schema = fields_json_schema(kind, &cli->arena);
        json_dumpf(schema, stdout, JSON_INDENT(1) | JSON_REAL_PRECISION(10));
        putchar('\n');
        json_decref(schema);
        return;
    }
    Schemas schemas = fields_schemas(kind);
    if (!kind) fputs(INTRODUCTION, stdout);
    for (int i = 0; i < schemas.count; i++)
        print_schema(schemas.items[i], &cli->arena);
    array_free(&schemas);
}

int command_fields(int argc, char **argv) {
    bool json = false;
    const Option options[] = {
        {"json", .flag = &json, .help = "Print a JSON Schema, for an editor"}};
    const Usage usage = {"fields", "[KIND]",
                         "Describes every key of one kind of file, such as units, or of all.",
                         .most = 1, OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) print_fields(&cli, json);
    return cli_finish(&cli);
}
