/* A simulation's result, for people or for a spreadsheet. */
#ifndef SIMULATE_REPORT_H
#define SIMULATE_REPORT_H

#include "simulation.h"

void print_report(const seating *seats, const tally *counts);
void print_csv(const seating *seats, const tally *counts);

#endif
