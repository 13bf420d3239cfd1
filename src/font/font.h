/* The bundled fonts and those that a figure names, loaded on first use.
 * No system font or fontconfig file is consulted. */
#pragma once

#include "base/geometry.h"
#include "base/path.h"

#include <cairo.h>
#include <hb.h>

/* One thread shapes with a Fonts at a time; it may serve many figures, one after another. */
typedef struct Fonts Fonts;
/* One font file. It belongs to its Fonts, and any thread may draw with it. */
typedef struct Face Face;

Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);
/* Frees the faces of files that have changed since they were read. No figure may be in use. */
void fonts_drop_outdated(Fonts *fonts);

/* Both belong to the face. The first is NULL if FreeType finds no outlines in the file. */
cairo_font_face_t *face_cairo(const Face *face);
hb_face_t *face_harfbuzz(const Face *face);
const char *face_family_name(const Face *face);
bool face_is_bold(const Face *face);
bool face_is_italic(const Face *face);

/* 0 if the face lacks the character. */
unsigned face_glyph(const Face *face, gunichar character);
/* What the ssty feature, at level 1 or 2, makes of the character. */
unsigned face_substitute_script(const Face *face, gunichar character, unsigned level);

/* Appends the glyph's outline at `size`: its origin at (0, 0) and y down, then transformed. */
void face_glyph_outline(const Face *face, unsigned glyph, double size, Matrix transform, Path *out);
