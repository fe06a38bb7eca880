/* What holds of the bots however they are tuned. No test here pins a bot's choice. */
#include "picture.h"
#include "random_play.h"

enum { EFFORT = 24 };

static sto_move choice(const sto_game *game, int32_t level, int32_t effort, uint64_t seed)
{
    sto_move move = 0;
    EXPECT_OK(sto_bot_choose(game, level, effort, seed, &move));
    EXPECT_OK(sto_game_validate(game, sto_game_turn(game), move));
    return move;
}

static bool has_safe_move(const sto_game *game)
{
    static sto_move moves[STO_MAX_MOVES];
    bool found = false;
    for (int i = sto_game_legal_moves(game, moves, COUNT(moves)); i-- > 0 && !found;) {
        found = sto_game_would_bust(game, moves[i]) == 0;
    }
    return found;
}

/* The game, the view of the seat on turn, and a game with other secrets behind that view. */
typedef struct disguises {
    sto_game *games[3];
} disguises;

static disguises disguises_of(const sto_game *game)
{
    disguises all = {{clone_of(game), view_of(game, sto_game_turn(game))}};
    EXPECT_OK(sto_game_sample(all.games[1], 99, &all.games[2]));
    return all;
}

static void free_disguises(disguises *all)
{
    for (int i = 0; i < COUNT(all->games); i++) {
        sto_game_free(all->games[i]);
    }
}

/* Bots are slow beside the engine, so they see one position in four. */
static bool is_picked(const sto_game *game, const step *taken, uint64_t *dice)
{
    return taken->kind == MOVE && (sto_game_step(game) == 1 || roll(dice, 0, 3) == 0);
}

static void check_choices(const sto_game *game, const step *taken, const sto_game *after)
{
    (void)after;
    static uint64_t dice;
    if (!is_picked(game, taken, &dice)) {
        return;
    }
    disguises all = disguises_of(game);
    bool for_lives = sto_rules_get(sto_game_rules(game), STO_SETTING_SCORING) == STO_SCORING_LIVES;
    for (int32_t level = STO_BOT_EASY; level <= STO_BOT_HARD; level++) {
        int32_t effort = roll(&dice, 1, EFFORT);
        sto_move move = choice(game, level, effort, dice);
        for (int i = 0; i < COUNT(all.games); i++) {
            EXPECT_EQ(choice(all.games[i], level, effort, dice), move);
        }
        if (level != STO_BOT_HARD) {
            EXPECT_EQ(choice(game, level, 0, dice), move);
        }
        if (sto_game_would_bust(game, move) == 1 && (for_lives || level == STO_BOT_EASY)) {
            EXPECT(!has_safe_move(game));
        }
    }
    free_disguises(&all);
}

START_TEST(a_choice_is_legal_safe_and_made_from_the_view_alone)
{
    for_each_step(150, check_choices);
}
END_TEST

static void expect_sound_hints(const sto_game *game, const sto_hint *hints, int32_t count)
{
    int32_t seat = sto_game_turn(game);
    int totals[STO_MAX_CARDS] = {0};
    uint64_t cards = 0;
    EXPECT(count > 0 && count <= STO_MAX_HINTS);
    for (int i = 0; i < count; i++) {
        EXPECT_OK(sto_game_validate(game, seat, hints[i].move));
        EXPECT(hints[i].risk >= (i > 0 ? hints[i - 1].risk : 0));
        EXPECT(hints[i].risk <= STO_RISK_CERTAIN);
        EXPECT(++totals[sto_move_card(hints[i].move)] <= 5);
        cards |= card_bit(sto_move_card(hints[i].move));
        for (int earlier = 0; earlier < i; earlier++) {
            EXPECT(hints[earlier].move != hints[i].move);
        }
        if (sto_rules_get(sto_game_rules(game), STO_SETTING_SCORING) == STO_SCORING_LIVES &&
            sto_game_would_bust(game, hints[i].move) == 1) {
            EXPECT_EQ(hints[i].risk, STO_RISK_CERTAIN);
        }
    }
    EXPECT(cards == picture_of(game).seats[seat].cards);
}

static void check_hints(const sto_game *game, const step *taken, const sto_game *after)
{
    (void)after;
    static uint64_t dice;
    if (!is_picked(game, taken, &dice)) {
        return;
    }
    sto_hint hints[STO_MAX_HINTS];
    int32_t count = sto_bot_hint(game, EFFORT, dice, hints, COUNT(hints));
    expect_sound_hints(game, hints, count);
    EXPECT_EQ(sto_bot_hint(game, EFFORT, dice, NULL, 0), count);

    disguises all = disguises_of(game);
    for (int i = 1; i < COUNT(all.games); i++) {
        sto_hint again[STO_MAX_HINTS];
        EXPECT_EQ(sto_bot_hint(all.games[i], EFFORT, dice, again, COUNT(again)), count);
        EXPECT(memcmp(again, hints, (size_t)count * sizeof hints[0]) == 0);
    }
    free_disguises(&all);
}

START_TEST(hints_are_legal_sorted_and_cover_the_hand)
{
    for_each_step(150, check_hints);
}
END_TEST

START_TEST(the_longest_list_of_hints_fits_its_constant)
{
    /* Each of 26 cards offers a range of its own, which crosses the limit. */
    string variant = {0};
    append(&variant, "sto52; players = 2 to 2; hand = all");
    for (sto_card card = 0; card < STO_MAX_CARDS; card++) {
        char name[STO_MAX_MOVE_TEXT];
        sto_card_format(card, name, sizeof name);
        append(&variant, "; card %s = set %d to 999", name, card - 999);
    }
    sto_game *game = game_after(variant.text, 2, "");
    EXPECT_OK(sto_game_deal(game));
    sto_hint hints[STO_MAX_HINTS];
    expect_sound_hints(game, hints, sto_bot_hint(game, 1, 1, hints, COUNT(hints)));
    choice(game, STO_BOT_HARD, 1, 1);
    sto_game_free(game);
}
END_TEST

START_TEST(easy_is_spread_over_the_safe_cards)
{
    sto_game *game = game_after("sto52; card 7C = set 95", 3, "");
    deal_with_top(game, "7C AS 2C 3C 5C 4C 6C KC 8C 10C 9C");
    play(game, "7C");
    EXPECT_TEXT(hand_text(game, 1), "5C 9C KC AS");
    int chosen[STO_MAX_CARDS] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        chosen[sto_move_card(choice(game, STO_BOT_EASY, 0, seed))]++;
    }
    static const char *const safe[] = {"5C", "KC", "AS"};
    for (int i = 0; i < COUNT(safe); i++) {
        int times = chosen[card_named(safe[i])];
        note("%s was chosen %d times", safe[i], times);
        EXPECT(times > 870 && times < 1130); /* five standard deviations */
    }
    EXPECT_EQ(chosen[card_named("9C")], 0);
    sto_game_free(game);
}
END_TEST

/* Seat 0 has two moves. After one no reply is safe, and after the other seat 0 must bust. */
static const struct {
    const char *cards, *win;
} forced_wins[] = {
    {"hand = 2; card A 7 8 9 10 J Q K = add 30; card AC = add 71; card 8C = add 70", "AC=71"},
    {"hand = 1; card A 7 8 9 10 J Q K = multiply -2; card AC = add -51 or 26", "AC=-51"},
};

START_TEST(hard_finds_a_forced_win)
{
    string variant = {0};
    append(&variant, "sto32; players = 2 to 2; scoring = lives; %s", forced_wins[_i].cards);
    sto_game *game = game_after(variant.text, 2, "");
    deal_with_top(game, "");
    sto_move win = move_named(forced_wins[_i].win);
    for (uint64_t seed = 0; seed < 5; seed++) {
        EXPECT_EQ(choice(game, STO_BOT_HARD, 0, seed), win);
    }
    sto_hint hints[2];
    EXPECT_EQ(sto_bot_hint(game, 0, 1, hints, COUNT(hints)), 2);
    EXPECT_EQ(hints[0].move, win);
    EXPECT_EQ(hints[0].risk, 0);
    EXPECT_EQ(hints[1].risk, STO_RISK_CERTAIN);
    sto_game_free(game);
}
END_TEST

START_TEST(a_bot_returns_from_a_round_that_need_never_end)
{
    sto_game *game =
        game_after("sto52; card A 2 3 4 5 6 7 8 9 10 J Q K = set 0 to 101; lives = 99", 3, "KC=0");
    EXPECT_EQ(sto_game_would_bust(game, choice(game, STO_BOT_HARD, 0, 1)), 0);
    sto_game_free(game);
}
END_TEST

static void expect_refusal(const sto_game *game, int32_t effort, sto_status status)
{
    sto_move move = 77;
    for (int32_t level = STO_BOT_EASY; level <= STO_BOT_HARD; level++) {
        EXPECT_EQ(sto_bot_choose(game, level, effort, 1, &move), status);
    }
    EXPECT_EQ(move, 77);
    EXPECT_EQ(sto_bot_hint(game, effort, 1, NULL, 0), status);
}

START_TEST(a_bot_needs_the_view_of_the_seat_on_turn)
{
    sto_game *game = game_after("sto52", 3, "");
    expect_refusal(game, 0, STO_ERROR_WRONG_PHASE);
    play(game, "KC");
    expect_refusal(game, -1, STO_ERROR_RANGE);
    expect_refusal(game, STO_MAX_EFFORT + 1, STO_ERROR_RANGE);
    choice(game, STO_BOT_MEDIUM, STO_MAX_EFFORT, 1);
    for (int32_t seat = STO_NO_SEAT; seat <= 0; seat++) {
        sto_game *view = view_of(game, seat);
        expect_refusal(view, 0, STO_ERROR_VIEW);
        sto_game_free(view);
    }
    play(game, "resign=0 resign=1");
    expect_refusal(game, 0, STO_ERROR_WRONG_PHASE);
    sto_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_choice_is_legal_safe_and_made_from_the_view_alone);
    tcase_add_test(tests, hints_are_legal_sorted_and_cover_the_hand);
    tcase_add_test(tests, the_longest_list_of_hints_fits_its_constant);
    tcase_add_test(tests, easy_is_spread_over_the_safe_cards);
    tcase_add_loop_test(tests, hard_finds_a_forced_win, 0, COUNT(forced_wins));
    tcase_add_test(tests, a_bot_returns_from_a_round_that_need_never_end);
    tcase_add_test(tests, a_bot_needs_the_view_of_the_seat_on_turn);
}
