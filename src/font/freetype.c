#include "font/freetype.h"

#include <cairo-ft.h>
#include <glib.h>
#include FT_MODULE_H

/* Each face has a library to itself, since threads that shared one would need a lock. */
typedef struct {
    FT_Library library;
    hb_blob_t *bytes;
} Owner;

static void owner_free(void *data) {
    Owner *owner = data;
    FT_Done_FreeType(owner->library);
    hb_blob_destroy(owner->bytes);
    g_free(owner);
}

static FT_Face open_outlines(Owner *owner) {
    unsigned length = 0;
    const FT_Byte *data = (const FT_Byte *)hb_blob_get_data(owner->bytes, &length);
    FT_Face face = NULL;
    if (FT_Init_FreeType(&owner->library) ||
        FT_New_Memory_Face(owner->library, data, length, 0, &face) || !FT_IS_SCALABLE(face))
        return NULL;
    /* The environment could otherwise thicken the glyphs, through FREETYPE_PROPERTIES. */
    FT_Property_Set(owner->library, "cff", "no-stem-darkening", &(FT_Bool){1});
    /* cairo would search the whole character map for each glyph, though it is given the text. */
    face->charmap = NULL;
    /* cairo would paint a colour font as coarse images, and leave the rest out of an SVG. */
    face->face_flags &= ~FT_FACE_FLAG_COLOR;
    return face;
}

cairo_font_face_t *freetype_face_new(hb_blob_t *bytes) {
    static const cairo_user_data_key_t OWNER;
    Owner *owner = g_new0(Owner, 1);
    owner->bytes = hb_blob_reference(bytes);
    FT_Face outlines = open_outlines(owner);
    cairo_font_face_t *face =
        outlines ? cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING) : NULL;
    if (face &&
        cairo_font_face_set_user_data(face, &OWNER, owner, owner_free) == CAIRO_STATUS_SUCCESS)
        return face;
    cairo_font_face_destroy(face);
    owner_free(owner);
    return NULL;
}
