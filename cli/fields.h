// The field tables, described.
#pragma once

#include "base/schema.h"
#include "cli/common/output.h"

typedef ARRAY(const Schema *) Schemas;

// A kind, or with NULL each kind, followed by the blocks that it is the first to use.
Schemas fields_schemas(const Schema *kind);

// A schema's name as it stands in a link, numbered as Markdown does if an earlier one has the same.
const char *fields_anchor(const Schema *schema, Arena *arena);

// A JSON Schema that takes a file of `kind`, or with NULL of any kind.
json_t *fields_json_schema(const Schema *kind, Arena *arena);
