// Colours, as bytes and as numbers in 0..1.
#pragma once

#include "base/vec.h"

#include <stdint.h>

// sRGB, with straight alpha.
typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

// From sRGB and alpha in 0..1.
static inline Rgba rgba(Vec3 color, float alpha) {
    return (Rgba){(uint8_t)(clampf(color.x, 0, 1) * 255), (uint8_t)(clampf(color.y, 0, 1) * 255),
                  (uint8_t)(clampf(color.z, 0, 1) * 255), (uint8_t)(clampf(alpha, 0, 1) * 255)};
}

// A colour from 0xrrggbb.
#define RGB(hex)                                                                                   \
    ((Vec3){                                                                                       \
        {(float)((hex) >> 16) / 255, (float)((hex) >> 8 & 255) / 255, (float)((hex)&255) / 255}})
