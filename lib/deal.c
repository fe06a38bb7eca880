/* The dealer, the deal and the stock. */
#include "game.h"

#include <string.h>

sto_status sto_game_set_dealer(sto_game *game, int32_t seat)
{
    sto_status status = sto_check_changeable(game);
    if (status != STO_OK) {
        return status;
    }
    if (game->step != 0) {
        return STO_ERROR_STARTED;
    }
    if (!sto_is_seat(game, seat)) {
        return STO_ERROR_BAD_SEAT;
    }
    game->dealer = (int16_t)seat;
    return STO_OK;
}

static int next_dealer(const sto_game *game)
{
    bool first_deal = game->round == 0 && sto_is_in(game, game->dealer);
    return first_deal ? game->dealer : sto_next_seat(game, game->dealer, 1);
}

int32_t sto_game_next_dealer(const sto_game *game)
{
    if (game == NULL) {
        return STO_INVALID;
    }
    return game->phase == STO_PHASE_OVER ? STO_NO_SEAT : next_dealer(game);
}

void sto_fill_stock(sto_game *game, uint64_t cards)
{
    int size = 0;
    while (cards != 0) {
        game->stock[size++] = (uint8_t)sto_take_lowest(&cards);
    }
    game->stock_size = (int16_t)size;
    game->stacked = false;
}

/* The pile, less its top card, becomes the stock. */
void sto_reshuffle(sto_game *game)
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

/* Deals from a stock that holds the whole deck. */
static void deal_round(sto_game *game)
{
    int dealer = next_dealer(game);
    sto_begin_step(game, STO_STEP_DEAL, dealer);
    game->round += game->round < INT32_MAX;
    game->phase = STO_PHASE_PLAY;
    game->dealer = (int16_t)dealer;
    game->turn = (int16_t)sto_next_seat(game, dealer, 1);
    game->direction = 1;
    game->total = 0;
    game->busted = STO_NO_SEAT;
    game->pile_size = 0;
    memset(game->hands, 0, (size_t)game->players * sizeof game->hands[0]);

    int count = game->rules.hand == STO_HAND_ALL
                    ? game->stock_size
                    : game->rules.hand * sto_count_bits(game->seats_in);
    for (int seat = game->turn; count > 0; count--, seat = sto_next_seat(game, seat, 1)) {
        game->hands[seat] |= sto_bit(sto_take_from_stock(game));
    }
}

static sto_status check_deal(const sto_game *game)
{
    sto_status status = sto_check_changeable(game);
    return status == STO_OK && game->phase != STO_PHASE_DEAL ? STO_ERROR_WRONG_PHASE : status;
}

sto_status sto_game_deal(sto_game *game)
{
    sto_status status = check_deal(game);
    if (status == STO_OK) {
        sto_fill_stock(game, sto_deck_cards(&game->rules));
        deal_round(game);
    }
    return status;
}

static bool is_whole_deck(const sto_rules *rules, const sto_card *deck, int32_t count)
{
    if (count != rules->deck_size) {
        return false;
    }
    uint64_t cards = 0;
    for (int32_t i = 0; i < count; i++) {
        cards |= sto_is_card(deck[i]) ? sto_bit(deck[i]) : 0;
    }
    return cards == sto_deck_cards(rules);
}

sto_status sto_game_deal_from(sto_game *game, const sto_card *deck, int32_t count)
{
    sto_status status = deck == NULL ? STO_ERROR_NULL : check_deal(game);
    if (status != STO_OK) {
        return status;
    }
    if (!is_whole_deck(&game->rules, deck, count)) {
        return STO_ERROR_BAD_DECK;
    }
    for (int32_t i = 0; i < count; i++) {
        game->stock[count - 1 - i] = (uint8_t)deck[i];
    }
    game->stock_size = (int16_t)count;
    game->stacked = true;
    deal_round(game);
    return STO_OK;
}
