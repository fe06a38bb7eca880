/* Simple styles of play: the easy bot, and the other seats in a playout. */
#include "bot.h"

enum { NOT_ESCAPE = 2 * STO_MAX_NUMBER + 1 }; /* outweighs any gap between two safe totals */

static inline int liking(const sto_bot *bot, enum sto_style style, sto_card card, int total)
{
    uint64_t spare = style != STO_STYLE_CARELESS ? ~bot->escapes : 0;
    int score = (int)(spare >> card & 1) * NOT_ESCAPE + total * (style == STO_STYLE_PRESSING);
    return sto_unless_bust(bot, total, score);
}

int sto_liking(const sto_bot *bot, enum sto_style style, sto_card card, int total)
{
    return liking(bot, style, card, sto_top_total(&bot->view.rules, card, total));
}

sto_move sto_style_move(const sto_bot *bot, const sto_game *game, enum sto_style style,
                        sto_dice *dice)
{
    uint64_t best = 0;
    uint64_t luck = sto_random_bits(dice);
    for (uint64_t hand = game->hands[game->turn]; hand != 0; luck *= STO_SCRAMBLER) {
        sto_card card = sto_take_lowest(&hand);
        int total = sto_top_total(&game->rules, card, game->total);
        best = sto_keep_best(best, liking(bot, style, card, total), luck, sto_pack(card, total));
    }
    return sto_best_move(best);
}
