// The shaders of primitives and models.
#include "render/glsl.h"

// clang-format off
const char GLSL_PIECE_VERTEX[] = GLSL(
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
        if (VERTEX_LIGHT && SMALL) in_sun = mix(in_shade, in_sun, sunshine(shadowed, place, facing, 1.0));
        gl_Position = to_clip * vec4(place, 1);
    }
);

const char GLSL_SHADOW_FRAGMENT[] = GLSL(void main() {});

const char GLSL_PIECE_FRAGMENT[] = GLSL(
    in vec3 place, facing, shadowed, in_sun, in_shade;
    flat in vec4 paint;
    flat in float style;
    out vec4 pixel;

    void main() {
        vec3 facet = cross(dFdx(place), dFdy(place)), rounded = normalize(facing);
        vec3 normal = normalize(rounded + 0.45 * facet / max(length(facet), 1e-20));
        float shine = sunshine(shadowed, place, rounded, 1.0);
        pixel.a = paint.a;
        pixel.rgb = VERTEX_LIGHT ? mix(in_shade, in_sun, shine)
                                 : piece_color(place, normal, paint.rgb, style, shine);
        if (VERTEX_LIGHT && SMALL) pixel.rgb = in_sun;
    }
);

const char GLSL_MODEL_VERTEX[] = GLSL(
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

const char GLSL_MODEL_FRAGMENT[] = GLSL(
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
        float shine = sunshine(in_shadow_map(place, normal, 0), place, normal, 1.0);
        pixel = vec4(piece_color(place, normal, color.rgb, finish, shine), style.y * (sheer ? color.a : 1.0));
    }
);
// clang-format on
