// Framebuffers that follow the size asked of them.
#pragma once

// Zero is empty.
typedef struct Target {
    unsigned framebuffer, texture, color, depth;
    int width, height, samples;
} Target;

// Binds a target with colour and depth. Without multisampling its colour is `texture`.
void target_bind(Target *target, int width, int height, int samples);

// Binds a target whose `texture` is a shadow map.
void target_bind_shadow(Target *target, int width, int height);

void target_free(Target *target);

// Makes `texture` a blank RGBA picture and the colour of the bound framebuffer.
void target_attach(unsigned texture, int width, int height);
