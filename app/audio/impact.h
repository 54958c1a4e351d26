// How two things sound when they meet: the timbre is their materials', and the rest the impulse's.
#pragma once

#include "app/audio/cues.h"
#include "app/audio/material.h"

typedef struct Contact {
    Substance striker;
    Material struck;
} Contact;

enum { IMPACT_MOST_LAYERS = 3 }; // of the struck, the striker and the blow's weight

// Whether an event is a blow, on a unit, its guard or the scenery.
bool impact_is_blow(const Event *event);

// Makes a blow's cue louder and deeper by its impulse.
void impact_weigh(const Soundscape *scene, const Event *event, SoundCue *cue);

// What met what in a blow.
Contact impact_contact(const Soundscape *scene, const Event *event);

// Turns the cue of a blow, or of a thing that breaks, into those of its materials, and returns how
// many. It searches the snapshot, so it is for the few cues that will be played.
int impact_layers(const Soundscape *scene, const Event *event, SoundCue cue,
                  SoundCue layers[IMPACT_MOST_LAYERS]);
