// Reads any bytes as a pack, and loads it as a mod. A zip's checksums stop every change to a file,
// so what does not start as a zip is files in the form of `tail -n+1`, which are then packed.
#include "base/archive.h"
#include "base/files.h"
#include "sim/campaign/kinds.h"
#include "sim/data_folder.h"
#include "sim/mod_files.h"
#include "system/temporary.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { MOST_FILES = 64 };

static const char *pack_text(const char *text, size_t *size, Errors *errors) {
    ArchiveFile files[MOST_FILES];
    int count = 0;
    for (char *start = strstr(text, "==> "), *end; start && count < MOST_FILES; start = end) {
        char *name = start + strlen("==> "), *contents = strstr(name, " <==\n");
        if (!contents) break;
        *contents = '\0';
        contents += strlen(" <==\n");
        end = strstr(contents, "==> ");
        files[count++] =
            (ArchiveFile){name, contents, end ? (size_t)(end - contents) : strlen(contents)};
    }
    return count ? archive_pack("fuzz", files, count, size, &errors->arena, errors) : NULL;
}

// The shipped data would take most of the time, so the pack is laid over an empty folder.
static void load(const char *empty, const char *path, Errors *errors) {
    const char *folders[] = {empty, data_folder_mod(path, NULL, &errors->arena, errors)};
    if (!folders[1]) return;
    mod_survey_names(folders[1], errors);
    data_folder_arrange(folders, COUNT_OF(folders), errors);
    Catalog *catalog = catalog_load(folders, COUNT_OF(folders), errors);
    for (int i = 0; kind_at(i); i++)
        if (kind_is_on_demand(kind_at(i)))
            library_read_all(catalog_library(catalog), kind_at(i), &errors->arena, errors);
    catalog_destroy(catalog);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *folder;
    if (!folder) folder = temporary_folder();
    Errors errors = {0};
    const char *zip = memcpy(arena_alloc(&errors.arena, size + 1, 1), bytes, size);
    if (strncmp(zip, "PK", 2) != 0) zip = pack_text(zip, &size, &errors);
    const char *path = path_join(&errors.arena, folder, "fuzz.zip");
    if (zip && file_write(path, zip, size, &errors)) load(folder, path, &errors);
    errors_free(&errors);
    return 0;
}
