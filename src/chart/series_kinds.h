/* The kinds of series. A new one is a word in SERIES_KIND_NAMES, a row in series_kinds.c, and a
 * file with the functions that the row names. */
#pragma once

#include "chart/drawing.h"

struct SeriesKind {
    const char *name;
    const char *takes; /* its attributes, beside those that all kinds have */
    bool is_curve;     /* it may be a function of x */
    bool is_filled;    /* `fill` is its main colour, not `stroke` */
    bool in_slots;     /* it needs room beside its places */
    bool from_zero;    /* it rises from zero, which the axis therefore shows */
    bool is_guide;     /* it has places only, and crosses the whole plot */
    /* Fills the layer's channels from its rows; false after an error. */
    bool (*read)(Layer *layer);
    /* Turns the points that were read into those that are drawn; may be NULL. */
    void (*shape)(Layer *layer);
    /* Each of the three is called for every series of the plot before the next; any may be NULL. */
    void (*beneath)(const View *view);
    void (*draw)(const View *view);
    void (*above)(const View *view);
    void (*swatch)(Drawing *drawing, const Series *series, Rect place);
};

/* One of SERIES_KIND_NAMES. */
const SeriesKind *series_kind(const char *name);
bool layer_is(const Layer *layer, const char *kind);

/* curves.c */
void shape_curves(Layer *layer);

/* kind_line.c */
void draw_line(const View *view);
void draw_line_beneath(const View *view);
void draw_area(const View *view);
void draw_band(const View *view);
void swatch_line(Drawing *drawing, const Series *series, Rect place);
void swatch_band(Drawing *drawing, const Series *series, Rect place);

/* kind_scatter.c */
void shape_scatter(Layer *layer);
void draw_scatter(const View *view);
void swatch_scatter(Drawing *drawing, const Series *series, Rect place);

/* kind_bar.c */
void shape_bars(Layer *layer);
void draw_bars(const View *view);
void draw_above_bars(const View *view);
void swatch_bar(Drawing *drawing, const Series *series, Rect place);

/* kind_histogram.c */
bool read_histogram(Layer *layer);
void shape_histogram(Layer *layer);
void draw_histogram(const View *view);

/* kind_box.c */
bool read_boxes(Layer *layer);
void shape_boxes(Layer *layer);
void draw_boxes(const View *view);

/* kind_heatmap.c */
bool read_heatmap(Layer *layer);
void shape_heatmap(Layer *layer);
void draw_heatmap(const View *view);

/* kind_guide.c */
bool read_guide(Layer *layer);
void draw_rules(const View *view);
void draw_span(const View *view);
