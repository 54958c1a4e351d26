#include "view/flashes.h"

#include "view/particles.h"

#include <string.h>

static const float FLASH_SECONDS = 0.32f;
static const float HELD_SHARE = 0.25f; // of that, at full strength, so that no frame rate misses it
static const float LEAST_STRENGTH = 0.7f, SHIELD_STRENGTH = 0.55f;

bool flashes_is_blow(const Event *event) {
    return event->type == EVENT_HIT &&
           (event->figures.force > 0 || !strcmp(event->name, effect_name(EFFECT_DAMAGE)));
}

// -1 for none.
static int struck_body(const Assets *assets, const KindAsset *kind, const Event *event) {
    for (int side = 0; event->type == EVENT_BLOCK && side < 2; side++)
        if (kind->gear[side].body_count && kind->gear[side].kind == WEAPON_SHIELD)
            return kind->gear[side].body;
    if (!flashes_is_blow(event)) return -1;
    for (int part = 0; part < kind->parts.count; part++)
        if (!strcmp(assets->parts.items[kind->parts.first + part].name, event->part)) return part;
    return kind->torso;
}

void flashes_add(Flashes *flashes, const Assets *assets, const KindAsset *kind,
                 const Event *event) {
    int body = struck_body(assets, kind, event);
    if (body < 0) return;
    float hard = clampf(event->figures.damage / HARD_HIT_DAMAGE, 0, 1);
    memmove(flashes->items + 1, flashes->items, (MOST_FLASHES - 1) * sizeof *flashes->items);
    flashes->items[0] =
        (Flash){body, (float)event->tick * TICK_SECONDS,
                event->type == EVENT_BLOCK ? SHIELD_STRENGTH : lerpf(LEAST_STRENGTH, 1, hard)};
}

bool flashes_show(const Flashes *flashes, float seconds) {
    return flashes->items[0].strength > 0 && seconds - flashes->items[0].born < FLASH_SECONDS;
}

void flashes_light(const Flashes *flashes, float seconds, Accent accents[ASSET_MAX_BODIES]) {
    for (const Flash *flash = flashes->items; flash < flashes->items + MOST_FLASHES; flash++) {
        float spent = (seconds - flash->born) / FLASH_SECONDS;
        float heat = spent < 0 ? 0 : flash->strength * minf((1 - spent) / (1 - HELD_SHARE), 1);
        accents[flash->body].heat = maxf(accents[flash->body].heat, heat);
    }
}
