/* The shortest whole game of the first variant: four computer players, three rounds. */
//! [game]
#include <stdio.h>
#include <sto/sto.h>

int main(void)
{
    sto_game *game;
    sto_status status = sto_game_new(sto_rules_preset("sto32"), 4, 2024, &game);

    while (status == STO_OK && sto_game_phase(game) != STO_PHASE_OVER) {
        sto_move move;
        if (sto_game_phase(game) == STO_PHASE_DEAL) {
            status = sto_game_deal(game);
            continue;
        }
        status = sto_bot_choose(game, STO_BOT_MEDIUM, 0, (uint64_t)sto_game_step(game), &move);
        if (status == STO_OK) {
            status = sto_game_apply(game, sto_game_turn(game), move);
        }
    }
    if (status == STO_OK) {
        for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
            printf("Seat %d: %d penalty points%s\n", seat, sto_game_penalty(game, seat),
                   sto_game_is_loser(game, seat) ? ", loses" : "");
        }
    } else {
        fprintf(stderr, "%s\n", sto_status_message(status));
    }
    sto_game_free(game);
    return status != STO_OK;
}
//! [game]
