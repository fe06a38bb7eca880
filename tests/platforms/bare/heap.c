#include "heap.h"

#include <stdint.h>

enum { WORDS = 32768 };

/* A word with its size comes before each block. Nothing is reused. */
static uint64_t arena[WORDS];
static size_t words_used;
static size_t in_use;
static size_t peak;

static size_t size_of(const void *block)
{
    return (size_t)((const uint64_t *)block)[-1];
}

void *heap_allocate(size_t size)
{
    size_t words = 1 + (size + 7) / 8;
    if (words > WORDS - words_used) {
        return NULL;
    }
    uint64_t *header = arena + words_used;
    *header = size;
    words_used += words;
    in_use += size;
    peak = in_use > peak ? in_use : peak;
    return header + 1;
}

void *heap_reallocate(void *block, size_t size)
{
    unsigned char *moved = heap_allocate(size);
    if (moved != NULL) {
        for (size_t i = 0; i < size && i < size_of(block); i++) {
            moved[i] = ((unsigned char *)block)[i];
        }
        heap_free(block);
    }
    return moved;
}

void heap_free(void *block)
{
    in_use -= size_of(block);
}

size_t heap_in_use(void)
{
    return in_use;
}

size_t heap_peak(void)
{
    return peak;
}
