// The colours that mean something.
#include "view/view.h"

// Spread in lightness and from blue to yellow, which nearly all colour-blind eyes keep. A test
// measures every pair under each kind of dichromacy.
static const int TEAM_COLORS[MAX_TEAMS] = {0xe2452b, 0x2a6fe0, 0xffd92e, 0xf7f4ec,
                                           0x5a1f7d, 0x5fd4e0, 0x2c2a2a, 0xc9819f};

static const int NEUTRAL_COLOR = 0x8f9c86;

static const struct {
    const char *name;
    int color;
} PROBES[PROBE_KIND_COUNT] = {
    [PROBE_LIFT] = {"Lift ray", 0x7fe3ff},         [PROBE_BALANCE] = {"Centre of mass", 0xffe433},
    [PROBE_SUPPORT] = {"Feet", 0xffffff},          [PROBE_FORCE] = {"Swing force", 0xff7a1f},
    [PROBE_SWEEP] = {"Blade sweep", 0xff4fd8},     [PROBE_CONTACT] = {"Contact", 0x16161c},
    [PROBE_PROJECTILE] = {"Projectile", 0x9d7bff},
};

Vec3 view_team_color(int team) {
    if (team == VIEW_NEUTRAL) return RGB(NEUTRAL_COLOR);
    return RGB(TEAM_COLORS[(unsigned)team % MAX_TEAMS]);
}

Vec3 view_probe_color(ProbeKind kind) {
    return RGB(PROBES[kind].color);
}

const char *view_probe_name(ProbeKind kind) {
    return PROBES[kind].name;
}
