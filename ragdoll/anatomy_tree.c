// From the parts as written to one tree, parents first.
#include "ragdoll/anatomy.h"

#include <string.h>

// Past this the solver's 8 iterations cannot hold two joined parts together.
#define MOST_MASS_RATIO 20.0f

static int find_written(const SkeletonDef *skeleton, const char *name) {
    for (int i = 0; i < skeleton->written.count; i++)
        if (strcmp(skeleton->written.items[i].name, name) == 0) return i;
    return -1;
}

// Whether `name` is that of `part`, or of either of its pair.
static bool answers_to(const PartDef *part, const char *name) {
    size_t length = strlen(part->name);
    if (strncmp(part->name, name, length) != 0) return false;
    const char *rest = name + length;
    return part->mirror ? strcmp(rest, "_l") == 0 || strcmp(rest, "_r") == 0 : rest[0] == '\0';
}

static const PartDef *find_source(const SkeletonDef *skeleton, const char *name) {
    for (int i = 0; i < skeleton->written.count; i++)
        if (answers_to(&skeleton->written.items[i], name)) return &skeleton->written.items[i];
    return NULL;
}

const PartDef *anatomy_source(const SkeletonDef *skeleton, int part) {
    return find_source(skeleton, skeleton->parts.items[part].name);
}

static const PartDef *written_parent(const SkeletonDef *skeleton, const PartDef *part) {
    int parent = find_written(skeleton, part->parent);
    return parent >= 0 ? &skeleton->written.items[parent] : find_source(skeleton, part->parent);
}

static bool check_name(const SkeletonDef *skeleton, const PartDef *part, Review *review) {
    for (int i = 0; i < skeleton->written.count; i++) {
        const PartDef *other = &skeleton->written.items[i];
        bool twice = other < part && strcmp(other->name, part->name) == 0;
        if (twice || (other != part && other->mirror && answers_to(other, part->name))) {
            review_error(review, &part->name, "two parts are called '%s'", part->name);
            return false;
        }
    }
    if (!part->name[0]) review_error(review, &part->name, "a part needs a name");
    return part->name[0];
}

static bool in_loop(const SkeletonDef *skeleton, const PartDef *part) {
    const PartDef *above = part;
    for (int i = 0; above && i < skeleton->written.count; i++) {
        above = written_parent(skeleton, above);
        if (above == part) return true;
    }
    return false;
}

static bool check_parent(const SkeletonDef *skeleton, const PartDef *part, Review *review) {
    const PartDef *parent = written_parent(skeleton, part);
    if (!parent) {
        review_error(review, &part->parent, "there is no part '%s'", part->parent);
    } else if (in_loop(skeleton, part)) {
        review_error(review, &part->parent, "'%s' hangs from itself: its parents make a loop",
                     part->name);
    } else if (parent->mirror && !part->mirror && strcmp(parent->name, part->parent) == 0) {
        review_error(review, &part->parent, "'%s' is a pair: name %s_l or %s_r, or mirror this too",
                     parent->name, parent->name, parent->name);
    } else if (part->role == ROLE_HAND && parent->role != ROLE_ARM) {
        review_error(review, &part->parent, "a hand hangs from an arm, and '%s' is none",
                     parent->name);
    } else if (maxf(part->mass / parent->mass, parent->mass / part->mass) > MOST_MASS_RATIO) {
        review_error(review, &part->mass,
                     "%g kg is joined to the %g kg of '%s': a mass ratio above %g pulls apart",
                     (double)part->mass, (double)parent->mass, parent->name,
                     (double)MOST_MASS_RATIO);
    } else {
        return true;
    }
    return false;
}

static bool check_root(const PartDef *part, const PartDef *earlier, Review *review) {
    bool limb = part->role != ROLE_PELVIS && part->role != ROLE_TORSO && part->role != ROLE_HEAD &&
                part->role != ROLE_OTHER;
    if (earlier)
        review_error(review, &part->name, "'%s' needs a parent: '%s' is the root already",
                     part->name, earlier->name);
    else if (part->mirror)
        review_error(review, &part->mirror, "the root cannot be a pair");
    else if (limb)
        review_error(review, &part->role,
                     "a limb, wing or wheel cannot be the root: give it a parent");
    return !earlier && !part->mirror && !limb;
}

static bool check_written(const SkeletonDef *skeleton, Review *review) {
    bool sound = true;
    int count = 0;
    const PartDef *root = NULL;
    for (int i = 0; i < skeleton->written.count; i++) {
        const PartDef *part = &skeleton->written.items[i];
        count += part->mirror ? 2 : 1;
        sound &= check_name(skeleton, part, review);
        sound &=
            part->parent[0] ? check_parent(skeleton, part, review) : check_root(part, root, review);
        if (!root && !part->parent[0]) root = part;
    }
    if (count >= 1 && count <= SKELETON_MAX_PARTS) return sound;
    review_error(review, &skeleton->written, "%d parts, counting pairs twice, is outside 1..%d",
                 count, SKELETON_MAX_PARTS);
    return false;
}

static PartDef reflect(PartDef part) {
    Vec3 *places[] = {&part.at, &part.to, &part.pivot, &part.center};
    for (int i = 0; i < COUNT_OF(places); i++)
        places[i]->y = -places[i]->y;
    if (part.shape.kind == SHAPE_CAPSULE) part.shape.half.y = -part.shape.half.y;
    // A mirror reverses the sense of a turn.
    part.axis.y = -part.axis.y;
    float low = part.low;
    part.low = -part.high;
    part.high = -low;
    return part;
}

static void add_part(SkeletonDef *skeleton, PartDef part, const char *suffix, Arena *arena) {
    part.name = arena_printf(arena, "%s%s", part.name, suffix);
    part.parent_index = skeleton_find(skeleton, part.parent);
    if (part.parent[0] && part.parent_index < 0) {
        part.parent = arena_printf(arena, "%s%s", part.parent, suffix);
        part.parent_index = skeleton_find(skeleton, part.parent);
    }
    skeleton->parts.items[skeleton->parts.count++] = part;
}

// Adds a written part, after those that it hangs from.
static void add_written(SkeletonDef *skeleton, const PartDef *part, bool *added, Arena *arena) {
    if (added[part - skeleton->written.items]) return;
    added[part - skeleton->written.items] = true;
    if (part->parent[0]) add_written(skeleton, written_parent(skeleton, part), added, arena);
    add_part(skeleton, *part, part->mirror ? "_l" : "", arena);
    if (part->mirror) add_part(skeleton, reflect(*part), "_r", arena);
}

bool anatomy_assemble(SkeletonDef *skeleton, Review *review) {
    skeleton->parts.count = 0;
    if (!check_written(skeleton, review)) return false;
    Arena *arena = review_arena(review);
    skeleton->parts.items = ARENA_NEW(arena, PartDef, SKELETON_MAX_PARTS);
    bool added[SKELETON_MAX_PARTS] = {0};
    for (int i = 0; i < skeleton->written.count; i++)
        add_written(skeleton, &skeleton->written.items[i], added, arena);
    return true;
}
