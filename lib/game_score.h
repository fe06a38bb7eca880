/* What a bust costs, and when the game ends. */
#ifndef STO_LIB_GAME_SCORE_H
#define STO_LIB_GAME_SCORE_H

#include "game.h"

/* The points that a bust costs under penalty scoring. */
static inline int sto_overshoot(const sto_game *game, int total)
{
    return total - game->rules.limit;
}

void sto_charge_bust(sto_game *game, int seat, int total);
void sto_put_out(sto_game *game, int seat);

/* The game ends when no more than this many seats are still in. */
int sto_fewest_seats_in(const sto_game *game);
bool sto_is_decided(const sto_game *game);

int sto_phase_after_round(const sto_game *game);
void sto_end_round(sto_game *game);

#endif
