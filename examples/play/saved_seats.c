#include "saved_seats.h"

#include "../common/files.h"

#include <stdlib.h>
#include <string.h>

#define TAG "play.seats"

/* Release 1.0 had no tags, and put this comment on a save's first line. */
#define OLD_MARK "play --seats "

sto_status store_seats(sto_record *record, const seating *seats)
{
    char list[SEATS_TEXT_SIZE];
    format_seats(seats, list);
    return sto_record_set_tag(record, TAG, list);
}

/* Copies the list, which ends at the first space that follows no comma. */
static void copy_list(const char *start, char list[STO_MAX_TAG_TEXT + 1])
{
    start += strspn(start, " ");
    size_t length = strcspn(start, " \n");
    while (length > 0 && start[length - 1] == ',' && start[length] == ' ') {
        length += 1 + strcspn(start + length + 1, " \n");
    }
    snprintf(list, STO_MAX_TAG_TEXT + 1, "%.*s", (int)length, start);
}

static bool find_old_comment(const sto_record *record, char list[STO_MAX_TAG_TEXT + 1])
{
    bool found = false;
    for (int32_t step = 0; step <= sto_record_length(record) && !found; step++) {
        char *comment = copy_comment(record, step);
        for (const char *line = comment; line != NULL && !found; line = strchr(line, '\n')) {
            line += strspn(line, "\n \t");
            found = strncmp(line, OLD_MARK, strlen(OLD_MARK)) == 0;
            if (found) {
                copy_list(line + strlen(OLD_MARK), list);
            }
        }
        free(comment);
    }
    return found;
}

bool recall_seats(const char *path, const sto_record *record, seating *seats)
{
    char list[STO_MAX_TAG_TEXT + 1];
    if (sto_record_tag(record, TAG, list, sizeof list) < 0 && !find_old_comment(record, list)) {
        return false;
    }
    int32_t players = sto_game_players(sto_record_game(record));
    seating saved;
    if (parse_seats(list, &saved) && saved.count == players) {
        *seats = saved;
        return true;
    }
    make_printable(list);
    complain(TR("%s: warning: '%s' is not a list of %d seats, so say who plays with --seats",
                "%s: увага: «%s» — це не список гравців (їх тут %d), тож укажіть їх у --seats"),
             path, list, players);
    return false;
}
