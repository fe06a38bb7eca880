#include "input.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum line_status read_line(char line[LINE_SIZE])
{
    size_t length = 0;
    bool too_long = false;
    int c = getchar();
    if (c == EOF) {
        return END_OF_INPUT;
    }
    for (; c != EOF && c != '\n'; c = getchar()) {
        if (length == LINE_SIZE - 1) {
            too_long = true;
        } else if (!isspace(c)) {
            line[length++] = (char)(iscntrl(c) ? '?' : c);
        } else if (length > 0) {
            line[length++] = ' ';
        }
    }
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    line[length] = '\0';
    return too_long ? LINE_TOO_LONG : LINE_READ;
}

char *split_word(char *line)
{
    char *end = line + strcspn(line, " ");
    char *rest = end + strspn(end, " ");
    *end = '\0';
    return rest;
}
