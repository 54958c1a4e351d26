// Checks an OBJ file against the limits, and leaves Assimp only the lines that matter.
#include "media/import.h"

#include "base/text.h"
#include "base/words.h"

#include <string.h>

enum {
    MOST_CORNERS = 1000, // of one face: cutting it into triangles takes their square
    MOST_POINTS = 9 * MODEL_MAX_TRIANGLES,
    MOST_SWITCHES = 4096, // of material, and likewise materials and their files
    SPARE_BYTES = 1024,   // for lines and names of our own
};

static const char BLANKS[] = " \t";

// Text with no byte order mark, and a newline after each whole line. NULL if it is not text.
static char *tidy(Import *import, const char *bytes, size_t size) {
    bytes = text_decode(bytes, &size, &import->scratch);
    if (memchr(bytes, 0, size)) return NULL;
    char *text = ARENA_NEW(&import->scratch, char, size + 2), *to = text;
    for (const char *from = bytes; *from; from++) {
        bool ends = *from == '\r' || *from == '\n';
        from += from[0] == '\r' && from[1] == '\n';
        if (ends && to > text && to[-1] == '\\')
            to[-1] = ' ';
        else
            *to++ = (char)(ends ? '\n' : *from);
    }
    *to = '\n';
    return text;
}

static char *trimmed(char *text) {
    text += strspn(text, BLANKS);
    for (char *end = text + strlen(text); end > text && strchr(BLANKS, end[-1]);)
        *--end = '\0';
    return text;
}

static int count_words(const char *text) {
    int count = 0;
    for (; *(text += strspn(text, BLANKS)); text += strcspn(text, BLANKS))
        count++;
    return count;
}

typedef struct Draft {
    char *text, *end;
    int triangles, points, switches, libraries;
    bool has_material; // the lines so far have begun one
} Draft;

static void keep(Draft *draft, const char *key, const char *rest) {
    const char *const parts[] = {key, " ", rest, "\n"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        memcpy(draft->end, parts[i], strlen(parts[i]));
        draft->end += strlen(parts[i]);
    }
}

// Cuts the next line that is not empty into its first word, which is returned in lower case, and
// the rest.
static char *take_line(char **text, char **rest) {
    for (char *line; (line = words_take(text, "\n"));) {
        char *key = words_take(&line, BLANKS);
        if (!key) continue;
        for (char *letter = key; *letter; letter++)
            if (*letter >= 'A' && *letter <= 'Z') *letter += 'a' - 'A';
        *rest = trimmed(line);
        return key;
    }
    return NULL;
}

// A line of one word gains a space.
static Draft draft_for(Import *import, size_t size) {
    char *text = ARENA_NEW(&import->scratch, char, 2 * size + SPARE_BYTES);
    return (Draft){.text = text, .end = text};
}

static const char *offer_materials(Import *import, const char *bytes, size_t size) {
    static const char *const kept[] = {"newmtl", "Kd", "Ke", "d", "Tr", "Pm", "map_Kd", "map_Ke"};
    char *text = tidy(import, bytes, size), *rest;
    if (!text) {
        import_refuse(import, "%s is not plain text; save it as UTF-8", import->materials);
        return NULL;
    }
    import->linear = !strncmp(text + strspn(text, " \t\n"), "# Blender", strlen("# Blender"));
    Draft draft = draft_for(import, strlen(text));
    for (char *key; (key = take_line(&text, &rest));) {
        draft.has_material |= *rest && !strcmp(key, "newmtl");
        import->material_count += !strcmp(key, "newmtl");
        for (int i = 0; draft.has_material && *rest && i < COUNT_OF(kept); i++)
            if (words_same(key, kept[i])) keep(&draft, kept[i], rest);
    }
    if (import->material_count > MOST_SWITCHES) {
        import_refuse(import, "%s defines more materials than the limit of %d", import->materials,
                      MOST_SWITCHES);
        return NULL;
    }
    keep(&draft, "#", "Assimp refuses a file that is very short");
    return import_offer(import, "mtl", draft.text, (size_t)(draft.end - draft.text));
}

static bool add_materials(Import *import, Draft *draft, const char *name) {
    int earlier = import->errors->messages.count;
    size_t size;
    // Many a mesh is passed on without its materials. One that looks for them elsewhere is refused.
    bool strays = strstr(name, "..") || strchr("/\\", *name) || name[1] == ':';
    const char *path, *bytes = import_neighbor(import, import->path, name, !strays, &path, &size);
    if (!bytes) return import->errors->messages.count == earlier;
    import->materials = path;
    name = offer_materials(import, bytes, size);
    if (name) keep(draft, "mtllib", name);
    return name;
}

static bool add_line(Import *import, Draft *draft, const char *key, char *rest) {
    static const char *const points[] = {"v", "vt", "vn", NULL};
    if (!strcmp(key, "mtllib") && ++draft->libraries > MOST_SWITCHES)
        return import_refuse(import, "the mesh names more files than the limit of %d",
                             MOST_SWITCHES);
    if (!strcmp(key, "mtllib")) return !*rest || add_materials(import, draft, rest);
    bool face = !strcmp(key, "f"), point = words_index(key, points) >= 0;
    if (face || point) rest[strcspn(rest, "#")] = '\0';
    int corners = face ? count_words(rest) : 0;
    if (corners > MOST_CORNERS)
        return import_refuse(import, "a face has %d corners, and the limit is %d", corners,
                             MOST_CORNERS);
    bool switches = !strcmp(key, "usemtl") && *rest;
    draft->triangles += maxi(corners - 2, 0);
    draft->points += point;
    draft->switches += switches;
    if (corners >= 3 || point || switches) keep(draft, key, rest);
    return true;
}

bool obj_prepare(Import *import, const char *bytes, size_t size) {
    char *text = tidy(import, bytes, size), *rest;
    if (!text) return import_refuse(import, "an OBJ file is plain text in UTF-8, and this is not");
    Draft draft = draft_for(import, strlen(text));
    keep(&draft, "o", "mesh");
    for (char *key; (key = take_line(&text, &rest));)
        if (!add_line(import, &draft, key, rest)) return false;
    if (!draft.triangles) return import_refuse(import, "the mesh has no faces");
    if (!import_count(import, draft.triangles)) return false;
    if (draft.points > MOST_POINTS)
        return import_refuse(import, "the mesh has %d points and normals, and the limit is %d",
                             draft.points, MOST_POINTS);
    if (draft.switches > MOST_SWITCHES)
        return import_refuse(import, "the mesh changes material %d times, and the limit is %d",
                             draft.switches, MOST_SWITCHES);
    return import_offer(import, "obj", draft.text, (size_t)(draft.end - draft.text));
}
