// Text that cannot act on a terminal or reorder what stands around it. It is made so where it comes
// in: by the loader, and by the readers of replays, journals and messages. A path must stay as it
// is, so that is made plain where it is shown: in errors, in JSON and in the commands' reports.
#pragma once

#include "base/memory.h"

// Puts a question mark for each control character but line breaks and tabs, each character that
// turns the writing round, and each byte that is not UTF-8. Returns whether there was any.
bool plain_lines(char *text);

// The same on one line, with a space for each line break or tab. Characters that cannot be seen get
// a question mark too, but for those that some script or emoji is spelt with.
void plain_in_place(char *text);
const char *plain_text(Arena *arena, const char *text);

// A name in lower case, with "%1b" and the like for each byte that plain_lines would replace and
// for line breaks, so that names which differ stay different.
const char *plain_id(Arena *arena, const char *name);

// UTF-8 with "\u202e" and the like, as YAML has it between double quotes. `text` itself if it needs
// none.
const char *plain_escaped(Arena *arena, const char *text);
