/* A host's allocator, which counts what the library takes. */
#ifndef STO_TESTS_BARE_HEAP_H
#define STO_TESTS_BARE_HEAP_H

#include <stddef.h>

void *heap_allocate(size_t size);
void *heap_reallocate(void *block, size_t size);
void heap_free(void *block);

size_t heap_in_use(void);
size_t heap_peak(void);

#endif
