// Finds tags that are asked for in vain.
#pragma once

#include "base/library.h"

// Warns of each tag that a definition asks for, and no unit or status of the library has.
void tags_check(const Library *library, Errors *errors);
