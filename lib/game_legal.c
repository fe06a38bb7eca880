/* Listing the legal moves. */
#include "game.h"

STO_OUT_OF_LINE static int32_t list_moves(const sto_game *game, sto_move *moves, int32_t capacity)
{
    sto_status status = sto_check_listing(game, moves, capacity);
    if (status != STO_OK) {
        return status;
    }
    size_t count = 0;
    for (uint64_t hand = sto_playable_cards(game); hand != 0;) {
        sto_card card = sto_take_lowest(&hand);
        sto_outcomes outcomes = sto_card_outcomes(&game->rules, card, game->total);
        size_t end = count + (size_t)(outcomes.stride == 1 ? outcomes.high - outcomes.low + 1 : 2);
        size_t stop = end < (size_t)capacity ? end : (size_t)capacity;
        for (sto_move move = sto_pack(card, outcomes.low); count < stop; move += outcomes.stride) {
            moves[count++] = move;
        }
        count = end;
    }
    return (int32_t)count;
}

/* One move for each card, with nothing to check. Each caller gets a loop made for its case. */
static inline int32_t list_plain_moves(const sto_game *game, bool only_adds, sto_move *moves)
{
    const sto_rules *rules = &game->rules;
    int total = game->total;
    size_t count = 0;
    for (uint64_t hand = game->hands[game->turn]; hand != 0; hand &= hand - 1) {
        size_t card = (size_t)sto_lowest_bit(hand);
        moves[count++] =
            only_adds ? rules->first_moves[card] + total : sto_plain_move(rules, card, total);
    }
    return (int32_t)count;
}

int32_t sto_game_legal_moves(const sto_game *game, sto_move *moves, int32_t capacity)
{
    if (game != NULL && game->phase == STO_PHASE_PLAY && moves != NULL &&
        capacity >= STO_MAX_CARDS / 2) {
        if (game->total >= 0 && (game->hands[game->turn] & game->rules.special) == 0) {
            return list_plain_moves(game, false, moves);
        }
    }
    return list_moves(game, moves, capacity);
}
