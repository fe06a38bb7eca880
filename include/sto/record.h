/** @file
 * A game's whole history, with undo and a text form.
 */
#ifndef STO_RECORD_H
#define STO_RECORD_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup record Records
 * A record holds a game and every step that led to it. Play through the record, and read the table
 * through sto_record_game().
 *
 * A new step drops any steps that were undone. Besides the statuses of the game's own function,
 * a step can fail with #STO_ERROR_NO_MEMORY, or #STO_ERROR_TOO_LARGE past #STO_MAX_RECORD_STEPS.
 *
 * Going through a game from its start:
 * @snippet replay.c steps
 * @{
 */

/** A game with its history. */
typedef struct sto_record sto_record;

#define STO_MAX_RECORD_STEPS 1000000 /**< The most steps in a record. */

/** The most bytes that sto_record_parse() reads: 256 MiB, more than any record writes. */
#define STO_MAX_RECORD_TEXT 268435456

/** Starts a record from a copy of a game at step 0. Free it with sto_record_free().
 * @return #STO_OK, #STO_ERROR_VIEW, #STO_ERROR_STARTED or #STO_ERROR_NO_MEMORY.
 * @since 1.0
 */
STO_API sto_status sto_record_new(const sto_game *game, sto_record **out);

/** Frees a record and its game. It does nothing to NULL.
 * @since 1.0
 */
STO_API void sto_record_free(sto_record *record);

/** The game at the current step, which is its sto_game_step().
 * @return A handle that follows the record and lives as long as it does; NULL for NULL.
 * @since 1.0
 */
STO_API const sto_game *sto_record_game(const sto_record *record);

/** Deals and records it.
 * @return As sto_game_deal().
 * @since 1.0
 */
STO_API sto_status sto_record_deal(sto_record *record);

/** Deals from a stacked deck and records it.
 * @return As sto_game_deal_from().
 * @since 1.0
 */
STO_API sto_status sto_record_deal_from(sto_record *record, const sto_card *deck, int32_t count);

/** Makes a move and records it.
 * @return As sto_game_apply().
 * @since 1.0
 */
STO_API sto_status sto_record_apply(sto_record *record, int32_t seat, sto_move move);

/** Resigns for a seat and records it.
 * @return As sto_game_resign().
 * @since 1.0
 */
STO_API sto_status sto_record_resign(sto_record *record, int32_t seat);

/** The steps in the record, undone ones included.
 * @return The count, or #STO_INVALID.
 * @since 1.0
 */
STO_API int32_t sto_record_length(const sto_record *record);

/** Goes to a step from 0 to sto_record_length(), in constant time. The game then saves to the same
 * bytes as when it first stood there.
 * @return #STO_OK or #STO_ERROR_BAD_STEP.
 * @since 1.0
 */
STO_API sto_status sto_record_seek(sto_record *record, int32_t step);

/** Goes one step back.
 * @return #STO_OK, or #STO_ERROR_BAD_STEP at the start.
 * @since 1.0
 */
STO_API sto_status sto_record_undo(sto_record *record);

/** Goes one step forward again.
 * @return #STO_OK, or #STO_ERROR_BAD_STEP at the end.
 * @since 1.0
 */
STO_API sto_status sto_record_redo(sto_record *record);

/** Writes the record as text, with any undone steps and the current step. It holds the key, so
 * keep it from the players until the game is over.
 * @return The length.
 * @since 1.0
 */
STO_API int32_t sto_record_format(const sto_record *record, char *text, int32_t capacity);

/** Reads a record's text, in UTF-8 or UTF-16, and checks every step, in linear time.
 * @param text The text. It need not end with a NUL.
 * @param length Its size in bytes, at most #STO_MAX_RECORD_TEXT.
 * @param out Receives a record, to be freed with sto_record_free().
 * @param line Optional. Receives the line at fault, counted from 1, or else 0.
 * @param message Optional. Receives the move at fault and the cause in English, or an empty text.
 * @param capacity The size of @p message.
 * @return #STO_OK, #STO_ERROR_BAD_RECORD, #STO_ERROR_BAD_RULES, #STO_ERROR_NEWER_FORMAT,
 * #STO_ERROR_TOO_LARGE or #STO_ERROR_NO_MEMORY; #STO_ERROR_BAD_PLAYERS, #STO_ERROR_BAD_SEAT or
 * #STO_ERROR_BAD_STEP if `seats`, `dealer` or `at` does not fit the game; or the status with which
 * the game refused a step.
 * @since 1.0
 */
STO_API sto_status sto_record_parse(const char *text, int32_t length, sto_record **out,
                                    int32_t *line, char *message, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
