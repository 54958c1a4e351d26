// fracas pack: a mod's folder as one .zip.
#include "base/archive.h"
#include "base/files.h"
#include "base/mentions.h"
#include "base/mod.h"
#include "base/plain.h"
#include "base/portable.h"
#include "base/sort.h"
#include "base/writing.h"
#include "cli/check.h"
#include "sim/data_folder.h"
#include "sim/mod_files.h"
#include "system/disk.h"

#include <stdio.h>
#include <string.h>

typedef LIST(ArchiveFile) Contents;

// Archives are left out, so that one made in the mod's own folder does not go into the next.
static Contents choose(Cli *cli, const char *top) {
    ModFiles files = mod_files(top, &cli->arena);
    Contents contents = {ARENA_NEW(&cli->arena, ArchiveFile, files.count), 0};
    bool defines = false;
    for (const ModFile *file = files.items; file < files.items + files.count; file++) {
        const char *fault = archive_name_fault(file->name);
        defines |= file->role <= MOD_MANIFEST;
        if (path_is_zip(file->name)) continue;
        if (file->link)
            errors_add(&cli->errors,
                       "%s: a link leads to %s, outside the mod; put the file itself here",
                       file->path, file->link);
        else if (!file_is_ordinary(file->path))
            errors_add(&cli->errors, "%s: a pack holds only ordinary files", file->path);
        else if (fault)
            errors_add(&cli->errors, "%s: cannot be packed: it %s", file->path, fault);
        else
            contents.items[contents.count++].name = file->name;
    }
    if (files.cut_short || contents.count > ARCHIVE_MAX_ENTRIES)
        errors_add(&cli->errors,
                   "%s: has more than the limit of %d files, or folders more than %d deep", top,
                   ARCHIVE_MAX_ENTRIES, MOD_DEEPEST);
    if (!defines)
        errors_add(&cli->errors, "%s: holds no mod, which has folders such as units/ and weapons/",
                   top);
    array_sort(&contents, archive_by_name);
    return contents;
}

// Hidden files and litter are left out, even if a definition names them.
static void check_complete(Cli *cli, const char *top, Contents contents) {
    const char *whole = path_whole(&cli->arena, top);
    Mentions used = {0}, packed = {0};
    for (const ArchiveFile *file = contents.items; file < contents.items + contents.count; file++) {
        const char *path = path_in_mod(&cli->arena, whole, file->name);
        mentions_add(&packed, path, &cli->arena);
        if (path_is_yaml(file->name)) mentions_gather(&used, path, &cli->arena);
    }
    for (int i = 0; i < used.count; i++)
        if (!mentions_have(&packed, used.items[i]))
            errors_add(&cli->errors,
                       "%s: the mod uses this, but a pack leaves out what is hidden or "
                       "behind a link; move it",
                       used.items[i]);
    array_free(&used);
    array_free(&packed);
}

static bool read_all(Cli *cli, const char *top, Contents contents) {
    size_t total = 0;
    for (ArchiveFile *file = contents.items; file < contents.items + contents.count; file++) {
        file->bytes = file_read(arena_printf(&cli->arena, "%s/%s", top, file->name), ARCHIVE_MAX_MB,
                                &file->size, &cli->arena, &cli->errors);
        if (!file->bytes) return false;
        total += file->size;
        if (total <= (size_t)ARCHIVE_MAX_MB << 20) continue;
        errors_add(&cli->errors, "%s: holds more than a pack's limit of %d MB", top,
                   ARCHIVE_MAX_MB);
        return false;
    }
    return true;
}

// A mod chooses the default name, and could hold a link of that name to any of the user's files.
static bool try_output(Cli *cli, const char *top, const char *output) {
    Arena *arena = &cli->arena;
    const char *mod = path_whole(arena, top), *file = file_destination(output, arena);
    if (disk_own_status(output).kind != DISK_OTHER ||
        !path_within(mod, path_whole(arena, path_folder(arena, output))) ||
        (file && path_within(mod, file)))
        return cli_try_output(cli, output);
    errors_add(&cli->errors, "%s: is the mod's own link to a place outside it; give -o another",
               output);
    return false;
}

static void pack(Cli *cli, const char *output) {
    const char *top = data_folder_top(cli->operands.items[0], &cli->arena, &cli->errors);
    if (output && !path_is_zip(output))
        errors_add(&cli->errors, "-o: '%s' must end in .zip", output);
    if (cli->errors.messages.count) return;
    Mod mod = mod_read(top, &cli->arena, &cli->errors);
    Contents contents = choose(cli, top);
    if (cli->errors.messages.count) return;
    if (!output)
        output = portable_name(&cli->arena,
                               arena_printf(&cli->arena, "%s.zip", mod_id(&cli->arena, mod.name)));
    if (!try_output(cli, top, output)) return;
    check_everything(cli);
    check_complete(cli, top, contents);
    if (!cli_warn(cli) || cli->errors.messages.count || !read_all(cli, top, contents)) return;
    size_t size;
    const char *bytes =
        archive_pack(output, contents.items, contents.count, &size, &cli->arena, &cli->errors);
    if (!bytes) return;
    if (file_write(output, bytes, size, &cli->errors))
        printf("Packed %d file%s into %s, of %.1f kB.\n", contents.count,
               contents.count > 1 ? "s" : "", plain_text(&cli->arena, output), (double)size / 1000);
    else
        cli->status = STATUS_FAILED;
}

int command_pack(int argc, char **argv) {
    const char *output = NULL;
    const Option options[] = {{"output", 'o', "FILE.zip", .text = &output,
                               .help = "Where to write it (default: the mod's name, with .zip)"}};
    const Usage usage = {"pack",
                         "DIR",
                         "Checks a mod, and packs it as one .zip for players to drop on the game.\n"
                         "Give the mods that it requires with --data or --mods.",
                         .least = 1,
                         .most = 1,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) pack(&cli, output);
    return cli_finish(&cli);
}
