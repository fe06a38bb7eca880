/* What the bots' files share. All of it is integer arithmetic, to be equal on every platform. */
#ifndef STO_LIB_BOT_H
#define STO_LIB_BOT_H

#include "game.h"

#include <sto/bot.h>

/* SplitMix64. A bot's choices guard no secret, so they need not pay for ChaCha. */
typedef struct sto_dice {
    uint64_t state;
} sto_dice;

static inline int sto_roll(sto_dice *dice, int sides)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (int)(((bits >> 32) * (uint64_t)sides) >> 32);
}

/* Ways of playing that need no search. An escape is a card that is safe even at the limit. */
enum sto_style {
    STO_STYLE_CARELESS, /* any safe card */
    STO_STYLE_THRIFTY,  /* any safe card, but an escape only when it must */
    STO_STYLE_PRESSING, /* the same, and the highest total that it can make */
    STO_STYLES
};

typedef struct sto_bot {
    sto_game view;
    uint64_t escapes;
    sto_dice dice;
} sto_bot;

/* The highest safe total that a card can make, or else its smallest bust. */
static inline int sto_top_total(const sto_rules *rules, sto_card card, int total)
{
    sto_outcomes outcomes = sto_card_outcomes(rules, card, total);
    int fallback = outcomes.stride == 1 ? sto_max(outcomes.low, rules->limit) : outcomes.low;
    return outcomes.high <= rules->limit ? outcomes.high : fallback;
}

/* bot_style.c */
int sto_liking(const sto_bot *bot, enum sto_style style, sto_card card, int total);
sto_move sto_style_move(const sto_bot *bot, const sto_game *game, enum sto_style style,
                        sto_dice *dice);
sto_move sto_rule_of_thumb(const sto_bot *bot, const sto_game *game);

/* bot_belief.c: guesses at the hidden cards, and at each seat's style. */
enum { STO_CLUES = 10 }; /* how many of a seat's latest moves are weighed */

typedef struct sto_clue {
    uint64_t liked_more[STO_STYLES], liked_as_much[STO_STYLES]; /* than the card that was laid */
    uint8_t card;
    uint8_t slot; /* a guess: the place in the hand that it left, and that the draw filled */
} sto_clue;

typedef struct sto_suspect {
    uint64_t fit[STO_STYLES]; /* how likely its moves are, given its guessed cards */
    uint8_t seat, first_card, cards, first_clue, clues;
} sto_suspect;

typedef struct sto_belief {
    sto_suspect suspects[STO_MAX_PLAYERS];
    sto_clue clues[STO_MAX_CARDS]; /* each suspect's, the latest first */
    uint8_t cards[STO_MAX_CARDS];  /* the unseen: each suspect's, and then the stock */
    uint8_t holders[STO_MAX_CARDS];
    int suspect_count, card_count, held_count;
    bool draws;
} sto_belief;

/* One way that things may stand. */
typedef struct sto_world {
    sto_game game;
    uint8_t styles[STO_MAX_PLAYERS];
} sto_world;

void sto_belief_start(sto_belief *belief, sto_bot *bot);
void sto_belief_next(sto_belief *belief, sto_bot *bot, sto_world *world);

/* bot_search.c: sets each hint's risk, and sorts them. Halving spends less on the worse ones. */
void sto_search(sto_bot *bot, int32_t effort, bool halving, sto_hint *hints, int count);

#endif
