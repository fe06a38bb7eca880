/* Whether play could have reached a loaded game. The engine does not need this to be safe; it
 * catches saves that were damaged or edited. */
#ifndef STO_LIB_SAVE_REACHABLE_H
#define STO_LIB_SAVE_REACHABLE_H

#include "game.h"

/* The game must be consistent. If it began at a position, only its last step is checked. */
bool sto_is_reachable(const sto_game *game);

#endif
