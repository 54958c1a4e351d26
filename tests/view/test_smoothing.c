// Anti-aliasing on the processor, against the areas that edges truly cover.
#include "render/smoothing.h"
#include "tests/support/check.h"

#include <string.h>

enum { WIDTH = 61, HEIGHT = 47, FINE = 16 };

static const Rgba WHITE = {255, 255, 255, 255}, CLEAR = {0, 0, 0, 0};

static bool is_inside(Vec3 normal, float x, float y) {
    return normal.x * (x - 0.5f * WIDTH) + normal.y * (y - 0.5f * HEIGHT) > 0.2f;
}

static float error_of(const Rgba *pixels, Vec3 normal) {
    float error = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH, covered = 0;
        for (int row = 0; row < FINE; row++)
            for (int column = 0; column < FINE; column++)
                covered += is_inside(normal, (float)x + ((float)column + 0.5f) / FINE,
                                     (float)y + ((float)row + 0.5f) / FINE);
        float wrong = (float)pixels[i].g / 255 - (float)covered / (FINE * FINE);
        error += wrong * wrong;
        assert_int_equal(pixels[i].a, pixels[i].g);
    }
    return error;
}

static void a_slanted_edge_comes_close_to_its_true_cover(void **state) {
    (void)state;
    Smoothing smoothing = {0};
    Rgba pixels[WIDTH * HEIGHT];
    const float angles[] = {8, 20, 70, 83, 100, 165, 200, 255, 287, 350};
    for (int turn = 0; turn < COUNT_OF(angles); turn++) {
        Vec3 normal = v3_from_yaw(DEGREES(angles[turn]));
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                pixels[y * WIDTH + x] =
                    is_inside(normal, (float)x + 0.5f, (float)y + 0.5f) ? WHITE : CLEAR;
        float jagged = error_of(pixels, normal);
        smoothing_apply(&smoothing, pixels, WIDTH, HEIGHT);
        assert_at_most(error_of(pixels, normal), 0.3 * jagged);
    }
    smoothing_free(&smoothing);
}

static void a_square_and_a_gradient_stay_sharp(void **state) {
    (void)state;
    Smoothing smoothing = {0};
    Rgba pixels[WIDTH * HEIGHT], before[WIDTH * HEIGHT];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            pixels[y * WIDTH + x] = x > 9 && x < 30 && y > 9 && y < 30
                                        ? WHITE
                                        : (Rgba){(uint8_t)(x + 2 * y), 0, 0, 255};
    memcpy(before, pixels, sizeof before);
    smoothing_apply(&smoothing, pixels, WIDTH, HEIGHT);
    assert_memory_equal(pixels, before, sizeof before);
    smoothing_free(&smoothing);
}

// The sanitizers watch its borders.
static void noise_of_any_size_stays_between_its_colours(void **state) {
    (void)state;
    Smoothing smoothing = {0};
    for (int width = 1; width < 20; width++)
        for (int height = 1; height < 8; height++) {
            Rgba *pixels = NEW(Rgba, width * height);
            for (int i = 0; i < width * height; i++)
                pixels[i].r = i * i * 7 % 11 < 5 ? 100 : 200;
            smoothing_apply(&smoothing, pixels, width, height);
            for (int i = 0; i < width * height; i++)
                assert_between(pixels[i].r, 100, 200);
            free(pixels);
        }
    smoothing_free(&smoothing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slanted_edge_comes_close_to_its_true_cover),
        cmocka_unit_test(a_square_and_a_gradient_stay_sharp),
        cmocka_unit_test(noise_of_any_size_stays_between_its_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
