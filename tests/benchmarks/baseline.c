/* The yardstick: the library's job, done for one hard-coded variant at four seats, with bit-mask
 * hands and a cheap generator, and with no checks, pile order or events. */
#include "bench.h"

enum { LIMIT = 100, FLOOR = -999, HAND = 4 };

static volatile int result; /* keeps the scoring from being optimized away */

static int move_of(int card, int total)
{
    return card * 65536 + total - FLOOR;
}

static int total_of(int move)
{
    return (move & 0xFFFF) + FLOOR;
}

static int round_of_32(int dealer, int *penalty, uint64_t *random)
{
    static const int values[8] = {11, 7, 8, 9, 10, 2, 3, 4};
    uint8_t deck[32];
    uint32_t hands[SEATS] = {0};
    for (int i = 0; i < 32; i++) {
        deck[i] = (uint8_t)i;
    }
    for (int left = 32; left > 0; left--) {
        int index = pick(random, left);
        hands[(dealer + 33 - left) % SEATS] |= 1U << deck[index];
        deck[index] = deck[left - 1];
    }
    int moves[8] = {0};
    for (int made = 1, total = 0;; made++) {
        int seat = (dealer + made) % SEATS;
        int count = 0;
        for (uint32_t hand = hands[seat]; hand != 0; hand &= hand - 1) {
            int card = __builtin_ctz(hand);
            moves[count++] = move_of(card, total + values[card % 8]);
        }
        int move = moves[pick(random, count)];
        hands[seat] &= ~(1U << (move >> 16));
        total = total_of(move);
        if (total > LIMIT) {
            penalty[seat] += total - LIMIT;
            return made;
        }
    }
}

int64_t bare_sto32(int games, uint64_t *random)
{
    int64_t moves = 0;
    for (int game = 0; game < games; game++) {
        int penalty[SEATS] = {0};
        int dealer = pick(random, SEATS);
        for (int round = 0; round < 3; round++) {
            moves += round_of_32(dealer + round, penalty, random);
        }
        result = penalty[0];
    }
    return moves;
}

typedef struct table_52 {
    uint64_t hands[SEATS];
    uint64_t pile;
    uint8_t stock[52];
    int stock_size;
    unsigned seats_in;
} table_52;

static void refill(table_52 *table, uint64_t cards)
{
    int size = 0;
    for (; cards != 0; cards &= cards - 1) {
        table->stock[size++] = (uint8_t)__builtin_ctzll(cards);
    }
    table->stock_size = size;
    table->pile = 0;
}

static void draw(table_52 *table, int seat, uint64_t *random)
{
    int index = pick(random, table->stock_size);
    table->hands[seat] |= (uint64_t)1 << table->stock[index];
    table->stock[index] = table->stock[--table->stock_size];
}

static int next_seat(const table_52 *table, int seat, int direction)
{
    do {
        seat = (seat + direction) & (SEATS - 1);
    } while ((table->seats_in >> seat & 1) == 0);
    return seat;
}

static int list_52(uint64_t hand, int total, int *moves)
{
    /* A card makes total * factor + term. The black aces are cards 0 and 39. */
    /* clang-format off */
    static const int factors[52] = {
        0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1,   1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1,   0, 2, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1};
    static const int terms[52] = {
        0, 2, 3, 0,  5, 6, 7, 8, 9, 100, -10, 10, 0,   1, 2, 3, 0, -5, 6, 7, 8, 9, 100, -10, 10, 0,
        1, 2, 3, 0, -5, 6, 7, 8, 9, 100, -10,  0, 0,   0, 0, 3, 0,  5, 6, 7, 8, 9, 100, -10, 10, 0};
    /* clang-format on */
    int count = 0;
    for (; hand != 0; hand &= hand - 1) {
        int card = __builtin_ctzll(hand);
        if (card == 0 || card == 39) {
            for (int choice = 0; choice <= LIMIT; choice++) {
                moves[count++] = move_of(card, choice);
            }
        } else {
            int next = total * factors[card] + terms[card];
            moves[count++] = move_of(card, next < FLOOR ? FLOOR : next);
        }
    }
    return count;
}

static int round_of_52(table_52 *table, int dealer, int *moves, uint64_t *random)
{
    for (int card = 0; card < 52; card++) {
        table->stock[card] = (uint8_t)card;
    }
    table->stock_size = 52;
    table->pile = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        table->hands[seat] = 0;
        for (int i = 0; i < HAND && (table->seats_in >> seat & 1) != 0; i++) {
            draw(table, seat, random);
        }
    }
    for (int made = 1, total = 0, direction = 1, seat = dealer;; made++) {
        seat = next_seat(table, seat, direction);
        int move = moves[pick(random, list_52(table->hands[seat], total, moves))];
        int card = move >> 16;
        total = total_of(move);
        if (total > LIMIT) {
            table->seats_in &= ~(1U << seat);
            return made;
        }
        direction = card % 13 == 3 ? -direction : direction;
        if (table->stock_size == 0) {
            refill(table, table->pile);
        }
        table->hands[seat] &= ~((uint64_t)1 << card);
        table->pile |= (uint64_t)1 << card;
        draw(table, seat, random);
    }
}

int64_t bare_sto52(int games, uint64_t *random)
{
    int list[MOST_MOVES] = {0};
    int64_t moves = 0;
    for (int game = 0; game < games; game++) {
        table_52 table;
        table.seats_in = (1U << SEATS) - 1;
        int dealer = pick(random, SEATS);
        for (int round = 1; round < SEATS; round++) {
            moves += round_of_52(&table, dealer, list, random);
            dealer = next_seat(&table, dealer, 1);
        }
        result = (int)table.seats_in;
    }
    return moves;
}
