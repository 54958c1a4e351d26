// The shaders of the ground, the sky and the water.
#include "render/glsl.h"

// clang-format off
const char GLSL_GROUND_VERTEX[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec4 color;
    layout(location = 3) in float share;
    uniform int cascade;
    out vec3 place, facing, shadowed, cover, in_sun, in_shade;
    out vec4 paint;
    out vec2 skewed;
    out float far_shine;
    flat out vec3 bare;

    void main() {
        place = position - eye.xyz;
        facing = normal;
        shadowed = in_shadow_map(place, normal, 0);
        paint = color;
        far_shine = share;
        bare = color.rgb * color.rgb * daylight(normal, 1.0);
        skewed = vec2(position.x + 0.577 * position.y, 1.155 * position.y) / 1.7;
        cover = turf.rgb * (1.0 + clamp(0.012 * position.z, -0.08, 0.08));
        in_sun = hazed(cover * cover * daylight(normal, 1.0), place, 1.0);
        in_shade = hazed(cover * cover * daylight(normal, 0.0), place, 1.0);
        gl_Position = (SHADOW ? to_shadow[cascade] : to_clip) * vec4(place, 1);
    }
);

const char GLSL_GROUND_FRAGMENT[] = GLSL(
    in vec3 place, facing, shadowed, cover, in_sun, in_shade;
    in vec4 paint;
    in vec2 skewed;
    in float far_shine;
    uniform sampler2D ground_paint, ground_wash;
    out vec4 pixel;

    const vec3 SAND = vec3(0.87, 0.79, 0.58);

    vec2 zigzag(vec2 at) { return abs(fract(at) - 0.5) - 0.25; }

    // Drifts of lighter and darker turf, cut into triangles that show how fast things move.
    vec3 pattern() {
        vec2 cell = floor(skewed), within = skewed - cell, blur = fwidth(skewed);
        float upper = step(within.x, within.y), near = clamp(1.2 - 1.9 * (blur.x + blur.y), 0.0, 1.0);
        vec2 center = cell + vec2(0.667 - 0.333 * upper, 0.333 + 0.333 * upper);
        vec2 broad = mix(skewed, center, near);
        vec2 drift = zigzag(broad / 23.0 + 1.3 * zigzag(broad.yx / 37.0));
        vec2 mixed = fract(center * vec2(0.7548, 0.5698));
        float grain = (fract(mixed.x * mixed.y * 97.0) - 0.5) * near;
        return ((drift.x + drift.y) * vec3(0.22, 0.12, 0.02) + grain * 0.035) * turf.w;
    }

    vec3 any_ground(float shine) {
        vec3 at = place + eye.xyz, soil = cover;
        vec2 blur = fwidth(at.xy);
        float depth = FULL ? water.w - at.z : -1e6, covered = clamp(paint.a * 16.0 - 7.5, 0.0, 1.0);
        if (FULL) soil = mix(soil, mix(SAND, paint.rgb, 0.25), clamp((depth + BEACH_M) * 25.0, 0.0, 0.8));
        vec4 coat = LAYERS > 0 ? textureLod(ground_paint, at.xy * to_paint.xy + to_paint.zw, 0.0) : vec4(0);
        if (LAYERS > 0) soil = soil * (1.0 - coat.a) + coat.rgb;
        float strata = step(0.5, fract(0.45 * at.z + 0.02 * (at.x + at.y))) - 0.5;
        vec3 rock = paint.rgb * (1.0 + 0.07 * strata * step(blur.x + blur.y, 0.6));
        vec3 color = mix(rock, soil, covered);

        vec2 ruled = abs(fract(at.xy + 0.5) - 0.5) / max(blur, 1e-5);
        float line = max(1.0 - min(ruled.x, ruled.y), 0.0) * max(1.0 - 4.0 * length(blur), 0.0);
        if (FULL) color *= 1.0 - 0.18 * line * sky.w * covered;

        float lap = 0.10 + 0.08 * abs(fract(eye.w * 0.3 + (at.x + at.y) * 0.05) - 0.5);
        float sunk = FULL ? clamp(depth / WATER_CLEAR_M, 0.0, 1.0) : 0.0;
        if (FULL && depth > 0.0) color = depth < lap ? vec3(1.3) : color * 0.9;
        vec3 light = mix(color * color * daylight(facing, shine), water.rgb * water.rgb * 0.6, sunk);
        // The drifts are a grass's, and would stain other colours.
        if (LAYERS > 0) covered *= 1.0 - 0.55 * coat.a;
        return hazed(light, place, 1.0) * (1.0 + pattern() * covered * (1.0 - sunk));
    }

    // It goes by the lightness of what is under it, so that slopes and shadows still show, and it
    // is hatched, so that it is not taken for paint. It would smear down a cliff.
    vec3 washed(vec3 color) {
        vec2 at = (place.xy + eye.xy) * to_wash.xy + to_wash.zw, off = abs(at - 0.5);
        vec4 wash = textureLod(ground_wash, at, 0.0) * step(max(off.x, off.y), 0.5);
        float across = (place.x + eye.x + place.y + eye.y) / 2.0, blur = 2.0 * fwidth(across);
        float hatch = smoothstep(-blur, blur, abs(fract(across) - 0.5) * 2.0 - 0.5);
        wash *= (1.0 - 0.3 * hatch) * smoothstep(0.2, 0.35, facing.z);
        return color * (1.0 - wash.a) + wash.rgb * (0.5 + 0.6 * dot(color, vec3(0.3, 0.5, 0.2)));
    }

    void main() {
        float shine = sunshine(shadowed, place, facing, far_shine);
        // The curve stands for the root that any_ground takes after it mixes, so that the two match.
        vec3 lit = mix(in_shade, in_sun, shine * (1.22 - 0.22 * shine));
        pixel = vec4(SMALL ? lit * (1.0 + pattern()) : any_ground(shine), 1);
        if (LAYERS > 1) pixel.rgb = washed(pixel.rgb);
    }
);

const char GLSL_DISTANT_FRAGMENT[] = GLSL(
    in vec3 place;
    flat in vec3 bare;
    out vec4 pixel;

    void main() { pixel = vec4(hazed(bare, place, 1.0), 1); }
);

// One triangle that covers the picture, at the far plane.
const char GLSL_COVER_VERTEX[] = GLSL(
    out vec2 corner;

    void main() {
        corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
        gl_Position = vec4(corner, 1, 1);
    }
);

const char GLSL_SKY_FRAGMENT[] = GLSL(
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

const char GLSL_WATER_VERTEX[] = GLSL(
    out vec3 place;

    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
        place = vec3(corner * 2500.0, water.w - eye.z);
        gl_Position = to_clip * vec4(place, 1);
    }
);

const char GLSL_WATER_FRAGMENT[] = GLSL(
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
        color *= mix(0.78, 1.08, sunshine(in_shadow_map(place, vec3(0), 0), place, vec3(0), 1.0));
        pixel = vec4(hazed(color * color, place, 1.0), 0.5 + 0.4 * graze + 0.2 * crest);
    }
);
// clang-format on
