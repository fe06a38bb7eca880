/* Guessing the hidden hands from what each seat has laid.
 *
 * A seat that spent an escape on a low total probably held no other safe card. A Metropolis walk
 * turns such clues into samples: it changes the guess a little, and keeps the change in proportion
 * to how well the seats' moves then fit some style of play. */
#include "bot_belief.h"

#include "base_libc.h"

enum {
    CERTAIN = 1024,
    SLIP = 8, /* the chance, out of CERTAIN, of a move that is out of style */
    IN_STOCK = STO_MAX_PLAYERS,
    WARM_UP_SWEEPS = 20
};

static uint64_t total_fit(const sto_suspect *suspect)
{
    uint64_t sum = 0;
    for (int style = 0; style < STO_STYLES; style++) {
        sum += suspect->fit[style];
    }
    return sum;
}

/* Takes back the suspect's moves one by one, to see what it chose each from. */
static void weigh(const sto_belief *belief, sto_suspect *suspect)
{
    uint8_t slots[STO_MAX_CARDS / 2];
    uint64_t hand = 0;
    for (int i = 0; i < suspect->cards; i++) {
        slots[i] = belief->cards[suspect->first_card + i];
        hand |= sto_bit(slots[i]);
    }
    for (int style = 0; style < STO_STYLES; style++) {
        suspect->fit[style] = (uint64_t)1 << 52;
    }
    for (int i = 0; i < suspect->clues; i++) {
        const sto_clue *clue = &belief->clues[suspect->first_clue + i];
        if (belief->draws) {
            hand &= ~sto_bit(slots[clue->slot]);
            slots[clue->slot] = clue->card;
        }
        hand |= sto_bit(clue->card);
        for (int style = 0; style < STO_STYLES; style++) {
            int chance = (hand & clue->liked_more[style]) != 0
                             ? SLIP
                             : CERTAIN / sto_count_bits(hand & clue->liked_as_much[style]);
            suspect->fit[style] = suspect->fit[style] * (uint64_t)chance / CERTAIN + 1;
        }
    }
}

/* Weighs a suspect after a change, and draws whether its fit allows the change. */
static bool accepts(sto_belief *belief, sto_suspect *suspect, sto_dice *dice)
{
    uint64_t before = total_fit(suspect);
    belief->work += 4 + suspect->cards / 2 + 2 * suspect->clues;
    weigh(belief, suspect);
    return total_fit(suspect) * 512 > before * (uint64_t)sto_roll(dice, 512);
}

static void swap_cards(uint8_t *cards, int a, int b)
{
    uint8_t card = cards[a];
    cards[a] = cards[b];
    cards[b] = card;
}

static void try_other_card(sto_belief *belief, int held, sto_dice *dice)
{
    int other = sto_roll(dice, belief->card_count);
    int holder = belief->holders[held];
    int other_holder = belief->holders[other];
    if (holder == other_holder) {
        return;
    }
    sto_suspect first = belief->suspects[holder];
    sto_suspect second = belief->suspects[other_holder == IN_STOCK ? holder : other_holder];
    swap_cards(belief->cards, held, other);
    if (!accepts(belief, &first, dice) ||
        (other_holder != IN_STOCK && !accepts(belief, &second, dice))) {
        swap_cards(belief->cards, held, other);
        return;
    }
    belief->suspects[holder] = first;
    if (other_holder != IN_STOCK) {
        belief->suspects[other_holder] = second;
    }
}

static void try_other_slot(sto_belief *belief, sto_suspect *suspect, sto_dice *dice)
{
    sto_suspect changed = *suspect;
    sto_clue *clue = &belief->clues[suspect->first_clue + sto_roll(dice, suspect->clues)];
    uint8_t slot = clue->slot;
    clue->slot = (uint8_t)sto_roll(dice, suspect->cards);
    if (accepts(belief, &changed, dice)) {
        *suspect = changed;
    } else {
        clue->slot = slot;
    }
}

static void sweep(sto_belief *belief, sto_dice *dice)
{
    for (int held = 0; held < belief->held_count; held++) {
        try_other_card(belief, held, dice);
    }
    for (int i = 0; i < belief->suspect_count && belief->draws; i++) {
        for (int tries = sto_min(belief->suspects[i].clues, 2); tries > 0; tries--) {
            try_other_slot(belief, &belief->suspects[i], dice);
        }
    }
}

static void read_clue(sto_clue *clue, const sto_bot *bot, sto_card laid, int total)
{
    memset(clue, 0, sizeof *clue);
    clue->card = (uint8_t)laid;
    for (enum sto_style style = 0; style < STO_STYLES; style++) {
        int liked = sto_liking(bot, style, laid, total);
        for (sto_card card = 0; card < STO_MAX_CARDS; card++) {
            int other = sto_liking(bot, style, card, total);
            clue->liked_more[style] |= other > liked ? sto_bit(card) : 0;
            clue->liked_as_much[style] |= other == liked ? sto_bit(card) : 0;
        }
    }
}

/* The total on which a card of the pile was laid, or STO_NO_TOTAL if a reshuffle has lost it. */
static int total_under(const sto_game *view, int index)
{
    for (int i = index - 1; i >= 0 && view->pile[i].total != STO_NO_TOTAL; i--) {
        if (!sto_is_bust(view, view->pile[i].total)) {
            return view->pile[i].total;
        }
    }
    const sto_pile_card *laid = &view->pile[index];
    return sto_is_outcome(sto_card_outcomes(&view->rules, laid->card, 0), laid->total)
               ? 0
               : STO_NO_TOTAL;
}

static void add_suspect(sto_belief *belief, sto_bot *bot, int seat, int *clue_count)
{
    const sto_game *view = &bot->view;
    sto_suspect *suspect = &belief->suspects[belief->suspect_count];
    suspect->seat = (uint8_t)seat;
    suspect->first_card = (uint8_t)belief->held_count;
    suspect->cards = view->hidden[seat];
    suspect->first_clue = (uint8_t)*clue_count;
    suspect->clues = 0;
    for (int i = view->pile_size - 1; i >= 0 && suspect->clues < STO_CLUES; i--) {
        if (view->pile[i].seat == seat && total_under(view, i) != STO_NO_TOTAL) {
            sto_clue *clue = &belief->clues[(*clue_count)++];
            read_clue(clue, bot, view->pile[i].card, total_under(view, i));
            clue->slot = (uint8_t)sto_roll(&bot->dice, suspect->cards);
            suspect->clues++;
        }
    }
    memset(belief->holders + belief->held_count, belief->suspect_count++, suspect->cards);
    belief->held_count += suspect->cards;
    weigh(belief, suspect);
}

static void shuffle(uint8_t *cards, int count, sto_dice *dice)
{
    for (; count > 1; count--) {
        swap_cards(cards, count - 1, sto_roll(dice, count));
    }
}

void sto_belief_start(sto_belief *belief, sto_bot *bot)
{
    memset(belief, 0, sizeof *belief);
    memset(belief->holders, IN_STOCK, sizeof belief->holders);
    belief->draws = bot->view.rules.hand != STO_HAND_ALL;
    for (uint64_t unseen = sto_unseen_cards(&bot->view); unseen != 0;) {
        belief->cards[belief->card_count++] = (uint8_t)sto_take_lowest(&unseen);
    }
    shuffle(belief->cards, belief->card_count, &bot->dice);

    int clue_count = 0;
    for (int seat = 0; seat < bot->view.players; seat++) {
        if (bot->view.hidden[seat] > 0) {
            add_suspect(belief, bot, seat, &clue_count);
        }
    }
    for (int i = 0; i < WARM_UP_SWEEPS; i++) {
        sweep(belief, &bot->dice);
    }
}

static uint8_t guess_style(const sto_suspect *suspect, sto_dice *dice)
{
    uint64_t point = total_fit(suspect) * (uint64_t)sto_roll(dice, 512) / 512;
    uint8_t style = 0;
    for (; point >= suspect->fit[style]; style++) {
        point -= suspect->fit[style];
    }
    return style;
}

int sto_belief_next(sto_belief *belief, sto_bot *bot, sto_world *world)
{
    belief->work = belief->card_count;
    sweep(belief, &bot->dice);

    sto_game *game = &world->game;
    *game = bot->view;
    game->viewer = STO_ALL_SEATS;
    memset(game->hidden, 0, sizeof game->hidden);
    memset(world->styles, 0, sizeof world->styles);
    for (int i = 0; i < belief->suspect_count; i++) {
        world->styles[belief->suspects[i].seat] = guess_style(&belief->suspects[i], &bot->dice);
    }
    for (int i = 0; i < belief->held_count; i++) {
        game->hands[belief->suspects[belief->holders[i]].seat] |= sto_bit(belief->cards[i]);
    }

    /* With the stock stacked, every candidate move meets the same luck. */
    memcpy(game->stock, belief->cards + belief->held_count, (size_t)game->stock_size);
    shuffle(game->stock, game->stock_size, &bot->dice);
    game->stacked = true;
    game->random.used = sto_random_bits(&bot->dice) * STO_BLOCK_SIZE;
    return belief->work;
}
