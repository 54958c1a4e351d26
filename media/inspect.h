// Checks each mesh, image and sound as a definition names it, and notices when one changes.
#pragma once

#include <stdbool.h>

// Sets the inspector of base/media.h. It reads a file once, for as long as that stays the same.
void media_start(void);

// Whether any file that was inspected has changed since, or since this was last asked.
bool media_changed(void);

// Rises with each change that is noticed. What was decoded before then should be read again.
int media_generation(void);
