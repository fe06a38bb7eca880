#include "text_unicode.h"

enum sto_encoding sto_detect_encoding(const uint8_t *bytes, int32_t size)
{
    if (size < 2) {
        return STO_UTF8;
    }
    /* Without a byte-order mark, the first character is ASCII, so its zero half tells. */
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || bytes[1] == 0) {
        return STO_UTF16_LITTLE;
    }
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || bytes[0] == 0) {
        return STO_UTF16_BIG;
    }
    return STO_UTF8;
}

static bool is_surrogate(int32_t character)
{
    return character >= 0xD800 && character <= 0xDFFF;
}

/* A bad sequence never swallows the byte that shows it to be bad: that may end a comment. */
static int32_t decode_utf8(const sto_text *text, int32_t *at)
{
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    int32_t lead = text->bytes[(*at)++];
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return STO_BAD_CHARACTER;
    }
    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t character = lead & (0x3F >> following);
    for (int i = 0; i < following; i++) {
        if (*at == text->size || (text->bytes[*at] & 0xC0) != 0x80) {
            return STO_BAD_CHARACTER;
        }
        character = character * 64 + (text->bytes[(*at)++] & 0x3F);
    }
    if (character < smallest[following] || character > 0x10FFFF || is_surrogate(character)) {
        return STO_BAD_CHARACTER;
    }
    return character;
}

static int32_t utf16_unit(const sto_text *text, int32_t at)
{
    if (text->size - at < 2) {
        return STO_BAD_CHARACTER;
    }
    int big = text->encoding == STO_UTF16_BIG;
    return text->bytes[at + big] + 256 * text->bytes[at + 1 - big];
}

static int32_t decode_utf16(const sto_text *text, int32_t *at)
{
    int32_t first = utf16_unit(text, *at);
    *at = text->size - *at < 2 ? text->size : *at + 2;
    if (!is_surrogate(first)) {
        return first;
    }
    int32_t second = utf16_unit(text, *at);
    if (first >= 0xDC00 || (second & 0xFC00) != 0xDC00) {
        return STO_BAD_CHARACTER;
    }
    *at += 2;
    return 0x10000 + (first - 0xD800) * 1024 + (second - 0xDC00);
}

int32_t sto_decode(const sto_text *text, int32_t *at)
{
    if (*at == text->size) {
        return STO_END_OF_TEXT;
    }
    return text->encoding == STO_UTF8 ? decode_utf8(text, at) : decode_utf16(text, at);
}

void sto_write_character(sto_writer *out, int32_t character)
{
    static const int leads[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    sto_write_byte(out, leads[following] | (character >> (6 * following)));
    while (following-- > 0) {
        sto_write_byte(out, 0x80 | ((character >> (6 * following)) & 0x3F));
    }
}

/* Not U+0085: its bytes are ordinary text in a Windows-1251 comment. */
bool sto_is_line_break(int32_t character)
{
    switch (character) {
    case '\n':
    case '\r':
    case 0x2028: /* line separator */
    case 0x2029: /* paragraph separator */
        return true;
    default:
        return false;
    }
}

bool sto_is_space(int32_t character)
{
    switch (character) {
    case ' ':
    case '\t':
    case 0xA0:   /* no-break */
    case 0x202F: /* narrow no-break */
    case 0x205F: /* mathematical */
    case 0x3000: /* ideographic */
    case 0xFEFF: /* byte-order mark */
        return true;
    default:
        return character >= 0x2000 && character <= 0x200B; /* typographic widths, down to zero */
    }
}

char sto_fold(int32_t character)
{
    static const struct {
        uint16_t one, other;
        char ascii;
    } folds[] = {
        {0x2663, 0x2667, 'C'}, {0x2666, 0x2662, 'D'}, /* black and white suit symbols */
        {0x2665, 0x2661, 'H'}, {0x2660, 0x2664, 'S'},
        {0x0412, 0x0432, 'J'}, {0x0414, 0x0434, 'Q'}, /* valet, dama */
        {0x041A, 0x043A, 'K'}, {0x0422, 0x0442, 'A'}, /* korol, tuz */
        {0x2212, 0x2010, '-'}, {0x2011, 0x2012, '-'}, /* the minus sign, hyphens */
        {0x2013, 0x2014, '-'},                        /* dashes */
    };
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    if (character > ' ' && character < 0x7F) {
        return (char)character;
    }
    for (size_t i = 0; i < sizeof folds / sizeof folds[0]; i++) {
        if (character == folds[i].one || character == folds[i].other) {
            return folds[i].ascii;
        }
    }
    return 0;
}
