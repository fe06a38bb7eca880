/* Playing through a record, and moving about in it. */
#include "random_play.h"

#include <stdlib.h>

enum { LONG_GAME = 300 };

static sto_record *record_of(sto_game *game)
{
    sto_record *record = NULL;
    EXPECT_OK(sto_record_new(game, &record));
    sto_game_free(game);
    return record;
}

static sto_record *through_text(const sto_record *record)
{
    int32_t length = sto_record_format(record, NULL, 0);
    EXPECT(length > 0 && length <= STO_MAX_RECORD_TEXT);
    char *text = malloc((size_t)length + 1);
    EXPECT_EQ(sto_record_format(record, text, length + 1), length);
    sto_record *again = NULL;
    EXPECT_OK(sto_record_parse(text, length, &again, NULL, NULL, 0));
    free(text);
    EXPECT_EQ(sto_record_length(again), sto_record_length(record));
    EXPECT(same_game(sto_record_game(again), sto_record_game(record)));
    return again;
}

/* Plays on from the current step, beside a plain game, and keeps each step's save. */
static void extend(uint64_t *dice, sto_record *record, save history[LONG_GAME + 1])
{
    sto_game *game = clone_of(sto_record_game(record));
    history[sto_game_step(game)] = save_of(game);
    while (sto_game_phase(game) != STO_PHASE_OVER && sto_game_step(game) < LONG_GAME) {
        step next = random_step(dice, game);
        take_step(game, &next);
        EXPECT_OK(record_step(record, &next));
        EXPECT_EQ(sto_record_length(record), sto_game_step(game));
        history[sto_game_step(game)] = save_of(game);
    }
    EXPECT(same_game(sto_record_game(record), game));
    sto_game_free(game);
}

static void expect_history(uint64_t *dice, sto_record *record, const save *history)
{
    const sto_game *game = sto_record_game(record);
    int32_t length = sto_record_length(record);
    EXPECT_OK(sto_record_seek(record, length));
    EXPECT_EQ(sto_record_redo(record), STO_ERROR_BAD_STEP);
    for (int32_t at = length; at > 0; at--) {
        EXPECT(saves_as(game, &history[at]));
        EXPECT_OK(sto_record_undo(record));
    }
    EXPECT_EQ(sto_record_undo(record), STO_ERROR_BAD_STEP);
    for (int32_t at = 0; at < length; at++) {
        EXPECT(saves_as(game, &history[at]));
        EXPECT_OK(sto_record_redo(record));
    }
    for (int i = 0; i < 20; i++) {
        int32_t at = roll(dice, 0, length);
        EXPECT_OK(sto_record_seek(record, at));
        EXPECT_EQ(sto_record_seek(record, length + 1), STO_ERROR_BAD_STEP);
        EXPECT(saves_as(game, &history[at]));
    }
    EXPECT_EQ(sto_record_length(record), length);
}

START_TEST(every_step_comes_back_as_it_was)
{
    static save history[LONG_GAME + 1];
    int longest = 0;
    for (int seed = 0; seed < 60; seed++) {
        note("game %d", seed);
        uint64_t dice = (uint64_t)seed;
        sto_record *record = record_of(random_game(&dice));
        /* The second pass branches off from a random step, in a record that was read from text. */
        for (int pass = 0; pass < 2; pass++) {
            extend(&dice, record, history);
            longest += sto_record_length(record) == LONG_GAME;
            expect_history(&dice, record, history);
            sto_record *again = through_text(record);
            sto_record_free(record);
            record = again;
        }
        sto_record_free(record);
    }
    EXPECT(longest >= 3);
}
END_TEST

START_TEST(only_a_step_that_succeeds_drops_the_undone_ones)
{
    sto_record *record = record_of(game_after("sto52", 4, ""));
    EXPECT_OK(sto_record_deal(record));
    EXPECT_OK(sto_record_resign(record, 1));
    EXPECT_OK(sto_record_resign(record, 2));
    save end = save_of(sto_record_game(record));
    EXPECT_OK(sto_record_seek(record, 1));

    sto_card deck[STO_MAX_CARDS] = {0};
    EXPECT_EQ(sto_record_deal(record), STO_ERROR_WRONG_PHASE);
    EXPECT_EQ(sto_record_deal_from(record, deck, 52), STO_ERROR_WRONG_PHASE);
    EXPECT_EQ(sto_record_apply(record, 1, move_named("KC")), STO_ERROR_NOT_YOUR_TURN);
    EXPECT_EQ(sto_record_resign(record, 256), STO_ERROR_BAD_SEAT);
    EXPECT_OK(sto_record_seek(record, 3));
    EXPECT(saves_as(sto_record_game(record), &end));

    EXPECT_OK(sto_record_seek(record, 0));
    EXPECT_EQ(sto_record_deal_from(record, deck, 52), STO_ERROR_BAD_DECK);
    EXPECT_OK(sto_record_resign(record, 3));
    EXPECT_EQ(sto_record_length(record), 1);
    EXPECT_EQ(sto_record_redo(record), STO_ERROR_BAD_STEP);
    sto_record_free(record);
}
END_TEST

START_TEST(a_record_starts_from_a_full_game_at_step_0)
{
    sto_game *game = game_after("sto52", 3, "");
    sto_game *view = view_of(game, 0);
    sto_game *sample = NULL;
    sto_record *record = NULL;
    EXPECT_EQ(sto_record_new(view, &record), STO_ERROR_VIEW);
    play(game, "resign=0");
    EXPECT_EQ(sto_record_new(game, &record), STO_ERROR_STARTED);

    EXPECT_OK(sto_game_sample(view, 5, &sample));
    record = record_of(sample);
    sto_game_free((sto_game *)sto_record_game(record));
    EXPECT_OK(sto_record_deal(record));
    sto_record_free(through_text(record));
    sto_record_free(record);
    sto_game_free(view);
    sto_game_free(game);
}
END_TEST

static void lay_lowest_card(sto_record *record)
{
    const sto_game *game = sto_record_game(record);
    sto_card card = 0;
    sto_game_hand(game, sto_game_turn(game), &card, 1);
    EXPECT_OK(sto_record_apply(record, sto_game_turn(game), sto_move_from_card(card)));
}

#define SHORT_DECK                                                                                \
    "AC 7C 8C 9C 10C JC QC KC AD 7D 8D 9D 10D JD QD KD AH 7H 8H 9H 10H JH QH KH AS 7S 8S 9S 10S " \
    "JS QS KS"

START_TEST(the_text_is_a_header_the_rules_and_the_rounds)
{
    sto_record *record = record_of(game_after("sto32; limit = 80; scoring = lives", 4, ""));
    sto_card deck[STO_MAX_CARDS];
    sto_rules_deck(sto_rules_preset("sto32"), deck, COUNT(deck));
    EXPECT_OK(sto_record_resign(record, 3));
    EXPECT_OK(sto_record_deal_from(record, deck, 32));
    while (sto_game_phase(sto_record_game(record)) == STO_PHASE_PLAY) {
        lay_lowest_card(record);
    }
    EXPECT_OK(sto_record_deal(record));
    EXPECT_OK(sto_record_undo(record));
    EXPECT_TEXT(record_text(record),
                "sto record 1\nseats = 4\nseed = 1\ndealer = 3\nat = 14\n\n"
                "base = sto32\nlimit = 80\nscoring = lives\n"
                "resign 3\n\n"
                "round 1 deck " SHORT_DECK "\n"
                "AC=11 7C=18 8C=26 9C=35 10C=45 JC=47 QC=50 KC=54 AD=65 7D=72\n"
                "8D=80 9D=89\n\n"
                "round 2\n");
    sto_record_free(record);
}
END_TEST

START_TEST(a_record_stops_at_its_limit)
{
    /* Only one card can bust, and it is the last that a seat would lay. */
    sto_record *record = record_of(game_after("sto32; hand = 4; scoring = lives; "
                                              "card A 7 8 9 10 J Q K = set 0; card KS = set 999",
                                              3, ""));
    EXPECT_OK(sto_record_deal(record));
    while (sto_record_length(record) < STO_MAX_RECORD_STEPS) {
        lay_lowest_card(record);
    }
    save end = save_of(sto_record_game(record));
    EXPECT_EQ(sto_record_resign(record, 0), STO_ERROR_TOO_LARGE);
    EXPECT(saves_as(sto_record_game(record), &end));

    EXPECT_OK(sto_record_undo(record));
    EXPECT_OK(sto_record_resign(record, 0));
    sto_record_free(through_text(record));
    sto_record_free(record);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_step_comes_back_as_it_was);
    tcase_add_test(tests, only_a_step_that_succeeds_drops_the_undone_ones);
    tcase_add_test(tests, a_record_starts_from_a_full_game_at_step_0);
    tcase_add_test(tests, the_text_is_a_header_the_rules_and_the_rounds);
    tcase_add_test(tests, a_record_stops_at_its_limit);
}
