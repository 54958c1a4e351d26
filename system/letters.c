#include "system/letters.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

bool letters_lower(char *text, size_t size) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!utf8) return errno != ENOMEM;
    locale_t before = uselocale(utf8);
    wchar_t *wide = calloc(size, sizeof *wide);
    bool had_memory = wide;
    if (wide && mbstowcs(wide, text, size) != (size_t)-1) {
        for (wchar_t *c = wide; *c; c++)
            *c = (wchar_t)towlower((wint_t)*c);
        wcstombs(text, wide, size);
    }
    free(wide);
    uselocale(before);
    freelocale(utf8);
    return had_memory;
}
