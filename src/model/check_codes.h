/* The codes that `allow` takes: those of the checks in check/check.c, in their order. */
#pragma once

#define CHECK_CODES                                                                                \
    "missing-glyph small-text off-page label-overflow hidden text-overlap line-through-shape "     \
    "line-through-text low-contrast legend-covers-data data-clipped indistinct-series"
/* It also takes those of the notes that no check gives. */
#define NOTE_CODES "check-limit missing-font-style"
