/** @file
 * Starting from any position, and changing the cards of a game in play.
 */
#ifndef STO_POSITION_H
#define STO_POSITION_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup position Positions
 * What tutorials, puzzles, items and daily challenges are made of.
 * @{
 */

/** Lists the coming draws in order, up to the next reshuffle.
 * @return The count, which is sto_game_stock_size(), or #STO_ERROR_VIEW.
 * @since 1.1
 */
STO_API int32_t sto_game_stock(const sto_game *game, sto_card *cards, int32_t capacity);

/** Makes two cards change places, each in a hand or in the stock. It is a step, and the turn stays.
 *
 * Every seat learns which hands took part, and only those hands' seats see the cards. Unless both
 * cards were in one place, views forget what the round's reshuffles have shown.
 * @return #STO_OK, #STO_ERROR_VIEW, #STO_ERROR_WRONG_PHASE, #STO_ERROR_BAD_CARD if the deck lacks a
 * card, or #STO_ERROR_BAD_SWAP if one is on the pile or the two are the same.
 * @since 1.1
 */
STO_API sto_status sto_game_swap(sto_game *game, sto_card a, sto_card b);

/** As sto_game_deal(), but @p key alone decides the round's cards.
 *
 * In games with the same rules and number of seats, it gives each seat the same hand and the same
 * coming draws, whatever was played before, whoever deals and whoever is out. (With `hand = all`,
 * the cards that do not divide evenly and those of seats that are out go round from the dealer's
 * left.) It becomes the game's key, so later shuffles follow from it too.
 * @return #STO_OK, #STO_ERROR_VIEW or #STO_ERROR_WRONG_PHASE.
 * @since 1.1
 */
STO_API sto_status sto_game_deal_keyed(sto_game *game, const uint8_t key[32]);

/** A hash of the position, for the tables of a search.
 *
 * It covers the rules, the round, the dealer, the turn, the direction, the total, each seat's hand
 * and score, which cards are on the pile, and the coming draws. It leaves out how play got there:
 * the step, the order of the pile, the last events and what reshuffles showed. It also leaves out
 * the key. A view's covers its seat, and nothing that it cannot see.
 * @return A number that is the same on every platform, but may differ in a later release. It is 0
 * only for NULL.
 * @since 1.1
 */
STO_API uint64_t sto_game_hash(const sto_game *game);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
