// A level's part of the victory screen: the stars, the cost against par and what was unlocked.
#pragma once

#include "app/shell/shell.h"
#include "app/ui/showcase.h"

#define REWARD_HEIGHT 108.0f

// What the end of a level's fight has earned. Zero is a defeat.
typedef struct Reward {
    bool won;
    int stars; // 0 if the player meddled
    int spent;
    StarPrices prices;
    int earlier_stars, earlier_spent; // of the cheapest win before this one; no stars if none
    Prizes unlocked;                  // by this win
    const char *next; // the name of the level after it, if there is one and it is open
    // For a level's author, in place of the prices and of the way on. They outlive the screen.
    const char *heading, *note, *onward;
} Reward;

// Zero is empty.
typedef struct RewardPanel {
    Reward reward;
    float age; // s for which it has been on screen
    Showcase showcase;
} RewardPanel;

// Puts up a reward. A fight that ends again as it did before keeps the one that it had, which
// alone knows what was new.
void reward_present(RewardPanel *panel, const Reward *reward);

// Draws a win's reward. Returns whether the player asked to go on.
bool reward_run(RewardPanel *panel, App *app, Rect box);
void reward_free(RewardPanel *panel);
