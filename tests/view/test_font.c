#include "render/font.h"
#include "tests/support/check.h"

static void every_character_is_read_as_it_was_written(void **state) {
    (void)state;
    char text[5];
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        utf8_encode(character, text);
        const char *at = text;
        if (utf8_next(&at) != character || *at) fail_msg("U+%X", character);
    }
    static const struct {
        uint32_t character;
        const char *text;
    } known[] = {
        {'a', "a"}, {0xE9, "é"}, {0x20AC, "€"}, {0x1F5E1, "🗡"}, {0x110000, "\xEF\xBF\xBD"}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        utf8_encode(known[i].character, text);
        assert_string_equal(text, known[i].text);
    }
}

static void a_stray_byte_is_one_replacement_character(void **state) {
    (void)state;
    static const char *const strays[] = {"\x80z", "\xC3z", "\xE2\x82", "\xF0", "\xFF\x80\x80\x80"};
    for (size_t i = 0; i < sizeof strays / sizeof *strays; i++) {
        const char *at = strays[i];
        assert_int_equal(utf8_next(&at), 0xFFFD);
        assert_ptr_equal(at, strays[i] + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_is_read_as_it_was_written),
        cmocka_unit_test(a_stray_byte_is_one_replacement_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
