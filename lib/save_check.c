/* Whether the fields of a loaded game, each in range, fit together. The engine relies on all of
 * this, and every step keeps it true. */
#include "game.h"

static bool plays_for_lives(const sto_game *game)
{
    return game->rules.scoring == STO_SCORING_LIVES;
}

static bool plays_on_after_bust(const sto_game *game)
{
    return game->rules.after_bust == STO_AFTER_BUST_CONTINUE;
}

/* The seats that are out hold the last places, one each, and the game ended when it had to. */
static bool places_fit(const sto_game *game)
{
    uint64_t places = 0;
    for (int seat = 0; seat < game->players; seat++) {
        if (plays_for_lives(game) && sto_is_in(game, seat) != (game->lives[seat] > 0)) {
            return false;
        }
        places |= sto_is_in(game, seat) ? 0 : sto_bit(game->final_place[seat]);
    }
    int in = game->count_in;
    return in >= sto_fewest_seats_in(game) &&
           places == sto_bit(game->players + 1) - sto_bit(in + 1);
}

static bool phase_fits(const sto_game *game)
{
    if (game->phase != STO_PHASE_PLAY) {
        return game->turn == STO_NO_SEAT && game->phase == sto_phase_after_round(game);
    }
    return game->round > 0 && !sto_is_decided(game) && game->turn != STO_NO_SEAT &&
           sto_is_in(game, game->turn) && sto_hand_size(game, game->turn) > 0;
}

/* Each finished round gave penalty points to one seat at most. */
static bool penalties_fit(const sto_game *game)
{
    if (plays_for_lives(game)) {
        return true;
    }
    int32_t busts = 0;
    for (int seat = 0; seat < game->players; seat++) {
        busts += (game->penalty[seat] + STO_MAX_TOTAL - 1) / STO_MAX_TOTAL;
    }
    return game->round <= game->rules.rounds &&
           busts <= game->round - (game->phase == STO_PHASE_PLAY);
}

/* Each card of the deck is in one place. Before the first deal, none is anywhere. */
static bool cards_fit(const sto_game *game)
{
    uint64_t seen = 0;
    int shown = game->pile_size;
    int hidden = sto_is_view(game) ? game->stock_size : 0;
    for (int seat = 0; seat < game->players; seat++) {
        seen |= game->hands[seat];
        shown += sto_count_bits(game->hands[seat]);
        hidden += game->hidden[seat];
    }
    for (int i = 0; i < game->pile_size; i++) {
        seen |= sto_bit(game->pile[i].card);
    }
    for (int i = 0; i < game->stock_size && !sto_is_view(game); i++, shown++) {
        seen |= sto_bit(game->stock[i]);
    }
    return sto_count_bits(seen) == shown && (seen & ~sto_deck_cards(&game->rules)) == 0 &&
           shown + hidden == (game->round > 0 ? game->rules.deck_size : 0);
}

static bool hand_fits(const sto_game *game, int seat)
{
    int size = sto_hand_size(game, seat);
    bool in_play = game->phase == STO_PHASE_PLAY;
    if (in_play && !sto_is_in(game, seat)) {
        return size == 0;
    }
    if (game->rules.hand == STO_HAND_ALL) {
        int in = sto_max(game->count_in, STO_MIN_PLAYERS);
        return game->stock_size == 0 && size <= (game->rules.deck_size + in - 1) / in;
    }
    return in_play ? size == game->rules.hand : size <= game->rules.hand;
}

static bool hands_fit(const sto_game *game)
{
    for (int seat = 0; seat < game->players; seat++) {
        if (!hand_fits(game, seat)) {
            return false;
        }
    }
    return true;
}

/* Each announced total follows from the one before, and the last is the game's. */
static bool pile_fits(const sto_game *game)
{
    int i = 0;
    for (; i < game->pile_size && game->pile[i].total == STO_NO_TOTAL; i++) {
        if (game->lives[game->pile[i].seat] > 0) {
            return false;
        }
    }
    /* After a reshuffle, the total under the lowest card is lost. */
    bool known = i == game->pile_size || game->rules.hand == STO_HAND_ALL;
    int total = 0;
    int busted = STO_NO_SEAT;
    for (; i < game->pile_size; i++) {
        sto_pile_card laid = game->pile[i];
        if (sto_is_bust(game, total) || laid.total < game->rules.floor ||
            (known &&
             !sto_is_outcome(sto_card_outcomes(&game->rules, laid.card, total), laid.total))) {
            return false;
        }
        busted = sto_is_bust(game, laid.total) ? laid.seat : busted;
        if (!sto_is_bust(game, laid.total) || !plays_on_after_bust(game)) {
            total = laid.total;
            known = true;
        }
    }
    bool bust_may_be_lost = busted == STO_NO_SEAT && plays_on_after_bust(game);
    return (known ? game->total == total : !sto_is_bust(game, game->total)) &&
           (game->busted == busted || bust_may_be_lost);
}

/* Each card on the pile took a step to lay, and the direction is what the round's cards made it. */
static bool history_fits(const sto_game *game)
{
    uint64_t reversers = 0;
    for (uint64_t deck = sto_deck_cards(&game->rules); deck != 0;) {
        sto_card card = sto_take_lowest(&deck);
        reversers |= game->rules.effects[card].flags & STO_REVERSES ? sto_bit(card) : 0;
    }
    int64_t steps = game->round;
    int direction = 1;
    for (const sto_pile_card *laid = game->pile; laid < game->pile + game->pile_size; laid++) {
        if (laid->total != STO_NO_TOTAL) {
            bool reversed =
                (reversers & sto_bit(laid->card)) != 0 && !sto_is_bust(game, laid->total);
            direction = reversed ? -direction : direction;
            steps++;
        }
    }
    bool reversal_may_be_lost = reversers != 0 && game->rules.hand != STO_HAND_ALL;
    return (game->step >= steps || game->step == INT32_MAX) &&
           (game->direction == direction || reversal_may_be_lost);
}

/* A bust was paid for, and one that ends the round did so. */
static bool bust_fits(const sto_game *game)
{
    if (game->busted == STO_NO_SEAT) {
        return true;
    }
    bool paid = plays_for_lives(game)
                    ? game->lives[game->busted] < game->rules.lives
                    : game->penalty[game->busted] >= game->total - game->rules.limit;
    return paid && (game->phase != STO_PHASE_PLAY || plays_on_after_bust(game));
}

/* Before the first deal, only the lot and resignations can have happened. */
static bool start_fits(const sto_game *game)
{
    if (game->round > 0) {
        return game->direction != 0;
    }
    for (int seat = 0; seat < game->players; seat++) {
        if (sto_is_in(game, seat) && game->lives[seat] != game->rules.lives) {
            return false;
        }
    }
    sto_random fresh;
    sto_draw_lot(&fresh, game->random.key, game->players);
    return game->direction == 1 && game->busted == STO_NO_SEAT && !game->stacked &&
           game->step == game->players - game->count_in &&
           (sto_is_view(game) || game->random.used == fresh.used);
}

/* The cards went round the table from the dealer's left. */
static bool last_deal_fits(const sto_game *game)
{
    if (game->phase != STO_PHASE_PLAY || game->pile_size > 0 || game->direction != 1 ||
        game->busted != STO_NO_SEAT || game->last.seat != game->dealer ||
        !sto_is_in(game, game->dealer) || game->turn != sto_next_seat(game, game->dealer, 1)) {
        return false;
    }
    int in = game->count_in;
    int dealt = game->rules.deck_size - game->stock_size;
    for (int i = 0, seat = game->turn; i < in; i++, seat = sto_next_seat(game, seat, 1)) {
        if (sto_hand_size(game, seat) != dealt / in + (i < dealt % in)) {
            return false;
        }
    }
    return true;
}

static bool turn_follows(const sto_game *game, sto_pile_card laid)
{
    int seat = sto_next_seat(game, laid.seat, game->direction);
    if (game->rules.effects[laid.card].flags & STO_SKIPS && !sto_is_bust(game, laid.total)) {
        seat = sto_next_seat(game, seat, game->direction);
    }
    return game->phase != STO_PHASE_PLAY || game->turn == seat;
}

static bool last_move_fits(const sto_game *game)
{
    const sto_last_step *last = &game->last;
    if (game->pile_size == 0) {
        return false;
    }
    sto_pile_card laid = game->pile[game->pile_size - 1];
    if (laid.seat != last->seat || laid.total == STO_NO_TOTAL || !turn_follows(game, laid)) {
        return false;
    }
    bool draws = game->rules.hand != STO_HAND_ALL && sto_is_in(game, last->seat) &&
                 !sto_is_bust(game, game->total);
    if (!draws) {
        return last->drawn == STO_NO_CARD && !last->reshuffled;
    }
    if (game->phase != STO_PHASE_PLAY || (last->reshuffled && game->pile_size > 1)) {
        return false;
    }
    if (!sto_sees_hand(game, last->seat)) {
        return last->drawn == STO_CARD_HIDDEN;
    }
    return last->drawn >= 0 && (game->hands[last->seat] & sto_bit(last->drawn)) != 0;
}

static bool last_step_fits(const sto_game *game)
{
    const sto_last_step *last = &game->last;
    if (last->kind == STO_STEP_MOVE) {
        return last_move_fits(game);
    }
    if (last->drawn != STO_NO_CARD || last->changed_total || last->reshuffled) {
        return false;
    }
    switch (last->kind) {
    case STO_STEP_NONE:
        return game->step == 0 && last->seat == 0;
    case STO_STEP_DEAL:
        return last_deal_fits(game);
    default:
        return game->final_place[last->seat] == game->count_in + 1 &&
               (last->kind == STO_STEP_RESIGN_IN_PLAY ? game->round > 0
                                                      : game->phase != STO_PHASE_PLAY);
    }
}

bool sto_is_possible(const sto_game *game)
{
    return places_fit(game) && phase_fits(game) && penalties_fit(game) && cards_fit(game) &&
           hands_fit(game) && pile_fits(game) && history_fits(game) && bust_fits(game) &&
           start_fits(game) && last_step_fits(game);
}
