// The part of the page that plots cost against fair cost: all the units, and then each faction.
#include "base/sort.h"
#include "base/vec.h"
#include "base/words.h"
#include "cli/balance/html.h"
#include "cli/balance/report.h"

#include <string.h>

#define TOLERANCE 1.2 // the ratio of fair cost to cost, either way, that the band holds

enum { ALL_FACTIONS = -1, MOST_NAMED = 16, FEW_ENOUGH_TO_NAME = 24 };
enum { LEFT = 62, RIGHT = 22, TOP = 8, BOTTOM = 44, DOT = 5, LINE_HEIGHT = 14 }; // pixels

typedef struct Dot {
    const json_t *unit;
    int faction;
    double cost, fair;
} Dot;

typedef struct Box {
    double x, y, width, height;
} Box;

typedef struct Plot {
    FILE *file;
    ARRAY(Dot) dots; // the worst priced first
    ARRAY(const char *) factions;
    // Of the panel that is being drawn.
    int faction;
    double least, most; // of both axes
    Box area;
    ARRAY(Box) taken; // by dots and names
} Plot;

static double mispricing(const Dot *dot) {
    return fmax(dot->fair / dot->cost, dot->cost / dot->fair);
}

static int compare_dots(const void *a, const void *b) {
    double lead = mispricing(b) - mispricing(a);
    return lead != 0 ? (lead > 0) - (lead < 0)
                     : strcmp(record_text(((const Dot *)a)->unit, "id"),
                              record_text(((const Dot *)b)->unit, "id"));
}

static double share_of(const Plot *plot, double cost) {
    return fmin(fmax(maths_log(cost / plot->least) / maths_log(plot->most / plot->least), 0), 1);
}

static double x_of(const Plot *plot, double cost) {
    return plot->area.x + plot->area.width * share_of(plot, cost);
}

static double y_of(const Plot *plot, double cost) {
    return plot->area.y + plot->area.height * (1 - share_of(plot, cost));
}

static void put_axes(const Plot *plot) {
    static const int leads[] = {1, 2, 5};
    const Box *area = &plot->area;
    FILE *file = plot->file;
    double low = plot->least, high = plot->most, bottom = area->y + area->height;
    const double band[][2] = {{low, low},   {low, low * TOLERANCE},   {high / TOLERANCE, high},
                              {high, high}, {high, high / TOLERANCE}, {low * TOLERANCE, low}};
    fputs("<polygon fill='#e6f3e6' points='", file);
    for (int i = 0; i < COUNT_OF(band); i++)
        fprintf(file, "%.1f,%.1f ", x_of(plot, band[i][0]), y_of(plot, band[i][1]));
    fputs("'/>\n", file);
    int step = high / low > 300 ? COUNT_OF(leads) : 1;
    for (int64_t decade = 1; (double)decade < high; decade *= 10)
        for (int i = 0; i < COUNT_OF(leads); i += step) {
            double cost = (double)decade * leads[i], x = x_of(plot, cost), y = y_of(plot, cost);
            if (cost < low || cost > high) continue;
            fprintf(file,
                    "<path d='M%.1f %.0fV%.0fM%.0f %.1fh%.0f' stroke='#e4e7eb'/>"
                    "<text class=axis x='%.1f' y='%.0f' text-anchor='middle'>%.0f</text>"
                    "<text class=axis x='%.0f' y='%.1f' text-anchor='end'>%.0f</text>\n",
                    x, area->y, bottom, area->x, y, area->width, x, bottom + 17, cost, area->x - 6,
                    y + 4, cost);
        }
    fprintf(file,
            "<path d='M%.0f %.0fl%.0f %.0f' stroke='#8fae8f'/>"
            "<rect x='%.0f' y='%.0f' width='%.0f' height='%.0f' fill='none' stroke='#c6cbd2'/>"
            "<text class=axis x='%.0f' y='%.0f' text-anchor='middle'>Cost</text>"
            "<text class=axis transform='translate(14 %.0f) rotate(-90)' text-anchor='middle'>Fair "
            "cost</text>\n",
            area->x, bottom, area->width, -area->height, area->x, area->y, area->width,
            area->height, area->x + area->width / 2, bottom + 36, area->y + area->height / 2);
}

static bool is_shown(const Plot *plot, const Dot *dot) {
    return plot->faction == ALL_FACTIONS || dot->faction == plot->faction;
}

static void put_dot(Plot *plot, const Dot *dot, bool ranged) {
    FILE *file = plot->file;
    double x = x_of(plot, dot->cost), y = y_of(plot, dot->fair);
    int low = record_int(dot->unit, "fair_low"), high = record_int(dot->unit, "fair_high");
    const char *color = html_color(dot->faction);
    if (ranged)
        fprintf(file, "<path d='M%.1f %.1fV%.1f' stroke='%s' stroke-width='2' opacity='.55'/>", x,
                y_of(plot, low), y_of(plot, high), color);
    fprintf(file, "<circle cx='%.1f' cy='%.1f' r='%d' fill='%s' stroke='#fff'>", x, y, DOT, color);
    html_put(file, "<title>@", record_text(dot->unit, "name"));
    fprintf(file, ": costs %.0f, fair at %.0f (%d to %d), wins %.0f%%</title></circle>\n",
            dot->cost, dot->fair, low, high, html_percent(dot->unit, "win_rate"));
    array_push(&plot->taken, (Box){x - DOT, y - DOT, 2 * DOT, 2 * DOT});
}

static bool overlap(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_free(const Plot *plot, Box box) {
    const Box *area = &plot->area;
    bool free = box.x > area->x && box.x + box.width < area->x + area->width && box.y > area->y &&
                box.y + box.height < area->y + area->height;
    for (int i = 0; i < plot->taken.count && free; i++)
        free = !overlap(box, plot->taken.items[i]);
    return free;
}

// No font is at hand to measure by, so a name is fitted to this width.
static double name_width(const char *name) {
    double width = 0;
    for (const unsigned char *c = (const unsigned char *)name; *c; c++)
        if ((*c & 0xc0) != 0x80)
            width += *c >= 0xe0                 ? 13
                     : strchr("iljtfr '.-", *c) ? 4.4
                     : strchr("mwMW", *c)       ? 11.5
                                                : 7.6;
    return width;
}

// Takes up the room of a leader, from a dot to a name, so that later names keep off it.
static void put_leader(Plot *plot, Vec2 from, Vec2 to) {
    enum { PIECES = 8 };
    fprintf(plot->file, "<path d='M%.1f %.1fL%.1f %.1f' stroke='#7c848e' stroke-width='.8'/>",
            from.x, from.y, to.x, to.y);
    for (int i = 1; i < PIECES; i++) {
        Vec2 at = glms_vec2_lerp(from, to, (float)i / PIECES);
        array_push(&plot->taken, (Box){at.x - 1, at.y - 1, 2, 2});
    }
}

// No more names than these would find room, and each panel draws every unit.
enum { MOST_TRIED = 200, MOST_PANELS = 60 };

// Puts a name in the nearest free place, by choice on the dot's own side of the diagonal. One that
// finds none is left to the dot's tip.
static void put_name(Plot *plot, const Dot *dot) {
    enum { NEAREST = DOT + 3, FARTHEST = 130, STRIDE = 9 };
    static const float turns[] = {0, 25, 50, -25, 90, -50, -90, 180, 205, 230, 155};
    Arena arena = {0};
    const char *name = words_excerpt(&arena, html_label(dot->unit, &arena));
    Vec2 from = {{(float)x_of(plot, dot->cost), (float)y_of(plot, dot->fair)}};
    Box box = {.width = name_width(name), .height = LINE_HEIGHT};
    bool placed = false;
    for (int reach = NEAREST; reach < FARTHEST && !placed; reach += STRIDE)
        for (int i = 0; i < COUNT_OF(turns) && !placed; i++) {
            Vec3 way = v3_from_yaw(DEGREES(turns[i] + (dot->fair > dot->cost ? 180.0f : 0)));
            Vec2 step = {{way.x, way.y}}, to = glms_vec2_muladds(step, (float)reach, from);
            box.x = way.x > 0 ? to.x + 1 : to.x - box.width - 1;
            if (fabsf(way.x) < 0.1f) box.x = to.x - box.width / 2;
            box.y = to.y - box.height / 2 * (1 - way.y);
            placed = is_free(plot, box);
            if (placed && reach > NEAREST) put_leader(plot, glms_vec2_muladds(step, DOT, from), to);
        }
    if (placed) {
        array_push(&plot->taken, box);
        fprintf(plot->file, "<text x='%.1f' y='%.1f' textLength='%.0f'", box.x,
                box.y + LINE_HEIGHT - 3, box.width);
        html_put(plot->file, " lengthAdjust='spacingAndGlyphs'>@</text>\n", name);
    }
    arena_free(&arena);
}

static void fit_axes(Plot *plot) {
    const double margin = 1.6;
    plot->least = INFINITY;
    plot->most = 0;
    for (const Dot *dot = plot->dots.items; dot < plot->dots.items + plot->dots.count; dot++) {
        if (!is_shown(plot, dot)) continue;
        plot->least = fmin(plot->least, fmin(dot->cost, dot->fair) / margin);
        plot->most = fmax(plot->most, fmax(dot->cost, dot->fair) * margin);
    }
}

static bool is_within(const Plot *plot, const Dot *dot) {
    return fmin(dot->cost, dot->fair) > plot->least && fmax(dot->cost, dot->fair) < plot->most;
}

static void put_panel(Plot *plot, int faction, int width, int height) {
    plot->faction = faction;
    plot->area = (Box){LEFT, TOP, width - LEFT - RIGHT, height - TOP - BOTTOM};
    plot->taken.count = 0;
    fit_axes(plot);
    const Dot *dots = plot->dots.items;
    bool crowded = faction == ALL_FACTIONS && plot->dots.count > FEW_ENOUGH_TO_NAME;
    fprintf(plot->file, "<svg class=costs viewBox='0 0 %d %d' role=img>\n", width, height);
    put_axes(plot);
    for (int i = 0; i < plot->dots.count; i++)
        if (!is_shown(plot, &dots[i]) && is_within(plot, &dots[i]))
            fprintf(plot->file, "<circle cx='%.1f' cy='%.1f' r='2' fill='#c6cbd2'/>",
                    x_of(plot, dots[i].cost), y_of(plot, dots[i].fair));
    for (int i = plot->dots.count - 1; i >= 0; i--)
        if (is_shown(plot, &dots[i])) put_dot(plot, &dots[i], !crowded);
    for (int i = 0, tried = 0; i < (crowded ? MOST_NAMED : plot->dots.count); i++)
        if (is_shown(plot, &dots[i]) && tried++ < MOST_TRIED) put_name(plot, &dots[i]);
    fputs("</svg>\n", plot->file);
}

static void add_dot(Plot *plot, const json_t *unit) {
    Dot dot = {unit, 0, record_int(unit, "cost"), record_int(unit, "fair_cost")};
    if (dot.cost <= 0 || dot.fair <= 0) return;
    const char *faction = record_text(unit, "faction");
    while (dot.faction < plot->factions.count &&
           strcmp(plot->factions.items[dot.faction], faction) != 0)
        dot.faction++;
    if (dot.faction == plot->factions.count) array_push(&plot->factions, faction);
    array_push(&plot->dots, dot);
}

static void put_factions(Plot *plot) {
    fputs("<div class=panels>\n", plot->file);
    for (int i = 0; i < plot->factions.count; i++) {
        html_put(plot->file, "<div><h3><span style='color:@'>&#9679;</span> @</h3>\n",
                 html_color(i), plot->factions.items[i]);
        put_panel(plot, i, 420, 360);
        fputs("</div>\n", plot->file);
    }
    fputs("</div>\n", plot->file);
}

void report_cost_section(FILE *file, const json_t *units) {
    Plot plot = {.file = file};
    for (size_t i = 0; i < json_array_size(units); i++)
        add_dot(&plot, json_array_get(units, i));
    if (!plot.dots.count) return;
    array_sort(&plot.dots, compare_dots);
    bool crowded = plot.dots.count > FEW_ENOUGH_TO_NAME;
    fprintf(file,
            "<h2>Cost against fair cost</h2>\n<p>A unit above the line is a bargain, and one below "
            "it is dear. The green band is %.0f%% either way. A stroke through a dot is the 95%% "
            "confidence interval. Support units have no fair cost, and are left out.",
            100 * (TOLERANCE - 1));
    if (crowded) fprintf(file, " The first plot names the %d that are furthest out.", MOST_NAMED);
    fputs("</p>\n<p class=key>", file);
    for (int i = 0; plot.factions.count > 1 && i < plot.factions.count; i++)
        html_put(file, "<span><b style='color:@'>&#9679;</b> @</span>", html_color(i),
                 plot.factions.items[i]);
    fputs("</p>\n", file);
    put_panel(&plot, ALL_FACTIONS, 896, 620);
    if (crowded && plot.factions.count <= MOST_PANELS) put_factions(&plot);
    array_free(&plot.dots);
    array_free(&plot.factions);
    array_free(&plot.taken);
}
