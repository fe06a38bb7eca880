/* From what a person types to a legal move. */
#ifndef PLAY_TYPED_MOVE_H
#define PLAY_TYPED_MOVE_H

#include <stdbool.h>
#include <sto/sto.h>

/* Reads a lower-case card or rank with an optional total, and asks for what is missing. If that
 * gives no move for the seat on turn, it has explained why. */
bool read_typed_move(const sto_game *game, char *line, sto_move *move);

#endif
