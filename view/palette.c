// The colours that mean something.
#include "view/view.h"

// Spread in lightness and from blue to yellow, which nearly all colour-blind eyes keep. A test
// measures every pair under each kind of dichromacy.
static const int TEAM_COLORS[][VIEW_NEUTRAL + 1] = {
    [PALETTE_CLASSIC] = {0xe2452b, 0x2a6fe0, 0xffd92e, 0xf7f4ec, 0x5a1f7d, 0x5fd4e0, 0x2c2a2a,
                         0xc9819f, 0x8f9c86},
    [PALETTE_CONTRAST] = {0xbc0e07, 0x12a9fc, 0xffb000, 0xf0f2ef, 0x62127d, 0x7540ff, 0x080a04,
                          0x9e335c, 0x767a8f}};

static const struct {
    const char *name;
    int color;
} PROBES[PROBE_KIND_COUNT] = {
    [PROBE_LIFT] = {"Lift ray", 0x7fe3ff},         [PROBE_BALANCE] = {"Centre of mass", 0xffe433},
    [PROBE_SUPPORT] = {"Feet", 0xffffff},          [PROBE_FORCE] = {"Swing force", 0xff7a1f},
    [PROBE_SWEEP] = {"Blade sweep", 0xff4fd8},     [PROBE_CONTACT] = {"Contact", 0x16161c},
    [PROBE_PROJECTILE] = {"Projectile", 0x9d7bff},
};

Vec3 view_palette_color(TeamPalette palette, int team) {
    return RGB(
        TEAM_COLORS[palette][team == VIEW_NEUTRAL ? VIEW_NEUTRAL : (unsigned)team % MAX_TEAMS]);
}

Vec3 view_probe_color(ProbeKind kind) {
    return RGB(PROBES[kind].color);
}

const char *view_probe_name(ProbeKind kind) {
    return PROBES[kind].name;
}
