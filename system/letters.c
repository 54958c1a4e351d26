#include "system/letters.h"

#include <errno.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

// They are kept once loaded, since glibc leaks when memory runs out in the loading.
static locale_t find_tables(void) {
    static _Atomic(locale_t) kept;
    locale_t earlier = atomic_load(&kept);
    if (earlier) return earlier;
    locale_t loaded = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!loaded || atomic_compare_exchange_strong(&kept, &earlier, loaded)) return loaded;
    freelocale(loaded); // another thread was first
    return earlier;
}

bool letters_lower(char *text, size_t size) {
    locale_t utf8 = find_tables();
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
    return had_memory;
}
