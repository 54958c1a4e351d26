#include "base/schema.h"

#include <string.h>

size_t field_size(const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
        return sizeof(bool);
    case FIELD_INT:
    case FIELD_ENUM:
        return sizeof(int);
    case FIELD_BLOCK:
        return field->schema->size;
    default:
        return field_floats(field) ? (size_t)field_floats(field) * sizeof(float) : sizeof(void *);
    }
}

int field_floats(const Field *field) {
    switch (field->type) {
    case FIELD_FLOAT:
    case FIELD_ANGLE:
        return 1;
    case FIELD_VEC2:
        return 2;
    case FIELD_VEC3:
    case FIELD_ANGLES:
    case FIELD_COLOR:
        return 3;
    default:
        return 0;
    }
}

bool field_is_angle(const Field *field) {
    return field->type == FIELD_ANGLE || field->type == FIELD_ANGLES;
}

const char *field_range(const Field *field, Arena *arena) {
    if (field->min == field->max) return "";
    const char *unit = field->unit ? field->unit : field_is_angle(field) ? "degrees" : "";
    return arena_printf(arena, "%.10g..%.10g%s%s", field->min, field->max, *unit ? " " : "", unit);
}

const Field *schema_field(const Schema *schema, const char *name) {
    for (int i = 0; i < schema->field_count; i++)
        if (!strcmp(schema->fields[i].name, name)) return &schema->fields[i];
    return NULL;
}
