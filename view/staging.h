// What is drawn with no battle running: placed armies, ghosts, portraits and marks on the ground.
#pragma once

#include "view/view.h"

// A change of colour; zero is none.
typedef struct Tint {
    Vec3 color;
    float amount; // 0..1 toward `color`
    float fade;   // 0 is solid, 1 invisible
} Tint;

#define TINT_NONE ((Tint){.amount = 0})
#define TINT_GHOST ((Tint){{{1, 1, 1}}, 0.2f, 0.4f})
#define TINT_REFUSED ((Tint){{{1, 0.1f, 0.08f}}, 0.8f, 0.4f})
#define TINT_SELECTED ((Tint){{{1, 1, 0.8f}}, 0.3f, 0})

// A unit at rest with its gear, mount and crew.
typedef struct Standing {
    int kind, team; // see assets_add_kind
    Vec3 position;  // of the soles
    float facing;
    Tint tint;
} Standing;

void staging_draw_unit(const Assets *assets, DrawList *list, const Standing *standing);

// How far along a ray it meets the unit; INFINITY if it misses.
float staging_pick_unit(const Assets *assets, const Standing *standing, Ray ray);

// A camera for a unit that stands at the origin facing +x: its whole figure, or head and chest.
Camera staging_portrait_camera(const Assets *assets, int kind, bool whole, float aspect);

// Draws one of Assets.things, or one from assets_thing.
void staging_draw_thing(const Assets *assets, DrawList *list, const ThingAsset *thing, Tint tint);

// How far along a ray it meets the thing; INFINITY if it misses.
float staging_pick_thing(const ThingAsset *thing, Ray ray);

// A level ring `width` metres wide, just above `center`: a selection or an objective.
void staging_draw_ring(DrawList *list, Vec3 center, float radius, float width, Rgba color);

// A stripe painted on the terrain: the team line.
void staging_draw_stripe(const Assets *assets, DrawList *list, Vec2 from, Vec2 to, float width,
                         Rgba color);

// A rectangle painted on the terrain, between two corners.
void staging_draw_zone(const Assets *assets, DrawList *list, Vec2 low, Vec2 high, Rgba color);
