/* The bots' entry points, and the moves that they consider. */
#include "bot.h"

/* Everything after this sees the view alone. */
static sto_status start_bot(sto_bot *bot, const sto_game *game, int32_t effort, uint64_t seed)
{
    if (effort < 0 || effort > STO_MAX_EFFORT) {
        return STO_ERROR_RANGE;
    }
    if (game->phase != STO_PHASE_PLAY) {
        return STO_ERROR_WRONG_PHASE;
    }
    if (!sto_sees_hand(game, game->turn)) {
        return STO_ERROR_VIEW;
    }
    bot->view = *game;
    sto_hide_secrets(&bot->view, game->turn);

    /* With the step mixed in, a host may pass one seed all game long. */
    bot->dice.state = seed ^ ((uint64_t)sto_game_step(game) * STO_SCRAMBLER);
    return STO_OK;
}

static int propose(sto_hint *hints, int count, sto_move move)
{
    for (int i = 0; i < count; i++) {
        if (hints[i].move == move) {
            return count;
        }
    }
    hints[count] = (sto_hint){move, 0};
    return count + 1;
}

/* Of a range of totals, most of the few that are tried lie near the top, where a point matters. */
static int propose_totals(const sto_game *view, sto_card card, sto_hint *hints, int count)
{
    static const int hundredths_below_top[] = {0, 3, 10, 35, 100};
    sto_outcomes outcomes = sto_card_outcomes(&view->rules, card, view->total);
    int top = sto_top_total(&view->rules, card, view->total);
    for (int i = 0; i < 5; i++) {
        int total = top - (top - outcomes.low) * hundredths_below_top[i] / 100;
        if (sto_is_outcome(outcomes, total)) {
            count = propose(hints, count, sto_pack(card, total));
        }
    }
    return count;
}

/* The lowest card of the hand that does the same as `card`. */
static sto_card first_alike(const sto_game *view, sto_card card)
{
    uint64_t hand = sto_playable_cards(view);
    while (
        !sto_same_effect(&view->rules.effects[sto_lowest_bit(hand)], &view->rules.effects[card])) {
        hand &= hand - 1;
    }
    return sto_lowest_bit(hand);
}

/* The rule of thumb's move comes first, so that it wins ties. */
static int propose_moves(const sto_bot *bot, sto_hint *hints)
{
    const sto_game *view = &bot->view;
    sto_move usual = sto_rule_move(bot, view);
    usual = sto_pack(first_alike(view, sto_packed_card(usual)), sto_packed_total(usual));
    int count = propose(hints, 0, usual);
    for (uint64_t hand = sto_playable_cards(view); hand != 0;) {
        count = propose_totals(view, first_alike(view, sto_take_lowest(&hand)), hints, count);
    }
    return count;
}

static sto_move search_for_move(sto_bot *bot, int32_t effort)
{
    sto_hint hints[STO_MAX_HINTS];
    int proposed = propose_moves(bot, hints);
    int count = 1;
    for (int i = 1; i < proposed; i++) {
        /* For points, a small bust now can beat a large one later. For lives, it never does. */
        if (bot->view.rules.scoring == STO_SCORING_PENALTY ||
            !sto_is_bust(&bot->view, sto_packed_total(hints[i].move))) {
            hints[count++] = hints[i];
        }
    }
    if (count > 1) {
        sto_search(bot, effort, true, hints, count);
    }
    return hints[0].move;
}

sto_status sto_bot_choose(const sto_game *game, int32_t level, int32_t effort, uint64_t seed,
                          sto_move *out)
{
    if (game == NULL || out == NULL) {
        return STO_ERROR_NULL;
    }
    if (level < STO_BOT_EASY || level > STO_BOT_HARD) {
        return STO_ERROR_RANGE;
    }
    sto_bot bot;
    sto_status status = start_bot(&bot, game, effort, seed);
    if (status != STO_OK) {
        return status;
    }
    if (level == STO_BOT_EASY) {
        *out = sto_style_move(&bot, &bot.view, STO_STYLE_CARELESS, &bot.dice);
        return STO_OK;
    }
    sto_prepare_rule(&bot);
    *out = level == STO_BOT_MEDIUM ? sto_rule_move(&bot, &bot.view) : search_for_move(&bot, effort);
    return STO_OK;
}

int32_t sto_bot_hint(const sto_game *game, int32_t effort, uint64_t seed, sto_hint *hints,
                     int32_t capacity)
{
    sto_bot bot;
    sto_status status = sto_check_listing(game, hints, capacity);
    if (status == STO_OK) {
        status = start_bot(&bot, game, effort, seed);
    }
    if (status != STO_OK) {
        return status;
    }
    sto_prepare_rule(&bot);
    sto_hint tried[STO_MAX_HINTS];
    int tried_count = propose_moves(&bot, tried);
    if (capacity > 0) {
        sto_search(&bot, effort, false, tried, tried_count);
    }

    /* Cards that do the same were tried once, and share the result. */
    int32_t count = 0;
    for (int i = 0; i < tried_count; i++) {
        for (uint64_t hand = sto_playable_cards(&bot.view); hand != 0;) {
            sto_card card = sto_take_lowest(&hand);
            if (first_alike(&bot.view, card) == sto_packed_card(tried[i].move) &&
                count++ < capacity) {
                hints[count - 1] =
                    (sto_hint){sto_pack(card, sto_packed_total(tried[i].move)), tried[i].risk};
            }
        }
    }
    return count;
}
