/* A figure's plots with their data read, summarised and styled: all that does not depend on the
 * size at which they are drawn. Everything belongs to the figure's arena.
 *
 *   layer.c reads each <series>; domain.c settles what each axis measures; the kind's `shape` turns
 *   rows into what is drawn; range.c gives each axis its ends; palette.c and look.c paint.
 *   Layout then fits the axes (margins.h) and has each kind draw itself (drawing.h). */
#pragma once

#include "chart/channel.h"
#include "chart/points.h"
#include "chart/scale.h"
#include "scene/scene.h"

enum { MOST_SERIES = 5000, MOST_CATEGORIES = 10000, MOST_BARS = 20000 };

typedef struct Plot Plot;
typedef struct Layer Layer;
typedef struct SeriesKind SeriesKind;

/* One field of a layer that lies on a scale: FIELD_PLACE, FIELD_MEASURE or FIELD_VALUE. */
typedef struct {
    Layer *layer;
    Field field;
} Use;

/* A scale, which the axes that share it have in common. */
typedef struct {
    GPtrArray *axes; /* of Axis */
    GArray *uses;    /* of Use */
    Scale scale;
    bool kind_is_given, has_range;
    bool min_is_given, max_is_given;
    bool is_whole;         /* its data are whole numbers */
    GPtrArray *categories; /* of Name, in order */
    GHashTable *by_name;   /* a category's text to its index plus one */
    GArray *slots;         /* of double: where bars or cells stand, ascending; or NULL */
    double pitch;          /* from one slot to the next, warped */
    bool is_even;          /* every slot is a whole number of pitches from the first */
} Domain;

typedef struct {
    const Plot *plot;
    const Element *element; /* its <axis> or <colorbar>; NULL if it has none */
    Side side;
    Domain *domain; /* NULL if the plot has no such axis */
    GArray *ticks;  /* of Name, ascending: those that the author gave; or NULL */
    bool is_used;   /* by one of the plot's own series */
} Axis;

/* How a series is painted, with its opacity applied. */
typedef struct {
    Color color;  /* of lines, and of whatever has no colour of its own */
    Color fill;   /* of markers, bars and bands */
    Color stroke; /* of their outlines */
    double stroke_width;
    Dash dash;
    const char *marker; /* or NULL */
    double marker_size;
    bool spaces_markers; /* marks only a few of its many points */
    const char *hatch;   /* or NULL */
    Color hatch_color;
    int slot;             /* its place in the palette */
    bool differs_by_dash; /* from other lines; otherwise by its marker */
    bool is_jagged;       /* it swings so much that dashes would not show */
} Look;

/* For one key, the first series that chose each of these for itself, or NULL. Others follow it. */
typedef struct {
    const Element *color, *dash, *marker;
} Models;

/* One curve, or one set of bars: the rows of a layer that have the same `by`. */
typedef struct {
    Layer *layer;
    const SourceText *group; /* its value of `by`, or NULL */
    const SourceText *key;   /* its label in a legend, or NULL */
    Points points;
    Points as_read;       /* before they were sorted, summarised or smoothed */
    Points outliers;      /* of boxes */
    int lane, lane_count; /* its share of each slot, among bars and boxes */
    const Models *models; /* NULL if it has no key */
    Look look;
    SeriesFacts facts;
} Series;

/* One <series> element. */
struct Layer {
    Plot *plot;
    const Element *element;
    const SeriesKind *kind;
    Axis *x_axis, *y_axis;
    bool is_flipped;  /* places lie along y, and measures along x */
    bool is_function; /* sampled, not measured */
    bool is_waiting;  /* a function that needs the ends of its axis */
    bool is_stacked;
    Rows rows;
    Channel fields[FIELD_COUNT], by;
    double bin_width;  /* of a histogram, warped */
    GPtrArray *series; /* of Series */
};

struct Plot {
    Context *context;
    const Element *element;
    Axis axes[4]; /* by Side */
    Axis colorbar;
    Axis *x_axis, *y_axis; /* the first of each direction */
    GPtrArray *layers;     /* of Layer */
    GPtrArray *series;     /* of Series, in the order drawn */
    double largest_size;   /* among the values of `size` */
    bool failed;           /* an error was reported, and only `element` may be used */
};

/* All plots of the figure, in document order. They are read together, since they share scales and
 * colours. */
GPtrArray *charts_read(const Figure *figure);

/* The axis on which FIELD_PLACE, FIELD_MEASURE or FIELD_VALUE lies. */
static inline Axis *layer_axis(const Layer *layer, Field field) {
    if (field == FIELD_VALUE)
        return &layer->plot->colorbar;
    return (field == FIELD_PLACE) != layer->is_flipped ? layer->x_axis : layer->y_axis;
}

static inline Scale layer_scale(const Layer *layer, Field field) {
    return layer_axis(layer, field)->domain->scale;
}
