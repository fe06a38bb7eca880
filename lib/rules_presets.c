/* The built-in games. Saves and records name them, so none may ever change or move. */
#include "rules.h"

#include "base_libc.h"

/* The first card of each suit, and the ranks that have no number. */
enum { CLUBS = 0, DIAMONDS = 13, HEARTS = 26, SPADES = 39 };
enum { ACE = 1, JACK = 11, QUEEN = 12, KING = 13 };

/* clang-format off */
#define CARD(suit, rank) ((suit) + (rank) - 1)
#define BIT(suit, rank) ((uint64_t)1 << CARD(suit, rank))
#define EFFECT(suit, rank, factor, low, high, kind, flags) \
    .effects[CARD(suit, rank)] = {factor, low, high, kind, flags}, \
    .first_moves[CARD(suit, rank)] = STO_PACK(CARD(suit, rank), low)

#define ADD(s, rank, n)       EFFECT(s, rank, 1, n, n, STO_EFFECT_ADD, 0)
#define FACE(s, rank)         ADD(s, rank, rank)
#define EITHER(s, rank, n, m) EFFECT(s, rank, 1, n, m, STO_EFFECT_ADD, 0)
#define REVERSE(s, rank)      EFFECT(s, rank, 1, 0, 0, STO_EFFECT_ADD, STO_REVERSES)
#define TIMES(s, rank, n)     EFFECT(s, rank, n, 0, 0, STO_EFFECT_MULTIPLY, 0)
#define SET(s, rank, n)       EFFECT(s, rank, 0, n, n, STO_EFFECT_SET, 0)
#define ANY(s, rank, n, m)    EFFECT(s, rank, 0, n, m, STO_EFFECT_SET, 0)
#define EACH_SUIT(suit)       suit(CLUBS), suit(DIAMONDS), suit(HEARTS), suit(SPADES)

/* The 2 to the 6 are there in case house rules bring them in. */
#define SUIT_32(s) \
    FACE(s, 2), FACE(s, 3), FACE(s, 4), FACE(s, 5), FACE(s, 6), \
    FACE(s, 7), FACE(s, 8), FACE(s, 9), FACE(s, 10), \
    ADD(s, JACK, 2), ADD(s, QUEEN, 3), ADD(s, KING, 4), ADD(s, ACE, 11)

#define SUIT_52(s) \
    FACE(s, 3), REVERSE(s, 4), FACE(s, 6), FACE(s, 7), FACE(s, 8), FACE(s, 9), \
    SET(s, 10, 100), ADD(s, JACK, -10), ADD(s, KING, 0)

#define CARDS_52 EACH_SUIT(SUIT_52), \
    ANY(CLUBS, ACE, 0, 100),  FACE(CLUBS, 2),      FACE(CLUBS, 5),       ADD(CLUBS, QUEEN, 10), \
    FACE(DIAMONDS, ACE),      FACE(DIAMONDS, 2),   ADD(DIAMONDS, 5, -5), ADD(DIAMONDS, QUEEN, 10), \
    FACE(HEARTS, ACE),        FACE(HEARTS, 2),     ADD(HEARTS, 5, -5),   SET(HEARTS, QUEEN, 0), \
    ANY(SPADES, ACE, 0, 100), TIMES(SPADES, 2, 2), FACE(SPADES, 5),      ADD(SPADES, QUEEN, 10), \
    .special = BIT(CLUBS, ACE) | BIT(SPADES, ACE)

#define SUIT_98(s) \
    FACE(s, ACE), FACE(s, 2), FACE(s, 3), FACE(s, 4), FACE(s, 5), FACE(s, 6), FACE(s, 7), \
    FACE(s, 8), FACE(s, 9), ADD(s, 10, -10), ADD(s, JACK, 0), ADD(s, QUEEN, 0), SET(s, KING, 98)

#define SUIT_99(s) \
    EITHER(s, ACE, 1, 11), FACE(s, 2), FACE(s, 3), REVERSE(s, 4), FACE(s, 5), FACE(s, 6), \
    FACE(s, 7), FACE(s, 8), ADD(s, 9, 0), ADD(s, 10, -10), ADD(s, JACK, 10), ADD(s, QUEEN, 10), \
    SET(s, KING, 99)

#define CARDS_99 EACH_SUIT(SUIT_99), \
    .special = BIT(CLUBS, ACE) | BIT(DIAMONDS, ACE) | BIT(HEARTS, ACE) | BIT(SPADES, ACE)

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
    {EACH_SUIT(SUIT_32), .deck_size = 32, .min_players = 3, .max_players = 32,
     .hand = STO_HAND_ALL, .limit = 100, .floor = -999, PENALTY(3), .only_adds = true},

    {CARDS_52, .deck_size = 52, .min_players = 3, .max_players = 5,
     .hand = 4, .limit = 100, .floor = -999, LIVES(1, STO_AFTER_BUST_REDEAL)},

    {CARDS_52, .deck_size = 52, .min_players = 3, .max_players = 6,
     .hand = 3, .limit = 100, .floor = -999, LIVES(3, STO_AFTER_BUST_REDEAL)},

    {EACH_SUIT(SUIT_98), .deck_size = 52, .min_players = 2, .max_players = 12,
     .hand = 4, .limit = 98, .floor = -999, LIVES(1, STO_AFTER_BUST_END)},

    {CARDS_99, .deck_size = 52, .min_players = 2, .max_players = 12,
     .hand = 3, .limit = 99, .floor = -999, LIVES(3, STO_AFTER_BUST_REDEAL)},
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
