// Files that definitions name for the eye and the ear: meshes, images and sounds. The simulation
// never opens them. A program that can decode them sets an inspector, and then a definition that
// names a bad one is refused.
#pragma once

#include "base/errors.h"
#include "base/schema.h"

#include <stdint.h>

typedef enum MediaKind { MEDIA_MESH, MEDIA_IMAGE, MEDIA_SOUND, MEDIA_KIND_COUNT } MediaKind;

enum { MESH_MAX_MB = 32, IMAGE_MAX_MB = 16, SOUND_MAX_MB = 16 }; // a mesh's is for all its files

// What is known of a mesh or an image once it has been read. Zero is nothing.
typedef struct MediaFacts {
    bool known;
    bool mapped;    // a mesh says where an image would lie on it
    Vec3 half;      // of a mesh's box, whose longest is 1
    Vec3 color;     // from far off
    int64_t pixels; // that were decoded, with a sound's samples and 100 for each triangle
} MediaFacts;

// Reads a file, reports what is wrong with it, and returns whether it can be used.
typedef bool MediaInspector(MediaKind kind, const char *path, MediaFacts *facts, Errors *errors);

// Sets the inspector for the whole program, before anything is loaded.
void media_set_inspector(MediaInspector *inspector);

// Whether a path has one of the extensions of a kind.
bool media_is(MediaKind kind, const char *path);

// Checks a file's name, and then inspects it if there is an inspector.
bool media_check(MediaKind kind, const char *path, MediaFacts *facts, Errors *errors);

// The same for a `finish`, on a FIELD_FILE that may be empty.
MediaFacts media_review(Review *review, const char *const *member, MediaKind kind);

// The recordings of one sound, of which one is played each time.
typedef LIST(const char *) Takes;

enum { MEDIA_MAX_TAKES = 8 };

// Starts the table row of a Takes.
#define TAKES_FIELD(Struct, member)                                                                \
    FIELD(Struct, member, FILE), .inert = true, .most = MEDIA_MAX_TAKES

// A number above 0 that tells these takes from others wherever their mod lies; 0 if there are none.
int media_tag(const Takes *takes);

// Reviews each take.
void media_review_takes(Review *review, const Takes *takes);
