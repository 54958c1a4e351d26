// Shows a folder in the desktop's file manager.
#pragma once

#include <stdbool.h>

// `folder` is a whole path. It does not wait. False if nothing could be started, with the cause in
// errno.
bool reveal_folder(const char *folder);
