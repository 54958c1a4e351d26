// One effect of an ability in words, for unit_words_ability.
#pragma once

#include "units/status_def.h"

// What an effect does to `whom`, or with NULL to its user: "heals a friend by 22". NULL for a
// status that only shows.
const char *effect_words(const AbilityDef *ability, const EffectDef *effect, const char *whom,
                         Arena *arena);

// Whether it goes to friends when it spreads round its user.
bool effect_words_is_kind(const EffectDef *effect);
