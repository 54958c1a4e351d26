// What a step tells of its contacts: what each body touches, and how hard things met.
#include "physics/solve/step.h"

#define IMPACT_SPEED 2.0f // m/s
#define GROUND_SLOPE 0.3f // the least upward share of a normal that counts as from below

// One body of a contact.
typedef struct End {
    Body *body;
    Group *group;
    int index, other;
    Vec3 normal; // into it
} End;

// Fills the ends that this step moves, and returns how many. No other may be written to.
static int moving_ends(const Physics *physics, const Contact *contact, End ends[2]) {
    int count = 0;
    for (int k = 0; k < 2; k++) {
        int index = k ? contact->b : contact->a;
        if (index == NONE) continue;
        Body *body = body_of(physics, index);
        Group *group = group_of(physics, body->group);
        if (group_moves(group))
            ends[count++] = (End){body, group, index, k ? contact->a : contact->b,
                                  v3_scale(contact->at.normal, k ? -1.0f : 1.0f)};
    }
    return count;
}

static Tag other_tag(const Physics *physics, const Contact *contact, const End *end) {
    if (contact->asked && contact->asked->rope) return (Tag){LAYER_SENSOR, NO_OWNER, 0};
    if (end->other != NONE) return body_of(physics, end->other)->state.tag;
    if (contact->asked) return contact->asked->tag_b;
    if (contact->solid == NONE) return (Tag){LAYER_TERRAIN, NO_OWNER, 0};
    return (Tag){LAYER_SOLID, NO_OWNER, physics->solids.items[contact->solid].index};
}

static void touch(const Physics *physics, const Contact *contact, const End *end) {
    Controls *controls = &end->body->controls;
    controls->touching |= other_tag(physics, contact, end).layer;
    // Nobody stands on a sword.
    if (!contact->asked && end->normal.z > maxf(controls->ground_normal.z, GROUND_SLOPE))
        controls->ground_normal = end->normal;
}

void impacts_touch(const Physics *physics, const Contact *contact) {
    End ends[2];
    for (int i = moving_ends(physics, contact, ends); i-- > 0;)
        touch(physics, contact, &ends[i]);
}

void impacts_foresee(const Physics *physics, Contact *contact, float seconds) {
    contact->watched = contact->asked;
    if (contact->at.gap - maxf(contact->closing, 0) * seconds > CONTACT_SKIN) return;
    End ends[2];
    for (int i = moving_ends(physics, contact, ends); i-- > 0;) {
        Body *body = ends[i].body;
        touch(physics, contact, &ends[i]);
        if (!body->report_impacts) continue;
        if (contact->closing >= IMPACT_SPEED) body->struck_step = physics->step;
        contact->watched |= body->struck_step >= physics->step - 1 && contact->closing > 0;
    }
}

// The substeps of a contact, and the corners of a box, make one impact.
static void merge(Group *group, const Impact *impact) {
    for (int i = 0; i < group->report.impacts.count; i++) {
        Impact *known = &group->report.impacts.items[i];
        if (known->a.bits != impact->a.bits || known->b.bits != impact->b.bits ||
            known->tag_b.layer != impact->tag_b.layer || known->tag_b.part != impact->tag_b.part)
            continue;
        Vec3 sum = v3_mad(v3_scale(known->normal, known->impulse), impact->normal, impact->impulse);
        known->normal = v3_unit_or(sum, known->normal);
        known->impulse = v3_length(sum);
        return;
    }
    array_push(&group->report.impacts, *impact);
}

void impacts_add(const Physics *physics, const Contact *contact, float impulse, float left) {
    if (!(impulse > 0)) return;
    const uint32_t *handles = physics->body_slots.handles.items;
    float until = contact->closing > 0 ? contact->at.gap / contact->closing : 0;
    End ends[2];
    for (int i = moving_ends(physics, contact, ends); i-- > 0;) {
        const End *end = &ends[i];
        if (!end->body->report_impacts && !contact->asked) continue;
        if (end->group->report.step != physics->step) end->group->report.impacts.count = 0;
        end->group->report.step = physics->step;
        merge(end->group, &(Impact){.a = {handles[end->index]},
                                    .b = {end->other == NONE ? 0 : handles[end->other]},
                                    .tag_a = end->body->state.tag,
                                    .tag_b = other_tag(physics, contact, end),
                                    .point = contact->at.point,
                                    .normal = end->normal,
                                    .speed = contact->closing,
                                    .impulse = impulse,
                                    .seconds = left - clampf(until, 0, left)});
    }
}

const Impact *physics_impacts(const Physics *physics, GroupId id, int *count) {
    int index = slots_find(&physics->group_slots, id.bits);
    const Group *group = index < 0 ? NULL : group_of(physics, index);
    *count = group && group->report.step == physics->step ? group->report.impacts.count : 0;
    return *count ? group->report.impacts.items : NULL;
}
