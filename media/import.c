#include "media/import.h"

#include "base/files.h"
#include "base/media.h"

#include <string.h>

bool import_refuse(Import *import, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    errors_add(import->errors, "%s: %s", import->path,
               arena_vprintf(&import->scratch, format, arguments));
    va_end(arguments);
    return false;
}

bool import_count(Import *import, double triangles) {
    return triangles <= MODEL_MAX_TRIANGLES ||
           import_refuse(import, "the mesh has %.0f triangles, and the limit is %d", triangles,
                         MODEL_MAX_TRIANGLES);
}

float import_channel(const Import *import, float value) {
    value = isnan(value) ? 1 : clampf(value, 0, 1);
    if (!import->linear) return value;
    return value < 0.0031308f ? 12.92f * value : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}

// Exporters write where a file was on the artist's own disk, so its name alone is tried too.
static const char *find(Import *import, const char *from, const char *name, const char **fault) {
    const char *path = file_beside(from, name, fault, import->arena), *last = name;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\') last = at + 1;
    return path ? path : file_beside(from, last, NULL, import->arena);
}

char *import_neighbor(Import *import, const char *from, const char *name, bool optional,
                      const char **path, size_t *size) {
    const char *fault;
    *path = find(import, from, name, &fault);
    if (!*path) {
        // A change in the folder may be that file's coming.
        array_push(import->files, path_folder(import->arena, from));
        if (optional)
            errors_warn(import->errors, import->path, "it has no materials, since %s", fault);
        else
            import_refuse(import, "%s", fault);
        return NULL;
    }
    array_push(import->files, *path);
    char *bytes = file_read(*path, MESH_MAX_MB, size, &import->scratch, import->errors);
    if (!bytes) return NULL;
    import->bytes += *size;
    if (import->bytes <= (size_t)MESH_MAX_MB << 20) return bytes;
    import_refuse(import, "the mesh and its files are larger than the limit of %d MB", MESH_MAX_MB);
    return NULL;
}

const char *import_offer(Import *import, const char *extension, const char *bytes, size_t size) {
    if (import->offered_count == COUNT_OF(import->offered)) {
        import_refuse(import, "the mesh is in more files than the limit of %d", IMPORT_MAX_FILES);
        return NULL;
    }
    const char *name = arena_printf(&import->scratch, "%d.%s", import->offered_count, extension);
    import->offered[import->offered_count++] = (Offered){name, bytes, size};
    return name;
}
