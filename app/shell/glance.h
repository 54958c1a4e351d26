// Whether anything in a folder has changed, told quickly enough to ask between two frames.
#pragma once

#include <stdint.h>

// A number that changes when any file in or below the folder does, except a hidden one. It is 0
// where only a look at each file can tell: with links, or too many files, or no folder.
uint64_t glance_at(const char *folder);
