/* Changing the places of two face-down cards. */
#ifndef STO_LIB_GAME_SWAP_H
#define STO_LIB_GAME_SWAP_H

#include "game.h"

/* Each of two cards of a full game takes the other's place, in a hand or in the stock. */
void sto_exchange_cards(sto_game *game, sto_card a, sto_card b);

#endif
