// What a way has to allow a walker.
#pragma once

#include <stdbool.h>

typedef struct Stature {
    float half_width, height; // m, with any riders
    float step;               // m that it steps up or down
    bool wheeled;             // it never jumps down
} Stature;

#define STATURE_OF_A_MAN ((Stature){.half_width = 0.315f, .height = 1.8f, .step = 0.36f})
