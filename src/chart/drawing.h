/* What a chart draws, kept apart from the scene so that a legend and labels can first look for the
 * places that it leaves free.  */
#pragma once

#include "chart/chart.h"

/* A path, or if that is NULL an image. */
typedef struct {
    const Series *series; /* NULL for the plot's own */
    Role role;
    Path *path;
    Paint paint;
    bool is_hatched; /* as its series' look says */
    Image image;
    Matrix transform;
} Mark;

typedef struct {
    const Series *series; /* NULL for the plot's own */
    PlacedLabel placed;
} Caption;

typedef enum { BESIDE_POINT, BESIDE_LINE, ON_LINE } CalloutKind;

/* A label that is yet to find a free place near one of its anchors: see callouts.h. */
typedef struct {
    Caption caption;
    CalloutKind kind;
    GArray *anchors; /* of Point, the best first */
    double clearance;
} Callout;

typedef struct {
    Context *context;
    Arena *arena;
    Typesetter *typesetter;
    GArray *marks, *captions, *callouts; /* marks are back to front */
} Drawing;

/* One series as it lies in the area inside the axes. */
typedef struct {
    Drawing *drawing;
    const Series *series;
    Rect area;
    Projection along, across; /* of places and of measures */
} View;

Drawing *drawing_new(Context *context, Typesetter *typesetter);
/* Returns the mark, which is valid until the next is added. */
Mark *drawing_add(Drawing *drawing, const Series *series, Role role, Path *path, Paint paint);
/* The drawing takes over the surface; one that cairo could not make is reported. */
void drawing_add_image(Drawing *drawing, const Series *series, cairo_surface_t *pixels, Rect place,
                       bool smooth);
/* A label in the element's font, with its origin at (0, 0). */
PlacedLabel drawing_typeset(Drawing *drawing, const Element *element, const SourceText *text,
                            const LabelStyle *style);
void drawing_add_caption(Drawing *drawing, const Series *series, PlacedLabel placed);
/* Adds every series of the plot. */
void drawing_add_series(Drawing *drawing, const Plot *plot, Rect area);
/* Copies it into the scene. What belongs to a series goes to the object that `owners` gives for it;
 * the rest, and all if that is NULL, to `owner`. */
void drawing_commit(const Drawing *drawing, Scene *scene, const SceneObject *owner,
                    GHashTable *owners);

/* The label's box, but as high as its digits and capitals, whatever its letters. */
Rect placed_body(const PlacedLabel *placed);
/* The bounds of its box and ink where it stands. */
Rect placed_bounds(const PlacedLabel *placed);
/* Turns a label that has not been moved yet, then moves it so that the point of its turned body
 * that lies furthest against `direction` is at `at`; a direction of (0, 0) centres it there. */
void placed_stand(PlacedLabel *placed, Point at, Point direction, double degrees);
/* Moves a label along one direction as little as will bring it within the frame. */
void placed_keep_within(PlacedLabel *placed, Rect frame, bool vertically);

Projection axis_projection(const Axis *axis, Rect area);
View view_new(Drawing *drawing, const Series *series, Rect area);
/* The colour that stands for a value of the series. */
Color view_color(const View *view, double value);

/* The page point for positions that are projected already. */
static inline Point view_turn(const View *view, double along, double across) {
    return view->series->layer->is_flipped ? (Point){across, along} : (Point){along, across};
}

static inline Point view_point(const View *view, double place, double measure) {
    return view_turn(view, project(&view->along, place), project(&view->across, measure));
}

static inline bool view_admits(const View *view, double place, double measure) {
    return scale_admits(view->along.kind, place) && scale_admits(view->across.kind, measure);
}

/* Whether a point lies in the area, its edges included. */
static inline bool view_shows(const View *view, Point point) {
    return rect_contains(rect_grow(view->area, 1e-3), point);
}
