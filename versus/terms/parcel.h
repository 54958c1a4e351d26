// A parcel is a zip of SHEET_FILE, BATTLE_FILE, and definitions and a map's pictures laid out as in
// a mod. Private to versus/terms/.
#pragma once

#include "base/archive.h"
#include "base/node.h"
#include "versus/terms/sheet.h"

#define SHEET_FILE "match.yaml"
#define BATTLE_FILE "battle.yaml"
#define PICTURE_FILE "files/%s.png" // by the key that names it
#define PARCEL_NAME "the terms"     // stands for it in messages

// A key that only a parcel's pieces have: the colour from far off of one with a mesh or a texture.
#define STAND_IN_COLOR "stand_in_color"

// A definition that has a file in a parcel.
typedef struct Packed {
    const Schema *kind;
    const DefInfo *def;
    const char *id; // in the parcel
} Packed;

// A parcel that is being packed. Set the first three members, and leave the rest zero.
typedef struct Packer {
    const Catalog *catalog;
    Arena *arena;
    Errors *errors;
    ARRAY(Packed) packed;
    ARRAY(const DefInfo *) in_place;
    ARRAY(ArchiveFile) files;
    bool again; // what was written in place has since been given a file
} Packer;

// The id by which the parcel knows a definition, which gets a file there unless it is shipped.
const char *packer_add(Packer *packer, const Schema *kind, const void *def);

// Writes the battle, and all that it and the added definitions need. It may be done again.
void packer_write(Packer *packer, const BattleDef *battle);

// The parcel of what was written; NULL on failure.
const void *packer_seal(Packer *packer, const Sheet *sheet, size_t *size);
void packer_free(void *context);

// A mesh, texture or sound as "PACK:NAME"; "" if it is in no pack.
const char *parcel_media_name(const Catalog *catalog, const char *path, Arena *arena);

// A parcel's contents, with plain text, and naming only those files that the opener may read.
typedef struct Vetted {
    const Node *sheet, *battle;
    LIST(ArchiveFile) files; // the others
    LIST(Packed) defs;       // of those files, without `def`
    bool has_pictures;
} Vetted;

// Unpacks a parcel that may be hostile into `arena`. `errors` must be empty.
bool parcel_vet(const void *parcel, size_t size, const Catalog *own, Vetted *vetted, Arena *arena,
                Errors *errors);
