/* Showing the person on turn their cards, and what each would do. */
#ifndef PLAY_HAND_H
#define PLAY_HAND_H

#include "../common/layout.h"

/* The totals that a card could make now: one, two, or all from `low` to `high`. */
typedef struct outcomes {
    int32_t count, low, high;
} outcomes;

outcomes card_outcomes(const sto_game *game, sto_card card);
sto_effect card_effect(const sto_rules *rules, sto_card card);
bool same_effect(const sto_rules *rules, sto_card card, sto_card other);

void print_hand(const sto_game *game);

#endif
