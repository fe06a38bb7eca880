/* Advice for the person on turn. */
#ifndef PLAY_HINT_H
#define PLAY_HINT_H

#include <sto/sto.h>

void print_hints(const sto_game *game);

#endif
