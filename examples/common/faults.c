#include "faults.h"

#include "layout.h"

enum { CONTEXT = 30 }; /* the most bytes that are shown of a place, and on each side of it */

static bool continues_a_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static label excerpt(const char *start, const char *end)
{
    label part = label_of("%.*s", (int)(end - start), start);
    make_printable(part.text);
    return part;
}

/* The end of the line, or of about CONTEXT bytes of it. */
static const char *end_of_context(const char *start, const char *limit)
{
    const char *end = start;
    while (end < limit && *end != '\n' && *end != '\r' &&
           (end - start < CONTEXT || (end - start < CONTEXT + 3 && continues_a_character(*end)))) {
        end++;
    }
    return end;
}

static void mark_place(const text_file *file, const sto_fault *fault)
{
    const char *place = file->text + fault->offset;
    const char *start = place;
    for (int32_t column = fault->column; column > 1 && place - start < CONTEXT; column--) {
        do {
            start--;
        } while (start > file->text && place - start < CONTEXT + 3 &&
                 continues_a_character(*start));
    }
    const char *after = end_of_context(place, place + fault->size);
    label before = excerpt(start, place);
    label marked = excerpt(place, after);
    fprintf(stderr, "  %s%s%s\n  %*s^", before.text, marked.text,
            excerpt(after, end_of_context(after, file->text + file->length)).text,
            text_width(before.text), "");
    for (int i = 1; i < text_width(marked.text); i++) {
        fputc('~', stderr);
    }
    fputc('\n', stderr);
}

void report_fault(const text_file *file, const sto_fault *fault)
{
    fflush(stdout);
    fprintf(stderr, "%s%s: %s", file->path,
            fault->line > 0 ? label_of(":%d", fault->line).text : "",
            fault->status == STO_OK ? TR("warning: ", "увага: ") : "");
    if (!in_ukrainian() || !print_cause_in_ukrainian(fault)) {
        fputs(fault->message, stderr);
    }
    /* A line of UTF-16 cannot be shown as it is. */
    if (fault->column > 0 && file->has_nul) {
        fprintf(stderr, TR(" (column %d)", " (позиція %d)"), fault->column);
    }
    fputc('\n', stderr);
    if (fault->column > 0 && !file->has_nul && (fault->column > 1 || fault->size > 0)) {
        mark_place(file, fault);
    }
}
