/* The shortest whole game of the second variant. Each seat picks from the list of legal moves. */
#include <stdio.h>
#include <sto/sto.h>

//! [moves]
/* The move with the highest safe total, or the first move if all of them bust. */
static sto_move boldest_move(const sto_game *game)
{
    static sto_move moves[STO_MAX_MOVES];
    int32_t count = sto_game_legal_moves(game, moves, STO_MAX_MOVES);
    sto_move best = moves[0];

    for (int32_t i = 1; i < count; i++) {
        if (!sto_game_would_bust(game, moves[i]) &&
            (sto_game_would_bust(game, best) || sto_move_total(moves[i]) > sto_move_total(best))) {
            best = moves[i];
        }
    }
    return best;
}
//! [moves]

int main(void)
{
    sto_game *game;
    sto_status status = sto_game_new(sto_rules_preset("sto52"), 4, 2024, &game);

    while (status == STO_OK && sto_game_phase(game) != STO_PHASE_OVER) {
        status = sto_game_phase(game) == STO_PHASE_DEAL
                     ? sto_game_deal(game)
                     : sto_game_apply(game, sto_game_turn(game), boldest_move(game));
    }
    if (status == STO_OK) {
        for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
            printf("Seat %d: place %d\n", seat, sto_game_place(game, seat));
        }
    } else {
        fprintf(stderr, "%s\n", sto_status_message(status));
    }
    sto_game_free(game);
    return status != STO_OK;
}
