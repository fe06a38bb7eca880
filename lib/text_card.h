/* Cards and moves as text. */
#ifndef STO_LIB_TEXT_CARD_H
#define STO_LIB_TEXT_CARD_H

#include "card.h"
#include "text_scan.h"

/* The card, or the four cards of the rank, that a folded word names; 0 if it names neither. */
uint64_t sto_word_cards(const char *word);

/* These write a message if they fail. */
bool sto_scan_card(sto_scanner *in, sto_card *out);
bool sto_scan_move(sto_scanner *in, sto_move *out);

const char *sto_rank_name(sto_card card);
void sto_write_card(sto_writer *out, sto_card card);
void sto_write_move(sto_writer *out, sto_move move);

#endif
