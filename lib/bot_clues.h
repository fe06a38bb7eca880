/* Which cards of the pile tell something about the hand that they came from. */
#ifndef STO_LIB_BOT_CLUES_H
#define STO_LIB_BOT_CLUES_H

#include "game.h"

/* The total on which a seat chose to lay a card of the pile. It is STO_NO_TOTAL if nobody chose the
 * card, or if the pile does not show that total. */
static inline int sto_total_under(const sto_game *game, int index)
{
    const sto_pile_card *pile = game->pile;
    int laid_before = 0; /* counted only as far as the dealer's opening cards matter */
    while (laid_before < sto_min(index, game->opening_size) &&
           pile[index - laid_before - 1].total != STO_NO_TOTAL) {
        laid_before++;
    }
    if (pile[index].total == STO_NO_TOTAL || pile[index].seat == STO_NO_SEAT ||
        laid_before < game->opening_size) {
        return STO_NO_TOTAL;
    }
    for (int i = index - 1; i >= 0 && pile[i].total != STO_NO_TOTAL; i--) {
        if (!sto_is_bust(game, pile[i].total)) {
            return pile[i].total;
        }
    }
    /* A pile need not start at 0 after a reshuffle, or in a game that was set up. */
    return sto_has_stock(&game->rules) || game->from_position ? STO_NO_TOTAL : 0;
}

#endif
