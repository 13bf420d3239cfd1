/* The course of a graph's curved edge: dot's spline, or a straight line where that does as well. */
#include "layout/connect/connector.h"

/* In ems: a spline that stays this close to a straight line is drawn as one, always or if nothing
 * is within the clearance. */
static const double NEARLY_STRAIGHT = 0.2, SLIGHT_SWAY = 1, CLEARANCE = 0.4;

static bool is_nearly_straight(const Track *track, double tolerance) {
    Point start = track_point(track, 0), end = track_point(track, track->length);
    for (size_t i = 0; i < track->count; i++)
        if (segment_distance(start, end, track->stations[i].at) > tolerance)
            return false;
    return true;
}

/* dot knows only boxes and their sides, so the spline's ends are moved to the true ones. */
static void move_spline_ends(Path *spline, const End ends[2]) {
    PathStep *first = &g_array_index(spline->steps, PathStep, 0);
    PathStep *last = first + spline->steps->len - 1;
    first[1].control1 = point_add(first[1].control1, point_sub(ends[START].point, first->to));
    first->to = ends[START].point;
    last->control2 = point_add(last->control2, point_sub(ends[END].point, last->to));
    last->to = ends[END].point;
}

static bool has_parallel(Layout *layout, const Connector *connector) {
    const GPtrArray *meeting = connectors_meeting(layout, connector->named[START]);
    FOR_EACH (const Connector, other, meeting)
        if (other != connector && (other->named[START] == connector->named[END] ||
                                   other->named[END] == connector->named[END]))
            return true;
    return false;
}

/* Whether the straight way passes a node, or the room that dot left for another edge's label. */
static bool passes_something(Layout *layout, const Connector *connector) {
    Point from = connector->ends[START].point, to = connector->ends[END].point;
    double margin = CLEARANCE * connector->em;
    GPtrArray *near = obstacles_near(connections_of(layout)->obstacles,
                                     rect_grow(rect_between(from, to), margin));
    FOR_EACH (const Obstacle, obstacle, near) {
        Point a = from, b = to;
        if (obstacle_has_area(obstacle) && obstacle->owner != connector->object &&
            !rect_contains(obstacle->box, from) && !rect_contains(obstacle->box, to) &&
            segment_clip(&a, &b, rect_grow(obstacle->box, margin)))
            return true;
    }
    return false;
}

/* dot sways many an edge that could as well be straight. */
static bool may_be_straight(Layout *layout, const Connector *connector, const Track *spline) {
    if (is_nearly_straight(spline, NEARLY_STRAIGHT * connector->em))
        return true;
    return is_nearly_straight(spline, SLIGHT_SWAY * connector->em) &&
           !has_parallel(layout, connector) && !passes_something(layout, connector);
}

/* Whether a straight line would meet a named side at too flat an angle. */
static bool grazes_port(const End ends[2]) {
    for (int end = START; end <= END; end++) {
        Point away = point_unit(point_sub(ends[!end].point, ends[end].point));
        if (point_length(ends[end].outward) > 0 && point_dot(ends[end].outward, away) < 0.5)
            return true;
    }
    return false;
}

const Track *course_graph(Layout *layout, Connector *connector) {
    if (!connector->spline)
        return course_straight(layout, connector);
    move_spline_ends(connector->spline, connector->ends);
    const Track *track = track_new(layout->arena, connector->spline);
    if (!may_be_straight(layout, connector, track))
        return track;
    return grazes_port(connector->ends) ? course_sway(layout, connector)
                                        : course_straight(layout, connector);
}
