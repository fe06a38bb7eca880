#include "game_swap.h"

#include "game_consistent.h"
#include "game_stock.h"

#include <sto/position.h>

void sto_exchange_cards(sto_game *game, sto_card a, sto_card b)
{
    for (int seat = 0; seat < game->players; seat++) {
        if (((game->hands[seat] >> a ^ game->hands[seat] >> b) & 1) != 0) {
            game->hands[seat] ^= sto_bit(a) | sto_bit(b);
        }
    }
    for (int i = 0; i < game->stock_size; i++) {
        if (game->stock[i] == a || game->stock[i] == b) {
            game->stock[i] = (uint8_t)(a + b - game->stock[i]);
        }
    }
}

/* STO_NO_SEAT if no seat holds the card. */
static int seat_that_holds(const sto_game *game, sto_card card)
{
    int seat = game->players - 1;
    while (seat >= 0 && (game->hands[seat] & sto_bit(card)) == 0) {
        seat--;
    }
    return seat;
}

sto_status sto_game_swap(sto_game *game, sto_card a, sto_card b)
{
    sto_status status = sto_check_changeable(game);
    if (status != STO_OK) {
        return status;
    }
    if (game->phase != STO_PHASE_PLAY) {
        return STO_ERROR_WRONG_PHASE;
    }
    if (!sto_deck_has(&game->rules, a) || !sto_deck_has(&game->rules, b)) {
        return STO_ERROR_BAD_CARD;
    }
    if (a == b || (sto_pile_cards(game) & (sto_bit(a) | sto_bit(b))) != 0) {
        return STO_ERROR_BAD_SWAP;
    }
    sto_begin_step(game, STO_LAST_SWAP, seat_that_holds(game, a));
    game->last.other = (int8_t)seat_that_holds(game, b);
    game->last.cards = 2;
    game->last_cards[0] = (int16_t)a;
    game->last_cards[1] = (int16_t)b;
    /* To keep the groups true, a view would have to be told which ones the cards came from. */
    if (game->last.seat != game->last.other) {
        sto_forget_groups(game);
    }
    sto_exchange_cards(game, a, b);
    return sto_end_step(game);
}
