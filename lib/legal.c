/* Listing the legal moves. */
#include "game.h"

STO_OUT_OF_LINE static int32_t list_moves(const sto_game *game, sto_move *moves, int32_t capacity)
{
    sto_status status = sto_check_listing(game, moves, capacity);
    if (status != STO_OK) {
        return status;
    }
    int32_t count = 0;
    for (uint64_t hand = sto_playable_cards(game); hand != 0;) {
        sto_card card = sto_take_lowest(&hand);
        sto_outcomes outcomes = sto_card_outcomes(&game->rules, card, game->total);
        sto_move move = sto_pack(card, outcomes.low);
        int32_t end = count + (outcomes.stride == 1 ? outcomes.high - outcomes.low + 1 : 2);
        for (int32_t stop = sto_min(end, capacity); count < stop; move += outcomes.stride) {
            moves[count++] = move;
        }
        count = end;
    }
    return count;
}

/* Most hands hold no special card, and give one move for each card with nothing to check. */
int32_t sto_game_legal_moves(const sto_game *game, sto_move *moves, int32_t capacity)
{
    if (game == NULL || game->phase != STO_PHASE_PLAY || moves == NULL || game->total < 0 ||
        capacity < STO_MAX_CARDS / 2 || (game->hands[game->turn] & game->rules.special) != 0) {
        return list_moves(game, moves, capacity);
    }
    size_t count = 0;
    int total = game->total;
    for (uint64_t hand = game->hands[game->turn]; hand != 0; hand &= hand - 1) {
        moves[count++] = sto_plain_move(&game->rules, (size_t)sto_lowest_bit(hand), total);
    }
    return (int32_t)count;
}
