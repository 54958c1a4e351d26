#pragma once

// An edit of a journal is believed only without the checksums, as in an older one.
#define EDIT_JOURNAL "sed -i -E -e 's/, \"checksum\": \"\\w+\"//' -e "
