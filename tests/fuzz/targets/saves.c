/* The input is a save. It is loaded as it is, and again with its length and checksum repaired, so
 * that the checks behind them are reached. Whatever loads is played on. */
#include "../fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { LENGTH_AT = 6, HEADER_SIZE = 8, CHECKSUM_SIZE = 4 };

static void store_number(uint8_t *bytes, int width, unsigned long number)
{
    for (int i = 0; i < width; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

static sto_status load(const uint8_t *bytes, size_t size, sto_game **game)
{
    sto_status status = sto_game_load(bytes, (int32_t)size, game);
    REQUIRE((status == STO_OK) == (*game != NULL));
    REQUIRE(status == STO_OK || (status <= STO_ERROR_NOT_SAVE && status >= STO_ERROR_IMPOSSIBLE));
    return status;
}

static void check_repaired(const uint8_t *save, size_t size, choices *from)
{
    sto_game *game = NULL;
    sto_status status = load(save, size, &game);
    REQUIRE(status != STO_ERROR_TRUNCATED && status != STO_ERROR_DAMAGED);
    if (status != STO_OK) {
        return;
    }
    /* A game has one save, but for house rules that equal a preset: those are saved by name. */
    snapshot again = take_snapshot(game);
    REQUIRE((size_t)again.size < size ||
            ((size_t)again.size == size && memcmp(again.bytes, save, size) == 0));
    check_rules(sto_game_rules(game));
    play_on(game, from, choose(from, 8) == 0 ? 60 : 4);
    sto_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sto_game *game = NULL;
    sto_status as_it_is = load(data, size, &game);
    sto_game_free(game);
    if (size < HEADER_SIZE + CHECKSUM_SIZE || size > UINT16_MAX) {
        REQUIRE(as_it_is != STO_OK);
        return 0;
    }

    size_t end = size - CHECKSUM_SIZE;
    uint8_t *save = memcpy(allocate(size), data, size);
    store_number(save + LENGTH_AT, 2, size);
    store_number(save + end, CHECKSUM_SIZE, crc32(0, save, (uInt)end));
    REQUIRE(as_it_is != STO_OK || memcmp(save, data, size) == 0);

    /* The bytes that the repair replaced are free to steer the play. */
    check_repaired(save, size, &(choices){.state = crc32(0, data + end, CHECKSUM_SIZE)});
    free(save);
    return 0;
}
