/* The parts that several kinds of series draw. */
#pragma once

#include "chart/drawing.h"

enum { MOST_POINT_LABELS = 2000, MOST_VECTOR_MARKERS = 5000 };
/* At how many places across the area a series' label is tried. */
enum { LABEL_ANCHORS = 40 };

Paint marker_paint(const Look *look);
/* Of bars, boxes, bands and spans. */
Paint body_paint(const Look *look);
Paint line_paint(const Look *look);

/* The diameter of a marker that stands for `size`. */
double marker_diameter(const Series *series, double size);
/* A marker at each of the points that lies in the area; very many become an image. */
void draw_markers(const View *view, Points points, const char *marker, double size);
/* From FIELD_LOW to FIELD_HIGH, `shift` along from each place, and across FIELD_PLACE_ERROR. */
void draw_error_bars(const View *view, double shift, Color color, bool with_measures);
/* Asks for a place for each name in FIELD_LABEL. */
void draw_point_labels(const View *view);
/* Asks for a place for the series' own label, if it has one, near one of the anchors. */
void draw_series_label(const View *view, CalloutKind kind, GArray *anchors);
/* The same, near its curve and as close to the right end as there is room. */
void draw_curve_label(const View *view, Field field);

/* A bar's or box's share of its slot: from its place to its middle, and its width, on the page. */
typedef struct {
    double shift, width;
} Lane;

Lane view_lane(const View *view, double usual_share);
/* Adds the part of the rectangle that lies in the area, and returns it; it may be empty. */
Rect path_add_clipped_rect(Path *path, Rect rect, Rect area);
