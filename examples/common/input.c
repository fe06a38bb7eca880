#include "input.h"

#include "display.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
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

/* Stops one byte past `limit`, which is enough for the library to refuse the text. */
static char *read_stream(FILE *stream, size_t limit, size_t *length)
{
    char *text = NULL;
    for (size_t capacity = 4096; *length <= limit && !feof(stream); capacity *= 2) {
        capacity = capacity < limit ? capacity : limit + 1;
        char *grown = realloc(text, capacity);
        if (grown == NULL) {
            free(text);
            return NULL;
        }
        text = grown;
        *length += fread(text + *length, 1, capacity - *length, stream);
        if (ferror(stream)) {
            free(text);
            return NULL;
        }
    }
    return text;
}

static char *read_file(const char *path, size_t limit, size_t *length)
{
    FILE *file = fopen(path, "rb");
    char *text = file != NULL ? read_stream(file, limit, length) : NULL;
    if (text == NULL) {
        complain("%s: %s", path, strerror(errno));
    }
    if (file != NULL) {
        fclose(file);
    }
    return text;
}

static void report(const char *path, int32_t line, const char *message)
{
    if (line > 0) {
        complain("%s:%d: %s", path, line, message);
    } else {
        complain("%s: %s", path, message);
    }
}

sto_rules *load_rules(const char *path)
{
    sto_rules *rules = NULL;
    size_t length = 0;
    int32_t line = 0;
    char message[STO_MAX_MESSAGE];
    char *text = read_file(path, STO_MAX_RULES_TEXT, &length);
    if (text != NULL &&
        sto_rules_parse(text, (int32_t)length, &rules, &line, message, STO_MAX_MESSAGE) != STO_OK) {
        report(path, line, message);
    }
    free(text);
    return rules;
}

sto_record *load_record(const char *path)
{
    sto_record *record = NULL;
    size_t length = 0;
    int32_t line = 0;
    char message[STO_MAX_MESSAGE];
    char *text = read_file(path, STO_MAX_RECORD_TEXT, &length);
    if (text != NULL && sto_record_parse(text, (int32_t)length, &record, &line, message,
                                         STO_MAX_MESSAGE) != STO_OK) {
        report(path, line, message);
    }
    free(text);
    return record;
}
