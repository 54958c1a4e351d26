// The ids in public handles. None is used twice, so a stale one is refused and never followed.
#pragma once

#include "base/errors.h"

#include <stdint.h>

typedef enum HandleKind { HANDLE_CATALOG, HANDLE_BATTLE } HandleKind;

// A new id for `object`; 0, with an error, if too many are open.
uint64_t handles_open(HandleKind kind, void *object, Errors *errors);

// The object that has this id; NULL, with the last error set, if none has.
void *handles_find(HandleKind kind, uint64_t id);

// The same, and the id is stale from now on.
void *handles_close(HandleKind kind, uint64_t id);
