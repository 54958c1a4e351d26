// Reads any bytes as a glTF and as an OBJ, which may name itself as its materials.
#include "base/files.h"
#include "media/model.h"
#include "system/temporary.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Assimp leaks what it was making when it refuses a file, and nothing else here is C++.
const char *__lsan_default_suppressions(void) { // NOLINT(bugprone-reserved-identifier)
    return "leak:operator new";
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const names[] = {"fuzz.gltf", "fuzz.obj"};
    static const char *folder;
    if (!folder) folder = temporary_folder();
    for (int i = 0; i < COUNT_OF(names); i++) {
        Errors errors = {0};
        const char *path = path_join(&errors.arena, folder, names[i]);
        if (!file_write(path, bytes, size, &errors)) abort();
        Model model;
        bool loaded = model_load(&model, path, NULL, &errors.arena, &errors);
        if (loaded == (errors.messages.count > 0)) abort();
        for (int k = 0; loaded && k < model.indices.count; k++)
            if (model.indices.items[k] >= (uint32_t)model.vertices.count) abort();
        errors_free(&errors);
    }
    return 0;
}
