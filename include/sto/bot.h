/** @file
 * Computer players and hints.
 */
#ifndef STO_BOT_H
#define STO_BOT_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup bot Bots
 * Computer players for any rules.
 *
 * They take a full game or the view of the seat to move, and use only that view, unless
 * #STO_TRAIT_PEEK is set. The same view and arguments give the same answer on every platform,
 * though a later release may play better. Only sto_bot_new() allocates.
 *
 * An *escape* is a card that is safe even when the total stands at the limit. A *playout* is one
 * imagined end of the round.
 * @{
 */

/** How well a bot plays. */
enum sto_bot_level {
    STO_BOT_EASY = 0,   /**< A random safe card. */
    STO_BOT_MEDIUM = 1, /**< A rule of thumb, with no search. */
    STO_BOT_HARD = 2    /**< Skill 100, with no other trait. */
};

#define STO_MAX_EFFORT 1000000 /**< The most playouts that a call may ask for. */
#define STO_MAX_HINTS 130      /**< A capacity that holds any list of hints. */
#define STO_RISK_CERTAIN 1000  /**< The risk of a move that cannot turn out well. */

/** A candidate move and how it is likely to turn out. */
typedef struct sto_hint {
    sto_move move; /**< A legal move. */
    /** An estimated chance, from 0 to #STO_RISK_CERTAIN: under lives scoring that this seat busts
     * before any other, and under penalty scoring that it loses the game. */
    int32_t risk;
} sto_hint;

/** Chooses a move for the seat on turn.
 * @param game A full game, or the view of that seat.
 * @param level A #sto_bot_level.
 * @param effort The most playouts for the hard bot, up to #STO_MAX_EFFORT; 0 for a default that
 * fits in a frame, and is none in most games with a stock. Above 0, each candidate move gets at
 * least one, and time grows in step with it, under any rules.
 * @param seed The source of the bot's own random choices. Do not pass a secret seed of the game.
 * @param out Receives the move.
 * @return #STO_OK, #STO_ERROR_WRONG_PHASE, #STO_ERROR_VIEW or #STO_ERROR_RANGE.
 * @since 1.0
 */
STO_API sto_status sto_bot_choose(const sto_game *game, int32_t level, int32_t effort,
                                  uint64_t seed, sto_move *out);

/** Lists candidate moves for the seat on turn with their risks, the best first.
 *
 * Every card that may be played appears; one that offers a range of totals appears with up to five
 * of them. @p effort and @p seed are as for sto_bot_choose(), but the playouts are shared evenly.
 * @return The count, or a status as from sto_bot_choose().
 * @since 1.0
 */
STO_API int32_t sto_bot_hint(const sto_game *game, int32_t effort, uint64_t seed, sto_hint *hints,
                             int32_t capacity);

/** How a move compares with the best one. @since 1.1 */
enum sto_grade {
    STO_GRADE_BEST = 0,    /**< The best, or as good as equal to it: too close to tell apart. */
    STO_GRADE_SLIP = 1,    /**< Worse, by a loss below 50. */
    STO_GRADE_MISTAKE = 2, /**< Worse, by a loss below 150. */
    STO_GRADE_BLUNDER = 3  /**< Worse, by a loss of 150 or more. */
};

/** Facts about a move, for a host to put into words. Each is one bit, and the lower bits matter
 * more. A move that busts has none but the first two. Ignore any bit that you do not know.
 * @since 1.1
 */
enum sto_reason {
    STO_REASON_BUSTS = 1,          /**< It busts. */
    STO_REASON_NO_SAFE_MOVE = 2,   /**< So does every other move. */
    STO_REASON_ONLY_SAFE_CARD = 4, /**< Every other card in the hand would bust. */
    STO_REASON_LAST_ESCAPE = 8,    /**< It spends the hand's last escape. */
    STO_REASON_EARLY_ESCAPE = 16,  /**< It spends an escape, though an ordinary card was safe. */
    STO_REASON_NO_ROOM = 32,       /**< The next seat will bust unless it holds an escape. */
    STO_REASON_CORNERS_SELF = 64,  /**< None of the cards that it keeps is safe on the new total. */
    STO_REASON_SHEDS_LARGEST = 128, /**< It sheds the largest of the hand's ordinary cards. */
    STO_REASON_KEEPS_ESCAPES = 256, /**< The hand has an escape, and this move spends none. */
    STO_REASON_LEAVES_ROOM = 512,   /**< The next seat is safe with any card that it may hold. */
    STO_REASON_REVERSES = 1024,     /**< It turns the direction of play. */
    STO_REASON_SKIPS = 2048         /**< It skips a seat. */
};

/** How good a move is, and why. @since 1.1 */
typedef struct sto_rating {
    sto_move move;     /**< The move, with its total. */
    int32_t risk;      /**< As in #sto_hint. */
    int32_t loss;      /**< How far that is above the lowest risk of any move: 0 or more. */
    int32_t grade;     /**< A #sto_grade. */
    int32_t reasons;   /**< A sum of #sto_reason bits. */
    int32_t next_seat; /**< The seat that then moves, or #STO_NO_SEAT if the move busts. */
    sto_move best;     /**< The move that sto_bot_advise() lists first. */
} sto_rating;

/** Rates the moves that sto_bot_hint() lists, with the same arguments and the same risks.
 *
 * The moves of #STO_GRADE_BEST come first, in an order that the seed does not affect. The others
 * follow by risk. A capacity of #STO_MAX_HINTS holds any list.
 * @return The count, or a status as from sto_bot_choose().
 * @since 1.1
 */
STO_API int32_t sto_bot_advise(const sto_game *game, int32_t effort, uint64_t seed,
                               sto_rating *ratings, int32_t capacity);

/** Rates any legal move of the seat on turn, before it is made.
 *
 * For a move that sto_bot_advise() lists, the same @p effort and @p seed give the same rating.
 * @param game A full game, or the view of that seat.
 * @param move The move. It may leave out its total, as for sto_game_apply().
 * @param effort As for sto_bot_choose().
 * @param seed As for sto_bot_choose().
 * @param out Receives the rating.
 * @return #STO_OK, or a status as from sto_bot_choose() or sto_game_validate().
 * @since 1.1
 */
STO_API sto_status sto_bot_rate(const sto_game *game, sto_move move, int32_t effort, uint64_t seed,
                                sto_rating *out);

/** A character, and one search in progress. It remembers nothing from move to move, so a host need
 * not save it, and one bot may play several seats or games in turn.
 * @since 1.1
 */
typedef struct sto_bot sto_bot;

#define STO_MAX_SKILL 100 /**< The skill of the hard bot. @since 1.1 */

/** What makes up a character. Each is 0 in a new bot, but for the skill and the target.
 * @since 1.1
 */
enum sto_trait {
    /** From 0, about as weak as the easy bot, to #STO_MAX_SKILL. Below that, a bot never busts
     * while it has a safe move. */
    STO_TRAIT_SKILL = 0,
    /** The most playouts for one move, as for sto_bot_choose(). A lower skill uses fewer. */
    STO_TRAIT_EFFORT = 1,
    /** From -100, which keeps the total low, to 100, which drives it to the limit. */
    STO_TRAIT_PRESS = 2,
    /** From -100, which spends escapes freely, to 100, which keeps them as long as it can. */
    STO_TRAIT_HOARD = 3,
    /** The seat to go after, even at some cost; #STO_NO_SEAT, as in a new bot, for none. It has no
     * effect while that seat is the bot's own, is out, or is not at the table. */
    STO_TRAIT_TARGET = 4,
    /** The hands that the bot sees, which is cheating: bit N is seat N, and -1 is every seat. */
    STO_TRAIT_PEEK = 5
};

/** Makes a bot.
 * @param skill From 0 to #STO_MAX_SKILL.
 * @param seed As for sto_bot_choose(). One seed serves for any number of moves.
 * @param out Receives the bot, to be freed with sto_bot_free().
 * @return #STO_OK, #STO_ERROR_RANGE or #STO_ERROR_NO_MEMORY.
 * @since 1.1
 */
STO_API sto_status sto_bot_new(int32_t skill, uint64_t seed, sto_bot **out);

/** Frees a bot.
 * @param bot Optional.
 * @since 1.1
 */
STO_API void sto_bot_free(sto_bot *bot);

/** Sets a trait, which takes effect at the next sto_bot_start().
 * @param bot The bot.
 * @param trait A #sto_trait.
 * @param value A value in that trait's range.
 * @return #STO_OK, or #STO_ERROR_RANGE for an unknown trait or a value out of range.
 * @since 1.1
 */
STO_API sto_status sto_bot_set(sto_bot *bot, int32_t trait, int32_t value);

/** Reads a trait.
 * @param bot The bot.
 * @param trait A #sto_trait.
 * @return Its value, or #STO_INVALID for an unknown trait. A #STO_TRAIT_PEEK of seat 31 alone is
 * that number too.
 * @since 1.1
 */
STO_API int32_t sto_bot_get(const sto_bot *bot, int32_t trait);

/** Starts a search for the seat on turn, in place of any earlier one. The bot copies what it may
 * see, so the game may then change or be freed.
 * @param bot The bot.
 * @param game A full game, or the view of that seat. A bot that peeks needs a full game.
 * @return #STO_OK, #STO_ERROR_WRONG_PHASE or #STO_ERROR_VIEW.
 * @since 1.1
 */
STO_API sto_status sto_bot_start(sto_bot *bot, const sto_game *game);

/** Does one slice of the search. The final move does not depend on how the work was sliced.
 * @param bot The bot.
 * @param effort About how many playouts to make now, up to #STO_MAX_EFFORT; 0 for a slice that fits
 * in a frame, and finishes a search of the default effort.
 * @return 1 while there is more to do, then 0; or #STO_ERROR_NOT_STARTED or #STO_ERROR_RANGE.
 * @since 1.1
 */
STO_API int32_t sto_bot_think(sto_bot *bot, int32_t effort);

/** Gives the best move so far, at any time after sto_bot_start().
 * @param bot The bot.
 * @param out Receives a legal move.
 * @return #STO_OK or #STO_ERROR_NOT_STARTED.
 * @since 1.1
 */
STO_API sto_status sto_bot_move(const sto_bot *bot, sto_move *out);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
