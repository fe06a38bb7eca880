#include "reading.h"

#include <stdlib.h>

static char *exact_copy(const char *bytes, int32_t length)
{
    char *copy = malloc(length > 0 ? (size_t)length : 1);
    EXPECT(copy != NULL);
    return memcpy(copy, bytes, (size_t)length);
}

static reading sum_up(sto_status status, const char *canonical, int32_t line, const char *message)
{
    reading read = {.status = status};
    EXPECT_EQ(canonical != NULL, status == STO_OK);
    if (status == STO_OK) {
        EXPECT(line == 0 && message[0] == '\0');
        append(&read.result, "%s", canonical);
    } else {
        EXPECT(strlen(message) < STO_MAX_MESSAGE);
        append(&read.result, "%d: %s", line, message);
    }
    return read;
}

reading read_rules(const char *bytes, int32_t length)
{
    char *copy = exact_copy(bytes, length);
    char message[2 * STO_MAX_MESSAGE] = "unset";
    int32_t line = -1;
    sto_rules *rules = NULL;
    sto_status status = sto_rules_parse(copy, length, &rules, &line, message, sizeof message);
    free(copy);
    reading read = sum_up(status, rules != NULL ? rules_text(rules) : NULL, line, message);
    sto_rules_free(rules);
    return read;
}

reading read_record(const char *bytes, int32_t length)
{
    char *copy = exact_copy(bytes, length);
    char message[2 * STO_MAX_MESSAGE] = "unset";
    int32_t line = -1;
    sto_record *record = NULL;
    sto_status status = sto_record_parse(copy, length, &record, &line, message, sizeof message);
    free(copy);
    reading read = sum_up(status, record != NULL ? record_text(record) : NULL, line, message);
    sto_record_free(record);
    return read;
}
