#include "narrate.h"

enum { NAME_WIDTH = 11, HEADING_WIDTH = 60, CARDS_PER_LINE = 16, RECENT_MOVES = 6 };

static int32_t setting(const sto_game *game, int32_t which)
{
    return sto_rules_get(sto_game_rules(game), which);
}

/* A seat's name with the form of a verb that agrees with it. */
static label subject(const cast *seats, int32_t seat, const char *does, const char *you_do)
{
    return label_of("%s %s", seats->names[seat].text, seat == seats->you ? you_do : does);
}

static void print_name(const cast *seats, int32_t seat)
{
    const label *name = &seats->names[seat];
    printf("  ");
    print_left((seat == seats->you ? paint(CYAN, name->text) : *name).text, NAME_WIDTH);
}

void print_scores(const cast *seats, const sto_game *game)
{
    bool lives = setting(game, STO_SETTING_SCORING) == STO_SCORING_LIVES;
    const char *heading = lives ? TR("Lives", "Життя") : TR("Penalty points", "Штрафні очки");
    printf("\n  %*s%s\n", NAME_WIDTH, "",
           paint(FAINT, label_of("%s  %s", heading, TR("Place", "Місце")).text).text);
    for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
        print_name(seats, seat);
        printf("%*d  %5d\n", text_width(heading),
               lives ? sto_game_lives(game, seat) : sto_game_penalty(game, seat),
               sto_game_place(game, seat));
    }
}

/* Leaves the line open for remarks. */
static void print_move(const cast *seats, const sto_game *game, int32_t seat, sto_move move)
{
    bool busts = sto_move_total(move) > setting(game, STO_SETTING_LIMIT);
    print_name(seats, seat);
    print_right(card_name(sto_move_card(move)).text, 3);
    printf(" → %s", paint(busts ? RED : BOLD, label_of("%3d", sto_move_total(move)).text).text);
    if (busts) {
        printf("  %s", paint(RED, TR("bust!", "перебір!")).text);
    }
}

void narrate_recent_moves(const cast *seats, const sto_game *game)
{
    sto_move moves[STO_MAX_CARDS];
    int32_t laid_by[STO_MAX_CARDS];
    int32_t count = sto_game_pile(game, moves, laid_by, STO_MAX_CARDS);
    for (int32_t i = count > RECENT_MOVES ? count - RECENT_MOVES : 0; i < count; i++) {
        if (sto_move_total(moves[i]) != STO_INVALID) {
            print_move(seats, game, laid_by[i], moves[i]);
            printf("\n");
        }
    }
}

static void print_hands(const cast *seats, const sto_game *game)
{
    for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
        sto_card cards[STO_MAX_CARDS];
        int32_t count = sto_game_hand(game, seat, cards, STO_MAX_CARDS);
        for (int32_t i = 0; i < count; i++) {
            if (i % CARDS_PER_LINE == 0) {
                print_name(seats, seat);
            }
            print_right(card_name(cards[i]).text, 3);
            printf(i + 1 == count || (i + 1) % CARDS_PER_LINE == 0 ? "\n" : " ");
        }
    }
    printf("\n");
}

static void tell_deal(const cast *seats, const sto_game *game, const sto_event *event)
{
    int32_t rounds = setting(game, STO_SETTING_ROUNDS);
    label round = rounds > 0 ? label_of(TR("Round %d of %d", "Тур %d з %d"), event->value, rounds)
                             : label_of(TR("Round %d", "Тур %d"), event->value);
    label dealer = subject(seats, event->seat, TR("deals", "здає"), TR("deal", "здаєте"));
    printf("\n── %s ── %s ", paint(BOLD, round.text).text, dealer.text);
    print_repeated("─", HEADING_WIDTH - 8 - text_width(round.text) - text_width(dealer.text));
    printf("\n");
    if (sto_game_viewer(game) == STO_ALL_SEATS) {
        print_hands(seats, game);
    }
}

/* The move, with the small things that followed from it on the same line. */
static void tell_move(const cast *seats, const sto_game *game, const sto_event *events,
                      int32_t count)
{
    print_move(seats, game, events->seat, sto_move_make(events->card, events->value));
    for (int32_t i = 1; i < count; i++) {
        if (events[i].kind == STO_EVENT_REVERSED) {
            printf("  %s", paint(YELLOW, TR("play reverses", "напрямок змінюється")).text);
        } else if (events[i].kind == STO_EVENT_DREW && events[i].card != STO_CARD_HIDDEN) {
            printf(TR("  (drew %s)", "  (з колоди: %s)"), card_name(events[i].card).text);
        }
    }
    printf("\n");
}

static void tell_life_lost(const cast *seats, const sto_game *game, const sto_event *event)
{
    if (event->value > 0) {
        printf(TR("  %s a life: %d %s left.\n", "  %s життя. У запасі ще %d %s.\n"),
               subject(seats, event->seat, TR("loses", "втрачає"), TR("lose", "втрачаєте")).text,
               event->value,
               plural(event->value, TR("life", "життя"), "життя", TR("lives", "життів")));
    }
    if (sto_game_phase(game) == STO_PHASE_PLAY) {
        printf(TR("  The total stays at %d.\n", "  Сума залишається %d.\n"), sto_game_total(game));
    }
}

static void tell_result(const cast *seats, const sto_game *game, int32_t winner)
{
    print_scores(seats, game);
    printf("\n%s\n", paint(BOLD, TR("Game over.", "Гру закінчено.")).text);
    if (winner != STO_NO_SEAT) {
        label wins = subject(seats, winner, TR("wins!", "перемагає!"), TR("win!", "перемогли!"));
        printf("%s\n", paint(GREEN, wins.text).text);
    }
    /* Where the last seat in the game wins, the others have already been told that they are out. */
    if (setting(game, STO_SETTING_SCORING) == STO_SCORING_LIVES &&
        setting(game, STO_SETTING_AFTER_BUST) != STO_AFTER_BUST_END) {
        return;
    }
    for (int32_t seat = 0; seat < sto_game_players(game); seat++) {
        if (sto_game_is_loser(game, seat)) {
            label loses = subject(seats, seat, TR("loses.", "програє."), TR("lose.", "програли."));
            printf("%s\n", paint(RED, loses.text).text);
        }
    }
}

static void tell_event(const cast *seats, const sto_game *game, const sto_event *event)
{
    int32_t seat = event->seat;
    switch (event->kind) {
    case STO_EVENT_ROUND_STARTED:
        tell_deal(seats, game, event);
        break;
    case STO_EVENT_SKIPPED:
        printf(TR("  %s a turn.\n", "  %s хід.\n"),
               subject(seats, seat, TR("misses", "пропускає"), TR("miss", "пропускаєте")).text);
        break;
    case STO_EVENT_RESHUFFLED:
        printf(TR("  The pile is shuffled into a new stock.\n",
                  "  Зіграні карти перетасовано в нову колоду.\n"));
        break;
    case STO_EVENT_PENALTY:
        printf("  %s %d %s.\n",
               subject(seats, seat, TR("takes", "отримує"), TR("take", "отримуєте")).text,
               event->value,
               plural(event->value, TR("penalty point", "штрафне очко"), "штрафні очки",
                      TR("penalty points", "штрафних очок")));
        break;
    case STO_EVENT_LIFE_LOST:
        tell_life_lost(seats, game, event);
        break;
    case STO_EVENT_RESIGNED:
        printf("  %s.\n",
               subject(seats, seat, TR("resigns", "здається"), TR("resign", "здаєтеся")).text);
        break;
    case STO_EVENT_OUT:
        printf(TR("  %s out, in place %d.\n", "  %s з гри на %d-му місці.\n"),
               subject(seats, seat, TR("is", "вибуває"), TR("are", "вибуваєте")).text,
               event->value);
        break;
    case STO_EVENT_ROUND_OVER:
        if (sto_game_phase(game) == STO_PHASE_DEAL) {
            if (sto_game_busted(game) == STO_NO_SEAT) {
                printf(TR("  The round ends with no bust.\n", "  Тур закінчено без перебору.\n"));
            }
            print_scores(seats, game);
        }
        break;
    case STO_EVENT_GAME_OVER:
        tell_result(seats, game, seat);
        break;
    default:
        break;
    }
}

void narrate_step(const cast *seats, const sto_game *game)
{
    sto_event events[STO_MAX_EVENTS];
    int32_t count = sto_game_events(game, events, STO_MAX_EVENTS);
    for (int32_t i = 0; i < count; i++) {
        if (events[i].kind == STO_EVENT_PLAYED) {
            tell_move(seats, game, &events[i], count - i);
        } else {
            tell_event(seats, game, &events[i]);
        }
    }
}
