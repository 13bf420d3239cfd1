/* Replays a scene as the bytes of a file. It never measures, and it changes nothing in the scene,
 * so several threads may render one scene at once. */
#pragma once

#include "base/context.h"
#include "scene/scene.h"

typedef enum { FORMAT_PNG, FORMAT_PDF, FORMAT_SVG, FORMAT_JSON, FORMAT_COUNT } Format;

enum { DEFAULT_DPI = 240, LEAST_DPI = 1, MOST_DPI = 4800 };

/* All zero gives the defaults. */
typedef struct {
    double dpi;         /* PNG; 0 for DEFAULT_DPI */
    const char *date;   /* PDF: when it was made, as 2024-01-31T12:00:00Z; NULL for no date */
    bool live_text;     /* SVG: visible <text> in embedded fonts, in place of outlines */
    bool source_places; /* SVG: data-kind, data-file and data-line on each object's <g> */
} RenderOptions;

/* "png", which is also its file extension. */
const char *format_name(Format format);
const char *format_media_type(Format format);
/* Takes a name in either case. */
bool format_parse(const char *name, Format *format);

/* The caller owns the bytes. On failure, such as a page with too many pixels, it returns NULL and
 * sets `error` to a message, whose last line is a hint if it has several. */
GBytes *render_scene(const Scene *scene, Format format, const RenderOptions *options,
                     GError **error);
/* Makes such an error a diagnostic of the figure. */
void render_report_error(Context *context, const Scene *scene, const GError *error);
