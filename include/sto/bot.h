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
 * They take a full game or the view of the seat to move, and use only that view. The same view and
 * arguments give the same answer on every platform, though a later release may play better. They
 * allocate nothing.
 * @{
 */

/** How well a bot plays. */
enum sto_bot_level {
    STO_BOT_EASY = 0,   /**< A random safe card. */
    STO_BOT_MEDIUM = 1, /**< A rule of thumb, with no search. */
    STO_BOT_HARD = 2    /**< Playouts over hidden hands that fit what each seat has laid. */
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
 * fits in a frame. Each candidate move gets at least one. Time grows in step with it, under any
 * rules.
 * @param seed The source of the bot's own random choices. Do not pass a secret seed of the game.
 * @param out Receives the move.
 * @return #STO_OK, #STO_ERROR_WRONG_PHASE, #STO_ERROR_VIEW or #STO_ERROR_RANGE.
 * @since 1.0
 */
STO_API sto_status sto_bot_choose(const sto_game *game, int32_t level, int32_t effort,
                                  uint64_t seed, sto_move *out);

/** Lists candidate moves for the seat on turn with their risks, the best first.
 *
 * Every card in the hand appears; one that offers a range of totals appears with up to five of
 * them. @p effort and @p seed are as for sto_bot_choose(), but the playouts are shared evenly.
 * @return The count, or a status as from sto_bot_choose().
 * @since 1.0
 */
STO_API int32_t sto_bot_hint(const sto_game *game, int32_t effort, uint64_t seed, sto_hint *hints,
                             int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
