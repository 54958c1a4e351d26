#include "system/process/reveal.h"

#include "system/wide.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

bool reveal_folder(const char *folder) {
    // Without the last slash, the shell would run a script that is named like the folder.
    char closed[strlen(folder) + sizeof "/"];
    snprintf(closed, sizeof closed, "%s/", folder);
    wchar_t *wide = wide_from_text(closed);
    if (!wide) return false;
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_FLAG_NO_UI,
                                 .lpFile = wide,
                                 .nShow = SW_SHOWNORMAL};
    bool shown = ShellExecuteExW(&request);
    if (!shown) wide_fail(GetLastError());
    free(wide);
    return shown;
}
