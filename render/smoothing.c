#include "render/smoothing.h"

#include <string.h>

enum { EDGE_BELOW = 1, EDGE_RIGHT = 2 }; // the neighbours that a pixel differs from
enum { EDGE_CONTRAST = 15 };             // of 255, in any channel
enum { CORNER_PIXELS = 4 };              // two edges this long meet in a corner, and not a step

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef int32_t Words __attribute__((vector_size(16)));

// One of the two directions in which an edge can run.
typedef struct Course {
    const Rgba *pixels;
    const uint8_t *edges;
    int along, across;  // from a pixel to the next
    int length, width;  // of the picture, along and across
    int edge, crossing; // the bits of an edge that runs this way, and the other
} Course;

static int difference(Rgba a, Rgba b) {
    return maxi(maxi(abs(a.r - b.r), abs(a.g - b.g)), maxi(abs(a.b - b.b), abs(a.a - b.a)));
}

// All ones for each of four pixels that is like its fellow.
static Words are_alike(const Rgba *these, const Rgba *those) {
    Bytes a, b;
    memcpy(&a, these, sizeof a);
    memcpy(&b, those, sizeof b);
    Bytes less = (Bytes)(a < b), gap = ((a - b) ^ less) - less;
    return (Words)(gap > EDGE_CONTRAST) == 0;
}

static void find_edges(uint8_t *edges, const Rgba *row, const Rgba *below, int width) {
    int x = 0;
    memset(edges, 0, (size_t)width);
    for (; x + 4 < width; x += 4) {
        Words bits = (~are_alike(row + x, below + x) & EDGE_BELOW) |
                     (~are_alike(row + x, row + x + 1) & EDGE_RIGHT);
        uint64_t halves[2];
        memcpy(halves, &bits, sizeof halves);
        if (!(halves[0] | halves[1])) continue;
        for (int i = 0; i < 4; i++)
            edges[x + i] = (uint8_t)bits[i];
    }
    for (; x < width; x++)
        edges[x] =
            (difference(row[x], below[x]) > EDGE_CONTRAST ? EDGE_BELOW : 0) |
            (difference(row[x], row[mini(x + 1, width - 1)]) > EDGE_CONTRAST ? EDGE_RIGHT : 0);
}

// The side to which an edge steps past its pixel `last`: 0 for that pixel's own, 1 for the side
// across, or -1 if it does not. `line` is how far across the picture `last` is.
static int find_step(const Course *course, int last, int onward, int line, int run) {
    const Rgba *pixels = course->pixels;
    int across = course->across, next = last + onward, gap = mini(last, next);
    bool own = course->edges[gap] & course->crossing,
         other = course->edges[gap + across] & course->crossing;
    if (!own && !other) return -1;
    // Where three colours meet, it follows the one that carries on.
    int side = own && other ? difference(pixels[next + across], pixels[last]) <
                                  difference(pixels[next], pixels[last + across])
                            : other;
    int rise = 1, room = side ? course->width - 1 - line : line + 1;
    while (run >= CORNER_PIXELS && rise < mini(room, CORNER_PIXELS) &&
           course->edges[gap + (side ? 1 + rise : -rise) * across] & course->crossing)
        rise++;
    return rise < CORNER_PIXELS ? side : -1;
}

// The true edge is half a pixel into one side at the step, and meets this one at its middle.
static void blend_half(Smoothing *smoothing, const Course *course, int last, int onward, int line,
                       int run) {
    int side = find_step(course, last, onward, line, run);
    if (side < 0) return;
    float half = (float)run / 2;
    for (int i = 0; 2 * i < run; i++) {
        float from = (float)i, to = minf(from + 1, half);
        float area = (to - from) * (1 - (from + to) / (float)run) / 2;
        int pixel = last - i * onward;
        array_push(&smoothing->blends,
                   (Blend){pixel + side * course->across, (int)(256 * area),
                           course->pixels[pixel + (1 - side) * course->across]});
    }
}

// Follows the edge that starts at a pixel, which is `place` along the picture.
static void follow_edge(Smoothing *smoothing, const Course *course, int first, int place,
                        int line) {
    const uint8_t *edges = course->edges + first;
    int along = course->along, run = 1;
    while (place + run < course->length && edges[(ptrdiff_t)run * along] & course->edge)
        run++;
    if (place > 0) blend_half(smoothing, course, first, -along, line, run);
    if (place + run < course->length)
        blend_half(smoothing, course, first + (run - 1) * along, along, line, run);
}

static uint8_t mix(uint8_t from, uint8_t to, int share) {
    return (uint8_t)((from * (256 - share) + to * share + 128) >> 8);
}

void smoothing_apply(Smoothing *smoothing, Rgba *pixels, int width, int height) {
    array_reserve(&smoothing->edges, width * height);
    uint8_t *edges = smoothing->edges.items;
    for (int y = 0; y < height; y++) {
        const Rgba *row = pixels + (ptrdiff_t)y * width;
        find_edges(edges + (ptrdiff_t)y * width, row, y + 1 < height ? row + width : row, width);
    }
    const Course level = {pixels, edges, 1, width, width, height, EDGE_BELOW, EDGE_RIGHT};
    const Course upright = {pixels, edges, width, 1, height, width, EDGE_RIGHT, EDGE_BELOW};
    smoothing->blends.count = 0;
    for (int y = 0; y < height; y++)
        for (int start = 0; start < width; start += 8) {
            uint64_t any = 1;
            int end = mini(start + 8, width);
            if (end - start == 8) memcpy(&any, &edges[y * width + start], sizeof any);
            for (int x = start; any && x < end; x++) {
                int at = y * width + x;
                int carried =
                    (x ? edges[at - 1] & EDGE_BELOW : 0) | (y ? edges[at - width] & EDGE_RIGHT : 0);
                int starting = edges[at] & ~carried;
                if (starting & EDGE_BELOW) follow_edge(smoothing, &level, at, x, y);
                if (starting & EDGE_RIGHT) follow_edge(smoothing, &upright, at, y, x);
            }
        }
    for (int i = 0; i < smoothing->blends.count; i++) {
        Blend blend = smoothing->blends.items[i];
        Rgba own = pixels[blend.pixel], other = blend.color;
        pixels[blend.pixel] =
            (Rgba){mix(own.r, other.r, blend.share), mix(own.g, other.g, blend.share),
                   mix(own.b, other.b, blend.share), mix(own.a, other.a, blend.share)};
    }
}

void smoothing_free(Smoothing *smoothing) {
    array_free(&smoothing->edges);
    array_free(&smoothing->blends);
}
