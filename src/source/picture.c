#include "source/picture.h"

#include "source/file.h"

#include <libexif/exif-data.h>
#include <string.h>
#include <turbojpeg.h>

typedef struct {
    Context *context;
    const char *path;
    Location at;
    const unsigned char *bytes;
    size_t length, read;
} Source;

static cairo_surface_t *fail(const Source *source, const char *problem, const char *hint) {
    Diagnostic *error =
        report_error(source->context, source->at, "cannot use '%s': %s", source->path, problem);
    report_hint(source->context, error, "%s", hint);
    return NULL;
}

/* A renderer copies the pixels, and holds the compressed picture twice while it writes it out. */
static bool reserve_memory(const Source *source, double pixels) {
    enum { PIXEL_BYTES = 4 };
    size_t bytes = 2 * ((size_t)pixels * PIXEL_BYTES + source->length);
    if (!context_has_room(source->context, bytes, source->at))
        return false;
    arena_count(source->context->arena, bytes);
    return true;
}

static bool admit_size(const Source *source, double width, double height) {
    Context *context = source->context;
    context->picture_pixels += width * height;
    if (context->picture_pixels <= MOST_PICTURE_PIXELS &&
        fmax(width, height) <= LONGEST_PICTURE_SIDE)
        return reserve_memory(source, width * height);
    fail(source,
         arena_printf(
             context->arena,
             "its %.0f by %.0f pixels pass the limit of %d million in a figure, or of %d a side",
             width, height, MOST_PICTURE_PIXELS / 1000000, LONGEST_PICTURE_SIDE),
         "scale it down; 600 pixels to the inch are plenty");
    return false;
}

static cairo_surface_t *own(const Source *source, cairo_surface_t *surface) {
    arena_own(source->context->arena, surface, (GDestroyNotify)cairo_surface_destroy);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS)
        return fail(source, "it is damaged or cut short", "save it again");
    return surface;
}

static cairo_status_t read_bytes(void *data, unsigned char *into, unsigned length) {
    Source *source = data;
    if (length > source->length - source->read)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(into, source->bytes + source->read, length);
    source->read += length;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *decode_png(Source *source) {
    guint32 size[2]; /* from the IHDR chunk, which comes first */
    memcpy(size, source->bytes + 16, sizeof size);
    if (!admit_size(source, GUINT32_FROM_BE(size[0]), GUINT32_FROM_BE(size[1])))
        return NULL;
    return own(source, cairo_image_surface_create_from_png_stream(read_bytes, source));
}

static void destroy_decoder(void *decoder) {
    tjDestroy(decoder);
}

static cairo_surface_t *decode_jpeg(const Source *source) {
    tjhandle decoder = arena_own(source->context->arena, tjInitDecompress(), destroy_decoder);
    int width = 0, height = 0, sampling = 0, space = 0;
    if (!decoder ||
        tjDecompressHeader3(decoder, source->bytes, source->length, &width, &height, &sampling,
                            &space) != 0 ||
        width <= 0 || height <= 0)
        return fail(source, "it is damaged or cut short", "save it again");
    if (space == TJCS_CMYK || space == TJCS_YCCK)
        return fail(source, "its colours are CMYK", "save it as RGB");
    cairo_surface_t *surface =
        admit_size(source, width, height)
            ? own(source, cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height))
            : NULL;
    if (!surface)
        return NULL;
    int format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? TJPF_BGRX : TJPF_XRGB;
    if (tjDecompress2(decoder, source->bytes, source->length, cairo_image_surface_get_data(surface),
                      width, cairo_image_surface_get_stride(surface), height, format,
                      TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0)
        return fail(source, tjGetErrorStr2(decoder), "save it again");
    cairo_surface_mark_dirty(surface);
    return surface;
}

/* From 1 to 8, as Exif numbers the ways to turn and mirror. */
static int exif_orientation(const Source *source) {
    ExifData *exif = exif_data_new_from_data(source->bytes, (unsigned)source->length);
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    int orientation =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 1;
    exif_data_unref(exif);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

static const Picture *stand_upright(Arena *arena, cairo_surface_t *pixels, int orientation) {
    static const Matrix TURNS[] = {{1, 0, 0, 1, 0, 0},   {-1, 0, 0, 1, 0, 0}, {-1, 0, 0, -1, 0, 0},
                                   {1, 0, 0, -1, 0, 0},  {0, 1, 1, 0, 0, 0},  {0, 1, -1, 0, 0, 0},
                                   {0, -1, -1, 0, 0, 0}, {0, -1, 1, 0, 0, 0}};
    Matrix turn = TURNS[orientation - 1];
    Rect turned = matrix_apply_rect(turn, (Rect){0, 0, cairo_image_surface_get_width(pixels),
                                                 cairo_image_surface_get_height(pixels)});
    Picture picture = {pixels, rect_size(turned),
                       matrix_then(turn, matrix_translation((Point){-turned.left, -turned.top}))};
    return arena_copy(arena, &picture, sizeof picture);
}

const Picture *picture_read(Context *context, const char *path, Location at) {
    Source source = {.context = context, path, at};
    source.bytes = (const unsigned char *)file_read_bytes(context, path, LARGEST_PICTURE_FILE, at,
                                                          &source.length);
    if (!source.bytes)
        return NULL;
    bool is_png = source.length > 24 && memcmp(source.bytes, "\x89PNG\r\n\x1a\n", 8) == 0;
    bool is_jpeg = source.length > 3 && memcmp(source.bytes, "\xff\xd8\xff", 3) == 0;
    cairo_surface_t *pixels =
        is_png    ? decode_png(&source)
        : is_jpeg ? decode_jpeg(&source)
                  : fail(&source, "it is neither PNG nor JPEG", "convert it to one of those");
    if (!pixels)
        return NULL;
    int orientation = is_jpeg ? exif_orientation(&source) : 1;
    /* Browsers would obey the tag in embedded bytes, and turn the picture a second time. */
    if (is_jpeg && orientation == 1 &&
        cairo_surface_set_mime_data(pixels, CAIRO_MIME_TYPE_JPEG, source.bytes, source.length, NULL,
                                    NULL) != CAIRO_STATUS_SUCCESS) {
        fail(&source, "there is no memory left", "scale it down");
        return NULL;
    }
    return stand_upright(context->arena, pixels, orientation);
}
