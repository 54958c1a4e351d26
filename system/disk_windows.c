// libuv's calls would stop at 260 characters, take a mounted volume for a folder and leave a list
// unsorted. Those that move or delete are in disk_move_windows.c.
#include "system/disk.h"

#include "system/spelling.h"
#include "system/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { OPEN_TRIES = 20, RETRY_MS = 25, SCAN_BYTES = 16384 };

static const uint64_t TICKS_BEFORE_1970 = 116444736000000000, NS_PER_TICK = 100;

struct DiskLock {
    HANDLE file;
};

const char *disk_explain(int cause) {
    return cause == EBUSY    ? "Another program has it open"
           : cause == EILSEQ ? "Windows does not allow such a name"
                             : strerror(cause);
}

static bool is_folder(const wchar_t *path) {
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

// Others may replace or delete the file meanwhile, and no child inherits it. NULL on failure.
static HANDLE open_wide(const wchar_t *path, DWORD access, DWORD creation, DWORD flags) {
    for (int tries = 1; path; tries++) {
        HANDLE file = CreateFileW(path, access, SHARE_ALL, NULL, creation, flags, NULL);
        if (file != INVALID_HANDLE_VALUE) return file;
        wide_fail(GetLastError());
        if (errno == EACCES && access && is_folder(path)) errno = EISDIR;
        if (errno != EBUSY || !access || tries == OPEN_TRIES) break;
        Sleep(RETRY_MS); // a virus scanner soon lets go
    }
    return NULL;
}

static HANDLE open_path(const char *path, DWORD access, DWORD creation, DWORD flags) {
    wchar_t *wide = wide_from_path(path);
    HANDLE file = open_wide(wide, access, creation, flags);
    free(wide);
    return file;
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static DiskStatus status_from(DWORD attributes, uint64_t size, uint64_t ticks, uint64_t identity) {
    return (DiskStatus){.kind = attributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
                        .size = size,
                        .modified_ns = (ticks - TICKS_BEFORE_1970) * NS_PER_TICK,
                        .identity = identity};
}

static DiskStatus status_of(HANDLE file) {
    if (GetFileType(file) != FILE_TYPE_DISK) return (DiskStatus){.kind = DISK_OTHER};
    BY_HANDLE_FILE_INFORMATION found;
    if (!GetFileInformationByHandle(file, &found)) {
        wide_fail(GetLastError());
        return (DiskStatus){0};
    }
    FILETIME written = found.ftLastWriteTime;
    return status_from(found.dwFileAttributes, join_halves(found.nFileSizeHigh, found.nFileSizeLow),
                       join_halves(written.dwHighDateTime, written.dwLowDateTime),
                       join_halves(found.nFileIndexHigh, found.nFileIndexLow));
}

// Only some reparse points stand for another name. OneDrive's files, for one, do not.
static bool is_link(const wchar_t *path) {
    DWORD attributes = GetFileAttributesW(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    HANDLE file = open_wide(path, 0, OPEN_EXISTING,
                            FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO tag = {0};
    if (file) GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag);
    if (file) CloseHandle(file);
    return !tag.ReparseTag || IsReparseTagNameSurrogate(tag.ReparseTag);
}

// A device is not opened, since that could wait, or use up a pipe.
static DiskStatus look_at(const char *path, bool follows_links) {
    wchar_t wide[WIDE_PATH_ROOM];
    if (!wide_spell_path(path, wide)) return (DiskStatus){0};
    if (wide_is_device(wide) || (!follows_links && is_link(wide)))
        return (DiskStatus){.kind = DISK_OTHER};
    HANDLE file = open_wide(wide, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file) return (DiskStatus){0};
    DiskStatus status = status_of(file);
    CloseHandle(file);
    return status;
}

DiskStatus disk_status(const char *path) {
    return look_at(path, true);
}

DiskStatus disk_own_status(const char *path) {
    return look_at(path, false);
}

static HANDLE handle_of(FILE *file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as numbers
    return (HANDLE)_get_osfhandle(_fileno(file));
}

DiskStatus disk_stream_status(FILE *file) {
    return status_of(handle_of(file));
}

FILE *disk_open(const char *path, const char *mode) {
    bool both = strchr(mode, '+'), reads = *mode == 'r', appends = *mode == 'a';
    DWORD access = (reads || both ? GENERIC_READ : 0) | (!reads || both ? GENERIC_WRITE : 0);
    DWORD creation = reads               ? OPEN_EXISTING
                     : appends           ? OPEN_ALWAYS
                     : strchr(mode, 'x') ? CREATE_NEW
                                         : CREATE_ALWAYS;
    HANDLE handle = open_path(path, access, creation, FILE_ATTRIBUTE_NORMAL);
    if (!handle) return NULL;
    int flags = _O_BINARY | _O_NOINHERIT | (appends ? _O_APPEND : 0);
    int descriptor = _open_osfhandle((intptr_t)handle, flags);
    FILE *file =
        descriptor < 0 ? NULL : _fdopen(descriptor, (char[]){*mode, 'b', both ? '+' : 0, 0});
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

bool disk_flush(FILE *file) {
    return !fflush(file) && (FlushFileBuffers(handle_of(file)) || wide_fail(GetLastError()));
}

bool disk_make_folder(const char *path) {
    wchar_t *wide = wide_from_path(path);
    bool made = wide && (CreateDirectoryW(wide, NULL) || wide_fail(GetLastError()));
    free(wide);
    return made;
}

// Such folders lie in the user's profile, and inherit its rights.
bool disk_make_private_folder(const char *path) {
    return disk_make_folder(path);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char **read_names(HANDLE search, WIN32_FIND_DATAW *found) {
    size_t count = 0, room = 1;
    char **names = calloc(room, sizeof *names);
    DWORD error = names ? ERROR_SUCCESS : ERROR_OUTOFMEMORY;
    for (; !error; error = FindNextFileW(search, found) ? ERROR_SUCCESS : GetLastError()) {
        if (!wcscmp(found->cFileName, L".") || !wcscmp(found->cFileName, L"..")) continue;
        char **longer = count + 1 < room ? names : realloc(names, (room *= 2) * sizeof *names);
        if (longer) names = longer;
        if (!longer || !(names[count] = wide_to_text(found->cFileName))) break;
        names[++count] = NULL;
    }
    if (error == ERROR_NO_MORE_FILES) {
        qsort(names, count, sizeof *names, compare_names);
        return names;
    }
    disk_list_free(names);
    wide_fail(error ? error : ERROR_OUTOFMEMORY);
    return NULL;
}

char **disk_list(const char *path) {
    DiskKind kind = disk_status(path).kind;
    if (kind != DISK_FOLDER && kind != DISK_NOTHING) errno = ENOTDIR;
    wchar_t *wide = kind == DISK_FOLDER ? wide_from_path(path) : NULL;
    if (!wide) return NULL;
    size_t length = wcslen(wide);
    wchar_t *pattern = realloc(wide, length * sizeof *wide + sizeof L"\\*");
    if (!pattern) {
        free(wide);
        errno = ENOMEM;
        return NULL;
    }
    wcscat(pattern, pattern[length - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    DWORD error = GetLastError();
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        wide_fail(error);
        // The top of an empty drive has not even the two dots.
        return error == ERROR_FILE_NOT_FOUND ? calloc(1, sizeof(char *)) : NULL;
    }
    char **names = read_names(search, &found);
    FindClose(search);
    return names;
}

// For a reparse point, EaSize holds the tag.
static bool visit_entry(const FILE_ID_BOTH_DIR_INFO *entry, DiskVisit *visit, void *context) {
    size_t length = entry->FileNameLength / sizeof(wchar_t);
    wchar_t wide[length + 1];
    wmemcpy(wide, entry->FileName, length)[length] = 0;
    if (!wcscmp(wide, L".") || !wcscmp(wide, L"..")) return true;
    char *name = wide_to_text(wide);
    if (!name) return false;
    bool links = entry->FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                 (!entry->EaSize || IsReparseTagNameSurrogate(entry->EaSize));
    visit(context, name,
          links ? (DiskStatus){.kind = DISK_OTHER}
                : status_from(entry->FileAttributes, (uint64_t)entry->EndOfFile.QuadPart,
                              (uint64_t)entry->LastWriteTime.QuadPart,
                              (uint64_t)entry->FileId.QuadPart));
    free(name);
    return true;
}

bool disk_scan(const char *path, DiskVisit *visit, void *context) {
    HANDLE folder = open_path(path, FILE_LIST_DIRECTORY, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!folder) return false;
    _Alignas(FILE_ID_BOTH_DIR_INFO) char batch[SCAN_BYTES];
    bool well = true;
    while (well && GetFileInformationByHandleEx(folder, FileIdBothDirectoryInfo, batch, SCAN_BYTES))
        for (DWORD at = 0, step = 1; well && step; at += step) {
            const FILE_ID_BOTH_DIR_INFO *entry = (void *)(batch + at);
            well = visit_entry(entry, visit, context);
            step = entry->NextEntryOffset;
        }
    well = well && (GetLastError() == ERROR_NO_MORE_FILES || wide_fail(GetLastError()));
    CloseHandle(folder);
    return well;
}

// Some drivers, as of disks in memory, cannot tell a file's final name.
char *disk_real_path(const char *path) {
    wchar_t *wide = wide_from_path(path);
    if (wide && wide_is_device(wide)) {
        free(wide);
        errno = ENOENT;
        return NULL;
    }
    HANDLE file = open_wide(wide, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    DWORD room = file ? GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1 : 0;
    wchar_t *final = file ? calloc(room, sizeof *final) : NULL;
    if (file && !final) errno = ENOMEM;
    if (final) GetFinalPathNameByHandleW(file, final, room, 0);
    char *real = final ? wide_to_path(*final ? final : wide) : NULL;
    // A share's top ends with a slash, as a drive's does.
    if (real && !real[spelling_root(real)] && real[strlen(real) - 1] != '/') strcat(real, "/");
    if (file) CloseHandle(file);
    free(final);
    free(wide);
    return real;
}

// Windows keeps readers from what is locked, so the byte is one far past the file's end. A file
// system that has no locks is used without.
static OVERLAPPED locked_byte(void) {
    return (OVERLAPPED){.OffsetHigh = 1};
}

DiskLock *disk_lock(const char *path, bool *taken) {
    DiskLock *lock = malloc(sizeof *lock);
    HANDLE file = lock ? open_path(path, GENERIC_WRITE, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL) : NULL;
    OVERLAPPED byte = locked_byte();
    *taken =
        file &&
        !LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &byte) &&
        GetLastError() == ERROR_LOCK_VIOLATION;
    if (*taken) CloseHandle(file);
    if (!file || *taken) {
        free(lock);
        return NULL;
    }
    lock->file = file;
    return lock;
}

// Closing alone lets go only after a while.
void disk_unlock(DiskLock *lock) {
    OVERLAPPED byte = locked_byte();
    UnlockFileEx(lock->file, 0, 1, 0, &byte);
    CloseHandle(lock->file);
    free(lock);
}
