#include "typed_path.h"

#include "../common/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Copies the name without its quotes. False if one is opened and the name does not end with its
 * pair. A quote further in is part of the name, as in ann's.sto. */
static bool unquote(const char *typed, char *name)
{
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {"«", "»"}, {"“", "”"}, {"‘", "’"}, {"„", "“"},
    };
    for (size_t i = 0; i < sizeof quotes / sizeof quotes[0]; i++) {
        if (starts_with(typed, quotes[i][0])) {
            const char *inside = typed + strlen(quotes[i][0]);
            int length = (int)strlen(inside) - (int)strlen(quotes[i][1]);
            sprintf(name, "%.*s", length, inside);
            return length > 0 && strcmp(inside + length, quotes[i][1]) == 0;
        }
    }
    do {
        typed += starts_with(typed, "\\ ");
        *name++ = *typed;
    } while (*typed++ != '\0');
    return true;
}

bool read_typed_path(const char *typed, char path[PATH_SIZE])
{
    /* People put the ~/ before the quotes, as a shell wants it, or inside them. */
    char name[PATH_SIZE] = "~/";
    size_t tilde = starts_with(typed, "~/") ? 2 : 0;
    if (strlen(typed) >= PATH_SIZE || !unquote(typed + tilde, name + tilde)) {
        say(TR("Not saved: put a name between two quotes, or use none.\n",
               "Не збережено: візьміть назву в лапки з обох боків або не ставте їх.\n"));
        return false;
    }
    bool at_home = starts_with(name, "~/") || strcmp(name, "~") == 0;
    const char *home = at_home ? getenv("HOME") : "";
    if (home == NULL || (at_home && home[0] == '\0') ||
        snprintf(path, PATH_SIZE, "%s%s", home, name + at_home) >= PATH_SIZE) {
        say(TR("Not saved: HOME does not say where ~ is.\n",
               "Не збережено: змінна HOME не вказує, де міститься ~.\n"));
        return false;
    }
    return true;
}

static bool is_plain_word(const char *path)
{
    for (const unsigned char *at = (const unsigned char *)path; *at != '\0'; at++) {
        if (*at < 0x80 && !isalnum(*at) && strchr("./_-+,:@", *at) == NULL) {
            return false;
        }
    }
    return true;
}

void print_for_shell(const char *path)
{
    if (is_plain_word(path)) {
        fputs(path, stdout);
        return;
    }
    putchar('\'');
    for (; *path != '\0'; path++) {
        printf(*path == '\'' ? "'\\'%c" : "%c", *path);
    }
    putchar('\'');
}
