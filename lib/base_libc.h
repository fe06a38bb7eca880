/* All that the library takes from libc: the four mem functions, and an allocator. */
#ifndef STO_LIB_BASE_LIBC_H
#define STO_LIB_BASE_LIBC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static inline void *sto_allocate(size_t size)
{
    return malloc(size);
}

static inline void *sto_reallocate(void *block, size_t size)
{
    return realloc(block, size);
}

static inline void sto_release(void *block)
{
    free(block);
}

static inline size_t sto_text_length(const char *text)
{
    size_t length = 0;
    while (text[length] != '\0') {
        length++;
    }
    return length;
}

static inline bool sto_same_text(const char *a, const char *b)
{
    while (*a != '\0' && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

#endif
