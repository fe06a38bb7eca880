/* What the bots' files share. All of it is integer arithmetic, to be equal on every platform. */
#ifndef STO_LIB_BOT_H
#define STO_LIB_BOT_H

#include "game_legal.h"
#include "game_move.h"
#include "view.h"

#include <sto/bot.h>

#define STO_SCRAMBLER 0xD1342543DE82EF95U /* an odd number that mixes bits well */

/* SplitMix64. A bot's choices guard no secret, so they need not pay for ChaCha. */
typedef struct sto_dice {
    uint64_t state;
} sto_dice;

static inline uint64_t sto_random_bits(sto_dice *dice)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline int sto_roll(sto_dice *dice, int sides)
{
    return (int)(((sto_random_bits(dice) >> 32) * (uint64_t)sides) >> 32);
}

/* Ways of playing that need no search. An escape is a card that is safe even at the limit. */
enum sto_style {
    STO_STYLE_CARELESS, /* any safe card */
    STO_STYLE_THRIFTY,  /* any safe card, but an escape only when it must */
    STO_STYLE_PRESSING, /* the same, and the highest total that it can make */
    STO_STYLES
};

enum { STO_ENOUGH_ESCAPES = 3, STO_AMPLE_ROOM = 50 }; /* more of either changes nothing */

typedef struct sto_bot {
    sto_game view;
    sto_dice dice;
    /* From sto_prepare_rule(). The careless style needs none of these. */
    uint64_t escapes;
    int16_t card_worth[STO_MAX_CARDS];
    int16_t room_worth[STO_ENOUGH_ESCAPES + 1][STO_AMPLE_ROOM + 1];
} sto_bot;

/* The highest safe total that a card can make, or else its smallest bust. */
static inline int sto_top_total(const sto_rules *rules, sto_card card, int total)
{
    if (total >= 0 && (rules->special >> card & 1) == 0) {
        return sto_packed_total(sto_plain_move(rules, (size_t)card, total));
    }
    sto_outcomes outcomes = sto_card_outcomes(rules, card, total);
    int fallback = outcomes.stride == 1 ? sto_max(outcomes.low, rules->limit) : outcomes.low;
    return outcomes.high <= rules->limit ? outcomes.high : fallback;
}

/* Playouts spend most of their time choosing moves, and a choice is hard for a processor to
 * predict. So the next two functions have no branch. */

/* Raises a safe move's score above that of every bust, of which the smallest is best. */
static inline int sto_unless_bust(const sto_bot *bot, int total, int score)
{
    int safe = !sto_is_bust(&bot->view, total);
    return ((2 * STO_MAX_TOTAL + score) & -safe) | ((STO_MAX_TOTAL - total) & (safe - 1));
}

/* Ranks moves by score and then by luck. Start with a `best` of 0. */
static inline uint64_t sto_keep_best(uint64_t best, int score, uint64_t luck, sto_move move)
{
    uint64_t rank = (uint64_t)score << 48 | luck >> 48 << 32 | (uint32_t)move;
    return rank > best ? rank : best;
}

static inline sto_move sto_best_move(uint64_t best)
{
    return (sto_move)(uint32_t)best;
}

/* bot_style.c: how much a style likes to lay a card on a total, and the move that it likes best. */
int sto_liking(const sto_bot *bot, enum sto_style style, sto_card card, int total);
sto_move sto_style_move(const sto_bot *bot, const sto_game *game, enum sto_style style,
                        sto_dice *dice);

/* bot_rule.c */
void sto_prepare_rule(sto_bot *bot);
int sto_rule_score(const sto_bot *bot, sto_move move);
sto_move sto_rule_move(const sto_bot *bot, const sto_game *game);

/* bot_search.c: sorts candidates by risk. The first must be the rule of thumb's. When choosing,
 * only the best counts, so the worse half is dropped at each stage. */
void sto_search(sto_bot *bot, int32_t effort, bool choosing, sto_hint *hints, int count);

#endif
