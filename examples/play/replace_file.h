/* Writing a file so that a crash leaves either the old text or the new one, whole. */
#ifndef PLAY_REPLACE_FILE_H
#define PLAY_REPLACE_FILE_H

/* Returns 0, or the errno of a failure that changed nothing. Only its owner can read the file. */
int replace_file(const char *path, const char *text);

#endif
