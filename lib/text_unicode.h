/* Characters as people's editors save them. */
#ifndef STO_LIB_TEXT_UNICODE_H
#define STO_LIB_TEXT_UNICODE_H

#include "text_writer.h"

#include <stdbool.h>

enum sto_encoding { STO_UTF8, STO_UTF16_LITTLE, STO_UTF16_BIG };

enum { STO_END_OF_TEXT = -1, STO_BAD_CHARACTER = 0xFFFD };

typedef struct sto_text {
    const uint8_t *bytes;
    int32_t size;
    enum sto_encoding encoding;
} sto_text;

enum sto_encoding sto_detect_encoding(const uint8_t *bytes, int32_t size);

/* Returns the character at `*at` and moves past it. */
int32_t sto_decode(const sto_text *text, int32_t *at);

void sto_write_character(sto_writer *out, int32_t character);

bool sto_is_line_break(int32_t character);
bool sto_is_space(int32_t character);

/* The ASCII that a character stands for, or 0. Latin letters fold to lower case. Suit symbols and
 * Ukrainian ranks fold to upper case, so that they spell cards but never keywords. */
char sto_fold(int32_t character);

#endif
