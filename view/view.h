// How a battle's assets and snapshots look. A frame is:
//
//     draw_list_begin(&list, camera, width, height, quality);
//     view_draw_map(view, &list, seconds);
//     view_draw_battle(view, &list, moment, options);  // or view/staging.h, before the battle
//     renderer_draw(renderer, &list, 0);
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"

// The map's mesh, and what lingers from frame to frame: dust, trails, scorch marks and the wobble
// of eyes.
typedef struct View View;

typedef struct ViewOptions {
    bool first_person; // the camera is at the head of `unit`, which shows only its arms and gear
    int unit;
} ViewOptions;

// `assets` must outlive the view, and may gain kinds meanwhile.
View *view_create(const Assets *assets);
void view_destroy(View *view);

// Adds the sky, terrain, water and decoration, but not the things.
void view_draw_map(const View *view, DrawList *list, float seconds);

// Adds the units, things, projectiles and effects, and the physics overlay if `to` has probes.
void view_draw_battle(View *view, DrawList *list, Moment moment, ViewOptions options);

// Takes in a snapshot's events and motion, as drawing does with `to`; the same tick counts once.
// Going back in time drops what came later.
void view_observe(View *view, const Snapshot *snapshot);

// Only scorch marks last longer than this.
enum { VIEW_LINGER_TICKS = 7 * TICKS_PER_SECOND };

// Takes in the marks left by the events of ticks that are jumped over, and never observed.
void view_pass_over(View *view, const Events *events);

// How far along a ray it enters a box, or a wedge that rises toward +x; INFINITY if it misses.
float view_pick_box(Pose pose, Vec3 half, bool wedge, Ray ray);

// The nearest of a unit's parts on a ray, and how far along that is; -1 if it meets none.
int view_pick_part(const Assets *assets, Moment moment, int unit, Ray ray, float *along);

// The nearest unit on a ray, living or dead, or NO_OWNER.
int view_pick_unit(const Assets *assets, Moment moment, Ray ray);

// Where a ray meets the terrain or the top of one of the things; false if it meets neither.
bool view_pick_ground(const Assets *assets, Ray ray, Vec3 *point);

// From far off a camera looks down more steeply, or a deep army would be a thin strip.
float view_pitch_at(float near_pitch, float distance);

// A camera that shows all the living from the side.
Camera view_frame_battle(const Assets *assets, Moment moment, float aspect);

// The same along the direction of `camera`; `middle` takes the centre of what it shows.
Camera view_frame_from(const Assets *assets, Moment moment, Camera camera, float aspect,
                       Vec3 *middle);

// A team's colour in sRGB. All eight differ to colour-blind eyes too.
Vec3 view_palette_color(TeamPalette palette, int team);

// In place of a team's number, for the colour of any that is neutral.
enum { VIEW_NEUTRAL = MAX_TEAMS };

// The number whose colour a team wears: its own, or VIEW_NEUTRAL.
static inline int view_livery(const Assets *assets, int team) {
    return team < assets->team_count - assets->neutral_count ? team : VIEW_NEUTRAL;
}

// The colour and the name of a kind of line in the overlay, for its legend.
Vec3 view_probe_color(ProbeKind kind);
const char *view_probe_name(ProbeKind kind);
