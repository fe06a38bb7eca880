/* Whole games for a machine with no C library. Each returns a hash of its moves, or 0 on a fault.
 */
#ifndef STO_TESTS_BARE_GAMES_H
#define STO_TESTS_BARE_GAMES_H

#include <stdint.h>

/* These need no allocator. The first plays the first legal move, and the last follows hints. */
uint32_t play_plain(void);
uint32_t play_with_bots(void);
uint32_t play_from_position(void);

/* House rules, a bot of skill 100, and a record that is written and read back, all in heap.c's
 * memory. */
uint32_t play_with_allocator(void);

#endif
