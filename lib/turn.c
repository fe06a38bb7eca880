/* A turn: which moves are legal, and what follows from one. Also resigning. */
#include "game.h"

#include <string.h>

int32_t sto_game_legal_moves(const sto_game *game, sto_move *moves, int32_t capacity)
{
    sto_status status = sto_check_listing(game, moves, capacity);
    if (status != STO_OK) {
        return status;
    }
    int32_t count = 0;
    for (uint64_t hand = sto_playable_cards(game); hand != 0;) {
        sto_card card = sto_take_lowest(&hand);
        sto_outcomes outcomes = sto_card_outcomes(&game->rules, card, game->total);
        for (int total = outcomes.low; total <= outcomes.high; total += outcomes.stride) {
            count = sto_append(moves, capacity, count, sto_pack(card, total));
        }
    }
    return count;
}

/* The checks are in the documented order. `total` receives what a legal move makes. */
static inline sto_status check_move(const sto_game *game, int32_t seat, sto_move move, int *total)
{
    if (game->phase != STO_PHASE_PLAY) {
        return STO_ERROR_WRONG_PHASE;
    }
    if (seat != game->turn) {
        return sto_is_seat(game, seat) ? STO_ERROR_NOT_YOUR_TURN : STO_ERROR_BAD_SEAT;
    }
    if (!sto_sees_hand(game, seat)) {
        return STO_ERROR_VIEW;
    }
    if (!sto_is_move(move)) {
        return STO_ERROR_BAD_MOVE;
    }
    sto_card card = sto_packed_card(move);
    if ((game->hands[seat] & sto_bit(card)) == 0) {
        return STO_ERROR_NOT_IN_HAND;
    }
    sto_outcomes outcomes = sto_card_outcomes(&game->rules, card, game->total);
    *total = sto_packed_total(move);
    if (*total == STO_NO_TOTAL) {
        *total = outcomes.low;
        return outcomes.low == outcomes.high ? STO_OK : STO_ERROR_CHOICE_NEEDED;
    }
    return sto_is_outcome(outcomes, *total) ? STO_OK : STO_ERROR_WRONG_TOTAL;
}

sto_status sto_game_validate(const sto_game *game, int32_t seat, sto_move move)
{
    int total = 0;
    return game == NULL ? STO_ERROR_NULL : check_move(game, seat, move, &total);
}

int32_t sto_game_would_bust(const sto_game *game, sto_move move)
{
    int total = 0;
    sto_status status = game == NULL ? STO_ERROR_NULL : check_move(game, game->turn, move, &total);
    return status != STO_OK ? status : sto_is_bust(game, total);
}

static inline void draw_card(sto_game *game, int seat)
{
    if (game->rules.hand == STO_HAND_ALL) {
        return;
    }
    if (game->stock_size == 0) {
        sto_reshuffle(game);
    }
    sto_card card = sto_take_from_stock(game);
    game->hands[seat] |= sto_bit(card);
    game->last.drawn = (int16_t)card;
}

/* Passes the turn on from a seat. If the next one has no card to lay, the round ends. */
static inline void pass_turn(sto_game *game, int from)
{
    game->turn = (int16_t)sto_next_seat(game, from, game->direction);
    if (game->hands[game->turn] == 0) {
        sto_end_round(game);
    }
}

/* Puts a hand face up under the pile, a card at a time from the lowest. */
static void bury_hand(sto_game *game, int seat)
{
    int count = sto_hand_size(game, seat);
    memmove(game->pile + count, game->pile, (size_t)game->pile_size * sizeof game->pile[0]);
    game->pile_size = (int16_t)(game->pile_size + count);
    while (count-- > 0) {
        sto_card card = sto_take_lowest(&game->hands[seat]);
        game->pile[count] = (sto_pile_card){STO_NO_TOTAL, (uint8_t)card, (uint8_t)seat};
    }
}

static void bust(sto_game *game, int seat, int total)
{
    sto_charge_bust(game, seat, total);
    if (game->rules.after_bust != STO_AFTER_BUST_CONTINUE) {
        game->last.changed_total = true;
        game->total = (int16_t)total;
        sto_end_round(game);
        return;
    }
    if (sto_is_in(game, seat)) {
        draw_card(game, seat);
    } else {
        bury_hand(game, seat);
    }
    if (sto_is_decided(game)) {
        sto_end_round(game);
    } else {
        pass_turn(game, seat);
    }
}

void sto_play(sto_game *game, sto_card card, int total)
{
    int seat = game->turn;
    sto_begin_step(game, STO_STEP_MOVE, seat);
    game->hands[seat] &= ~sto_bit(card);
    game->pile[game->pile_size++] = (sto_pile_card){(int16_t)total, (uint8_t)card, (uint8_t)seat};
    if (sto_is_bust(game, total)) {
        bust(game, seat, total);
        return;
    }

    game->last.changed_total = total != game->total;
    game->total = (int16_t)total;
    draw_card(game, seat);

    int flags = game->rules.effects[card].flags;
    if (flags & STO_REVERSES) {
        game->direction = (int16_t)-game->direction;
    }
    pass_turn(game, flags & STO_SKIPS ? sto_next_seat(game, seat, game->direction) : seat);
}

sto_status sto_game_apply(sto_game *game, int32_t seat, sto_move move)
{
    int total = 0;
    sto_status status = sto_check_changeable(game);
    if (status == STO_OK) {
        status = check_move(game, seat, move, &total);
    }
    if (status == STO_OK) {
        sto_play(game, sto_packed_card(move), total);
    }
    return status;
}

sto_status sto_game_resign(sto_game *game, int32_t seat)
{
    sto_status status = sto_check_changeable(game);
    if (status != STO_OK) {
        return status;
    }
    if (game->phase == STO_PHASE_OVER) {
        return STO_ERROR_WRONG_PHASE;
    }
    if (!sto_is_seat(game, seat)) {
        return STO_ERROR_BAD_SEAT;
    }
    if (!sto_is_in(game, seat)) {
        return STO_ERROR_SEAT_OUT;
    }

    bool in_play = game->phase == STO_PHASE_PLAY;
    sto_begin_step(game, in_play ? STO_STEP_RESIGN_IN_PLAY : STO_STEP_RESIGN_BETWEEN_ROUNDS, seat);
    sto_put_out(game, seat);
    if (game->rules.scoring == STO_SCORING_LIVES) {
        game->lives[seat] = 0;
        bury_hand(game, seat);
    }
    if (sto_is_decided(game)) {
        sto_end_round(game);
    } else if (seat == game->turn) {
        pass_turn(game, seat);
    }
    return STO_OK;
}
