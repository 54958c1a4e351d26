// The automatic camera. It knows nothing of what is to come, so it serves live battles too.
#pragma once

#include "view/director/limelight.h"
#include "view/director/sight.h"

// Starts as director_start gives it.
typedef struct Director {
    Limelight limelight;
    Sight sight;
    int subject, foe;
    int star, rival; // that it has been told to keep to, living or dead; or NO_OWNER
    bool rolling;    // `now` is a picture that can be moved on from
    Orbit now, goal;
    Vec3 velocity;   // of the subject, smoothed
    float closeness; // the share of the framing's distance that there is room for
    int shots;       // so far, which varies their size
    // Seconds.
    float shot_age, since_search, hidden_for, idle_for;
} Director;

Director director_start(void);
void director_free(Director *director);

// Takes in a snapshot that is not shot, as when frames are slower than ticks.
void director_observe(Director *director, const Assets *assets, const Snapshot *snapshot);

// Cuts to a unit and its rival, and keeps to them until it is given NO_OWNER.
void director_feature(Director *director, int star, int rival);

// The camera for a moment that is `seconds` of the picture after the last; INFINITY cuts. `aspect`
// is width over height.
Orbit director_shoot(Director *director, const Assets *assets, Moment moment, float aspect,
                     float seconds);
