/* What a deal decides, for those who must know without dealing. */
#ifndef STO_LIB_GAME_DEAL_H
#define STO_LIB_GAME_DEAL_H

#include "game.h"

/* Each seat that is in gets `each` cards, and the first `extra` from the dealer's left one more. */
typedef struct sto_shares {
    int each, extra;
} sto_shares;

/* Rule 3. */
static inline sto_shares sto_deal_shares(const sto_game *game)
{
    const sto_rules *rules = &game->rules;
    if (sto_has_stock(rules)) {
        return (sto_shares){rules->hand, 0};
    }
    int spare = rules->deck_size % game->count_in;
    return (sto_shares){rules->deck_size / game->count_in,
                        rules->opening == STO_OPENING_SPARE ? 0 : spare};
}

/* The seat that leads the round being dealt, after one in which `busted` went over, if any did. */
int sto_leader(const sto_game *game, int busted);

/* The cards that the dealer turns up. */
int sto_opening_size(const sto_game *game);

/* The total after the dealer turns a card up on `total`. */
int sto_opening_total(const sto_game *game, sto_card card, int total);

#endif
