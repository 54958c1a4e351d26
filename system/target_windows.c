#include "system/target.h"

#include "system/disk.h"
#include "system/wide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static bool fail(int cause) {
    errno = cause;
    return false;
}

// A file that another program holds is not refused here, since that may soon let go.
static bool may_write(const char *path, Target *target) {
    wchar_t *wide = wide_from_path(path);
    if (!wide) return false;
    HANDLE file = CreateFileW(wide, FILE_WRITE_DATA | FILE_READ_ATTRIBUTES, SHARE_ALL, NULL,
                              OPEN_EXISTING, 0, NULL);
    bool opened = file != INVALID_HANDLE_VALUE || wide_fail(GetLastError());
    bool held = !opened && errno == EBUSY;
    free(wide);
    if (!opened) return held;
    BY_HANDLE_FILE_INFORMATION found = {0};
    GetFileInformationByHandle(file, &found);
    CloseHandle(file);
    target->has_other_names = found.nNumberOfLinks > 1;
    return !(found.dwFileAttributes & FILE_ATTRIBUTE_READONLY) || fail(EACCES);
}

// Windows tells the final name only of what exists, so an empty file stands there for a moment.
static char *end_of_dangling_link(const char *path) {
    FILE *file = disk_open(path, "a");
    if (!file) return NULL;
    fclose(file);
    char *end = disk_real_path(path);
    if (end && disk_status(end).size == 0) disk_remove(end);
    return end;
}

bool target_find(const char *path, Target *target) {
    DiskKind kind = disk_status(path).kind;
    *target = (Target){.exists = kind != DISK_NOTHING};
    if (kind == DISK_NOTHING && (errno != ENOENT || !*path)) return false;
    if (kind == DISK_FOLDER) return fail(EISDIR);
    if (kind == DISK_OTHER) return true;
    if (target->exists && !may_write(path, target)) return false;
    target->file = disk_own_status(path).kind != DISK_OTHER ? strdup(path)
                   : target->exists                         ? disk_real_path(path)
                                                            : end_of_dangling_link(path);
    return target->file;
}

FILE *target_open(const char *path) {
    return disk_open(path, "wb");
}

// Who may open a file, to free(); NULL if it is missing, or its file system keeps no such list.
static void *rights_of(const char *path) {
    wchar_t *wide = wide_from_path(path);
    DWORD size = 0;
    if (wide) GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *rights = size ? malloc(size) : NULL;
    if (rights && !GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, rights, size, &size)) {
        free(rights);
        rights = NULL;
    }
    free(wide);
    return rights;
}

FILE *target_create_like(const char *path, const char *model) {
    SECURITY_ATTRIBUTES security = {sizeof security, model ? rights_of(model) : NULL, FALSE};
    wchar_t *wide = wide_from_path(path);
    HANDLE made = wide ? CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, &security, CREATE_NEW,
                                     FILE_ATTRIBUTE_NORMAL | FILE_FLAG_OPEN_REPARSE_POINT, NULL)
                       : INVALID_HANDLE_VALUE;
    if (wide && made == INVALID_HANDLE_VALUE) wide_fail(GetLastError());
    free(wide);
    free(security.lpSecurityDescriptor);
    if (made == INVALID_HANDLE_VALUE) return NULL;
    CloseHandle(made);
    FILE *file = disk_open(path, "ab");
    int cause = errno;
    if (!file) disk_remove(path);
    errno = cause;
    return file;
}
