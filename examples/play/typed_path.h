/* File names as people type them, and as a shell needs them. */
#ifndef PLAY_TYPED_PATH_H
#define PLAY_TYPED_PATH_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

/* Takes off quotes and the backslashes before spaces, and turns a leading ~ into the home folder.
 * False after a fault, which it has printed. */
bool read_typed_path(const char *typed, char path[PATH_SIZE]);

/* Prints a path so that a shell reads it as one word, and runs none of it. */
void print_for_shell(const char *path);

#endif
