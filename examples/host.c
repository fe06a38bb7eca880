/* host: a server's loop for three seats of sto52, on standard input and output.
 *
 * A request is a line: "SEAT STEP MOVE", "SEAT STEP resign", or "SEAT view" after a reconnect.
 * An answer is a line too: the seat that it is for, and JSON. A real server knows the seat from the
 * connection, and never takes the client's word for it.
 */
#include "common/display.h"
#include "common/input.h"
#include "common/options.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 3 };

//! [view]
static sto_status send_view(const sto_game *game, int32_t seat)
{
    sto_game *view = NULL;
    sto_status status = sto_game_view(game, seat, &view);
    if (status != STO_OK) {
        return status;
    }
    int32_t capacity = sto_game_json(view, NULL, 0) + 1;
    char *json = malloc((size_t)capacity);
    status = STO_ERROR_NO_MEMORY;
    if (json != NULL) {
        sto_game_json(view, json, capacity);
        printf("%d %s\n", seat, json);
        status = STO_OK;
    }
    free(json);
    sto_game_free(view);
    return status;
}
//! [view]

/* `cause` is never the client's text, so it needs no escaping. */
static sto_status refuse(const sto_game *game, int32_t seat, const char *cause)
{
    printf("%d {\"error\":\"%s\",\"step\":%d}\n", seat, cause, sto_game_step(game));
    return STO_OK;
}

/* A view carries the events of one step, so every step is sent before the next is taken. */
static sto_status send_views(const sto_game *game)
{
    sto_status status = STO_OK;
    for (int32_t seat = 0; seat < PLAYERS && status == STO_OK; seat++) {
        status = send_view(game, seat);
    }
    return status;
}

/* Fails only if the server itself does: a bad request is refused, and changes nothing. */
static sto_status serve(sto_game *game, int32_t seat, char *request)
{
    if (strcmp(request, "view") == 0) {
        return send_view(game, seat);
    }
    const char *action = split_word(request);
    uint64_t step = 0;
    if (!parse_number(request, &step)) {
        return refuse(game, seat, "expected 'STEP MOVE', 'STEP resign' or 'view'");
    }
    if (step != (uint64_t)sto_game_step(game)) {
        return refuse(game, seat, "the request is for another step");
    }

    sto_move move = 0;
    sto_status status = STO_OK;
    if (strcmp(action, "resign") == 0) {
        status = sto_game_resign(game, seat);
    } else {
        status = sto_move_parse(action, &move);
        status = status == STO_OK ? sto_game_apply(game, seat, move) : status;
    }
    return status == STO_OK ? send_views(game) : refuse(game, seat, sto_status_message(status));
}

static sto_status run(sto_game *game)
{
    sto_status status = STO_OK;
    while (status == STO_OK && sto_game_phase(game) != STO_PHASE_OVER) {
        if (sto_game_phase(game) == STO_PHASE_DEAL) {
            status = sto_game_deal(game);
            status = status == STO_OK ? send_views(game) : status;
            continue;
        }
        char line[LINE_SIZE];
        fflush(stdout);
        enum line_status read = read_line(line);
        if (read == END_OF_INPUT) {
            break;
        }
        char *request = split_word(line);
        uint64_t seat = 0;
        if (!parse_number(line, &seat) || seat >= PLAYERS) {
            complain("a line must start with a seat from 0 to %d", PLAYERS - 1);
        } else if (read == LINE_TOO_LONG) {
            status = refuse(game, (int32_t)seat, "the request is too long");
        } else {
            status = serve(game, (int32_t)seat, request);
        }
    }
    return status;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        complain("%s takes no arguments. It reads lines of 'SEAT STEP MOVE'.", argv[0]);
        return EXIT_USAGE;
    }
    uint8_t key[STO_KEY_SIZE];
    sto_game *game = NULL;
    bool success = succeeded(sto_key_generate(key)) &&
                   succeeded(sto_game_new_keyed(sto_rules_preset("sto52"), PLAYERS, key, &game)) &&
                   succeeded(run(game));
    sto_game_free(game);
    return exit_status(success);
}
