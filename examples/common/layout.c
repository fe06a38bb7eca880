#define _DEFAULT_SOURCE
#include "layout.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NARROWEST = 20, WIDEST_LINE = 79 };

/* A file or a pipe has no width, unless COLUMNS gives it one. */
static int terminal_width(void)
{
    struct winsize size = {0};
    const char *columns = getenv("COLUMNS");
    long width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
    if (width == 0 && columns != NULL) {
        width = strtol(columns, NULL, 10);
    }
    if (width <= 0 || width > INT_MAX) {
        return INT_MAX;
    }
    return width < NARROWEST ? NARROWEST : (int)width;
}

int line_width(void)
{
    int width = terminal_width();
    return width > WIDEST_LINE ? WIDEST_LINE : width - 1;
}

int rows_for(int columns)
{
    return 1 + (columns - 1) / terminal_width();
}

static int span_width(const char *text, size_t length)
{
    int width = 0;
    bool in_escape = false;
    for (size_t i = 0; i < length; i++) {
        if (in_escape || text[i] == '\033') {
            in_escape = text[i] != 'm';
        } else {
            width += (text[i] & 0xC0) != 0x80;
        }
    }
    return width;
}

int text_width(const char *text)
{
    return span_width(text, strlen(text));
}

void print_repeated(const char *text, int times)
{
    for (int i = 0; i < times; i++) {
        fputs(text, stdout);
    }
}

void print_left(const char *text, int width)
{
    fputs(text, stdout);
    print_repeated(" ", width - text_width(text));
}

void print_right(const char *text, int width)
{
    print_repeated(" ", width - text_width(text));
    fputs(text, stdout);
}

/* Returns the end of the line. */
static const char *print_wrapped(const char *line, int width)
{
    int indent = (int)strspn(line, " ");
    int column = 0;
    while (*line != '\0' && *line != '\n') {
        int spaces = (int)strspn(line, " ");
        line += spaces;
        if (*line == '\t') {
            indent = column + spaces <= width / 2 ? column + spaces : indent + 2;
            line++;
        }
        size_t length = strcspn(line, " \t\n");
        if (strncmp(line + length, " —", strlen(" —")) == 0) {
            length += strlen(" —"); /* a dash does not start a line */
        }
        int word = span_width(line, length);
        if (column > indent && column + spaces + word > width) {
            putchar('\n');
            column = 0;
            spaces = indent;
        }
        printf("%*s%.*s", spaces, "", (int)length, line);
        column += spaces + word;
        line += length;
    }
    return line;
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = malloc(size);
    va_start(arguments, format);
    if (text == NULL) {
        vprintf(format, arguments);
        va_end(arguments);
        return;
    }
    vsnprintf(text, size, format, arguments);
    va_end(arguments);

    int width = terminal_width() - 1;
    for (const char *end = print_wrapped(text, width); *end != '\0';
         end = print_wrapped(end + 1, width)) {
        putchar('\n');
    }
    free(text);
}
