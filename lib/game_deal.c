/* The dealer and the deal. */
#include "game_stock.h"

#include "base_libc.h"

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
    game->dealer = seat;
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

#define HIGH_RANKS(ace) \
    (ace) + 6, (ace) + 7, (ace) + 8, (ace) + 9, (ace) + 10, (ace) + 11, (ace) + 12
#define SUIT_OF_8(ace) ace, HIGH_RANKS(ace)
#define SUIT_OF_9(ace) ace, (ace) + 5, HIGH_RANKS(ace)
#define SUIT_OF_13(ace) ace, (ace) + 1, (ace) + 2, (ace) + 3, (ace) + 4, (ace) + 5, HIGH_RANKS(ace)
#define DECK_OF(suit) suit(0), suit(13), suit(26), suit(39)

/* As sto_fill_stock() with the whole deck, but by one copy. */
static void open_deck(sto_game *game)
{
    static const uint8_t decks[3][STO_MAX_CARDS] = {
        {DECK_OF(SUIT_OF_8)}, {DECK_OF(SUIT_OF_9)}, {DECK_OF(SUIT_OF_13)}};
    game->stock_size = game->rules.deck_size;
    memcpy(game->stock, decks[(game->stock_size > 32) + (game->stock_size > 36)], STO_MAX_CARDS);
    game->stacked = false;
}

static inline uint64_t pick_hand(sto_game *game, int count)
{
    uint64_t used = game->random.used;
    uint64_t cards = 0;
    size_t size = (size_t)game->stock_size;
    game->stock_size -= count;
    for (size_t left = (size_t)game->stock_size; size > left; size--) {
        cards |= sto_bit(sto_pick_card(game, &used, size));
    }
    game->random.used = used;
    return cards;
}

/* Passes the deal and resets all but the cards. Returns the number of cards to deal. */
static inline int start_round(sto_game *game)
{
    game->dealer = next_dealer(game);
    sto_begin_step(game, STO_STEP_DEAL, game->dealer);
    game->round += game->round < INT32_MAX;
    game->phase = STO_PHASE_PLAY;
    game->turn = sto_next_seat(game, game->dealer, 1);
    game->direction = 1;
    game->total = 0;
    game->busted = STO_NO_SEAT;
    game->pile_size = 0;
    return game->rules.hand == STO_HAND_ALL ? game->rules.deck_size
                                            : game->rules.hand * game->count_in;
}

/* With random cards, a hand at a time comes to the same as a card at a time, and is quicker.
 * The dealer is served last. */
static void deal_at_random(sto_game *game)
{
    int count = start_round(game);
    int each = count / game->count_in;
    int extra = count % game->count_in;
    open_deck(game);
    for (uint64_t out = (sto_bit(game->players) - 1) & ~(uint64_t)game->seats_in; out != 0;) {
        game->hands[sto_take_lowest(&out)] = 0;
    }
    uint64_t undealt = sto_deck_cards(&game->rules);
    int seat = game->turn;
    for (; seat != game->dealer; seat = sto_next_seat(game, seat, 1)) {
        game->hands[seat] = pick_hand(game, each + (extra-- > 0));
        undealt &= ~game->hands[seat];
    }
    if (game->rules.hand == STO_HAND_ALL) {
        game->hands[seat] = undealt;
        game->stock_size = 0;
    } else {
        game->hands[seat] = pick_hand(game, each);
    }
}

static void deal_in_order(sto_game *game, const sto_card *deck)
{
    int count = start_round(game);
    memset(game->hands, 0, sizeof game->hands);
    for (int i = 0, seat = game->turn; i < count; i++, seat = sto_next_seat(game, seat, 1)) {
        game->hands[seat] |= sto_bit(deck[i]);
    }
    game->stock_size = game->rules.deck_size - count;
    for (int i = 0; i < game->stock_size; i++) {
        game->stock[i] = (uint8_t)deck[game->rules.deck_size - 1 - i];
    }
    game->stacked = true;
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
        deal_at_random(game);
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
    deal_in_order(game, deck);
    return STO_OK;
}
