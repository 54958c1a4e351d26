// JSON Schema, draft 7. It describes the clean spelling of files; the loader takes more.
#include "cli/common/kinds.h"
#include "cli/fields.h"

#include <string.h>

static json_t *reference(const Schema *schema, Arena *arena) {
    return json_pack("{ss+}", "$ref", "#/definitions/", fields_anchor(schema, arena));
}

static json_t *either(json_t *one, json_t *other) {
    return json_pack("{s[oo]}", "anyOf", one, other);
}

static json_t *typed(const char *type) {
    return json_pack("{ss}", "type", type);
}

static json_t *numbers(const Field *field) {
    json_t *number = typed(field->type == FIELD_INT ? "integer" : "number");
    if (field->min != field->max)
        json_object_update_new(number, json_pack("{so so}", "minimum", to_json_number(field->min),
                                                 "maximum", to_json_number(field->max)));
    int count = field_floats(field);
    return count < 2 ? number
                     : json_pack("{ss so si si}", "type", "array", "items", number, "minItems",
                                 count, "maxItems", count);
}

static json_t *choices(const Field *field) {
    json_t *words = json_array();
    for (const char *const *choice = field->choices; *choice; choice++)
        json_array_append_new(words, json_string(*choice));
    return json_pack("{so}", "enum", words);
}

static json_t *value_of(const Field *field, Arena *arena) {
    switch (field->type) {
    case FIELD_BOOL:
        return typed("boolean");
    case FIELD_COLOR:
        return json_pack("{ss ss}", "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_FILE:
        return json_pack("{s[ss]}", "type", "string", "number");
    case FIELD_ENUM:
        return choices(field);
    case FIELD_REF:
        return either(json_pack("{s[ss]}", "type", "string", "null"),
                      reference(field->schema, arena));
    case FIELD_BLOCK:
        return json_pack("{s[o]}", "allOf", reference(field->schema, arena));
    case FIELD_OPTIONAL:
        return either(json_pack("{s[sn]}", "enum", "none"), reference(field->schema, arena));
    default:
        return numbers(field);
    }
}

static json_t *property_of(const Field *field, Arena *arena) {
    json_t *value = value_of(field, arena);
    if (field->fallback && !strcmp(field->fallback, "auto"))
        value = either(value, json_pack("{ss}", "const", "auto"));
    if (field->none_at) value = either(value, json_pack("{s[sn]}", "enum", "none"));
    if (field->most)
        value = json_pack("{ss so si}", "type", "array", "items", value, "maxItems", field->most);
    if (field->most && field->type == FIELD_FILE) value = either(value, typed("string"));
    const char *range = field_range(field, arena);
    json_object_set_new(
        value, "description",
        json_sprintf(*range ? "%s (%s)" : "%s%s", field->help ? field->help : "", range));
    return value;
}

static json_t *mapping_of(json_t *properties) {
    return json_pack("{ss so sb}", "type", "object", "properties", properties,
                     "additionalProperties", false);
}

static json_t *carried(Arena *arena) {
    json_t *lists = json_object();
    for (const Schema *const *kind = catalog_kinds; *kind; kind++)
        json_object_set_new(
            lists, (*kind)->folder,
            json_pack("{ss so}", "type", "array", "items", reference(*kind, arena)));
    return mapping_of(lists);
}

// No key is required, since any may be inherited.
static json_t *definition_of(const Schema *schema, Arena *arena) {
    json_t *properties = json_object();
    if (schema->folder)
        json_object_update_new(properties,
                               json_pack("{s{ss si} so so}", "format", "type", "integer", "maximum",
                                         FORMAT_VERSION, "extends", typed("string"), "id",
                                         typed("string")));
    if (schema->folder)
        json_object_set_new(properties, "requires",
                            json_pack("{ss so}", "type", "array", "items", typed("string")));
    for (int i = schema->variant; i < schema->field_count; i++)
        json_object_set_new(properties, schema->fields[i].name,
                            property_of(&schema->fields[i], arena));
    if (schema->carries) json_object_set_new(properties, "definitions", carried(arena));
    json_t *definition = mapping_of(properties);
    if (schema->variant) definition = either(choices(schema->fields), definition);
    json_object_set_new(definition, "description", json_string(schema->help ? schema->help : ""));
    return definition;
}

json_t *fields_json_schema(const Schema *kind, Arena *arena) {
    json_t *definitions = json_object(), *kinds = json_array();
    Schemas schemas = fields_schemas(NULL);
    for (int i = 0; i < schemas.count; i++) {
        const Schema *schema = schemas.items[i];
        json_object_set_new(definitions, fields_anchor(schema, arena),
                            definition_of(schema, arena));
        if (kind ? schema == kind : schema->folder != NULL)
            json_array_append_new(kinds, reference(schema, arena));
    }
    array_free(&schemas);
    return json_pack("{ss ss so so}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                     "Fracas data files", "anyOf", kinds, "definitions", definitions);
}
