/* What the engine needs of a game in order to be safe. Every step keeps it true. */
#ifndef STO_LIB_GAME_CONSISTENT_H
#define STO_LIB_GAME_CONSISTENT_H

#include "base_debug.h"
#include "game.h"

/* Whether a seat must hold a card while a round is in play. */
static inline bool sto_needs_card(const sto_game *game, int seat)
{
    return seat == game->turn || (sto_has_stock(&game->rules) && sto_is_in(game, seat));
}

/* Whether the fields, each already in its own range, fit together. */
bool sto_is_consistent(const sto_game *game);

/* The last line of each public function that takes a step. */
static inline sto_status sto_end_step(const sto_game *game)
{
    STO_ASSERT(sto_is_consistent(game));
    return STO_OK;
}

#endif
