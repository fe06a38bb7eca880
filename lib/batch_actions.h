/* The numbering of a rule set's actions. */
#ifndef STO_LIB_BATCH_ACTIONS_H
#define STO_LIB_BATCH_ACTIONS_H

#include "game.h"

/* A card's actions run from first[card] up to first[card + 1]. */
typedef struct sto_numbering {
    int32_t first[STO_MAX_CARDS + 1];
} sto_numbering;

void sto_number_actions(const sto_rules *rules, sto_numbering *numbering);

static inline int32_t sto_count_actions(const sto_numbering *numbering)
{
    return numbering->first[STO_MAX_CARDS];
}

/* Writes the first `size` marks of the mask of legal actions. */
void sto_write_mask(const sto_game *game, const sto_numbering *numbering, uint8_t *mask,
                    int32_t size);

/* Returns the legal move that an action makes, or a status. */
int32_t sto_check_action(const sto_game *game, const sto_numbering *numbering, int32_t action);

#endif
