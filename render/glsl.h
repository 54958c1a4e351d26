// The text of the shaders. shaders.c puts its constants and the lighting before each.
#pragma once

#define GLSL(...) #__VA_ARGS__

extern const char GLSL_PIECE_VERTEX[], GLSL_PIECE_FRAGMENT[], GLSL_SHADOW_FRAGMENT[];
extern const char GLSL_MODEL_VERTEX[], GLSL_MODEL_FRAGMENT[];

extern const char GLSL_GROUND_VERTEX[], GLSL_GROUND_FRAGMENT[], GLSL_DISTANT_FRAGMENT[];
extern const char GLSL_COVER_VERTEX[], GLSL_SKY_FRAGMENT[];
extern const char GLSL_WATER_VERTEX[], GLSL_WATER_FRAGMENT[];

extern const char GLSL_SHEET_VERTEX[], GLSL_SHEET_FRAGMENT[];
extern const char GLSL_SPRITE_VERTEX[], GLSL_PUFF_FRAGMENT[], GLSL_STAIN_FRAGMENT[];
