/* The stock, which is shuffled only as it is drawn. */
#ifndef STO_LIB_GAME_STOCK_H
#define STO_LIB_GAME_STOCK_H

#include "game.h"

/* One step of a Fisher-Yates shuffle: the last card fills the place of the one taken. */
static inline sto_card sto_pick_card(sto_random *random, uint64_t *used, uint8_t *cards,
                                     size_t size)
{
    uint8_t *place = &cards[sto_random_below(random, used, size)];
    sto_card card = *place;
    *place = cards[size - 1];
    return card;
}

/* Makes a set of cards the stock, to be drawn at random. */
void sto_fill_stock(sto_game *game, uint64_t cards);

/* Makes a list of cards the stock, to be drawn from the first on. */
void sto_stack_stock(sto_game *game, const sto_card *cards, int count);

/* Takes the next card of a stock that is not empty. */
sto_card sto_take_card(sto_game *game);

/* Fills a seat's hand after its move, with a reshuffle if need be. */
void sto_draw(sto_game *game, int seat);

/* Drops what the reshuffles have shown. */
void sto_forget_groups(sto_game *game);

#endif
