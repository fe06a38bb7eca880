/* Playing without search: the easy and medium bots, and the players in a playout. */
#include "bot.h"

enum { SAFE = 1 << 14, NOT_ESCAPE = 1 << 13 };

/* How much a style likes to lay a card that makes `total`. Every style takes the smallest bust. */
static inline int liking(const sto_bot *bot, enum sto_style style, sto_card card, int total)
{
    int score = SAFE;
    if (style != STO_STYLE_CARELESS) {
        score += (int)(~bot->escapes >> card & 1) * NOT_ESCAPE;
    }
    if (style == STO_STYLE_PRESSING) {
        score += total;
    }
    return sto_is_bust(&bot->view, total) ? -total : score;
}

int sto_liking(const sto_bot *bot, enum sto_style style, sto_card card, int total)
{
    return liking(bot, style, card, total);
}

sto_move sto_style_move(const sto_bot *bot, const sto_game *game, enum sto_style style,
                        sto_dice *dice)
{
    int best = INT32_MIN;
    uint64_t tied = 0;
    int ties = 0;
    for (uint64_t hand = game->hands[game->turn]; hand != 0;) {
        sto_card card = sto_take_lowest(&hand);
        int score = liking(bot, style, card, sto_top_total(&game->rules, card, game->total));
        tied = (score > best ? 0 : tied) | (score >= best ? sto_bit(card) : 0);
        ties = (score > best ? 0 : ties) + (score >= best);
        best = sto_max(best, score);
    }
    for (int passed = sto_roll(dice, ties); passed > 0; passed--) {
        tied &= tied - 1;
    }
    sto_card card = sto_lowest_bit(tied);
    return sto_pack(card, sto_top_total(&game->rules, card, game->total));
}

sto_move sto_rule_of_thumb(const sto_bot *bot, const sto_game *game)
{
    sto_dice dice = {0};
    return sto_style_move(bot, game, STO_STYLE_PRESSING, &dice);
}
