#include "render/shaders.h"

#include "render/glsl.h"
#include "render/meshes.h"

#include <glad/gl.h>
#include <stdio.h>

// clang-format off
static const char COMMON[] = GLSL(
    layout(std140) uniform Frame {
        mat4 to_clip;
        mat4 to_shadow[2];
        vec4 eye, sun, right, up, forward, sky, haze, turf, water, to_paint, to_wash;
    };
    const vec3 SUNLIGHT = vec3(0.80, 0.69, 0.50);
    const vec3 SKYLIGHT = vec3(0.44, 0.52, 0.68);
    const vec3 BOUNCE = vec3(0.40, 0.35, 0.30);
);

// Colours are lit as their squares, which is close to linear light and cheap on a processor.
static const char LIGHTING[] = GLSL(
    uniform sampler2DShadow shadow_map;
    uniform sampler2D noise;

    // Where a place is in a cascade, from -1 to 1. It is lifted off its surface by two texels.
    vec3 in_shadow_map(vec3 place, vec3 normal, int cascade) {
        float lift = sun.w * 2.0 * (cascade == 0 ? 1.0 : CASCADE_RATIO);
        return (to_shadow[cascade] * vec4(place + normal * lift, 1)).xyz;
    }

    // The share of the sun that reaches a place, which is `at` in the near cascade. The cascades
    // lie side by side in one texture. Past them the share is `beyond`.
    float sunshine(vec3 at, vec3 place, vec3 normal, float beyond) {
        float cascade = 0.0;
        if (CASCADES > 1 && max(abs(at.x), abs(at.y)) > 0.97) {
            at = in_shadow_map(place, normal, 1);
            cascade = 1.0;
        }
        float outside = clamp(max(abs(at.x), abs(at.y)) * 5.5 - 4.4, 0.0, 1.0);
        if (CASCADES > 1) outside *= cascade;
        vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
        at = at * 0.5 + 0.5;
        at.x = (at.x + cascade) / float(CASCADES);
        float sum = 0.0;
        for (int i = 0; i < TAPS; i++) {
            float turn = 2.39996 * float(i), reach = sqrt(float(i) / float(TAPS)) * 1.9;
            vec2 offset = vec2(cos(turn), sin(turn)) * reach * texel;
            sum += textureLod(shadow_map, vec3(at.xy + offset, min(at.z, 1.0)), 0.0);
        }
        return mix(sum / float(TAPS), beyond, outside);
    }

    vec3 daylight(vec3 normal, float shine) {
        float facing = smoothstep(-0.05, 0.73, dot(normal, sun.xyz));
        return mix(BOUNCE, SKYLIGHT, normal.z * 0.5 + 0.5) + SUNLIGHT * facing * shine;
    }

    // Haze grows with distance, and fills the void below the map.
    float clearness(vec3 place) {
        float depth = length(place) * haze.w, thick = depth * (depth + 0.12);
        return 0.22 / (0.22 + thick) * (1.0 - smoothstep(6.0, 66.0, -place.z - eye.z));
    }

    vec3 hazed(vec3 light, vec3 place, float share) {
        float clear = clearness(place);
        vec3 over = max(light - 0.7, 0.0); // eases into white, so that snow keeps its shape
        return mix(sqrt(light - over + over / (1.0 + 2.4 * over)), haze.rgb, share * (1.0 - clear));
    }

    // A piece's colour on screen. Light from the camera keeps a shaded face from going flat.
    vec3 piece_color(vec3 place, vec3 normal, vec3 paint, float finish, float shine) {
        float style = floor(finish), glow = max((finish - style) / GLOW_SPAN, float(style == FINISH_GLOW));
        vec3 color = paint * paint, sight = normalize(place);
        float frontal = abs(dot(normal, sight)), rim = 1.0 - frontal;
        float fill = 0.2 * frontal * (1.0 - shine * max(dot(normal, sun.xyz), 0.0));
        vec3 light = color * (daylight(normal, shine) + fill) + (color + 0.1) * 0.2 * rim * rim * rim;
        if (style == FINISH_METAL) {
            vec3 mirrored = reflect(sight, normal);
            light *= mix(0.62, 1.1, smoothstep(-0.25, 0.35, mirrored.z));
            light += SUNLIGHT * shine * 0.7 * smoothstep(0.86, 0.97, dot(mirrored, sun.xyz));
        }
        light = mix(light, color * mix(vec3(1.6), 0.5 + 0.6 * color, rim), glow);
        if (style == FINISH_SOFT) light = color * (0.8 + 0.36 * daylight(normal, 1.0));
        return hazed(light, place, style == FINISH_SOFT ? 0.4 : 1.0);
    }
);

// clang-format on

static const struct {
    const char *vertex, *fragment;
    bool shadow;  // it draws into the shadow maps
    bool small;   // its triangles are, so it does more at their corners
    bool flooded; // it allows for water and the grid
    int layers;   // 1 for the ground's paint, and 2 for the wash too
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_SHADOW] = {GLSL_PIECE_VERTEX, GLSL_SHADOW_FRAGMENT, .shadow = true},
    [PROGRAM_PIECE] = {GLSL_PIECE_VERTEX, GLSL_PIECE_FRAGMENT, .small = false},
    [PROGRAM_SMALL_PIECE] = {GLSL_PIECE_VERTEX, GLSL_PIECE_FRAGMENT, .small = true},
    [PROGRAM_TURF] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .small = true},
    [PROGRAM_DRY_GROUND] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .flooded = false},
    [PROGRAM_GROUND] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .flooded = true},
    [PROGRAM_DISTANT_GROUND] = {.vertex = GLSL_GROUND_VERTEX, .fragment = GLSL_DISTANT_FRAGMENT},
    [PROGRAM_GROUND_SHADOW] = {GLSL_GROUND_VERTEX, GLSL_SHADOW_FRAGMENT, .shadow = true},
    [PROGRAM_WATER] = {.vertex = GLSL_WATER_VERTEX, .fragment = GLSL_WATER_FRAGMENT},
    [PROGRAM_SKY] = {.vertex = GLSL_COVER_VERTEX, .fragment = GLSL_SKY_FRAGMENT},
    [PROGRAM_SHEET] = {.vertex = GLSL_SHEET_VERTEX, .fragment = GLSL_SHEET_FRAGMENT},
    [PROGRAM_PUFF] = {.vertex = GLSL_SPRITE_VERTEX, .fragment = GLSL_PUFF_FRAGMENT},
    [PROGRAM_STAIN] = {.vertex = GLSL_SPRITE_VERTEX, .fragment = GLSL_STAIN_FRAGMENT},
    [PROGRAM_MODEL] = {GLSL_MODEL_VERTEX, GLSL_MODEL_FRAGMENT, .shadow = false},
    [PROGRAM_MODEL_SHADOW] = {GLSL_MODEL_VERTEX, GLSL_MODEL_FRAGMENT, .shadow = true},
    [PROGRAM_PAINTED_DRY_GROUND] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .layers = 1},
    [PROGRAM_PAINTED_GROUND] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .flooded = true,
                                .layers = 1},
    [PROGRAM_WASHED_GROUND] = {GLSL_GROUND_VERTEX, GLSL_GROUND_FRAGMENT, .flooded = true,
                               .layers = 2},
};

static void attach(GLuint linked, GLenum stage, const char *constants, const char *source) {
    const char *texts[] = {constants, COMMON, LIGHTING, source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(texts), texts, NULL);
    glCompileShader(shader);
    glAttachShader(linked, shader);
    glDeleteShader(shader);
}

static void report(GLuint linked, Errors *errors) {
    GLuint shaders[2];
    char logs[3][512] = {""};
    glGetAttachedShaders(linked, 2, NULL, shaders);
    glGetShaderInfoLog(shaders[0], sizeof logs[0], NULL, logs[0]);
    glGetShaderInfoLog(shaders[1], sizeof logs[1], NULL, logs[1]);
    glGetProgramInfoLog(linked, sizeof logs[2], NULL, logs[2]);
    errors_add(errors, "the graphics driver refused an OpenGL 3.3 shader: %s%s%s", logs[0], logs[1],
               logs[2]);
}

unsigned shaders_link(Program program, const Effort *effort, Errors *errors) {
    char constants[640];
    snprintf(constants, sizeof constants,
             "#version 330 core\n"
             "const bool SHADOW = bool(%d), SMALL = bool(%d), FULL = bool(%d), VERTEX_LIGHT = "
             "bool(%d);\n"
             "const int CASCADES = %d, TAPS = %d, LAYERS = %d;\n"
             "const int ROUND_CAPS = %d, ROUND_EDGES = %d, ROUND_TUBE = %d;\n"
             "const float FINISH_METAL = %d, FINISH_GLOW = %d, FINISH_SOFT = %d;\n"
             "const float CASCADE_RATIO = %d, WATER_CLEAR_M = %d / 100.0, GLOW_SPAN = %d / 100.0;\n"
             "const float CLOUDY_ALPHA = %d / 255.0, BEACH_M = %d / 100.0;\n",
             SOURCES[program].shadow, SOURCES[program].small, SOURCES[program].flooded,
             effort->vertex_light, effort->cascades, effort->shadow_taps, SOURCES[program].layers,
             ROUND_CAPS, ROUND_EDGES, ROUND_TUBE, FINISH_METAL, FINISH_GLOW, FINISH_SOFT,
             CASCADE_RATIO, (int)(WATER_CLEAR_M * 100), (int)(GLOW_SPAN * 100), CLOUDY_ALPHA,
             (int)(BEACH_M * 100));
    GLuint linked = glCreateProgram();
    attach(linked, GL_VERTEX_SHADER, constants, SOURCES[program].vertex);
    attach(linked, GL_FRAGMENT_SHADER, constants, SOURCES[program].fragment);
    glLinkProgram(linked);
    GLint ok = 0;
    glGetProgramiv(linked, GL_LINK_STATUS, &ok);
    if (!ok) {
        report(linked, errors);
        glDeleteProgram(linked);
        return 0;
    }
    GLuint block = glGetUniformBlockIndex(linked, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(linked, block, 0);
    glUseProgram(linked);
    glUniform1i(glGetUniformLocation(linked, "shadow_map"), UNIT_SHADOW);
    glUniform1i(glGetUniformLocation(linked, "noise"), UNIT_NOISE);
    glUniform1i(glGetUniformLocation(linked, "picture"), UNIT_IMAGE);
    glUniform1i(glGetUniformLocation(linked, "glow_picture"), UNIT_GLOWING_IMAGE);
    glUniform1i(glGetUniformLocation(linked, "ground_paint"), UNIT_PAINT);
    glUniform1i(glGetUniformLocation(linked, "ground_wash"), UNIT_WASH);
    return linked;
}
