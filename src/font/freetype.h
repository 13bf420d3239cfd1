/* A font file as cairo draws from it, through FreeType. */
#pragma once

#include <cairo.h>
#include <hb.h>

/* NULL if FreeType finds no outlines in it. cairo's caches may hold the face after the caller has
 * destroyed it, so it keeps its own reference to `bytes`. */
cairo_font_face_t *freetype_face_new(hb_blob_t *bytes);
