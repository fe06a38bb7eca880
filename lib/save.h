/* Reading a save without allocating. */
#ifndef STO_LIB_SAVE_H
#define STO_LIB_SAVE_H

#include "game.h"

/* As sto_game_load(). A failure leaves `game` unusable. */
sto_status sto_read_save(const uint8_t *bytes, int32_t size, sto_game *game);

#endif
