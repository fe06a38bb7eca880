#define _DEFAULT_SOURCE
#include "replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int write_to_disk(int file, const char *text)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes then fails the write, and not the game */
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0) {
            return errno;
        }
        text += written;
        left -= (size_t)written;
    }
    return fsync(file) == 0 ? 0 : errno;
}

/* Makes a rename last through a power cut, on the file systems that can. */
static void sync_directory_of(char *path)
{
    int directory = open(dirname(path), O_RDONLY);
    if (directory >= 0) {
        fsync(directory);
        close(directory);
    }
}

static int write_and_rename(char *temporary, const char *path, const char *text)
{
    int file = mkstemp(temporary);
    if (file < 0) {
        return errno;
    }
    int error = write_to_disk(file, text);
    if (close(file) != 0 && error == 0) {
        error = errno;
    }
    if (error == 0 && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error == 0) {
        sync_directory_of(temporary);
    } else {
        unlink(temporary);
    }
    return error;
}

int replace_file(const char *path, const char *text)
{
    /* A rename alone would replace a read-only file, and a link in place of its target. */
    if (access(path, W_OK) != 0 && errno != ENOENT) {
        return errno;
    }
    char *target = realpath(path, NULL);
    path = target != NULL ? target : path;

    int error = ENOMEM;
    char *temporary = malloc(strlen(path) + sizeof ".XXXXXX");
    if (temporary != NULL) {
        sprintf(temporary, "%s.XXXXXX", path);
        error = write_and_rename(temporary, path, text);
    }
    free(temporary);
    free(target);
    return error;
}
