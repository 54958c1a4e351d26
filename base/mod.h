// A mod's manifest, mod.yaml, and what a mod or a file asks of others.
#pragma once

#include "base/errors.h"
#include "base/schema.h"

enum { MOD_MOST = 500 }; // that are loaded at once

typedef LIST(const char *) Requirements; // each "Knights", or "Knights >= 1.2"

typedef struct Mod {
    const char *name; // without a manifest, that of its folder or archive
    const char *version, *description, *author;
    Requirements needs;
    const char *folder;   // which holds its units/ and the rest
    const char *manifest; // the path of its mod.yaml, or NULL
    const char *ids[2];   // the mod_id of its name, and of its folder's
} Mod;

typedef LIST(const Mod) Mods;

extern const Schema mod_schema;

// The mod whose top is `folder`. A manifest's mistakes are errors, and it then counts for nothing.
Mod mod_read(const char *folder, Arena *arena, Errors *errors);

// The same, with no word of mistakes.
Mod mod_peek(const char *folder, Arena *arena);

// Whether a file at the top of a mod has the name of a manifest.
bool mod_is_manifest(const char *name);

// A name as it is compared: in lower case, with one hyphen between its words.
const char *mod_id(Arena *arena, const char *name);

// Its name, with its version if it has one.
const char *mod_title(const Mod *mod, Arena *arena);

// The requirement that this mod, or a later version, meets.
const char *mod_requirement(const Mod *mod, Arena *arena);

// Why a requirement is badly written, or NULL.
const char *mod_requirement_fault(const char *requirement, Arena *arena);

// The last of `mods` that has the name in a requirement, at any version; or NULL.
const Mod *mods_find(Mods mods, const char *requirement, Arena *arena);

// NULL if `mods` meet a requirement; else "needs the pack ..., which ...".
const char *mods_lack(Mods mods, const char *requirement, Arena *arena);
