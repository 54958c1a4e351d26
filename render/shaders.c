#include "render/shaders.h"

#include "render/meshes.h"

#include <glad/gl.h>
#include <stdio.h>

// Colours are lit as their squares, which is close to linear light and cheap on a processor.
#define GLSL(...) #__VA_ARGS__

// clang-format off
static const char COMMON[] = GLSL(
    layout(std140) uniform Frame {
        mat4 to_clip;
        mat4 to_shadow[2];
        vec4 eye, sun, right, up, forward, sky, haze, turf, water;
    };
    const vec3 SUNLIGHT = vec3(0.80, 0.69, 0.50);
    const vec3 SKYLIGHT = vec3(0.44, 0.52, 0.68);
    const vec3 BOUNCE = vec3(0.40, 0.35, 0.30);
);

static const char LIGHTING[] = GLSL(
    uniform sampler2DShadow shadow_map;
    uniform sampler2D noise;

    // Where a place is in a cascade, from -1 to 1. It is lifted off its surface by two texels.
    vec3 in_shadow_map(vec3 place, vec3 normal, int cascade) {
        float lift = sun.w * 2.0 * (cascade == 0 ? 1.0 : CASCADE_RATIO);
        return (to_shadow[cascade] * vec4(place + normal * lift, 1)).xyz;
    }

    // The share of the sun that reaches a place, which is `at` in the near cascade. The cascades
    // lie side by side in one texture.
    float sunshine(vec3 at, vec3 place, vec3 normal) {
        float cascade = 0.0;
        if (CASCADES > 1 && max(abs(at.x), abs(at.y)) > 0.97) {
            at = in_shadow_map(place, normal, 1);
            cascade = 1.0;
        }
        float outside = clamp(max(abs(at.x), abs(at.y)) * 5.5 - 4.4, 0.0, 1.0);
        if (CASCADES > 1) outside *= cascade;
        vec2 texel = 1.0 / vec2(CASCADES * SHADOW_PIXELS, SHADOW_PIXELS);
        at = at * 0.5 + 0.5;
        at.x = (at.x + cascade) / float(CASCADES);
        float sum = 0.0;
        for (int i = 0; i < TAPS; i++) {
            float turn = 2.39996 * float(i), reach = sqrt(float(i) / float(TAPS)) * 1.9;
            vec2 offset = vec2(cos(turn), sin(turn)) * reach * texel;
            sum += textureLod(shadow_map, vec3(at.xy + offset, min(at.z, 1.0)), 0.0);
        }
        return mix(sum / float(TAPS), 1.0, outside);
    }

    vec3 daylight(vec3 normal, float shine) {
        float facing = smoothstep(-0.05, 0.85, dot(normal, sun.xyz));
        return mix(BOUNCE, SKYLIGHT, normal.z * 0.5 + 0.5) + SUNLIGHT * facing * shine;
    }

    // Haze grows with distance, and fills the void below the map.
    vec3 hazed(vec3 light, vec3 place, float share) {
        float depth = length(place) * haze.w, thick = depth * (depth + 0.12);
        float clear = 0.22 / (0.22 + thick) * (1.0 - smoothstep(6.0, 66.0, -place.z - eye.z));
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

static const char PIECE_VERTEX[] = GLSL(
    layout(location = 0) in vec3 anchor;
    layout(location = 1) in vec3 offset;
    layout(location = 2) in vec3 normal;
    layout(location = 3) in vec3 position;
    layout(location = 4) in vec4 rotation;
    layout(location = 5) in vec3 size;
    layout(location = 6) in vec4 color;
    layout(location = 7) in float finish;
    uniform int rounding, cascade;
    out vec3 place, facing, shadowed, in_sun, in_shade;
    flat out vec4 paint;
    flat out float style;

    vec3 rotate(vec3 a) {
        vec3 twice = 2.0 * cross(rotation.xyz, a);
        return a + rotation.w * twice + cross(rotation.xyz, twice);
    }

    void main() {
        vec3 r = size;
        if (rounding == ROUND_CAPS) r.z = min(size.z, max(size.x, size.y));
        if (rounding == ROUND_EDGES) r = vec3(min(0.3 * min(size.x, min(size.y, size.z)), 0.05));
        if (rounding == ROUND_TUBE) r.xy = vec2(min(size.z, 0.4 * min(size.x, size.y)));
        place = position - eye.xyz + rotate(anchor * (size - r) + offset * r);
        if (SHADOW) {
            gl_Position = to_shadow[cascade] * vec4(place, 1);
            return;
        }
        facing = rotate(normalize(normal / r));
        paint = color;
        style = finish;
        shadowed = in_shadow_map(place, facing, 0);
        if (VERTEX_LIGHT) {
            in_sun = piece_color(place, facing, color.rgb, finish, 1.0);
            in_shade = piece_color(place, facing, color.rgb, finish, 0.0);
        }
        gl_Position = to_clip * vec4(place, 1);
    }
);

static const char SHADOW_FRAGMENT[] = GLSL(void main() {});

static const char PIECE_FRAGMENT[] = GLSL(
    in vec3 place, facing, shadowed, in_sun, in_shade;
    flat in vec4 paint;
    flat in float style;
    out vec4 pixel;

    void main() {
        vec3 facet = cross(dFdx(place), dFdy(place)), rounded = normalize(facing);
        vec3 normal = normalize(rounded + 0.45 * facet / max(length(facet), 1e-20));
        float shine = sunshine(shadowed, place, rounded);
        pixel.a = paint.a;
        pixel.rgb = VERTEX_LIGHT ? mix(in_shade, in_sun, shine)
                                 : piece_color(place, normal, paint.rgb, style, shine);
    }
);

static const char MODEL_VERTEX[] = GLSL(
    layout(location = 0) in vec3 point;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec2 coordinates;
    layout(location = 3) in vec3 position;
    layout(location = 4) in vec4 rotation;
    layout(location = 5) in vec3 size;
    layout(location = 6) in vec4 color;
    layout(location = 7) in float finish;
    layout(location = 8) in vec4 own_color;
    layout(location = 9) in vec4 team;
    layout(location = 10) in vec4 tint;
    uniform int cascade;
    uniform vec3 extent;
    uniform bool liveried;
    out vec3 place, facing;
    out vec2 spot;
    out vec4 paint;
    flat out vec4 wash;
    flat out vec2 style; // the finish, and the piece opacity

    vec3 rotate(vec3 a) {
        vec3 twice = 2.0 * cross(rotation.xyz, a);
        return a + rotation.w * twice + cross(rotation.xyz, twice);
    }

    void main() {
        vec3 scale = abs(size) / extent;
        if (team.a == 0.0) scale = vec3(min(scale.x, min(scale.y, scale.z)));
        scale *= sign(size);
        place = position - eye.xyz + rotate(point * scale);
        facing = normal == vec3(0) ? normal : rotate(normalize(normal / scale));
        spot = coordinates;
        paint = own_color * vec4(liveried ? team.rgb : color.rgb, 1);
        wash = tint;
        style = vec2(finish, color.a);
        gl_Position = (SHADOW ? to_shadow[cascade] : to_clip) * vec4(place, 1);
    }
);

static const char MODEL_FRAGMENT[] = GLSL(
    uniform sampler2D picture, glow_picture;
    uniform bool pictured, glow_pictured, metal, sheer;
    uniform float cutoff;
    uniform vec3 radiance;
    in vec3 place, facing;
    in vec2 spot;
    in vec4 paint;
    flat in vec4 wash;
    flat in vec2 style;
    out vec4 pixel;

    void main() {
        vec4 color = pictured ? paint * texture(picture, spot) : paint;
        vec3 light = glow_pictured ? radiance * texture(glow_picture, spot).rgb : radiance;
        vec3 facet = cross(dFdx(place), dFdy(place));
        if (color.a < (SHADOW && sheer ? CLOUDY_ALPHA : cutoff)) discard;
        if (SHADOW) return;
        facet /= max(length(facet), 1e-20);
        float side = dot(facing, facet);
        vec3 normal = side == 0.0 ? facet : normalize(facing) * sign(side);
        float glow = max(light.r, max(light.g, light.b)), kind = floor(style.x);
        color.rgb = mix(color.rgb * (1.0 - glow) + light, wash.rgb, wash.a);
        float finish = (metal && kind == 0.0 ? FINISH_METAL : kind) + max(style.x - kind, GLOW_SPAN * glow);
        float shine = sunshine(in_shadow_map(place, normal, 0), place, normal);
        pixel = vec4(piece_color(place, normal, color.rgb, finish, shine), style.y * (sheer ? color.a : 1.0));
    }
);

static const char GROUND_VERTEX[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec4 color;
    out vec3 place, facing, shadowed;
    out vec4 paint;

    void main() {
        place = position - eye.xyz;
        facing = normal;
        shadowed = in_shadow_map(place, normal, 0);
        paint = color;
        gl_Position = to_clip * vec4(place, 1);
    }
);

static const char GROUND_FRAGMENT[] = GLSL(
    in vec3 place, facing, shadowed;
    in vec4 paint;
    out vec4 pixel;

    const vec3 SAND = vec3(0.87, 0.79, 0.58);

    vec2 zigzag(vec2 at) { return abs(fract(at) - 0.5) - 0.25; }

    // Drifts of lighter and darker turf, cut into triangles that show how fast things move.
    vec3 pattern(vec2 at, float blur) {
        vec2 skewed = vec2(at.x + 0.577 * at.y, 1.155 * at.y) / 1.7;
        vec2 cell = floor(skewed), within = skewed - cell;
        float upper = step(within.x, within.y), near = clamp(1.2 - 1.3 * blur, 0.0, 1.0);
        vec2 center = cell + vec2(0.667 - 0.333 * upper, 0.333 + 0.333 * upper);
        vec2 broad = mix(skewed, center, near);
        vec2 drift = zigzag(broad / 23.0 + 1.3 * zigzag(broad.yx / 37.0));
        vec2 mixed = fract(center * vec2(0.7548, 0.5698));
        float grain = (fract(mixed.x * mixed.y * 97.0) - 0.5) * near;
        return 1.0 + (drift.x + drift.y) * vec3(0.22, 0.12, 0.02) + grain * 0.035;
    }

    void main() {
        vec3 at = place + eye.xyz;
        vec2 blur = fwidth(at.xy);
        float depth = FULL ? water.w - at.z : -1e6, covered = clamp(paint.a * 16.0 - 7.5, 0.0, 1.0);
        vec3 cover = turf.rgb * (1.0 + clamp(0.012 * at.z, -0.08, 0.08));
        if (FULL) cover = mix(cover, mix(SAND, paint.rgb, 0.25), clamp(depth * 25.0 + 8.0, 0.0, 0.8));
        float strata = step(0.5, fract(0.45 * at.z + 0.02 * (at.x + at.y))) - 0.5;
        vec3 rock = paint.rgb * (1.0 + 0.07 * strata * step(blur.x + blur.y, 0.6));
        vec3 color = mix(rock, cover * pattern(at.xy, blur.x + blur.y), covered);

        vec2 ruled = abs(fract(at.xy + 0.5) - 0.5) / max(blur, 1e-5);
        float line = max(1.0 - min(ruled.x, ruled.y), 0.0) * max(1.0 - 4.0 * length(blur), 0.0);
        if (FULL) color *= 1.0 - 0.18 * line * sky.w * covered;

        float lap = 0.10 + 0.08 * abs(fract(eye.w * 0.3 + (at.x + at.y) * 0.05) - 0.5);
        if (FULL && depth > 0.0) color = depth < lap ? vec3(1.3) : color * 0.9;
        vec3 light = color * color * daylight(facing, sunshine(shadowed, place, facing));
        if (FULL) light = mix(light, water.rgb * water.rgb * 0.6, clamp(depth / WATER_CLEAR_M, 0.0, 1.0));
        pixel = vec4(hazed(light, place, 1.0), 1);
    }
);

// One triangle that covers the picture, at the far plane.
static const char COVER_VERTEX[] = GLSL(
    out vec2 corner;

    void main() {
        corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
        gl_Position = vec4(corner, 1, 1);
    }
);

static const char SKY_FRAGMENT[] = GLSL(
    in vec2 corner;
    out vec4 pixel;

    void main() {
        vec3 sight = normalize(forward.xyz + corner.x * right.xyz + corner.y * up.xyz);
        float rise = max(sight.z, 0.0);
        vec3 color = mix(haze.rgb, sky.rgb, rise / (rise + 0.17) * 1.17);
        color += vec3(0.10, 0.03, -0.08) * rise / (0.03 + rise) / (1.0 + 90.0 * rise * rise);
        float toward = max(dot(sight, sun.xyz), 0.0), glow = toward * toward;
        color += vec3(0.30, 0.20, 0.04) * glow * glow * glow * glow;
        pixel = vec4(mix(color, vec3(1, 0.98, 0.9), smoothstep(0.9986, 0.9990, toward)), 1);
    }
);

static const char WATER_VERTEX[] = GLSL(
    out vec3 place;

    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
        place = vec3(corner * 2500.0, water.w - eye.z);
        gl_Position = to_clip * vec4(place, 1);
    }
);

static const char WATER_FRAGMENT[] = GLSL(
    in vec3 place;
    out vec4 pixel;

    void main() {
        vec2 at = (place.xy + eye.xy) / 140.0;
        float swell = textureLod(noise, at + eye.w * vec2(0.0016, 0.0007), 0.0).r +
                      textureLod(noise, at.yx * 1.7 - eye.w * vec2(0.0011, 0.002), 0.0).r;
        float blur = fwidth(swell), near = 1.0 - smoothstep(20.0, 130.0, length(place));
        float crest = smoothstep(1.42 - blur, 1.44 + blur, swell) * near;
        float graze = 1.0 - abs(normalize(place).z);
        graze *= graze * graze;
        vec3 color = mix(water.rgb * (1.0 + 0.12 * (swell - 1.0) * near), sky.rgb, 0.45 * graze);
        color = mix(color, vec3(0.95, 1, 1), 0.45 * crest);
        color *= mix(0.78, 1.08, sunshine(in_shadow_map(place, vec3(0), 0), place, vec3(0)));
        pixel = vec4(hazed(color * color, place, 1.0), 0.5 + 0.4 * graze + 0.2 * crest);
    }
);

static const char SHEET_VERTEX[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec4 color;
    out vec4 paint;

    void main() {
        paint = color;
        gl_Position = to_clip * vec4(position - eye.xyz, 1);
    }
);

static const char SHEET_FRAGMENT[] = GLSL(
    in vec4 paint;
    out vec4 pixel;

    void main() { pixel = paint; }
);
// clang-format on

static const char *const SOURCES[PROGRAM_COUNT][2] = {
    [PROGRAM_SHADOW] = {PIECE_VERTEX, SHADOW_FRAGMENT},
    [PROGRAM_PIECE] = {PIECE_VERTEX, PIECE_FRAGMENT},
    [PROGRAM_GROUND] = {GROUND_VERTEX, GROUND_FRAGMENT},
    [PROGRAM_PLAIN_GROUND] = {GROUND_VERTEX, GROUND_FRAGMENT},
    [PROGRAM_WATER] = {WATER_VERTEX, WATER_FRAGMENT},
    [PROGRAM_SKY] = {COVER_VERTEX, SKY_FRAGMENT},
    [PROGRAM_SHEET] = {SHEET_VERTEX, SHEET_FRAGMENT},
    [PROGRAM_MODEL] = {MODEL_VERTEX, MODEL_FRAGMENT},
    [PROGRAM_MODEL_SHADOW] = {MODEL_VERTEX, MODEL_FRAGMENT},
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
    char constants[512];
    snprintf(constants, sizeof constants,
             "#version 330 core\n"
             "const bool SHADOW = bool(%d), FULL = bool(%d), VERTEX_LIGHT = bool(%d);\n"
             "const int CASCADES = %d, SHADOW_PIXELS = %d, TAPS = %d;\n"
             "const int ROUND_CAPS = %d, ROUND_EDGES = %d, ROUND_TUBE = %d;\n"
             "const float FINISH_METAL = %d, FINISH_GLOW = %d, FINISH_SOFT = %d;\n"
             "const float CASCADE_RATIO = %d, WATER_CLEAR_M = %d / 100.0, GLOW_SPAN = %d / 100.0;\n"
             "const float CLOUDY_ALPHA = %d / 255.0;\n",
             program == PROGRAM_SHADOW || program == PROGRAM_MODEL_SHADOW,
             program == PROGRAM_GROUND, effort->vertex_light, effort->cascades,
             effort->shadow_pixels, effort->shadow_taps, ROUND_CAPS, ROUND_EDGES, ROUND_TUBE,
             FINISH_METAL, FINISH_GLOW, FINISH_SOFT, CASCADE_RATIO, (int)(WATER_CLEAR_M * 100),
             (int)(GLOW_SPAN * 100), CLOUDY_ALPHA);
    GLuint linked = glCreateProgram();
    attach(linked, GL_VERTEX_SHADER, constants, SOURCES[program][0]);
    attach(linked, GL_FRAGMENT_SHADER, constants, SOURCES[program][1]);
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
    return linked;
}
