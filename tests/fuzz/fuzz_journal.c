// Reads any bytes as a journal, and makes every report of what is accepted.
#include "base/files.h"
#include "cli/balance/changes.h"
#include "cli/soak/soak.h"
#include "system/temporary.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void compare_with_itself(const Journal *journal) {
    json_t *changes = changes_between(journal, journal);
    changes_page(stdout, changes);
    json_decref(changes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *folder;
    if (!folder) folder = temporary_folder();
    Errors errors = {0};
    const char *path = journal_path(&errors.arena, folder);
    if (!file_write(path, bytes, size, &errors)) abort();
    Journal journal;
    bool read = journal_read(&journal, path, NULL, &errors);
    if (read == (errors.messages.count > 0)) abort();
    if (read)
        (journal_is_soak(&journal) ? soak_report : balance_report)(&journal, folder, false,
                                                                   &errors);
    if (read && !journal_is_soak(&journal)) compare_with_itself(&journal);
    journal_free(&journal);
    errors_free(&errors);
    return 0;
}
