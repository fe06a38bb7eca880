#include "files.h"

#include "display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WARNINGS = 8 };

/* Stops one byte past `limit`, which is enough for the library to refuse the text. */
static char *read_stream(FILE *stream, size_t limit, size_t *length)
{
    char *text = NULL;
    for (size_t capacity = 4096; *length <= limit && !feof(stream); capacity *= 2) {
        capacity = capacity < limit ? capacity : limit + 1;
        char *grown = realloc(text, capacity + 1);
        if (grown == NULL) {
            free(text);
            return NULL;
        }
        text = grown;
        *length += fread(text + *length, 1, capacity - *length, stream);
        text[*length] = '\0';
        if (ferror(stream)) {
            free(text);
            return NULL;
        }
    }
    return text;
}

bool read_text_file(const char *path, int32_t limit, text_file *file)
{
    size_t length = 0;
    FILE *stream = fopen(path, "rb");
    char *text = stream != NULL ? read_stream(stream, (size_t)limit, &length) : NULL;
    if (text == NULL) {
        complain("%s: %s", path, strerror(errno));
    }
    if (stream != NULL) {
        fclose(stream);
    }
    *file = (text_file){path, text, (int32_t)length, text != NULL && strlen(text) < length};
    return text != NULL;
}

/* Reports on the text from `start` to `end`. False if it is refused. */
static bool check_text(const text_file *file, int32_t kind, sto_bookmark start, int32_t end,
                       bool *nobody_busts)
{
    sto_fault faults[MAX_WARNINGS];
    int32_t count =
        sto_text_check(kind, file->text + start.offset, end - start.offset, faults, MAX_WARNINGS);
    for (int32_t i = 0; i < count && i < MAX_WARNINGS; i++) {
        faults[i].line += faults[i].line > 0 ? start.lines : 0;
        faults[i].offset += start.offset;
        report_fault(file, &faults[i]);
        if (faults[i].cause == STO_CAUSE_NOBODY_BUSTS && nobody_busts != NULL) {
            *nobody_busts = true;
        }
    }
    return count > 0 ? faults[0].status == STO_OK : succeeded(count);
}

sto_rules *load_rules(const char *path, bool *nobody_busts)
{
    sto_rules *rules = NULL;
    text_file file;
    if (read_text_file(path, STO_MAX_RULES_TEXT, &file) &&
        check_text(&file, STO_TEXT_RULES, (sto_bookmark){0}, file.length, nobody_busts)) {
        succeeded(sto_rules_parse(file.text, file.length, &rules, NULL, NULL, 0));
    }
    free(file.text);
    return rules;
}

/* Leaves only the comment at the top of a UTF-8 text, without its marks. */
static void keep_top_comment(char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char *end = text;
    const char *line = text + (strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0);
    for (line += strspn(line, " \t\r\n"); *line == '#';) {
        line += 1 + strspn(line + 1, " ");
        size_t length = strcspn(line, "\r\n");
        if (end > text) {
            *end++ = '\n';
        }
        memmove(end, line, length);
        end += length;
        line += length;
        line += *line == '\r';
        line += *line == '\n';
    }
    *end = '\0';
}

sto_record *load_position(const char *path)
{
    sto_game *game = NULL;
    sto_record *record = NULL;
    text_file file;
    if (read_text_file(path, STO_MAX_RULES_TEXT, &file) &&
        check_text(&file, STO_TEXT_POSITION, (sto_bookmark){0}, file.length, NULL) &&
        succeeded(sto_position_parse(file.text, file.length, &game, NULL, NULL, 0)) &&
        succeeded(sto_record_new(game, &record))) {
        keep_top_comment(file.text);
        sto_record_set_comment(record, 0, file.text); /* the game can do without it */
    }
    sto_game_free(game);
    free(file.text);
    return record;
}

sto_record *load_game(const text_file *file, sto_bookmark *place, bool recover)
{
    sto_record *record = NULL;
    sto_bookmark start = *place;
    sto_fault fault = {0};
    place->offset = file->length; /* in case the text is refused whole */
    sto_status status =
        sto_record_read(file->text, file->length, &start, recover, &record, place, &fault);
    if (fault.cause == STO_CAUSE_NONE) {
        if (succeeded(status)) {
            check_text(file, STO_TEXT_RECORD, start, place->offset, NULL);
        }
        return record;
    }
    report_fault(file, &fault);
    if (record != NULL) {
        complain(TR("Recovered up to step %d.", "Відновлено до кроку %d."),
                 sto_record_length(record));
    } else if (fault.step > 0) {
        complain(TR("With --recover, the game opens up to step %d.",
                    "З --recover гра відкриється до кроку %d."),
                 fault.step);
    }
    return record;
}

static sto_bookmark skip_game(const text_file *file, sto_bookmark start)
{
    sto_record *record = NULL;
    sto_bookmark next = {.offset = file->length};
    sto_record_read(file->text, file->length, &start, 0, &record, &next, NULL);
    sto_record_free(record);
    return next;
}

int32_t count_games(const text_file *file)
{
    int32_t count = 0;
    sto_bookmark place = {0};
    do {
        place = skip_game(file, place);
        count++;
    } while (place.offset < file->length);
    return count;
}

sto_bookmark find_game(const text_file *file, int32_t number)
{
    sto_bookmark place = {0};
    for (int32_t game = 1; game < number && place.offset < file->length; game++) {
        place = skip_game(file, place);
    }
    return place;
}

char *copy_comment(const sto_record *record, int32_t step)
{
    int32_t capacity = sto_record_comment(record, step, NULL, 0) + 1;
    char *text = capacity > 0 ? malloc((size_t)capacity) : NULL;
    if (text != NULL) {
        sto_record_comment(record, step, text, capacity);
    }
    return text;
}
