/* Reading the table. */
#include "game.h"

const sto_rules *sto_game_rules(const sto_game *game)
{
    return game != NULL ? &game->rules : NULL;
}

int32_t sto_game_players(const sto_game *game)
{
    return game != NULL ? game->players : STO_INVALID;
}

int32_t sto_game_phase(const sto_game *game)
{
    return game != NULL ? game->phase : STO_INVALID;
}

int32_t sto_game_round(const sto_game *game)
{
    return game != NULL ? game->round : STO_INVALID;
}

int32_t sto_game_step(const sto_game *game)
{
    if (game == NULL) {
        return STO_INVALID;
    }
    return game->step < INT32_MAX ? (int32_t)game->step : INT32_MAX;
}

int32_t sto_game_dealer(const sto_game *game)
{
    return game != NULL ? game->dealer : STO_INVALID;
}

int32_t sto_game_turn(const sto_game *game)
{
    return game != NULL ? game->turn : STO_INVALID;
}

int32_t sto_game_direction(const sto_game *game)
{
    return game != NULL ? game->direction : STO_INVALID;
}

int32_t sto_game_total(const sto_game *game)
{
    return game != NULL ? game->total : STO_INVALID;
}

int32_t sto_game_stock_size(const sto_game *game)
{
    return game != NULL ? game->stock_size : STO_INVALID;
}

int32_t sto_game_busted(const sto_game *game)
{
    return game != NULL ? game->busted : STO_INVALID;
}

int32_t sto_game_penalty(const sto_game *game, int32_t seat)
{
    return game != NULL && sto_is_seat(game, seat) ? game->penalty[seat] : STO_INVALID;
}

int32_t sto_game_lives(const sto_game *game, int32_t seat)
{
    return game != NULL && sto_is_seat(game, seat) ? game->lives[seat] : STO_INVALID;
}

int32_t sto_game_hand(const sto_game *game, int32_t seat, sto_card *cards, int32_t capacity)
{
    sto_status status = sto_check_listing(game, cards, capacity);
    if (status != STO_OK) {
        return status;
    }
    if (!sto_is_seat(game, seat)) {
        return STO_ERROR_BAD_SEAT;
    }
    int32_t count = sto_list_cards(game->hands[seat], cards, capacity);
    while (count < game->hidden[seat]) {
        count = sto_append(cards, capacity, count, STO_CARD_HIDDEN);
    }
    return count;
}

int32_t sto_game_pile(const sto_game *game, sto_move *moves, int32_t *seats, int32_t capacity)
{
    sto_status status = sto_check_listing(game, moves, capacity);
    if (status != STO_OK) {
        return status;
    }
    for (int32_t i = 0; i < game->pile_size && i < capacity; i++) {
        moves[i] = sto_pack(game->pile[i].card, game->pile[i].total);
        if (seats != NULL) {
            seats[i] = (int32_t)game->pile[i].seat;
        }
    }
    return game->pile_size;
}

uint64_t sto_pile_cards(const sto_game *game)
{
    uint64_t cards = 0;
    for (int i = 0; i < game->pile_size; i++) {
        cards |= sto_bit(game->pile[i].card);
    }
    return cards;
}

uint64_t sto_stock_cards(const sto_game *game)
{
    uint64_t cards = 0;
    for (int i = 0; i < game->stock_size; i++) {
        cards |= sto_bit(game->stock[i]);
    }
    return cards;
}

uint64_t sto_unseen_cards(const sto_game *view)
{
    uint64_t unseen = view->round > 0 ? sto_deck_cards(&view->rules) & ~sto_pile_cards(view) : 0;
    return view->viewer >= 0 ? unseen & ~view->hands[view->viewer] : unseen;
}
