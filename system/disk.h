// Files and folders as the system keeps them. Paths are UTF-8, and a call that fails leaves the
// cause in errno.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum DiskKind { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_OTHER } DiskKind;

// All zero for what cannot be found.
typedef struct DiskStatus {
    DiskKind kind;
    uint64_t size;        // bytes
    uint64_t modified_ns; // since 1970
    uint64_t identity;    // changes when another file takes its name
} DiskStatus;

typedef struct DiskLock DiskLock;

// Such a cause in words.
const char *disk_explain(int cause);

// What is at a path, following links.
DiskStatus disk_status(const char *path);

// The same, but a link, or on Windows a junction, is DISK_OTHER.
DiskStatus disk_own_status(const char *path);

// What an open stream leads to.
DiskStatus disk_stream_status(FILE *file);

// Opens a stream, with fopen's modes, in which a line always ends with \n alone; NULL on failure.
FILE *disk_open(const char *path, const char *mode);

// Returns once all that was written to the stream would survive a power cut.
bool disk_flush(FILE *file);

// Renames a file, and in the same instant replaces any that has the new name.
bool disk_rename(const char *from, const char *to);

// Deletes a file.
bool disk_remove(const char *path);

// Deletes a folder that is empty.
bool disk_remove_folder(const char *path);

// Makes one folder inside one that exists.
bool disk_make_folder(const char *path);

// The same, for this user alone.
bool disk_make_private_folder(const char *path);

// The names in a folder, sorted by their bytes and ending with NULL; NULL on failure.
char **disk_list(const char *path);

// Releases such a list, or NULL.
void disk_list_free(void *list);

// Gives `visit` each name in a folder, in no set order, with what disk_own_status would say of it.
// On Windows this opens no file and so is far quicker, but it may show a write only once the file
// is closed. Not every file system there can do it.
typedef void DiskVisit(void *context, const char *name, DiskStatus status);
bool disk_scan(const char *path, DiskVisit *visit, void *context);

// The whole path of something that exists, without links or dots, to free(); NULL on failure.
char *disk_real_path(const char *path);

// Makes a file if need be, and locks it for this process but not its children. NULL on failure,
// with `taken` set if another process has it.
DiskLock *disk_lock(const char *path, bool *taken);

// Lets go of the file and releases the lock.
void disk_unlock(DiskLock *lock);
