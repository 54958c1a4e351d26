// The folders that a catalog is loaded from.
#pragma once

#include "base/errors.h"

// The shipped data, found from the path of the program or the library. An error if it is missing.
const char *data_folder_shipped(const char *binary, Arena *arena, Errors *errors);

// A mod's folder as it was typed, tidied; NULL if there is none. Whatever in it would be passed
// over in silence is an error.
const char *data_folder_mod(const char *typed, Arena *arena, Errors *errors);
