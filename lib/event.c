/* The events of the last step, worked out from the table that it left. */
#include "game.h"

#include <sto/event.h>

typedef struct event_list {
    sto_event *events;
    int32_t capacity;
    int32_t count;
} event_list;

static void emit_card(event_list *list, int kind, int seat, sto_card card, int32_t value)
{
    if (list->count < list->capacity) {
        list->events[list->count] = (sto_event){kind, seat, card, value};
    }
    list->count++;
}

static void emit(event_list *list, int kind, int seat, int32_t value)
{
    emit_card(list, kind, seat, STO_INVALID, value);
}

static void emit_deal(event_list *list, const sto_game *game)
{
    emit(list, STO_EVENT_ROUND_STARTED, game->dealer, game->round);
    uint64_t dealt = 0;
    int seat = game->dealer;
    for (int left = game->rules.deck_size - 1; left >= game->stock_size; left--) {
        seat = sto_next_seat(game, seat, 1);
        sto_card card = STO_CARD_HIDDEN;
        if (sto_sees_hand(game, seat)) {
            card = sto_lowest_bit(game->hands[seat] & ~dealt);
            dealt |= sto_bit(card);
        }
        emit_card(list, STO_EVENT_DEALT, seat, card, left);
    }
}

static void emit_out(event_list *list, const sto_game *game, int seat)
{
    emit(list, STO_EVENT_OUT, seat, game->final_place[seat]);
    /* A seat leaves once, so all the cards that it buried are from this step. */
    for (int i = game->pile_size - 1; i >= 0; i--) {
        if (game->pile[i].total == STO_NO_TOTAL && game->pile[i].seat == seat) {
            emit_card(list, STO_EVENT_BURIED, seat, game->pile[i].card, 0);
        }
    }
}

static void emit_bust(event_list *list, const sto_game *game, sto_pile_card laid)
{
    emit_card(list, STO_EVENT_BUST, laid.seat, laid.card, laid.total);
    if (game->rules.scoring == STO_SCORING_PENALTY) {
        emit(list, STO_EVENT_PENALTY, laid.seat, laid.total - game->rules.limit);
        return;
    }
    emit(list, STO_EVENT_LIFE_LOST, laid.seat, game->lives[laid.seat]);
    if (!sto_is_in(game, laid.seat)) {
        emit_out(list, game, laid.seat);
    }
}

static void emit_turn_changes(event_list *list, const sto_game *game, sto_pile_card laid)
{
    int flags = game->rules.effects[laid.card].flags;
    if (flags & STO_REVERSES) {
        emit(list, STO_EVENT_REVERSED, laid.seat, game->direction);
    }
    if (flags & STO_SKIPS) {
        emit(list, STO_EVENT_SKIPPED, sto_next_seat(game, laid.seat, game->direction), 0);
    }
}

static void emit_move(event_list *list, const sto_game *game)
{
    sto_pile_card laid = game->pile[game->pile_size - 1];
    emit_card(list, STO_EVENT_PLAYED, laid.seat, laid.card, laid.total);
    if (game->last.changed_total) {
        emit(list, STO_EVENT_TOTAL_CHANGED, laid.seat, game->total);
    }
    if (sto_is_bust(game, laid.total)) {
        emit_bust(list, game, laid);
    } else {
        emit_turn_changes(list, game, laid);
    }
    if (game->last.reshuffled) {
        emit(list, STO_EVENT_RESHUFFLED, STO_NO_SEAT, game->stock_size + 1);
    }
    if (game->last.drawn != STO_NO_CARD) {
        emit_card(list, STO_EVENT_DREW, laid.seat, game->last.drawn, game->stock_size);
    }
}

static void emit_resignation(event_list *list, const sto_game *game)
{
    emit(list, STO_EVENT_RESIGNED, game->last.seat, 0);
    if (game->rules.scoring == STO_SCORING_LIVES) {
        emit_out(list, game, game->last.seat);
    }
}

static int sole_winner(const sto_game *game)
{
    uint64_t first = 0;
    for (int seat = 0; seat < game->players; seat++) {
        first |= sto_game_place(game, seat) == 1 ? sto_bit(seat) : 0;
    }
    return sto_count_bits(first) == 1 ? sto_lowest_bit(first) : STO_NO_SEAT;
}

static void emit_what_comes_next(event_list *list, const sto_game *game)
{
    if (game->phase == STO_PHASE_PLAY) {
        emit(list, STO_EVENT_TURN, game->turn, 0);
    } else if (game->last.kind != STO_STEP_RESIGN_BETWEEN_ROUNDS) {
        emit(list, STO_EVENT_ROUND_OVER, STO_NO_SEAT, game->round);
    }
    if (game->phase == STO_PHASE_OVER) {
        emit(list, STO_EVENT_GAME_OVER, sole_winner(game), 0);
    }
}

int32_t sto_game_events(const sto_game *game, sto_event *events, int32_t capacity)
{
    sto_status status = sto_check_listing(game, events, capacity);
    if (status != STO_OK || game->last.kind == STO_STEP_NONE) {
        return status;
    }
    event_list list = {events, capacity, 0};
    if (game->last.kind == STO_STEP_DEAL) {
        emit_deal(&list, game);
    } else if (game->last.kind == STO_STEP_MOVE) {
        emit_move(&list, game);
    } else {
        emit_resignation(&list, game);
    }
    emit_what_comes_next(&list, game);
    return list.count;
}
