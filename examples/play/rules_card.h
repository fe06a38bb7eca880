/* The aim of the game and what each card does, worked out from any rules. */
#ifndef PLAY_RULES_CARD_H
#define PLAY_RULES_CARD_H

#include <sto/sto.h>

void print_rules(const sto_rules *rules);

#endif
