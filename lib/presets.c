/* The built-in games. Saves and records name them, so none may ever change or move. */
#include "rules.h"

#include <string.h>

/* clang-format off */
#define ADD(n)            {1, n, n, STO_EFFECT_ADD, 0}
#define EITHER(low, high) {1, low, high, STO_EFFECT_ADD, 0}
#define REVERSE           {1, 0, 0, STO_EFFECT_ADD, STO_REVERSES}
#define TIMES(n)          {n, 0, 0, STO_EFFECT_MULTIPLY, 0}
#define SET(n)            {0, n, n, STO_EFFECT_SET, 0}
#define ANY(low, high)    {0, low, high, STO_EFFECT_SET, 0}

/* A suit runs from ace to king. Cards outside a short deck add their number, in case house rules
 * bring them in. */
#define SUIT_32 \
    ADD(11), ADD(2), ADD(3), ADD(4), ADD(5), ADD(6), ADD(7), ADD(8), ADD(9), \
    ADD(10), ADD(2), ADD(3), ADD(4)

#define SUIT_52(ace, two, five, queen) \
    ace, two, ADD(3), REVERSE, five, ADD(6), ADD(7), ADD(8), ADD(9), \
    SET(100), ADD(-10), queen, ADD(0)

#define DECK_52 { \
    /* clubs    */ SUIT_52(ANY(0, 100), ADD(2),   ADD(5),  ADD(10)), \
    /* diamonds */ SUIT_52(ADD(1),      ADD(2),   ADD(-5), ADD(10)), \
    /* hearts   */ SUIT_52(ADD(1),      ADD(2),   ADD(-5), SET(0)), \
    /* spades   */ SUIT_52(ANY(0, 100), TIMES(2), ADD(5),  ADD(10))}

#define SUIT_98 \
    ADD(1), ADD(2), ADD(3), ADD(4), ADD(5), ADD(6), ADD(7), ADD(8), ADD(9), \
    ADD(-10), ADD(0), ADD(0), SET(98)

#define SUIT_99 \
    EITHER(1, 11), ADD(2), ADD(3), REVERSE, ADD(5), ADD(6), ADD(7), ADD(8), ADD(0), \
    ADD(-10), ADD(10), ADD(10), SET(99)

#define PENALTY(count) \
    .scoring = STO_SCORING_PENALTY, .rounds = (count), .lives = 1, \
    .after_bust = STO_AFTER_BUST_REDEAL

#define LIVES(count, then) \
    .scoring = STO_SCORING_LIVES, .rounds = STO_DEFAULT_ROUNDS, .lives = (count), \
    .after_bust = (then)

const char *const sto_preset_names[] = {
    "sto32", "sto52", "one-hundred", "ninety-eight", "ninety-nine", NULL,
};

const sto_rules sto_presets[] = {
    {.effects = {SUIT_32, SUIT_32, SUIT_32, SUIT_32},
     .deck_size = 32, .min_players = 3, .max_players = 32, .hand = STO_HAND_ALL,
     .limit = 100, .floor = -999, PENALTY(3)},

    {.effects = DECK_52,
     .deck_size = 52, .min_players = 3, .max_players = 5, .hand = 4,
     .limit = 100, .floor = -999, LIVES(1, STO_AFTER_BUST_REDEAL)},

    {.effects = DECK_52,
     .deck_size = 52, .min_players = 3, .max_players = 6, .hand = 3,
     .limit = 100, .floor = -999, LIVES(3, STO_AFTER_BUST_REDEAL)},

    {.effects = {SUIT_98, SUIT_98, SUIT_98, SUIT_98},
     .deck_size = 52, .min_players = 2, .max_players = 12, .hand = 4,
     .limit = 98, .floor = -999, LIVES(1, STO_AFTER_BUST_END)},

    {.effects = {SUIT_99, SUIT_99, SUIT_99, SUIT_99},
     .deck_size = 52, .min_players = 2, .max_players = 12, .hand = 3,
     .limit = 99, .floor = -999, LIVES(3, STO_AFTER_BUST_REDEAL)},
};
/* clang-format on */

const sto_rules *sto_rules_preset(const char *name)
{
    for (int i = 0; name != NULL && sto_preset_names[i] != NULL; i++) {
        if (strcmp(name, sto_preset_names[i]) == 0) {
            return &sto_presets[i];
        }
    }
    return NULL;
}

const char *sto_rules_preset_name(int32_t index)
{
    const int32_t count = (int32_t)(sizeof sto_presets / sizeof sto_presets[0]);
    return index >= 0 && index < count ? sto_preset_names[index] : NULL;
}
