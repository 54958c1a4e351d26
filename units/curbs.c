#include "units/curbs.h"

const CurbText curb_texts[CURB_COUNT] = {
    [CURB_PILED] = {"piled", "units or props at once were too deep in a pile to be touched"},
    [CURB_SUMMONS] = {"summons", "summons failed, as the battle had no room for more units"},
    [CURB_SHOTS] = {"shots", "shots were left out, as too many were in the air"},
    [CURB_BLASTS] = {"blasts", "blasts or burns did nothing, as too many came in one tick"},
    [CURB_ABILITIES] = {"abilities",
                        "abilities of statuses were not given to units that had too many"},
    [CURB_GRABS] = {"grabs", "grabs failed, as the hand held too many"},
};
