/* The stock, which is shuffled only as it is drawn. */
#ifndef STO_LIB_GAME_STOCK_H
#define STO_LIB_GAME_STOCK_H

#include "game.h"

/* One step of a Fisher-Yates shuffle: the last card fills the place of the one taken. */
static inline sto_card sto_pick_card(sto_game *game, uint64_t *used, size_t size)
{
    uint8_t *place = &game->stock[sto_random_below(&game->random, used, size)];
    sto_card card = *place;
    *place = game->stock[size - 1];
    return card;
}

void sto_fill_stock(sto_game *game, uint64_t cards);

/* Takes the next card of a stock that is not empty. */
sto_card sto_take_card(sto_game *game);

/* Gives a seat the next card, after a reshuffle if need be. */
void sto_draw(sto_game *game, int seat);

#endif
