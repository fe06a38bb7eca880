/* The input is a record's text. */
#include "../fuzz.h"

static sto_status read_record(const char *text, int32_t length, char **written, int32_t *line,
                              char *message, int32_t capacity)
{
    sto_record *record = NULL;
    sto_status status = sto_record_parse(text, length, &record, line, message, capacity);
    *written = record != NULL ? record_text(record) : NULL;
    sto_record_free(record);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_reader(read_record, data, size);

    sto_record *record = NULL;
    if (sto_record_parse((const char *)data, (int32_t)size, &record, NULL, NULL, 0) == STO_OK) {
        check_record(record);
        play_on(sto_record_game(record), &(choices){.state = size}, 2);
        sto_record_free(record);
    }
    return 0;
}
