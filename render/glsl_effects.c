// The shaders of sheets, puffs and stains.
#include "render/glsl.h"

// clang-format off
const char GLSL_SHEET_VERTEX[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec4 color;
    out vec4 paint;

    void main() {
        paint = color;
        gl_Position = to_clip * vec4(position - eye.xyz, 1);
    }
);

const char GLSL_SHEET_FRAGMENT[] = GLSL(
    in vec4 paint;
    out vec4 pixel;

    void main() { pixel = paint; }
);

const char GLSL_SPRITE_VERTEX[] = GLSL(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec4 shape;
    layout(location = 2) in vec4 color;
    out vec2 spot, detail;
    out vec4 paint;

    void main() {
        vec3 place = position - eye.xyz;
        spot = shape.xy;
        detail = shape.zw;
        paint = vec4(mix(haze.rgb, color.rgb, clearness(place)), color.a);
        gl_Position = to_clip * vec4(place, 1);
    }
);

// Three overlapping balls, which are a little darker toward their rims.
const char GLSL_PUFF_FRAGMENT[] = GLSL(
    in vec2 spot, detail;
    in vec4 paint;
    out vec4 pixel;

    float ball(vec2 center, float radius) {
        return 1.0 - dot(spot - center, spot - center) / (radius * radius);
    }

    void main() {
        float depth = max(ball(vec2(0.2, 0.12), 0.76),
                          max(ball(vec2(-0.36, 0.2), 0.58), ball(vec2(-0.1, -0.4), 0.58)));
        float cover = clamp(depth * detail.x, 0.0, 1.0) * clamp(detail.y, 0.0, 1.0);
        pixel = vec4(paint.rgb * (0.94 + 0.08 * depth), paint.a * cover * cover * (3.0 - 2.0 * cover));
    }
);

// Soot, flung out in rays, with embers in it while it is hot.
const char GLSL_STAIN_FRAGMENT[] = GLSL(
    in vec2 spot, detail;
    in vec4 paint;
    out vec4 pixel;

    void main() {
        float reach = max(length(spot), 1e-3);
        float ray = textureLod(noise, spot / reach * 0.075 + detail.x, 0.0).r;
        float grain = textureLod(noise, spot * 0.16 + detail.x, 0.0).r;
        float soot = 1.0 - smoothstep(0.3, mix(0.58, 1.0, ray), reach + 0.1 * grain);
        float ember = smoothstep(0.0, 0.2, grain + 0.55 * detail.y - 0.8 * reach - 1.0) * min(4.0 * detail.y, 1.0);
        vec3 color = mix(paint.rgb * (1.5 - 0.7 * soot + 0.3 * grain), vec3(1, 0.25 + 0.4 * ember, 0.1), ember);
        pixel = vec4(color, max(paint.a * soot, ember));
    }
);
// clang-format on
