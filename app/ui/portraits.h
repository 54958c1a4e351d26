// Pictures of the kinds of unit for cards, each rendered when it is first shown.
#pragma once

#include "app/ui/ui.h"
#include "render/renderer.h"
#include "sim/snapshot/assets.h"

// Zero is empty. It serves one battle's assets: clear it when those are replaced.
typedef struct Portraits {
    ARRAY(unsigned) textures; // by kind and team; 0 until rendered
    int pixels;               // along a side of each
    TeamPalette palette;
} Portraits;

// Draws a unit in a square box, on its team's colour.
void portraits_draw(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                    int kind, int team, Rect box);

// Draws its silhouette, with a padlock.
void portraits_draw_locked(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                           int kind, Rect box);

// Draws a thing as a unit is. `slot` numbers it among those that this set shows in place of kinds.
void portraits_draw_thing(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                          const ThingAsset *thing, int slot, Rect box);

// Draws the `weapon` of a kind of unit that has one, with nobody holding it. The set shows nothing
// else.
void portraits_draw_weapon(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                           int kind, Rect box);

// Likewise what that weapon shoots.
void portraits_draw_shot(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                         int kind, Rect box);

// Draws a unit from head to foot, with any mount, in `share` of the box's height. The set shows
// nothing else.
void portraits_draw_whole(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                          int kind, float share, Rect box);

void portraits_clear(Portraits *portraits);

// A team's colour for the interface.
Color team_color(const Ui *ui, int team);
