#include "typed_move.h"

#include "hand.h"
#include "terminal.h"

#include <string.h>

enum { SUITS = 4, RANKS = 13 };

static const char *const latin_suits[SUITS] = {"c", "d", "h", "s"};
static const char *const ukrainian_suits[SUITS] = {"т", "б", "ч", "п"};

static bool parse_with_suit(const char *rank, size_t length, int suit, sto_card *card)
{
    return sto_card_parse(label_of("%.*s%s", (int)length, rank, latin_suits[suit]).text, card) ==
           STO_OK;
}

/* The library reads Ukrainian ranks. This adds the suits' initials, so that nobody has to switch
 * keyboard layouts in the middle of a card. */
static bool parse_card(const char *word, sto_card *card)
{
    size_t length = strlen(word);
    for (int suit = 0; suit < SUITS; suit++) {
        size_t suffix = strlen(ukrainian_suits[suit]);
        if (length > suffix && strcmp(word + length - suffix, ukrainian_suits[suit]) == 0) {
            return parse_with_suit(word, length - suffix, suit, card);
        }
    }
    return sto_card_parse(word, card) == STO_OK;
}

static bool holds(const sto_game *game, sto_card card)
{
    return sto_game_validate(game, sto_game_turn(game), sto_move_from_card(card)) !=
           STO_ERROR_NOT_IN_HAND;
}

/* A rank alone will do if the suit makes no difference. `*card` comes in as that rank's club. */
static bool pick_from_rank(const sto_game *game, const char *word, sto_card *card)
{
    sto_card held[SUITS];
    int count = 0;
    bool alike = true;
    for (sto_card other = *card; other < STO_MAX_CARDS; other += RANKS) {
        if (holds(game, other)) {
            held[count++] = other;
            alike = alike && same_effect(sto_game_rules(game), held[0], other);
        }
    }
    if (count == 0) {
        say(TR("You hold no %s.\n", "У вас немає карти %s.\n"), rank_name(*card).text);
        return false;
    }
    if (!alike) {
        const char *const *suits =
            (word[0] & 0x80) != 0 ? ukrainian_suits : TR(latin_suits, ukrainian_suits);
        say(TR("The suit matters here. Type", "Тут важить масть. Введіть"));
        for (int i = 0; i < count; i++) {
            say("%s %s%s (%s)", i > 0 ? TR(" or", " або") : "", word, suits[held[i] / RANKS],
                card_name(held[i]).text);
        }
        say(".\n");
    }
    *card = held[0];
    return alike;
}

static bool find_card(const sto_game *game, const char *word, sto_card *card)
{
    bool is_card = parse_card(word, card);
    if (!is_card && !parse_with_suit(word, strlen(word), 0, card)) {
        say(TR("That is neither a card nor a command. Type a card such as 9, Q or QH, or help.\n",
               "Це не карта й не команда. Введіть карту, як-от 9, Д чи ДЧ, або «довідка».\n"));
        return false;
    }
    /* Someone who sees the ace as Т and types a Latin T must not lose a ten by it. */
    if (in_ukrainian() && word[0] == 't') {
        say("Латинська T двозначна. Десятка — це 10, а туз — українська Т або латинська A.\n");
        return false;
    }
    if (!is_card) {
        return pick_from_rank(game, word, card);
    }
    if (!holds(game, *card)) {
        say(TR("You do not hold %s.\n", "У вас немає карти %s.\n"), card_name(*card).text);
        return false;
    }
    return true;
}

static label describe_outcomes(outcomes totals)
{
    if (totals.count == 1) {
        return label_of("%d", totals.low);
    }
    return label_of(totals.count == 2 ? TR("%d or %d", "%d або %d")
                                      : TR("%d to %d", "від %d до %d"),
                    totals.low, totals.high);
}

static bool announce(const sto_game *game, sto_card card, const char *total, sto_move *move)
{
    char text[STO_MAX_MOVE_TEXT + LINE_SIZE];
    int32_t length = sto_card_format(card, text, STO_MAX_MOVE_TEXT);
    snprintf(text + length, LINE_SIZE, "=%s", total);
    if (sto_move_parse(text, move) == STO_OK &&
        sto_game_validate(game, sto_game_turn(game), *move) == STO_OK) {
        return true;
    }
    say(TR("That is not the total: on %d, %s makes %s.\n",
           "Такої суми не вийде: після %d карта %s дає %s.\n"),
        sto_game_total(game), card_name(card).text,
        describe_outcomes(card_outcomes(game, card)).text);
    return false;
}

static bool ask_for_total(const sto_game *game, sto_card card, sto_move *move)
{
    outcomes totals = card_outcomes(game, card);
    if (totals.count == 1) {
        *move = sto_move_make(card, totals.low);
        return true;
    }
    char line[LINE_SIZE];
    say(TR("%s makes %s. Enter alone takes the card back.\n",
           "%s дає %s. Щоб забрати карту, просто натисніть Enter.\n"),
        card_name(card).text, describe_outcomes(totals).text);
    while (ask(TR("Which total?", "Яка сума?"), line) && line[0] != '\0') {
        if (announce(game, card, line, move)) {
            return true;
        }
    }
    return false;
}

static bool could_avoid_bust(const sto_game *game)
{
    sto_card cards[STO_MAX_CARDS];
    int32_t count = sto_game_hand(game, sto_game_turn(game), cards, STO_MAX_CARDS);
    for (int32_t i = 0; i < count; i++) {
        if (!sto_game_would_bust(game,
                                 sto_move_make(cards[i], card_outcomes(game, cards[i]).low))) {
            return true;
        }
    }
    return false;
}

bool read_typed_move(const sto_game *game, char *line, sto_move *move)
{
    char *end = line + strcspn(line, " =");
    bool has_total = *end != '\0';
    const char *total = end + strspn(end, " =");
    *end = '\0';

    sto_card card = 0;
    if (!find_card(game, line, &card) ||
        !(has_total ? announce(game, card, total, move) : ask_for_total(game, card, move))) {
        return false;
    }
    return !sto_game_would_bust(game, *move) || !could_avoid_bust(game) ||
           confirm(TR("That busts, and you have a safe move. Lay it anyway?",
                      "Це перебір, хоча є безпечний хід. Усе одно покласти?"));
}
