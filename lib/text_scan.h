/* The one tokenizer behind cards, moves, rules and records, and its error messages. */
#ifndef STO_LIB_TEXT_SCAN_H
#define STO_LIB_TEXT_SCAN_H

#include "text_unicode.h"

enum sto_token {
    STO_TOKEN_END,
    STO_TOKEN_NEWLINE,
    STO_TOKEN_EQUALS,
    STO_TOKEN_COMMA,
    STO_TOKEN_WORD
};

enum { STO_MAX_WORD = 64 }; /* a key in hexadecimal */

typedef struct sto_scanner {
    sto_text text;
    bool has_lines; /* a document, with lines and comments */
    enum sto_token token;
    int32_t start, end, line;    /* where the token is */
    char word[STO_MAX_WORD + 1]; /* folded; empty unless the token is a word that may be valid */
    const char *subject;         /* opens any message: the key being read */
    sto_writer message;
} sto_scanner;

/* Starts on a document, as the public parsers do. It fails on bad arguments or too long a text. */
sto_status sto_scan_open(sto_scanner *in, const char *text, int32_t length, int32_t max_length,
                         char *message, int32_t capacity);

/* Ends a document, reports where it failed, and returns `status`. */
sto_status sto_scan_close(sto_scanner *in, sto_status status, int32_t *line);

/* Starts on NUL-terminated UTF-8, and leaves the message alone. It fails on too long a text. */
bool sto_scan_string(sto_scanner *in, const char *text);

void sto_scan_next(sto_scanner *in);
void sto_scan_skip_blank_lines(sto_scanner *in);
bool sto_scan_at_line_end(const sto_scanner *in);
bool sto_scan_at(const sto_scanner *in, const char *word);

/* These move on only if they match. */
bool sto_scan_take(sto_scanner *in, enum sto_token token);
bool sto_scan_take_word(sto_scanner *in, const char *word);

/* These write a message if they fail. `words` ends with NULL. */
bool sto_scan_choice(sto_scanner *in, const char *what, const char *const *words, int32_t *out);
bool sto_scan_number(sto_scanner *in, int32_t low, int32_t high, int32_t *out);
bool sto_scan_equals(sto_scanner *in);
bool sto_scan_line_end(sto_scanner *in);

/* Whether a word is a number without a sign that fits in 64 bits. */
bool sto_word_unsigned(const char *word, uint64_t *out);
bool sto_word_number(const char *word, int32_t low, int32_t high, int32_t *out);

/* A message is begun by sto_scan_fault(), and may end with sto_scan_found(). The other two write a
 * whole one. All but the first return false, for the caller to return in turn. */
sto_writer *sto_scan_fault(sto_scanner *in);
bool sto_scan_found(sto_scanner *in);
bool sto_scan_expected(sto_scanner *in, const char *what);
bool sto_scan_repeated(sto_scanner *in, int32_t first_line);

#endif
