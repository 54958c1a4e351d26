// All the files in a mod, and what becomes of each.
#pragma once

#include "base/archive.h"
#include "base/errors.h"
#include "base/schema.h"

enum { MOD_DEEPEST = 12 };                           // folders
enum { MOD_MOST_ENTRIES = 2 * ARCHIVE_MAX_ENTRIES }; // of files and folders

typedef enum ModRole {
    MOD_DEFINITION, // of the catalog
    MOD_SCENE,      // a battle, a campaign or a benchmark, which is read when it is wanted
    MOD_MANIFEST,
    MOD_ASSET, // a picture, a mesh or a sound, in use or not
    MOD_NOTE,  // for people or their tools: a README, a licence, a source of art
    MOD_STRAY, // none of these, so that it is not read
} ModRole;

typedef struct ModFile {
    const char *name; // from the mod's top: "units/ogre.yaml"
    const char *path;
    ModRole role;
    const char *kind; // the folder of definitions that it lies in or under, as "units"; or NULL
    const char *link; // where it leads, if that is outside the mod; else NULL
} ModFile;

typedef struct ModFiles {
    ModFile *items;
    int count;
    bool cut_short; // the mod has too many files, or folders too deep, to list them all
} ModFiles;

// The folders that hold definitions, "units" and the rest; the list ends with NULL.
const char **mod_kind_folders(Arena *arena);

// Whether a file or a folder is one that editors and systems leave behind.
bool mod_is_litter(const char *name);

// Whether a file's name is that of a MOD_NOTE.
bool mod_is_note(const char *name, Arena *arena);

// Every file but the hidden ones and litter, folder by folder in the order of their names. A folder
// that cannot be read is empty.
ModFiles mod_files(const char *top, Arena *arena);

// Adds a warning for each file that is not read, and for each link out of the mod. `named`, which
// ends with NULL, are paths that a command reads or writes in their own right.
void mod_survey(const char *top, const char *const *named, Errors *errors);

// The same for what lies in `outer` beside `top`, a mod that is a folder or more too deep.
void mod_survey_wrapping(const char *outer, const char *top, const char *const *named,
                         Errors *errors);

// Whether a folder holds a manifest or any folder of definitions.
bool mod_is_top(const char *folder, Arena *arena);

// Warns of each file in a mod that Windows could not hold, by its name or beside another.
void mod_survey_names(const char *top, Errors *errors);
