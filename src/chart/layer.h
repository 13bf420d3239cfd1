/* From a <series> element to its rows, and from those to one Series for each value of `by`. */
#pragma once

#include "chart/chart.h"

enum { MOST_SAMPLES = 100000 };

/* layer.c */

/* Finds its kind and axes, and reports attributes that do not go with it or with each other. */
Layer *layer_new(Plot *plot, const Element *element);
bool layer_names_side(const Element *series, Side side);
/* Whether it shows numbers as colours. */
bool layer_has_values(const Layer *layer);
/* Whether every attribute that it has would also go with `kind`. */
bool layer_could_be(const Layer *layer, const SeriesKind *kind);
/* Reports at the attribute, or at the element if it has none such, and returns false. */
bool layer_refuse(const Layer *layer, const char *attribute, const char *message, const char *hint);

/* layer_read.c */

/* About how many steps it takes to read: one for each row, and one for each term at each row. */
double layer_effort(const Layer *layer);
/* Reads the channels, and enters them among the uses of their axes. */
void layer_read(Layer *layer);
/* For a waiting layer, once its x axis has ends; false after an error. */
bool layer_sample_axis(Layer *layer);
/* What most kinds read: x, y and whatever else is given. */
bool layer_read_points(Layer *layer);
/* Reads x or y into the field, as its axis needs it. */
bool layer_read_position(Layer *layer, const char *attribute, Field field, ReadMode mode);

/* layer_series.c */

void layer_make_series(Layer *layer);
/* Applies `reduce` and `error`, which leaves any spread in FIELD_LOW and FIELD_HIGH. */
void series_summarize(Series *series);
/* Refuses a layer that has more bars, boxes or error bars than could be told apart. */
bool layer_limit_bars(const Layer *layer);
