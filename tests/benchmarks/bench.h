/* What the benchmarks share. */
#ifndef BENCH_H
#define BENCH_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sto/sto.h>
#include <time.h>

enum { SEATS = 4, MOST_MOVES = 204 }; /* two black aces and two other cards */

/* A number below `bound`, from xorshift64. The state must not be 0. */
static inline int pick(uint64_t *state, int bound)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return (int)(((*state >> 32) * (uint64_t)bound) >> 32);
}

/* This thread's own time, which other work on the machine disturbs least. */
static inline double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline int32_t must(int32_t result)
{
    if (result < 0) {
        fprintf(stderr, "libsto: %s\n", sto_status_message(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

/* baseline.c: each plays random games without the library, and returns the number of moves. */
int64_t bare_sto32(int games, uint64_t *random);
int64_t bare_sto52(int games, uint64_t *random);

#endif
