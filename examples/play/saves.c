#define _DEFAULT_SOURCE
#include "saves.h"

#include "replace_file.h"
#include "terminal.h"
#include "typed_path.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define DEFAULT_PATH "game.sto"
#define MARK "# play --seats "

enum { HEADER_SIZE = sizeof MARK + SEATS_TEXT_SIZE };

bool read_saved_seats(const char *path, seating *seats)
{
    struct stat info;
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    /* Keeping only ASCII also reads a save that an editor gave a byte-order mark, or UTF-16. */
    char header[HEADER_SIZE] = "";
    size_t length = 0;
    for (int c = getc(file); c != EOF && c != '\n' && c != '\r' && length < HEADER_SIZE - 1;
         c = getc(file)) {
        if (isprint(c)) {
            header[length++] = (char)c;
        }
    }
    fclose(file);
    if (strncmp(header, MARK, strlen(MARK)) != 0) {
        return false;
    }
    split_word(header + strlen(MARK));
    return parse_seats(header + strlen(MARK), seats);
}

/* The caller frees the text. */
static char *format_session(const session *play)
{
    int32_t capacity = sto_record_format(play->record, NULL, 0) + 1;
    char *text = malloc(HEADER_SIZE + (size_t)capacity);
    if (text == NULL) {
        return NULL;
    }
    char *end = text;
    for (int32_t seat = 0; seat < play->seats.count; seat++) {
        end += sprintf(end, "%s%s", seat == 0 ? MARK : ",",
                       format_player(play->seats.players[seat]).text);
    }
    *end++ = '\n';
    sto_record_format(play->record, end, capacity);
    return text;
}

static bool may_write(const session *play, const char *path)
{
    struct stat info;
    seating seats;
    if (lstat(path, &info) != 0) {
        return true;
    }
    if (!read_saved_seats(path, &seats)) {
        printf(TR("Not saved: %s exists and is not a saved game. Choose another name.\n",
                  "Не збережено: %s уже існує, і це не збережена гра. Виберіть іншу назву.\n"),
               path);
        return false;
    }
    if (strcmp(path, play->save_path) == 0) {
        return true;
    }
    printf(TR("%s already holds a saved game. ", "У файлі %s уже є збережена гра. "), path);
    if (confirm(TR("Replace it?", "Замінити її?"))) {
        return true;
    }
    printf(TR("Not saved. For another file, type save NAME.\n",
              "Не збережено. Щоб вибрати інший файл, введіть «зберегти НАЗВА».\n"));
    return false;
}

void save_session(session *play, const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s", play->save_path[0] != '\0' ? play->save_path : DEFAULT_PATH);
    if ((name[0] != '\0' && !read_typed_path(name, path)) || !may_write(play, path)) {
        return;
    }
    char *text = format_session(play);
    int error = text != NULL ? replace_file(path, text) : ENOMEM;
    free(text);
    if (error != 0) {
        printf(TR("Not saved: %s: %s.\n", "Не збережено: %s: %s.\n"), path, strerror(error));
        return;
    }
    say(TR("Saved. To go on later, start the game with\n",
           "Збережено. Щоб продовжити згодом, запустіть гру з\n"));
    printf("  --resume ");
    print_for_shell(path);
    printf("\n");
    memmove(play->save_path, path, strlen(path) + 1);
}
