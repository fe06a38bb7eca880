#include "random.h"

#include <string.h>

static inline uint32_t rotate_left(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static inline void quarter_round(uint32_t *x, int a, int b, int c, int d)
{
    x[a] += x[b];
    x[d] = rotate_left(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate_left(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate_left(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate_left(x[b] ^ x[c], 7);
}

void sto_chacha8(const uint8_t key[STO_KEY_SIZE], uint64_t nonce, uint64_t counter,
                 uint16_t block[STO_DRAWS_PER_BLOCK])
{
    uint32_t input[16] = {0x61707865, 0x3320646E, 0x79622D32, 0x6B206574}; /* "expand 32-byte k" */
    for (size_t i = 0; i < 8; i++) {
        const uint8_t *bytes = key + 4 * i;
        input[4 + i] = (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                       (uint32_t)bytes[3] << 24;
    }
    input[12] = (uint32_t)counter;
    input[13] = (uint32_t)(counter >> 32);
    input[14] = (uint32_t)nonce;
    input[15] = (uint32_t)(nonce >> 32);

    uint32_t x[16];
    memcpy(x, input, sizeof x);
    for (int round = 0; round < 8; round += 2) {
        quarter_round(x, 0, 4, 8, 12);
        quarter_round(x, 1, 5, 9, 13);
        quarter_round(x, 2, 6, 10, 14);
        quarter_round(x, 3, 7, 11, 15);
        quarter_round(x, 0, 5, 10, 15);
        quarter_round(x, 1, 6, 11, 12);
        quarter_round(x, 2, 7, 8, 13);
        quarter_round(x, 3, 4, 9, 14);
    }
    for (size_t i = 0; i < 16; i++) {
        uint32_t word = x[i] + input[i];
        block[2 * i] = (uint16_t)word;
        block[2 * i + 1] = (uint16_t)(word >> 16);
    }
}

void sto_key_from_seed(uint64_t seed, uint8_t key[STO_KEY_SIZE])
{
    memset(key, 0, STO_KEY_SIZE);
    for (int i = 0; i < 8; i++) {
        key[i] = (uint8_t)(seed >> (8 * i));
    }
}

void sto_random_refill(sto_random *random)
{
    sto_chacha8(random->key, 0, random->used / STO_DRAWS_PER_BLOCK, random->block);
}
