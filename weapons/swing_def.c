#include "weapons/swing_def.h"

#include "weapons/weapon_def.h"

#define LONGEST_SWING 5.0f         // s
#define REHEARSAL_STEP 0.002f      // s
#define HAND_SPEED_AT_CONTACT 6.2f // m/s that the arm and the trunk add to a cut
#define THRUST_EFFICIENCY 0.82f    // an arm grows heavier to push as it straightens
#define USUAL_SPAN 0.9f            // m: the default cut is timed for a weapon this long

static const Vec2 cut_curve[] = {{{0, 0}},      {{0.14f, -25}}, {{0.3f, 0}},
                                 {{0.39f, 75}}, {{0.54f, 55}},  {{0.62f, 0}}};
static const Vec2 thrust_curve[] = {{{0, 0}},       {{0.14f, -15}}, {{0.28f, 0}},
                                    {{0.32f, 100}}, {{0.42f, 80}},  {{0.48f, 0}}};

float swing_def_force(const SwingDef *swing, float seconds) {
    for (int i = 1; i < swing->curve.count; i++) {
        Vec2 from = swing->curve.items[i - 1], to = swing->curve.items[i];
        if (seconds < to.x) return lerpf(from.y, to.y, (seconds - from.x) / (to.x - from.x));
    }
    return 0;
}

static void use_default_curve(SwingDef *swing, float span, Review *review) {
    bool cut = swing->style == STYLE_CUT;
    const Vec2 *keys = cut ? cut_curve : thrust_curve;
    float stretch = cut ? sqrtf(maxf(span, 0.5f) / USUAL_SPAN) : 1;
    swing->curve.count = cut ? COUNT_OF(cut_curve) : COUNT_OF(thrust_curve);
    swing->curve.items = ARENA_NEW(review_arena(review), Vec2, (size_t)swing->curve.count);
    for (int i = 0; i < swing->curve.count; i++)
        swing->curve.items[i] = (Vec2){{keys[i].x * stretch, keys[i].y}};
}

static void time_curve(SwingDef *swing) {
    const Vec2 *keys = swing->curve.items;
    int peak = 0, rise = 0;
    for (int i = 1; i < swing->curve.count; i++)
        if (keys[i].y > keys[peak].y) peak = i;
    while (keys[rise + 1].y <= 0)
        rise++;
    float share = -keys[rise].y / (keys[rise + 1].y - keys[rise].y);
    swing->stroke_time = lerpf(keys[rise].x, keys[rise + 1].x, share);
    swing->peak_time = keys[peak].x;
    swing->end_time = keys[swing->curve.count - 1].x;
}

// A cut is a pendulum about the hand, pushed from a fixed direction; a thrust is a slide.
bool swing_def_rehearse(SwingDef *swing, float span, Review *review) {
    if (swing->curve.count == 0) use_default_curve(swing, span, review);
    time_curve(swing);
    bool cut = swing->style == STYLE_CUT;
    float left = cut ? swing->arc : SWING_THRUST_TRAVEL, speed = 0, time = swing->stroke_time;
    while (left > 0 && time < swing->end_time + 0.5f) {
        float push = swing_def_force(swing, time);
        if (cut) push *= maths_sin(left + SWING_PUSH_ANGLE) / (swing->point * span);
        speed += push * REHEARSAL_STEP;
        left -= speed * REHEARSAL_STEP;
        time += REHEARSAL_STEP;
    }
    if (left > 0) return false;
    swing->contact_time = time;
    swing->end_time = maxf(swing->end_time, time);
    float peak = cut ? speed * span + HAND_SPEED_AT_CONTACT : speed * THRUST_EFFICIENCY;
    if (isnan(swing->peak)) swing->peak = peak;
    swing->own_peak = swing->peak != peak;
    return true;
}

static bool check_times(const SwingDef *swing, Review *review) {
    const Vec2 *keys = swing->curve.items;
    if (keys[0].x != 0 || keys[0].y != 0) {
        review_error(review, &keys[0], "must start at [0, 0]");
        return false;
    }
    for (int i = 1; i < swing->curve.count; i++) {
        if (keys[i].x > keys[i - 1].x && keys[i].x <= LONGEST_SWING) continue;
        review_error(review, &keys[i], "time %g must be later than %g and at most %g s",
                     (double)keys[i].x, (double)keys[i - 1].x, (double)LONGEST_SWING);
        return false;
    }
    return true;
}

static void finish_swing(void *def, Review *review) {
    const SwingDef *swing = def;
    if (swing->curve.count == 0 || !check_times(swing, review)) return;
    const Vec2 *keys = swing->curve.items, *last = &keys[swing->curve.count - 1];
    const Vec2 *rise = keys;
    bool dipped = false;
    for (; rise <= last && rise->y <= 0; rise++)
        dipped |= rise->y < 0;
    if (rise > last)
        review_error(review, &swing->curve, "needs a peak above zero, which is the stroke");
    else if (!dipped)
        review_error(review, rise, "must dip below zero, which is the wind-up, before it rises");
    else if (last->y != 0)
        review_error(review, last, "must end with a force of 0");
}

static const char *const styles[] = {"cut", "thrust", NULL};

static const Field swing_fields[] = {
    {FIELD(SwingDef, name, NAME), .help = "What another swing's `then` calls it."},
    {FIELD(SwingDef, style, ENUM), .choices = styles,
     .help = "A cut turns the weapon about the hand; a thrust drives it point first."},
    {FIELD(SwingDef, from, ANGLE), .fallback = "35", .min = -180, .max = 180, .unit = "degrees",
     .help = "The side that a cut comes from: 0 is overhead, 90 the weapon's own side."},
    {FIELD(SwingDef, arc, ANGLE), .fallback = "115", .min = 30, .max = 130, .unit = "degrees",
     .help = "How far back from the target a cut starts."},
    {FIELD(SwingDef, reversed, BOOL), .help = "Leads with the butt."},
    {FIELD(SwingDef, point, FLOAT), .fallback = "0.8", .min = 0.5, .max = 1,
     .help = "The force point, as a share of the way from the hand to the end that leads."},
    {FIELD(SwingDef, lands, FLOAT), .fallback = "auto", .min = 0.3, .max = 1,
     .help = "The place that a cut tries to land with, as such a share. By default it is near the "
             "end; nearer the hand, the rest sweeps through those behind."},
    {FIELD(SwingDef, curve, VEC2), .most = 16, .min = -400, .max = 400,
     .help = "Keyframes of [seconds, newtons for each kg that the force point has to move]: zero, "
             "a dip, a peak, zero. By default it suits the style and the length."},
    {FIELD(SwingDef, peak, FLOAT), .fallback = "auto", .min = 0.5, .max = 100, .unit = "m/s",
     .help = "The tip's speed in free air, against which a hit's quality is judged."},
    {FIELD(SwingDef, gesture, REF), .schema = &gesture_schema,
     .help = "What the body does, timed so that its `release` is the blow; by default the "
             "character's move for this kind of swing."},
    {FIELD(SwingDef, cooldown, FLOAT), .fallback = "auto", .min = 0, .max = 60, .unit = "s",
     .help = "Rest after it; by default the weapon's."},
    {FIELD(SwingDef, multiplier, FLOAT), .fallback = "1", .min = 0, .max = 100,
     .help = "Multiplies the damage that the weapon would do."},
    {FIELD(SwingDef, launch, OPTIONAL), .schema = &launch_schema,
     .none_at = offsetof(SwingDef, no_launch),
     .help = "Sends its victims flying, in place of the weapon's launch; `none` has them stay."},
    {FIELD(SwingDef, then, NAME), .help = "The name of the swing that follows if this one lands. "
                                          "That one leaves the turn, unless it is the first."},
    {FIELD(SwingDef, link, FLOAT), .fallback = "0.05", .min = 0, .max = 5, .unit = "s",
     .help = "Rest before that swing, in place of the cooldown."},
};

const Schema swing_schema = {SCHEMA(SwingDef, swing_fields), .name = "swing",
                             .help = "One way to attack with a weapon.", .finish = finish_swing};
