#include "sim/critic.h"

#include <string.h>

bool critic_refuse(Critic critic, const void *member, const char *key, const char *format, ...) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&scratch, format, arguments);
    va_end(arguments);
    if (critic.review)
        review_error(critic.review, member, "%s", message);
    else
        errors_add(critic.errors, "%s: %s: %s", critic.place ? critic.place : "command", key,
                   message);
    arena_free(&scratch);
    return false;
}

static bool check_number(Critic critic, const Field *field, const void *member, double number) {
    double scale = field_is_angle(field) ? GLM_PI / 180 : 1;
    if (number >= (float)(field->min * scale) && number <= (float)(field->max * scale)) return true;
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    critic_refuse(critic, member, field->name, "%g is outside %s", number / scale,
                  field_range(field, &scratch));
    arena_free(&scratch);
    return false;
}

static bool check_floats(Critic critic, const Field *field, const float *floats) {
    int count = field_floats(field), unset = 0;
    for (int i = 0; i < count; i++)
        unset += isnan(floats[i]) != 0;
    if (unset == count && field->fallback && !strcmp(field->fallback, "auto")) return true;
    for (int i = 0; i < count; i++)
        if (!check_number(critic, field, floats, floats[i])) return false;
    return true;
}

static bool check_value(Critic critic, const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_INT:
        return check_number(critic, field, value, *(const int *)value);
    case FIELD_BLOCK:
        return critic_check_ranges(critic, field->schema, value);
    case FIELD_REF:
        return *(const void *const *)value || !field->required ||
               critic_refuse(critic, value, field->name, "is missing");
    default:
        return check_floats(critic, field, value);
    }
}

bool critic_check_ranges(Critic critic, const Schema *schema, const void *block) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (field_is_given(field, block) &&
            !check_value(critic, field, (const char *)block + field->offset))
            return false;
    return true;
}
