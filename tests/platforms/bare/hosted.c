/* Prints the hashes that the machines with no C library must match. */
#include "games.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    printf("play_plain %" PRIu32 "\n", play_plain());
    printf("play_with_bots %" PRIu32 "\n", play_with_bots());
    printf("play_from_position %" PRIu32 "\n", play_from_position());
    printf("play_with_allocator %" PRIu32 "\n", play_with_allocator());
    return 0;
}
