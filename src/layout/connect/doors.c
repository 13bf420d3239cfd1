#include "layout/connect/doors.h"

/* In bends: leaving a side's middle, using a side that a straight connector will want, and, for an
 * edge that runs with its graph, leaving across or against that direction. */
static const double OFF_MIDDLE = 0.8, WANTED_SIDE = 2.5, ACROSS_FLOW = 0.15, AGAINST_FLOW = 0.6;
/* The share of a side on each hand of its middle that has doors. */
static const double DOOR_SPREAD = 0.36;

Rect doors_body(const End *end) {
    bool is_solid = end->is_whole || point_length(end->outward) > 0;
    return is_solid ? end_box(end) : rect_between(end->point, end->point);
}

void doors_enter(End *end, Point door, Point outward) {
    if (end->is_whole)
        end->point = outline_exit(
            end->object, point_step(door, outward, -rect_span(end->object->box, outward)), outward);
    end->is_whole = false;
}

/* Whether a connector that is yet to be routed will loop on the side, or run straight out of its
 * middle. */
static bool is_wanted(Layout *layout, const Connector *connector, int end, Point outward) {
    const Object *object = connector->ends[end].object;
    const GPtrArray *meeting = connectors_meeting(layout, object);
    double own = point_distance(connector->ends[START].point, connector->ends[END].point);
    for (guint i = 0; i < MIN(meeting->len, MOST_NEIGHBOURS); i++) {
        const Connector *other = meeting->pdata[i];
        const Object *far = other->named[other->named[START] == object];
        if (other == connector || other->track || other->course == COURSE_LEGS || !far ||
            !layout_is_placed(far))
            continue;
        if (far == object && point_dot(loop_likely_direction(other), outward) > 0.5)
            return true;
        Point toward = point_sub(rect_center(far->box), rect_center(object->box));
        if (point_dot(toward, outward) > 0 && fabs(point_cross(toward, outward)) < 1 &&
            point_length(toward) < own + connector->em && far != connector->ends[!end].object)
            return true;
    }
    return false;
}

static double side_cost(Layout *layout, const Connector *connector, int end, Point outward) {
    double cost = is_wanted(layout, connector, end, outward) ? WANTED_SIDE : 0;
    Point run = point_sub(connector->ends[END].point, connector->ends[START].point);
    if (point_dot(run, connector->flow) <= 0)
        return cost;
    double along = point_dot(outward, connector->flow) * (end == START ? 1 : -1);
    /* Entering along the flow matters more than leaving along it. */
    return cost + (along > 0 ? 0 : along < 0 ? AGAINST_FLOW : ACROSS_FLOW * (1 + end));
}

static void add_side_doors(GArray *doors, const End *end, Door middle, const GArray *lines,
                           double bend) {
    Point outward = side_direction(middle.outward), along = {fabs(outward.y), fabs(outward.x)};
    double spread = DOOR_SPREAD * rect_span(end->object->box, along);
    FOR_EACH_ITEM (const double, line, lines) {
        double offset = *line - point_dot(middle.at, along);
        if (fabs(offset) > spread + 1e-3)
            continue;
        Door door = {point_step(middle.at, along, offset), middle.outward, middle.cost};
        End entered = *end;
        doors_enter(&entered, door.at, outward);
        /* More than the length that it saves, and more still where the outline falls away. */
        if (fabs(offset) > 1e-3)
            door.cost +=
                OFF_MIDDLE * bend + 1.1 * fabs(offset) + 4 * point_distance(entered.point, door.at);
        g_array_append_val(doors, door);
    }
}

GArray *doors_new(Layout *layout, const Connector *connector, int index, GArray *const lines[2],
                  double bend) {
    const End *end = &connector->ends[index];
    GArray *doors = g_array_new(false, false, sizeof(Door));
    for (Side side = SIDE_LEFT; side <= SIDE_BELOW; side++) {
        Point outward = side_direction(side);
        if (point_length(end->outward) > 0 && point_dot(end->outward, outward) < 0.5)
            continue;
        double depth = rect_reach(doors_body(end), outward) - point_dot(end->point, outward);
        /* Lengths count from the centre, or the nearest side would win whatever its bends. */
        Door door = {point_step(end->point, outward, depth), side, depth};
        if (end->is_whole) {
            door.cost += bend * side_cost(layout, connector, index, outward);
            add_side_doors(doors, end, door, lines[!side_is_above_or_below(side)], bend);
        } else {
            g_array_append_val(doors, door);
        }
    }
    return doors;
}
