/* Numbers as little-endian bytes, whatever the machine's own order. */
#ifndef STO_LIB_BASE_BYTES_H
#define STO_LIB_BASE_BYTES_H

#include <stdint.h>

static inline void sto_store_number(uint8_t *bytes, int width, uint64_t number)
{
    for (int i = 0; i < width; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

static inline uint64_t sto_fetch_number(const uint8_t *bytes, int width)
{
    uint64_t number = 0;
    while (width-- > 0) {
        number = number << 8 | bytes[width];
    }
    return number;
}

#endif
