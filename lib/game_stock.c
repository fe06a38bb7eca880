#include "game_stock.h"

void sto_fill_stock(sto_game *game, uint64_t cards)
{
    int size = 0;
    while (cards != 0) {
        game->stock[size++] = (uint8_t)sto_take_lowest(&cards);
    }
    game->stock_size = size;
    game->stacked = false;
}

/* The pile, less its top card, becomes the stock. */
STO_RARE static void reshuffle(sto_game *game)
{
    uint64_t cards = 0;
    for (int i = 0; i < game->pile_size - 1; i++) {
        cards |= sto_bit(game->pile[i].card);
    }
    sto_fill_stock(game, cards);
    game->pile[0] = game->pile[game->pile_size - 1];
    game->pile_size = 1;
    game->last.reshuffled = true;
}

sto_card sto_take_card(sto_game *game)
{
    size_t size = (size_t)game->stock_size--;
    return game->stacked ? game->stock[size - 1] : sto_pick_card(game, &game->random.used, size);
}

void sto_draw(sto_game *game, int seat)
{
    if (game->stock_size == 0) {
        reshuffle(game);
    }
    sto_card card = sto_take_card(game);
    game->hands[seat] |= sto_bit(card);
    game->last.drawn = (int16_t)card;
}
