/* Guesses at the hidden cards, and at each seat's style. */
#ifndef STO_LIB_BOT_BELIEF_H
#define STO_LIB_BOT_BELIEF_H

#include "bot.h"

enum { STO_CLUES = 10 }; /* how many of a seat's latest moves are weighed */

/* A card that a seat laid. */
typedef struct sto_clue {
    uint64_t liked_more[STO_STYLES], liked_as_much[STO_STYLES]; /* than the card that was laid */
    uint8_t card;
    uint8_t slot; /* a guess: the place in the hand that it left, and that the draw filled */
} sto_clue;

/* A seat with hidden cards. */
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
    int work;
} sto_belief;

/* One way that things may stand. */
typedef struct sto_world {
    sto_game game;
    uint8_t styles[STO_MAX_PLAYERS];
} sto_world;

void sto_belief_start(sto_belief *belief, sto_bot *bot);

/* Makes the next guess, and returns the work done, in cards looked at. */
int sto_belief_next(sto_belief *belief, sto_bot *bot, sto_world *world);

#endif
