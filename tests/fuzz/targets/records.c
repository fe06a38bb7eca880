/* The input is a text of one record or of several. */
#include "../fuzz.h"

#include <stdlib.h>
#include <string.h>

static sto_status read_record(const char *text, int32_t length, char **written, int32_t *line,
                              char *message, int32_t capacity)
{
    sto_record *record = NULL;
    sto_status status = sto_record_parse(text, length, &record, line, message, capacity);
    *written = record != NULL ? record_text(record) : NULL;
    sto_record_free(record);
    return status;
}

static int32_t write_format_2(const void *record, char *text, int32_t capacity)
{
    return sto_record_format_as(record, 2, text, capacity);
}

/* A cut is refused, and what is recovered from it did happen. */
static void check_a_cut(sto_record *record, choices *from)
{
    char *text = write_text(write_format_2, record);
    int32_t length = choose(from, (int32_t)strlen(text) - 1);
    sto_record *part = NULL;
    sto_fault fault;
    REQUIRE(sto_record_parse(text, length, &part, NULL, NULL, 0) < STO_OK);
    if (sto_record_read(text, length, NULL, 1, &part, NULL, &fault) == STO_OK) {
        REQUIRE(fault.cause == STO_CAUSE_CUT && sto_record_length(part) == fault.step);
        REQUIRE(sto_record_seek(part, fault.step) == STO_OK);
        REQUIRE(sto_record_seek(record, fault.step) == STO_OK);
        REQUIRE(same_game(sto_record_game(part), sto_record_game(record)));
    }
    sto_record_free(part);
    free(text);
}

static void check_each_game(const char *text, int32_t length)
{
    choices from = {.state = (uint64_t)length};
    sto_bookmark at = {0};
    do {
        sto_bookmark before = at;
        sto_record *record = NULL;
        sto_fault fault;
        sto_status status = sto_record_read(text, length, &at, 1, &record, &at, &fault);
        REQUIRE((status == STO_OK) == (record != NULL));
        REQUIRE(at.offset <= length && (at.offset > before.offset || length == 0));
        if (fault.cause != STO_CAUSE_NONE) {
            check_fault(&fault, (size_t)length);
            REQUIRE(fault.line > before.lines && fault.line <= at.lines + 1);
        }
        if (record != NULL) {
            check_record(record);
            play_on(sto_record_game(record), &from, 2);
            check_a_cut(record, &from);
        }
        sto_record_free(record);
    } while (at.offset < length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_reader(read_record, data, size);
    check_faults(STO_TEXT_RECORD, read_record, data, size);
    check_each_game((const char *)data, (int32_t)size);
    return 0;
}
