/* The random numbers behind every shuffle. docs/formats.md fixes the procedure for good. */
#ifndef STO_LIB_RANDOM_H
#define STO_LIB_RANDOM_H

#include <sto/game.h>

enum { STO_DRAWS_PER_BLOCK = 32 };

typedef struct sto_random {
    uint8_t key[STO_KEY_SIZE];
    uint64_t used;                       /* 16-bit draws taken from the key stream */
    uint16_t block[STO_DRAWS_PER_BLOCK]; /* the block of the last draw; it follows from the rest */
} sto_random;

/* One block of the ChaCha8 key stream, as little-endian 16-bit numbers. */
void sto_chacha8(const uint8_t key[STO_KEY_SIZE], uint64_t nonce, uint64_t counter,
                 uint16_t block[STO_DRAWS_PER_BLOCK]);

void sto_key_from_seed(uint64_t seed, uint8_t key[STO_KEY_SIZE]);

/* Computes `block` for a key and position that were set directly. */
void sto_random_refill(sto_random *random);

/* A number below `bound`, without bias: the few draws that would favour some are thrown away. */
static inline int sto_random_below(sto_random *random, int bound)
{
    for (;;) {
        if (random->used % STO_DRAWS_PER_BLOCK == 0) {
            sto_random_refill(random);
        }
        uint32_t range = (uint32_t)bound;
        uint32_t product = random->block[random->used++ % STO_DRAWS_PER_BLOCK] * range;
        uint32_t fraction = product & 0xFFFF;
        /* The first test spares nearly every draw the division. */
        if (fraction >= range || fraction >= 65536 % range) {
            return (int)(product >> 16);
        }
    }
}

#endif
