// Swings and their force curves.
#pragma once

#include "ragdoll/gesture_def.h"
#include "weapons/hit.h"

typedef enum SwingStyle { STYLE_CUT, STYLE_THRUST } SwingStyle;

typedef struct SwingDef {
    const char *name;
    SwingStyle style;
    float from;    // the side that a cut comes from: 0 is overhead, π/2 the weapon's own side
    bool reversed; // leads with the butt
    float arc;     // how far back from the target a cut starts
    float point;   // the force point: 0 is the hand, 1 the end that leads
    float lands;   // the share of the way to that end that it tries to land with; NAN for the usual
    LIST(Vec2) curve;        // s, and N for each kg that the force point has to move
    float peak;              // m/s of the tip in free air
    GestureRef gesture;      // what the body does meanwhile
    float cooldown;          // s; NAN for the weapon's
    float multiplier;        // on top of the weapon's
    const LaunchDef *launch; // NULL for the weapon's
    bool no_launch;
    const char *then; // the name of the swing that follows if it lands, or ""
    float link;       // s until that begins
    // Derived.
    int follower;         // the index of `then`, or -1
    bool opens;           // it takes its turn, and does not only follow another
    DamageDef damage_def; // the weapon's, with its own launch
    float stroke_time;    // s: when the wind-up ends
    float peak_time;      // s: when the curve is highest
    float contact_time;   // s: when it is due to land
    float end_time;       // s
    bool own_peak;        // `peak` is not the worked-out one, which a saved file also gives
} SwingDef;

// A cut's push leans this far past the line to the target, as the line from a raised blade does.
#define SWING_PUSH_ANGLE DEGREES(30)
// How far a hand travels from the end of a thrust's wind-up to the target, in metres at scale 1.
#define SWING_THRUST_TRAVEL 0.55f

extern const Schema swing_schema;

// Gives a swing its default curve if it has none, then simulates it in free air for its timing and
// its peak. `span` is the metres from the hand to the end that leads. Returns false if the curve
// is too weak to get there.
bool swing_def_rehearse(SwingDef *swing, float span, Review *review);

// The curve's value some seconds into the swing; 0 past its end.
float swing_def_force(const SwingDef *swing, float seconds);
