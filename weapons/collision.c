#include "weapons/collision.h"

#include "weapons/weapon_def.h"

Impact impact_reversed(const Impact *impact) {
    Impact other = *impact;
    other.a = impact->b;
    other.b = impact->a;
    other.tag_a = impact->tag_b;
    other.tag_b = impact->tag_a;
    other.normal = v3_scale(impact->normal, -1);
    return other;
}

// The solver closes the gap in one tick and takes what speed is left in the next. Each tick counts
// by the share of the first speed that it began with, so that the time of a blow does not depend
// on where in a tick it lands.
void collision_add(Collision *collision, const Impact *impact) {
    const Impact *first = &collision->first;
    if (collision->ticks == 0 && impact->impulse > first->impulse) collision->first = *impact;
    // Contacts that only squeeze a body between them cancel out.
    collision->fresh_impulse += impact->impulse * v3_dot(impact->normal, first->normal);
    float share = clampf(impact->speed / maxf(first->speed, 1e-3f), 0, 1);
    collision->fresh_seconds = maxf(collision->fresh_seconds, share * impact->seconds);
}

bool collision_tick(Collision *collision) {
    bool acted = collision->fresh_impulse > 0;
    collision->impulse += maxf(collision->fresh_impulse, 0);
    collision->seconds += collision->fresh_seconds;
    collision->fresh_impulse = collision->fresh_seconds = 0;
    collision->ticks++;
    return acted;
}

void collision_describe(const Collision *collision, float hardness, Hit *hit) {
    hit->point = collision->first.point;
    hit->direction = collision->first.normal;
    hit->speed = maxf(collision->first.speed, 0);
    hit->impulse = collision->impulse;
    hit->seconds = maxf(collision->seconds, TICK_SECONDS) / hardness;
}

float collision_hardness(float mass, float behind, float struck) {
    return reduced_mass(mass, WEAPON_USUAL_MASS) / reduced_mass(behind, struck);
}
