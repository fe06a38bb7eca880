/* Checking a move or a resignation, and all that follows from one. */
#include "game_stock.h"

#include "base_libc.h"

/* All but the total. The checks are in the documented order. */
static inline sto_status check_card(const sto_game *game, int32_t seat, sto_move move)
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
    return (game->hands[seat] >> sto_packed_card(move) & 1) != 0 ? STO_OK : STO_ERROR_NOT_IN_HAND;
}

/* The move with its total filled in, or a status. */
STO_OUT_OF_LINE static int32_t check_total(const sto_game *game, sto_move move)
{
    sto_card card = sto_packed_card(move);
    sto_outcomes outcomes = sto_card_outcomes(&game->rules, card, game->total);
    if (sto_packed_total(move) == STO_NO_TOTAL) {
        return outcomes.low == outcomes.high ? sto_pack(card, outcomes.low)
                                             : STO_ERROR_CHOICE_NEEDED;
    }
    return sto_is_outcome(outcomes, sto_packed_total(move)) ? move : STO_ERROR_WRONG_TOTAL;
}

/* The same, after every check. */
static int32_t check_move(const sto_game *game, int32_t seat, sto_move move)
{
    sto_status status = check_card(game, seat, move);
    return status != STO_OK ? status : check_total(game, move);
}

sto_status sto_game_validate(const sto_game *game, int32_t seat, sto_move move)
{
    return game == NULL ? STO_ERROR_NULL : sto_min(check_move(game, seat, move), STO_OK);
}

int32_t sto_game_would_bust(const sto_game *game, sto_move move)
{
    move = game == NULL ? STO_ERROR_NULL : check_move(game, game->turn, move);
    return move < 0 ? move : sto_is_bust(game, sto_packed_total(move));
}

static inline void end_round_if_no_card(sto_game *game)
{
    if (game->hands[game->turn] == 0) {
        sto_end_round(game);
    }
}

static void pass_turn(sto_game *game)
{
    game->turn = sto_next_seat(game, game->turn, game->direction);
    end_round_if_no_card(game);
}

/* Puts a hand face up under the pile, a card at a time from the lowest. */
static void bury_hand(sto_game *game, int seat)
{
    int count = sto_hand_size(game, seat);
    memmove(game->pile + count, game->pile, (size_t)game->pile_size * sizeof game->pile[0]);
    game->pile_size += count;
    while (count-- > 0) {
        sto_card card = sto_take_lowest(&game->hands[seat]);
        game->pile[count] = (sto_pile_card){STO_NO_TOTAL, (uint8_t)card, (uint8_t)seat};
    }
}

STO_OUT_OF_LINE static void bust(sto_game *game, int seat, int total)
{
    sto_charge_bust(game, seat, total);
    if (game->rules.after_bust != STO_AFTER_BUST_CONTINUE) {
        game->last.changed_total = true;
        game->total = total;
        sto_end_round(game);
        return;
    }
    if (!sto_is_in(game, seat)) {
        bury_hand(game, seat);
    } else if (game->rules.hand != STO_HAND_ALL) {
        sto_draw(game, seat);
    }
    if (sto_is_decided(game)) {
        sto_end_round(game);
    } else {
        pass_turn(game);
    }
}

static inline void play(sto_game *game, sto_card card, int total)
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
    game->total = total;

    int from = seat;
    int flags = game->rules.effects[card].flags;
    if (flags != 0) {
        game->direction *= flags & STO_REVERSES ? -1 : 1;
        from = flags & STO_SKIPS ? sto_next_seat(game, seat, game->direction) : seat;
    }
    game->turn = sto_next_seat(game, from, game->direction);
    if (game->rules.hand != STO_HAND_ALL) {
        sto_draw(game, seat);
    } else {
        end_round_if_no_card(game);
    }
}

void sto_play(sto_game *game, sto_card card, int total)
{
    play(game, card, total);
}

STO_OUT_OF_LINE static sto_status apply_other_total(sto_game *game, sto_move move)
{
    move = check_total(game, move);
    if (move < 0) {
        return move;
    }
    sto_play(game, sto_packed_card(move), sto_packed_total(move));
    return STO_OK;
}

sto_status sto_game_apply(sto_game *game, int32_t seat, sto_move move)
{
    sto_status status = sto_check_changeable(game);
    if (status == STO_OK) {
        status = check_card(game, seat, move);
    }
    if (status != STO_OK) {
        return status;
    }
    /* Nearly every move announces the lowest total, since few cards have another. */
    sto_card card = sto_packed_card(move);
    if (move != sto_plain_move(&game->rules, (size_t)card, game->total) ||
        sto_packed_total(move) < game->rules.floor) {
        return apply_other_total(game, move);
    }
    play(game, card, sto_packed_total(move));
    return STO_OK;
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
        pass_turn(game);
    }
    return STO_OK;
}
