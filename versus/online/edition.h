// Whether two programs would fight the same battle, and what differs if not.
#pragma once

#include "versus/online/message.h"

// This program's. `manifest` gets a line for each file of the shipped data that a battle may use,
// with a digest of what it says, whatever its line ends and comments.
Edition edition_own(const Catalog *catalog, const char **manifest, Arena *arena);

// How the other player's protocol or program differs, to follow their name; or NULL.
const char *edition_difference(const Edition *own, const Edition *other, Arena *arena);

// The same for their data, from two manifests, of which theirs may be hostile.
const char *edition_data_difference(const char *own, Blob other, Arena *arena);
