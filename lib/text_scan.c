#include "text_scan.h"

#include "base_libc.h"
#include <sto/rules.h>

enum { MAX_QUOTED = 20 }; /* characters of a word that a message repeats */

static int32_t peek(const sto_scanner *in, int32_t *after)
{
    *after = in->end;
    int32_t character = sto_decode(&in->text, after);
    return sto_is_line_break(character) && !in->has_lines ? ' ' : character;
}

static bool ends_line(int32_t character)
{
    return character == STO_END_OF_TEXT || sto_is_line_break(character);
}

static bool starts_comment(const sto_scanner *in, int32_t character)
{
    return character == '#' && in->has_lines;
}

static bool ends_word(const sto_scanner *in, int32_t character)
{
    return character == '=' || character == ',' || sto_is_space(character) ||
           ends_line(character) || starts_comment(in, character);
}

/* Phones and chat programs put one after a suit symbol, to pick its emoji or its plain form. */
static bool is_suit_selector(int32_t previous, int32_t character)
{
    return (character | 1) == 0xFE0F && (previous | 7) == 0x2667;
}

static void scan_word(sto_scanner *in)
{
    int length = 0;
    bool valid = true;
    int32_t previous = 0;
    int32_t after = 0;
    for (int32_t c = peek(in, &after); !ends_word(in, c); previous = c, c = peek(in, &after)) {
        in->end = after;
        char folded = sto_fold(c);
        if (folded != 0 && length < STO_MAX_WORD) {
            in->word[length++] = folded;
        } else if (!is_suit_selector(previous, c)) {
            valid = false;
        }
    }
    in->word[valid ? length : 0] = '\0';
}

void sto_scan_next(sto_scanner *in)
{
    in->line += in->token == STO_TOKEN_NEWLINE;
    in->word[0] = '\0';

    int32_t after = 0;
    int32_t c = peek(in, &after);
    for (bool comment = false; !ends_line(c); c = peek(in, &after)) {
        comment = comment || starts_comment(in, c);
        if (!comment && !sto_is_space(c)) {
            break;
        }
        in->end = after;
    }

    in->start = in->end;
    if (!ends_word(in, c)) {
        in->token = STO_TOKEN_WORD;
        scan_word(in);
        return;
    }
    in->end = after;
    if (c == '\r' && peek(in, &after) == '\n') {
        in->end = after;
    }
    if (ends_line(c)) {
        in->token = c == STO_END_OF_TEXT ? STO_TOKEN_END : STO_TOKEN_NEWLINE;
    } else {
        in->token = c == '=' ? STO_TOKEN_EQUALS : STO_TOKEN_COMMA;
    }
}

static void start_scanning(sto_scanner *in, const char *text, int32_t size, bool has_lines)
{
    in->text.bytes = (const uint8_t *)text;
    in->text.size = size;
    in->text.encoding = has_lines ? sto_detect_encoding(in->text.bytes, size) : STO_UTF8;
    in->has_lines = has_lines;
    in->token = STO_TOKEN_END;
    in->end = 0;
    in->line = 1;
    sto_scan_next(in);
}

sto_status sto_scan_open(sto_scanner *in, const char *text, int32_t length, int32_t max_length,
                         char *message, int32_t capacity)
{
    memset(in, 0, sizeof *in);
    in->message = sto_writer_start(message, capacity);
    if (text == NULL) {
        return STO_ERROR_NULL;
    }
    if (length < 0 || capacity < 0) {
        return STO_ERROR_RANGE;
    }
    if (length > max_length) {
        sto_write(&in->message, "the text is longer than %d bytes", max_length);
        return STO_ERROR_TOO_LARGE;
    }
    start_scanning(in, text, length, true);
    return STO_OK;
}

sto_status sto_scan_close(sto_scanner *in, sto_status status, int32_t *line)
{
    bool explained = in->message.length > 0;
    if (line != NULL) {
        *line = explained ? in->line : 0;
    }
    if (status != STO_OK && !explained) {
        sto_write(&in->message, "%s", sto_status_message(status));
    }
    sto_writer_finish(&in->message);
    return status;
}

bool sto_scan_string(sto_scanner *in, const char *text)
{
    int32_t size = 0;
    while (text[size] != '\0') {
        if (++size > STO_MAX_RULES_TEXT) {
            return false;
        }
    }
    start_scanning(in, text, size, false);
    return true;
}

void sto_scan_skip_blank_lines(sto_scanner *in)
{
    while (in->token == STO_TOKEN_NEWLINE) {
        sto_scan_next(in);
    }
}

bool sto_scan_at_line_end(const sto_scanner *in)
{
    return in->token == STO_TOKEN_NEWLINE || in->token == STO_TOKEN_END;
}

bool sto_scan_at(const sto_scanner *in, const char *word)
{
    return strcmp(in->word, word) == 0;
}

static bool advance_if(sto_scanner *in, bool matches)
{
    if (matches) {
        sto_scan_next(in);
    }
    return matches;
}

bool sto_scan_take(sto_scanner *in, enum sto_token token)
{
    return advance_if(in, in->token == token);
}

bool sto_scan_take_word(sto_scanner *in, const char *word)
{
    return advance_if(in, sto_scan_at(in, word));
}

bool sto_word_unsigned(const char *word, uint64_t *out)
{
    *out = 0;
    do {
        uint64_t digit = (uint64_t)(*word - '0');
        if (digit > 9 || *out > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *out = *out * 10 + digit;
    } while (*++word != '\0');
    return true;
}

bool sto_word_number(const char *word, int32_t low, int32_t high, int32_t *out)
{
    uint64_t size = 0;
    if (!sto_word_unsigned(word + (*word == '-' || *word == '+'), &size) || size > INT32_MAX) {
        return false;
    }
    *out = *word == '-' ? -(int32_t)size : (int32_t)size;
    return *out >= low && *out <= high;
}

bool sto_scan_choice(sto_scanner *in, const char *what, const char *const *words, int32_t *out)
{
    for (*out = 0; words[*out] != NULL; ++*out) {
        if (sto_scan_take_word(in, words[*out])) {
            return true;
        }
    }
    sto_write(sto_scan_fault(in), "expected %s (%s", what, *words);
    while (*++words != NULL) {
        sto_write(&in->message, words[1] != NULL ? ", %s" : " or %s)", *words);
    }
    return sto_scan_found(in);
}

bool sto_scan_number(sto_scanner *in, int32_t low, int32_t high, int32_t *out)
{
    if (advance_if(in, sto_word_number(in->word, low, high, out))) {
        return true;
    }
    sto_write(sto_scan_fault(in), "expected a number from %d to %d", low, high);
    return sto_scan_found(in);
}

bool sto_scan_equals(sto_scanner *in)
{
    return sto_scan_take(in, STO_TOKEN_EQUALS) || sto_scan_expected(in, "'='");
}

bool sto_scan_line_end(sto_scanner *in)
{
    return sto_scan_at_line_end(in) || sto_scan_expected(in, "nothing more");
}

sto_writer *sto_scan_fault(sto_scanner *in)
{
    if (in->subject != NULL) {
        sto_write(&in->message, "%s: ", in->subject);
    }
    return &in->message;
}

/* Control and direction marks in a user's word must not act on the screen that shows it. */
static bool is_safe_to_show(int32_t c)
{
    return c > ' ' && (c < 0x7F || c > 0x9F) && (c < 0x200C || c > 0x200F) &&
           (c < 0x202A || c > 0x202E) && (c < 0x2066 || c > 0x2069);
}

bool sto_scan_found(sto_scanner *in)
{
    sto_writer *out = &in->message;
    if (sto_scan_at_line_end(in)) {
        sto_write(out, ", but found nothing");
        return false;
    }

    sto_write(out, ", but found '");
    int32_t at = in->start;
    int32_t previous = 0;
    int32_t foreign = -1;
    for (int shown = 0; at < in->end && shown < MAX_QUOTED; shown++) {
        int32_t c = sto_decode(&in->text, &at);
        if (foreign < 0 && sto_fold(c) == 0 && !is_suit_selector(previous, c)) {
            foreign = c;
        }
        sto_write_character(out, is_safe_to_show(c) ? c : '?');
        previous = c;
    }
    sto_write(out, at < in->end ? "...'" : "'");

    /* The culprit may be invisible, or look just like a Latin letter. */
    if (foreign == STO_BAD_CHARACTER) {
        sto_write(out, ", which is not UTF-8 or UTF-16");
    } else if (foreign >= 0) {
        sto_write(out, ", which holds U+");
        sto_write_hex(out, (uint32_t)foreign, 4 + (foreign > 0xFFFF) + (foreign > 0xFFFFF));
    }
    return false;
}

bool sto_scan_expected(sto_scanner *in, const char *what)
{
    sto_write(sto_scan_fault(in), "expected %s", what);
    return sto_scan_found(in);
}

bool sto_scan_repeated(sto_scanner *in, int32_t first_line)
{
    sto_write(sto_scan_fault(in), "already set on line %d", first_line);
    return false;
}
