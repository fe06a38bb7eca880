/* Estimating the risk of each candidate move by playing the round out many times. */
#include "bot_belief.h"

enum {
    DEFAULT_EFFORT = 4000,
    MAX_PLAYOUT_MOVES = 200,
    PLAYOUT_WORK = 256, /* cards looked at; a costlier playout uses up more of the effort */
    FUTURES = 4
};

/* The points after the rounds that follow this one, by a rough guess at who busts in each. */
typedef struct future {
    int32_t penalty[STO_MAX_PLAYERS];
    int32_t worst_rival;
} future;

typedef struct search {
    sto_bot *bot;
    sto_belief belief;
    sto_world world;
    future futures[FUTURES];
    int overshoot; /* about the most that a bust costs */
    int work;      /* on this world */
} search;

static int usual_overshoot(const sto_bot *bot)
{
    const sto_rules *rules = &bot->view.rules;
    int sum = 0;
    int count = 0;
    for (uint64_t cards = sto_deck_cards(rules) & ~bot->escapes; cards != 0; count++) {
        sum += sto_top_total(rules, sto_take_lowest(&cards), rules->limit) - rules->limit;
    }
    return 1 + sum / sto_max(count, 1);
}

static void imagine_future(search *s, future *later)
{
    const sto_game *view = &s->bot->view;
    sto_dice *dice = &s->bot->dice;
    for (int seat = 0; seat < view->players; seat++) {
        later->penalty[seat] = view->penalty[seat];
    }
    for (int round = view->round; round < view->rules.rounds; round++) {
        int seat = sto_roll(dice, view->players);
        int points = sto_roll(dice, s->overshoot);
        later->penalty[seat] += 1 + sto_min(points, sto_roll(dice, s->overshoot));
    }
    s->work += view->players + 2 * (view->rules.rounds - view->round);
    later->worst_rival = 0;
    for (int seat = 0; seat < view->players; seat++) {
        if (seat != view->viewer) {
            later->worst_rival = sto_max(later->worst_rival, later->penalty[seat]);
        }
    }
}

/* `seat` busted by `points`, or is STO_NO_SEAT. */
static int risk_of_ending(const search *s, int seat, int points)
{
    const sto_game *view = &s->bot->view;
    if (view->rules.scoring == STO_SCORING_LIVES) {
        if (seat == STO_NO_SEAT) {
            return STO_RISK_CERTAIN / view->count_in;
        }
        return seat == view->viewer ? STO_RISK_CERTAIN : 0;
    }
    int losses = 0;
    for (const future *later = s->futures; later < s->futures + FUTURES; later++) {
        int mine = later->penalty[view->viewer];
        int worst = later->worst_rival;
        if (seat == view->viewer) {
            mine += points;
        } else if (seat != STO_NO_SEAT) {
            worst = sto_max(worst, later->penalty[seat] + points);
        }
        losses += mine >= worst;
    }
    return losses * STO_RISK_CERTAIN / FUTURES;
}

static int play_out(search *s, sto_move move, sto_dice dice)
{
    sto_game game = s->world.game;
    int me = game.turn;
    int moves = 1;
    while (!sto_is_bust(&game, sto_packed_total(move)) && moves++ < MAX_PLAYOUT_MOVES) {
        sto_play(&game, sto_packed_card(move), sto_packed_total(move));
        if (game.phase != STO_PHASE_PLAY) {
            break;
        }
        move = game.turn == me ? sto_rule_move(s->bot, &game)
                               : sto_style_move(s->bot, &game, s->world.styles[game.turn], &dice);
    }
    s->work += moves * (4 + sto_hand_size(&s->bot->view, me));
    int points = sto_packed_total(move) - game.rules.limit;
    return risk_of_ending(s, points > 0 ? game.turn : STO_NO_SEAT, points);
}

/* Tries the first `count` candidates in one more world, and returns the work to charge for it. */
static int try_candidates(search *s, const sto_hint *hints, int64_t *sums, int count)
{
    s->work = sto_belief_next(&s->belief, s->bot, &s->world);
    for (int i = 0; i < FUTURES && s->bot->view.rules.scoring == STO_SCORING_PENALTY; i++) {
        imagine_future(s, &s->futures[i]);
    }
    sto_dice shared = {sto_random_bits(&s->bot->dice)};
    for (int i = 0; i < count; i++) {
        sums[i] += play_out(s, hints[i].move, shared);
    }
    return sto_max(s->work, count * PLAYOUT_WORK);
}

/* The sort is stable, so equal risks keep the order in which they were proposed. */
static void sort_by_risk(sto_hint *hints, int64_t *sums, int count)
{
    for (int i = 1; i < count; i++) {
        sto_hint hint = hints[i];
        int64_t sum = sums[i];
        int at = i;
        for (; at > 0 && sums[at - 1] > sum; at--) {
            hints[at] = hints[at - 1];
            sums[at] = sums[at - 1];
        }
        hints[at] = hint;
        sums[at] = sum;
    }
}

/* Most gaps between candidates are smaller than the luck in their playouts. So a move that the rule
 * of thumb likes less starts as if it had already lost from 5 to 20 of them. */
static int handicap(const sto_bot *bot, sto_move usual, sto_move move)
{
    int gap = sto_rule_score(bot, usual) - sto_rule_score(bot, move);
    return 5 * STO_RISK_CERTAIN + sto_max(0, sto_min(gap, 300)) * STO_RISK_CERTAIN / 20;
}

void sto_search(sto_bot *bot, int32_t effort, bool choosing, sto_hint *hints, int count)
{
    search s;
    s.bot = bot;
    s.overshoot = usual_overshoot(bot);
    sto_belief_start(&s.belief, bot);

    int64_t budget = (int64_t)(effort > 0 ? effort : DEFAULT_EFFORT) * PLAYOUT_WORK;
    int64_t sums[STO_MAX_HINTS] = {0};
    int64_t worlds = 0;
    int64_t spent = 0;
    for (int i = 1; i < count && choosing; i++) {
        sums[i] = handicap(bot, hints[0].move, hints[i].move);
    }
    int stages = choosing ? 1 + sto_highest_bit((uint64_t)sto_max(count - 1, 1)) : 1;
    for (int stage = 1; stage <= stages; stage++, count = (count + 1) / 2) {
        while (worlds == 0 || spent + (int64_t)count * PLAYOUT_WORK <= budget * stage / stages) {
            spent += try_candidates(&s, hints, sums, count);
            worlds++;
        }
        sort_by_risk(hints, sums, count);
        for (int i = 0; i < count; i++) {
            hints[i].risk = (int32_t)((sums[i] + worlds / 2) / worlds);
        }
    }
}
