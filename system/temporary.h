// Room on the disk for files that are soon deleted.
#pragma once

// Makes a folder that only this user can enter, and returns its path, to free(). NULL on failure,
// with the cause in errno.
char *temporary_folder(void);
