/* Runs on plain slots, by whoever holds the input. CKKS gives no sign of an overflow or of results
 * drowned in noise, so these are found before anything is encrypted. */
#pragma once

#include "run/interface.h"

/* Stores the slots of the results. Returns false, after an error, if they overflow their modulus.
 */
bool simulate(Model *model, Doubles inputs, Doubles *results);

/* Estimates the error of an encrypted run whose exact results are `exact`. Returns false, after an
 * error, if in some output that is over `tolerance` times its largest value and over MIN_ERROR. */
bool check_noise(Model *model, Doubles inputs, Doubles exact, double tolerance, double *error);

/* An error that is accepted however small the results are, since they may be zero. */
constexpr double MIN_ERROR = 1e-6;
