/* Text in the caller's buffers: count everything, and store what fits. */
#ifndef STO_LIB_TEXT_WRITER_H
#define STO_LIB_TEXT_WRITER_H

#include "base_buffer.h"

#include <stdarg.h>

typedef struct sto_writer {
    char *text;
    int32_t capacity;
    int32_t length;
} sto_writer;

static inline sto_writer sto_writer_start(char *text, int32_t capacity)
{
    sto_writer writer;
    writer.text = text;
    writer.capacity = text != NULL ? capacity : 0;
    writer.length = 0;
    return writer;
}

/* Ends the text with a NUL, never inside a character, and returns its full length. */
int32_t sto_writer_finish(sto_writer *out);

void sto_write_byte(sto_writer *out, int byte);
void sto_write_unsigned(sto_writer *out, uint64_t number);
void sto_write_hex(sto_writer *out, uint32_t number, int digits);

/* As printf, with %d and %s alone. Avoiding stdio keeps small targets small. */
void sto_write(sto_writer *out, const char *format, ...);
void sto_write_list(sto_writer *out, const char *format, va_list arguments);

#endif
