/* What setting text needs to know of a face. Lengths are ems, and y grows downward.
 * These functions fill the face's caches, so only the thread that has its Fonts may call them. */
#pragma once

#include "font/font.h"

typedef struct {
    double advance;
    Rect ink; /* RECT_EMPTY for a space */
} GlyphMetrics;

/* Takes over `bytes`. What is no OpenType or TrueType font gives an empty face, with no glyphs. */
Face *face_new(hb_blob_t *bytes);
bool face_is_empty(const Face *face);
void face_free(Face *face);

/* Its scale is the face's units per em. */
hb_font_t *face_font(const Face *face);
double face_ems(const Face *face, double units);
double face_x_height(const Face *face);
/* How far its stems lean to the right, for each unit of height. */
double face_slant(const Face *face);
bool face_has_feature(const Face *face, const char *tag);

GlyphMetrics face_metrics(const Face *face, unsigned glyph);
/* The glyph as it is drawn for scripts (level 1) or scripts of scripts (level 2). */
unsigned face_script_glyph(const Face *face, gunichar character, int level);
