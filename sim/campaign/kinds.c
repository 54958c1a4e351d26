#include "sim/campaign/kinds.h"

#include "base/files.h"
#include "base/words.h"
#include "sim/campaign/campaign.h"
#include "units/preset_def.h"

static const Schema *const on_demand[] = {&battle_schema, &campaign_schema, &preset_set_schema,
                                          NULL};

const Schema *kind_at(int index) {
    int count = 0;
    while (catalog_kinds[count])
        count++;
    return index < count ? catalog_kinds[index] : on_demand[index - count];
}

const Schema *kind_in_folder(const char *folder) {
    int index = 0;
    while (kind_at(index) && !words_same(kind_at(index)->folder, folder))
        index++;
    return kind_at(index);
}

bool kind_is_on_demand(const Schema *kind) {
    int index = 0;
    while (on_demand[index] && on_demand[index] != kind)
        index++;
    return on_demand[index];
}

const Schema *kind_of_file(const Catalog *catalog, const Node *root, Arena *arena) {
    const Schema *kind =
        kind_in_folder(path_name(path_whole(arena, path_folder(arena, root->path))));
    if (kind) return kind;
    kind = &battle_schema;
    if (root->kind != NODE_MAP || node_get(root, "teams")) return kind;
    const Node *extends = node_get(root, "extends");
    for (int i = 0, most = 0; kind_at(i); i++) {
        int score = kind_at(i) == &battle_schema;
        if (extends && catalog_find(catalog, kind_at(i), extends->text)) score += 3;
        int seen = 0;
        for (const Node *value = root->first; value && seen++ < NODE_TELLING_KEYS;
             value = value->next)
            score += schema_field(kind_at(i), value->key->text) ? 2 : 0;
        if (score <= most) continue;
        most = score;
        kind = kind_at(i);
    }
    return kind;
}
