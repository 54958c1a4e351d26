// Tells whether two machines have the same file.
#pragma once

#include "base/errors.h"

#include <stdint.h>

// `hash` with a file's contents. Those of YAML are its keys and values, whatever its encoding, line
// ends, comments and layout. A file that cannot be read is reported, and adds nothing.
uint64_t digest_of_file(uint64_t hash, const char *path, int most_mb, Errors *errors);
