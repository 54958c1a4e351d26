#include "units/voice.h"

static const Field fields[] = {
    {TAKES_FIELD(VoiceDef, attack), .help = "Sounds for when it swings or shoots"},
    {TAKES_FIELD(VoiceDef, hurt), .help = "For when it is hit"},
    {TAKES_FIELD(VoiceDef, fall), .help = "For when it is thrown or floored; by default `hurt`"},
    {TAKES_FIELD(VoiceDef, death), .help = "For its death; by default `hurt`"},
    {TAKES_FIELD(VoiceDef, cheer), .help = "For when its team has won"},
    {FIELD(VoiceDef, pitch, FLOAT), .inert = true, .fallback = "1", .min = VOICE_LEAST_PITCH,
     .max = VOICE_MOST_PITCH, .help = "Multiplies its pitch, with or without sounds of its own"},
    {FIELD(VoiceDef, volume, FLOAT), .inert = true, .fallback = "1", .min = 0,
     .max = VOICE_MOST_VOLUME, .help = "Multiplies its loudness; 0 is mute"},
};

static void finish(void *def, Review *review) {
    const VoiceDef *voice = def;
    const Takes *all[] = {&voice->attack, &voice->hurt, &voice->fall, &voice->death, &voice->cheer};
    for (int i = 0; i < COUNT_OF(all); i++)
        media_review_takes(review, all[i]);
    REVIEW_UNUSED(review,
                  {voice->volume == 0, "attack hurt fall death cheer pitch", "at volume 0"});
}

const Schema voice_schema = {SCHEMA(VoiceDef, fields), .name = "voice", .finish = finish,
                             .help =
                                 "A unit's cries. One with any sounds of its own makes no others."};
