// Swings and their force curves.
#pragma once

#include "base/schema.h"

typedef enum SwingStyle { STYLE_CUT, STYLE_THRUST } SwingStyle;

typedef struct SwingDef {
    SwingStyle style;
    float from;       // the side that a cut comes from: 0 is overhead, π/2 the weapon's own side
    bool reversed;    // leads with the butt
    float point;      // the force point: 0 is the hand, 1 the end that leads
    LIST(Vec2) curve; // s, and N for each kg that the force point has to move
    float peak;       // m/s of the tip in free air
    // Derived.
    float stroke_time;  // s: when the wind-up ends
    float contact_time; // s: when it is due to land
    float end_time;     // s
} SwingDef;

extern const Schema swing_schema;

// The curve's value some seconds into the swing; 0 past its end.
float swing_def_force(const SwingDef *swing, float seconds);
