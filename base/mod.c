#include "base/mod.h"

#include "base/files.h"
#include "base/library.h"
#include "base/plain.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

enum { MOST_REQUIREMENTS = 100 };

static const char DIGITS[] = "0123456789";

const char *mod_id(Arena *arena, const char *name) {
    char *id = words_fold(arena, name), *end = id;
    for (const char *at = id; *at; at++) {
        if (*at & 0x80 || isalnum((unsigned char)*at))
            *end++ = *at;
        else if (end > id && end[-1] != '-')
            *end++ = '-';
    }
    end[end > id && end[-1] == '-' ? -1 : 0] = '\0';
    return id;
}

static const char *without_v(const char *version) {
    return version + (*version == 'v' || *version == 'V');
}

static bool is_version(const char *text) {
    return strspn(without_v(text), DIGITS) > 0;
}

// Compares the numbers between the dots, and nothing after them. No version is the oldest.
static bool is_older(const char *version, const char *least) {
    const char *texts[] = {without_v(version), without_v(least)};
    while (strspn(texts[1], DIGITS)) {
        double numbers[2] = {0};
        for (int i = 0; i < 2; i++) {
            for (; isdigit((unsigned char)*texts[i]); texts[i]++)
                numbers[i] = 10 * numbers[i] + (*texts[i] - '0');
            texts[i] += *texts[i] == '.';
        }
        if (numbers[0] != numbers[1]) return numbers[0] < numbers[1];
    }
    return false;
}

static const char *name_in(const char *requirement, Arena *arena) {
    size_t length = strcspn(requirement, "<>=");
    while (length && requirement[length - 1] == ' ')
        length--;
    return arena_printf(arena, "%.*s", (int)length, requirement);
}

static const char *least_in(const char *requirement) {
    const char *sign = strstr(requirement, ">=");
    return sign ? sign + 2 + strspn(sign + 2, " ") : "";
}

const char *mod_requirement_fault(const char *requirement, Arena *arena) {
    const char *sign = strpbrk(requirement, "<>=");
    if (*mod_id(arena, name_in(requirement, arena)) &&
        (!sign || (!strncmp(sign, ">=", 2) && is_version(least_in(sign)))))
        return NULL;
    return arena_printf(arena, "'%s' is not a pack's name, such as 'Knights' or 'Knights >= 1.2'",
                        words_excerpt(arena, requirement));
}

static void finish_mod(void *def, Review *review) {
    const Mod *mod = def;
    Arena *arena = review_arena(review);
    if (*mod->name && (!*mod_id(arena, mod->name) || strpbrk(mod->name, "<>=\n")))
        review_error(review, &mod->name, "needs a letter or a digit, and cannot hold <, > or =");
    if (*mod->version && !is_version(mod->version))
        review_error(review, &mod->version, "'%s' is not numbers between dots, such as 1.2",
                     words_excerpt(arena, mod->version));
    for (int i = 0; i < mod->needs.count; i++) {
        const char *fault = mod_requirement_fault(mod->needs.items[i], arena);
        if (fault) review_error(review, &mod->needs.items[i], "%s", fault);
    }
}

static const Field mod_fields[] = {
    {FIELD(Mod, name, TEXT),
     .help = "What players see, and other mods require; by default its folder's name"},
    {FIELD(Mod, version, TEXT), .help = "Numbers between dots, such as 1.2"},
    {FIELD(Mod, description, TEXT), .help = "A line or two for the list of mods"},
    {FIELD(Mod, author, TEXT), .help = "Who made it"},
    {.name = "requires",
     .offset = offsetof(Mod, needs),
     .type = FIELD_TEXT,
     .most = MOST_REQUIREMENTS,
     .help = "The mods that it builds on, each as `Knights` or `Knights >= 1.2`"},
};

const Schema mod_schema = {SCHEMA(Mod, mod_fields), .name = "mod", .finish = finish_mod,
                           .help = "The manifest, mod.yaml, at the top of a mod."};

bool mod_is_manifest(const char *name) {
    return words_same(name, "mod.yaml") || words_same(name, "mod.yml");
}

static const char *name_of_folder(const char *folder, Arena *arena) {
    char *name = arena_printf(arena, "%s", path_name(path_whole(arena, folder)));
    if (path_is_zip(name)) *strrchr(name, '.') = '\0';
    plain_in_place(name);
    for (char *sign; (sign = strpbrk(name, "<>="));)
        *sign = '-';
    return *mod_id(arena, name) ? name : "mod";
}

Mod mod_read(const char *folder, Arena *arena, Errors *errors) {
    const char *manifest = folder_find(folder, "mod.yaml", arena);
    if (!manifest) manifest = folder_find(folder, "mod.yml", arena);
    const char *fault = NULL;
    if (manifest && !file_beside(manifest, path_name(manifest), &fault, arena))
        errors_add(errors, "%s: %s", manifest, fault);
    const Mod *read =
        manifest && !fault ? library_read(NULL, &mod_schema, manifest, arena, errors) : NULL;
    Mod mod = read ? *read : (Mod){.name = "", .version = "", .description = "", .author = ""};
    mod.folder = arena_printf(arena, "%s", folder);
    mod.manifest = manifest;
    const char *folder_name = name_of_folder(folder, arena);
    if (!*mod.name) mod.name = folder_name;
    mod.ids[0] = mod_id(arena, mod.name);
    mod.ids[1] = mod_id(arena, folder_name);
    return mod;
}

Mod mod_peek(const char *folder, Arena *arena) {
    Errors ignored = {0};
    ON_FAILURE(errors_undo, &ignored);
    Mod mod = mod_read(folder, arena, &ignored);
    errors_free(&ignored);
    return mod;
}

const char *mod_title(const Mod *mod, Arena *arena) {
    return *mod->version ? arena_printf(arena, "%s %s", mod->name, mod->version) : mod->name;
}

const char *mod_requirement(const Mod *mod, Arena *arena) {
    return *mod->version ? arena_printf(arena, "%s >= %s", mod->name, mod->version) : mod->name;
}

const Mod *mods_find(Mods mods, const char *requirement, Arena *arena) {
    const char *id = mod_id(arena, name_in(requirement, arena));
    for (int which = 0; which < COUNT_OF(mods.items->ids); which++)
        for (int i = mods.count - 1; i >= 0; i--)
            if (!strcmp(mods.items[i].ids[which], id)) return &mods.items[i];
    return NULL;
}

const char *mods_lack(Mods mods, const char *requirement, Arena *arena) {
    const Mod *mod = mods_find(mods, requirement, arena);
    const char *least = least_in(requirement);
    if (mod && !is_older(mod->version, least)) return NULL;
    const char *need = arena_printf(arena, "needs the pack '%s'%s%s%s", name_in(requirement, arena),
                                    *least ? " " : "", least, *least ? " or later" : "");
    if (mod)
        return arena_printf(arena, "%s, and %s %s%s", need, mod->folder,
                            *mod->version ? "is version " : "has no version", mod->version);
    return arena_printf(arena,
                        "%s, which is not loaded; install it and switch it on, or give it "
                        "with --data",
                        need);
}
