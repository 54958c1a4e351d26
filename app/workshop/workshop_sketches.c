// Moving sketches of the presets that have nothing to photograph.
#include "app/workshop/workshop_pictures.h"

enum { WAVE_BARS = 11 };

// A man's, in metres.
static const float THIGH = 0.46f, TRUNK = 0.52f, NECK = 0.2f, HEAD = 0.17f, ARM = 0.3f,
                   FRAME = 2.15f;
static const float WALK_SPEED = 2; // m/s: that of a gait's cadence
static const float SLOWED = 0.6f;  // so that the eye can follow
static const float CARICATURE = 2; // multiplies the arms' angles, which the real ones overshoot

typedef struct Sketch {
    Canvas *canvas;
    Vec2 origin;  // on the ground under the hips
    float points; // to the metre
} Sketch;

static Vec2 place(const Sketch *sketch, Vec2 at) {
    return (Vec2){
        {sketch->origin.x + at.x * sketch->points, sketch->origin.y - at.y * sketch->points}};
}

static void stroke(const Sketch *sketch, Vec2 from, Vec2 to, Color color) {
    canvas_line(sketch->canvas, place(sketch, from), place(sketch, to), 0.13f * sketch->points,
                color);
}

// `angle` is forward from straight up.
static Vec2 reach(Vec2 from, float angle, float length) {
    return (Vec2){{from.x + sinf(angle) * length, from.y + cosf(angle) * length}};
}

static void draw_side(const Sketch *sketch, const GaitDef *gait, Vec2 hips, Vec2 shoulders,
                      float phase, Color color) {
    float stride = minf(WALK_SPEED / gait->cadence, gait->stride), air = maxf(cosf(phase), 0);
    Vec2 foot = {{0.5f * stride * sinf(phase) + air * gait->kick, air * 1.5f * gait->knee_lift}};
    Vec2 leg = glms_vec2_sub(foot, hips);
    float bend = acosf(minf(glms_vec2_norm(leg) / (2 * THIGH), 1));
    Vec2 knee = reach(hips, atan2f(leg.x, leg.y) - bend, THIGH);
    stroke(sketch, hips, knee, color);
    stroke(sketch, knee, foot, color);
    float swing = PI + CARICATURE * gait->arm_swing * sinf(phase);
    Vec2 elbow = reach(shoulders, swing, ARM);
    stroke(sketch, shoulders, elbow, color);
    stroke(sketch, elbow, reach(elbow, swing - CARICATURE * gait->elbow, ARM), color);
}

static void draw_backdrop(Ui *ui, Rect box, Color color) {
    canvas_gradient(ui->canvas, box, 9, color_mix(color, UI_WHITE, 0.8f),
                    color_mix(color, UI_WHITE, 0.45f));
}

void preset_draw_gait(Ui *ui, const GaitDef *gait, Rect box) {
    draw_backdrop(ui, box, UI_GREEN);
    Sketch sketch = {ui->canvas, {{box.x + box.w / 2, box.y + 0.93f * box.h}}, box.h / FRAME};
    float phase = PI * SLOWED * gait->cadence * ui->seconds, footfall = fabsf(sinf(phase));
    float dip = (0.05f + gait->bob) * footfall + 0.15f * gait->limp * maxf(cosf(phase), 0);
    Vec2 hips = {{0, 1.96f * THIGH - gait->crouch - dip}};
    float lean = gait->lean + gait->peck * footfall;
    Vec2 shoulders = reach(hips, lean, TRUNK);
    draw_side(&sketch, gait, hips, shoulders, phase + PI, UI_FADED);
    stroke(&sketch, hips, shoulders, UI_INK);
    canvas_disc(ui->canvas, place(&sketch, reach(shoulders, lean + gait->nod, NECK)),
                HEAD * sketch.points, UI_INK);
    draw_side(&sketch, gait, hips, shoulders, phase, UI_INK);
}

void preset_draw_voice(Ui *ui, const VoiceDef *voice, Rect box) {
    draw_backdrop(ui, box, UI_GOLD);
    Rect room = rect_inset(box, 7, 7);
    float loudness = sqrtf(voice->volume / VOICE_MOST_VOLUME);
    for (int i = 0; i < WAVE_BARS; i++) {
        float along = (float)i / (WAVE_BARS - 1), x = room.x + along * room.w;
        float wave = fabsf(sinf(voice->pitch * (5 * along - 3 * ui->seconds)));
        float half = 0.5f + 0.6f * room.h * loudness * (0.3f + 0.7f * wave) *
                                sinf(PI * (0.1f + 0.8f * along));
        canvas_line(ui->canvas, (Vec2){{x, rect_center(room).y - half}},
                    (Vec2){{x, rect_center(room).y + half}}, 2.5f, UI_INK);
    }
}
