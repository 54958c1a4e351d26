#include "system/target.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LARGEST_ACL_BYTES = 4096 };

static const char ACL[] = "system.posix_acl_access";

static bool fail(int cause) {
    errno = cause;
    return false;
}

// A link of /proc stands for an open file, and its text is only a name that the file once had.
static bool is_descriptor(const struct stat *link) {
    struct stat own;
    return !lstat("/proc/self", &own) && own.st_dev == link->st_dev;
}

// Leaves `end` empty if the way leads through a descriptor.
static bool follow(const char *path, char end[PATH_MAX]) {
    if (snprintf(end, PATH_MAX, "%s", path) >= PATH_MAX) return fail(ENAMETOOLONG);
    struct stat link;
    for (int links = 0; !lstat(end, &link) && S_ISLNK(link.st_mode); links++) {
        char text[PATH_MAX] = "";
        if (links == MOST_LINKS) return fail(ELOOP);
        if (!is_descriptor(&link) && readlink(end, text, sizeof text - 1) < 0) return false;
        char *slash = strrchr(end, '/'), *name = slash && *text && *text != '/' ? slash + 1 : end;
        size_t size = strlen(text) + 1;
        if (size > (size_t)(end + PATH_MAX - name)) return fail(ENAMETOOLONG);
        memcpy(name, text, size);
    }
    return true;
}

// The kernel goes first, since it refuses a link that another user has laid in /tmp.
bool target_find(const char *path, Target *target) {
    struct stat found;
    *target = (Target){.exists = !stat(path, &found)};
    if (!target->exists && (errno != ENOENT || !*path)) return false;
    if (target->exists) {
        if (S_ISDIR(found.st_mode)) return fail(EISDIR);
        if (!S_ISREG(found.st_mode)) return !access(path, W_OK);
    }
    char end[PATH_MAX];
    if (!follow(path, end)) return false;
    if (!*end) return true;
    if (target->exists && !(found.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) return fail(EACCES);
    if (target->exists && access(path, W_OK)) return false;
    target->has_other_names = target->exists && found.st_nlink > 1;
    return (target->file = strdup(end));
}

static FILE *stream_of(int descriptor) {
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (descriptor >= 0 && !file) close(descriptor);
    return file;
}

FILE *target_open(const char *path) {
    char end[PATH_MAX];
    struct stat named, own;
    bool is_open = follow(path, end) && !*end && !stat(path, &named);
    for (int standard = STDOUT_FILENO; is_open && standard <= STDERR_FILENO; standard++)
        if (!fstat(standard, &own) && own.st_dev == named.st_dev && own.st_ino == named.st_ino)
            return stream_of(fcntl(standard, F_DUPFD_CLOEXEC, 0));
    return fopen(path, "we");
}

// With an ACL, the group's bits are the most that anyone on it may do. So they are dropped if
// either the group or the ACL cannot be kept. A file system without modes refuses all of this.
static void copy_rights(int descriptor, const char *model, const struct stat *rights) {
    char acl[LARGEST_ACL_BYTES];
    bool kept = !fchown(descriptor, rights->st_uid, rights->st_gid) ||
                !fchown(descriptor, (uid_t)-1, rights->st_gid);
    ssize_t size = getxattr(model, ACL, acl, sizeof acl);
    if (size < 0 && errno != ERANGE)
        fremovexattr(descriptor, ACL); // one that the folder hands down
    else
        kept = kept && size >= 0 && !fsetxattr(descriptor, ACL, acl, (size_t)size, 0);
    fchmod(descriptor, rights->st_mode & (S_IRWXU | S_IRWXO | (kept ? S_IRWXG : 0)));
}

FILE *target_create_like(const char *path, const char *model) {
    struct stat rights;
    bool copies = model && !stat(model, &rights);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          copies ? rights.st_mode & S_IRWXU : 0666);
    if (descriptor >= 0 && copies) copy_rights(descriptor, model, &rights);
    FILE *file = stream_of(descriptor);
    if (descriptor >= 0 && !file) unlink(path);
    return file;
}
