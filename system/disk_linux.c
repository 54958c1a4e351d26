// With no loop and no callback, libuv does the work at once and starts no thread.
#include "system/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

struct DiskLock {
    int descriptor;
};

// Releases a request, and returns whether it went well.
static bool finish(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    if (result < 0) errno = -result;
    return result >= 0;
}

static DiskStatus finish_status(uv_fs_t *request, int result) {
    if (!finish(request, result)) return (DiskStatus){0};
    const uv_stat_t *found = &request->statbuf;
    return (DiskStatus){.kind = S_ISREG(found->st_mode)   ? DISK_FILE
                                : S_ISDIR(found->st_mode) ? DISK_FOLDER
                                                          : DISK_OTHER,
                        .size = found->st_size,
                        .modified_ns = (uint64_t)found->st_mtim.tv_sec * 1000000000 +
                                       (uint64_t)found->st_mtim.tv_nsec,
                        .identity = found->st_ino};
}

DiskStatus disk_status(const char *path) {
    uv_fs_t request;
    return finish_status(&request, uv_fs_stat(NULL, &request, path, NULL));
}

DiskStatus disk_own_status(const char *path) {
    uv_fs_t request;
    return finish_status(&request, uv_fs_lstat(NULL, &request, path, NULL));
}

DiskStatus disk_stream_status(FILE *file) {
    uv_fs_t request;
    return finish_status(&request, uv_fs_fstat(NULL, &request, fileno(file), NULL));
}

FILE *disk_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool disk_flush(FILE *file) {
    uv_fs_t request;
    return !fflush(file) && finish(&request, uv_fs_fsync(NULL, &request, fileno(file), NULL));
}

bool disk_rename(const char *from, const char *to) {
    uv_fs_t request;
    return finish(&request, uv_fs_rename(NULL, &request, from, to, NULL));
}

bool disk_remove(const char *path) {
    uv_fs_t request;
    return finish(&request, uv_fs_unlink(NULL, &request, path, NULL));
}

bool disk_remove_folder(const char *path) {
    uv_fs_t request;
    return finish(&request, uv_fs_rmdir(NULL, &request, path, NULL));
}

bool disk_make_folder(const char *path) {
    uv_fs_t request;
    return finish(&request, uv_fs_mkdir(NULL, &request, path, 0777, NULL));
}

bool disk_make_private_folder(const char *path) {
    uv_fs_t request;
    return finish(&request, uv_fs_mkdir(NULL, &request, path, 0700, NULL));
}

// libuv sorts with strcmp here, and not by the locale.
char **disk_list(const char *path) {
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, path, 0, NULL);
    char **names = count < 0 ? NULL : calloc((size_t)count + 1, sizeof *names);
    uv_dirent_t entry;
    for (int i = 0; names && !uv_fs_scandir_next(&request, &entry); i++)
        if (!(names[i] = strdup(entry.name))) {
            disk_list_free(names);
            names = NULL;
        }
    finish(&request, count >= 0 && !names ? UV_ENOMEM : count);
    return names;
}

bool disk_scan(const char *path, DiskVisit *visit, void *context) {
    char **names = disk_list(path);
    if (!names) return false;
    for (char **name = names; *name; name++) {
        char whole[strlen(path) + strlen(*name) + sizeof "/"];
        snprintf(whole, sizeof whole, "%s/%s", path, *name);
        visit(context, *name, disk_own_status(whole));
    }
    disk_list_free(names);
    return true;
}

char *disk_real_path(const char *path) {
    uv_fs_t request;
    int result = uv_fs_realpath(NULL, &request, path, NULL);
    char *real = result < 0 ? NULL : strdup(request.ptr);
    finish(&request, result >= 0 && !real ? UV_ENOMEM : result);
    return real;
}

// A record lock, unlike flock, is not inherited by children that outlive a killed parent. A file
// system that has no locks is used without.
DiskLock *disk_lock(const char *path, bool *taken) {
    DiskLock *lock = malloc(sizeof *lock);
    int descriptor = lock ? open(path, O_WRONLY | O_CREAT, 0666) : -1;
    *taken =
        descriptor >= 0 && lockf(descriptor, F_TLOCK, 0) && (errno == EACCES || errno == EAGAIN);
    if (*taken) close(descriptor);
    if (descriptor < 0 || *taken) {
        free(lock);
        return NULL;
    }
    lock->descriptor = descriptor;
    return lock;
}

void disk_unlock(DiskLock *lock) {
    close(lock->descriptor);
    free(lock);
}

const char *disk_explain(int cause) {
    return strerror(cause);
}
