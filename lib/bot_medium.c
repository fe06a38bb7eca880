/* The rule of thumb: the medium bot, and the hard bot's own play in a playout.
 *
 * A move scores what the room that it leaves under the limit is worth, less what the card was worth
 * keeping. Large cards are a burden, and escapes a treasure. With escapes in hand, a tight total
 * hurts the others more; with none, room is welcome. */
#include "bot.h"

typedef struct weights {
    int holding, lowering, setting; /* an escape's worth, by what it does at the limit */
    int tight_room;
    /* By the number of escapes kept: for each point of room below tight_room, and for
     * STO_AMPLE_ROOM. */
    int tightness[STO_ENOUGH_ESCAPES + 1], roominess[STO_ENOUGH_ESCAPES + 1];
} weights;

/* Both were tuned by play in sto52. With two seats, any room that one gives comes straight back. */
static const weights for_two = {135, 45, 145, 8, {0, 12, 8, 10}, {125, 70, 25, 25}};
static const weights for_more = {110, 70, 170, 10, {0, 14, 19, 21}, {40, 0, -25, -25}};

static int card_worth(const weights *w, const sto_rules *rules, sto_card card)
{
    int overshoot = sto_card_outcomes(rules, card, rules->limit).low - rules->limit;
    if (overshoot > 0) {
        return -12 * sto_min(overshoot, 11);
    }
    if (rules->effects[card].kind == STO_EFFECT_SET) {
        return w->setting + (overshoot < 0 ? 10 : 0);
    }
    return overshoot < 0 ? w->lowering : w->holding;
}

void sto_prepare_rule(sto_bot *bot)
{
    const weights *w = bot->view.count_in == 2 ? &for_two : &for_more;
    bot->escapes = 0;
    for (uint64_t deck = sto_deck_cards(&bot->view.rules); deck != 0;) {
        sto_card card = sto_take_lowest(&deck);
        bot->card_worth[card] = (int16_t)card_worth(w, &bot->view.rules, card);
        bot->escapes |= bot->card_worth[card] > 0 ? sto_bit(card) : 0;
    }
    for (int kept = 0; kept <= STO_ENOUGH_ESCAPES; kept++) {
        for (int room = 0; room <= STO_AMPLE_ROOM; room++) {
            int tight = sto_max(0, w->tight_room - room) * w->tightness[kept];
            bot->room_worth[kept][room] =
                (int16_t)(tight + room * w->roominess[kept] / STO_AMPLE_ROOM);
        }
    }
}

static inline int escapes_kept(const sto_bot *bot, int escapes, sto_card card)
{
    return sto_min(escapes - (int)(bot->escapes >> card & 1), STO_ENOUGH_ESCAPES);
}

static inline int score_move(const sto_bot *bot, int kept, sto_card card, int total)
{
    int room = sto_min(sto_max(bot->view.rules.limit - total, 0), STO_AMPLE_ROOM);
    return sto_unless_bust(bot, total, bot->room_worth[kept][room] - bot->card_worth[card]);
}

int sto_rule_score(const sto_bot *bot, sto_move move)
{
    sto_card card = sto_packed_card(move);
    int escapes = sto_count_bits(sto_playable_cards(&bot->view) & bot->escapes);
    return score_move(bot, escapes_kept(bot, escapes, card), card, sto_packed_total(move));
}

sto_move sto_rule_move(const sto_bot *bot, const sto_game *game)
{
    const sto_rules *rules = &game->rules;
    int escapes = sto_count_bits(game->hands[game->turn] & bot->escapes);
    uint64_t best = 0;
    for (uint64_t hand = game->hands[game->turn]; hand != 0;) {
        sto_card card = sto_take_lowest(&hand);
        int kept = escapes_kept(bot, escapes, card);
        int total = sto_top_total(rules, card, game->total);
        if ((rules->special >> card & 1) != 0 && kept == 0) {
            total = sto_card_outcomes(rules, card, game->total).low;
        }
        best = sto_keep_best(best, score_move(bot, kept, card, total), 0, sto_pack(card, total));
    }
    return sto_best_move(best);
}
