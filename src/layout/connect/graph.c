#include "layout/connect/graph.h"

#include "layout/connect/dot.h"
#include "layout/content.h"
#include "layout/kinds.h"

/* In the order of the schema's words. */
enum { EDGES_CURVED, EDGES_STRAIGHT, EDGES_RIGHT_ANGLE };
/* In ems: a spline that stays this close to a straight line is drawn as one, always or if nothing
 * is within the clearance. */
static const double NEARLY_STRAIGHT = 0.2, SLIGHT_SWAY = 1, CLEARANCE = 0.4;

typedef struct {
    GPtrArray *nodes;
    GArray *edges;
    const PlacedGraph *placed; /* NULL if it has no nodes, or after an error */
} Graph;

static void prepare_graph(Layout *layout, Object *object) {
    Graph *graph = object->detail = ARENA_NEW(layout->arena, Graph);
    graph->nodes = arena_list(layout->arena);
    graph->edges = arena_array(layout->arena, sizeof(GraphEdge));
    FOR_EACH (Object, child, object->children)
        if (!child->floats)
            g_ptr_array_add(graph->nodes, child);
}

const Object *graph_node_holding(const Object *graph, const Object *object) {
    while (object && object->parent != graph)
        object = object->parent;
    return object && !object->floats ? object : NULL;
}

static void adopt(const Object *object, GraphEdge edge) {
    static const Course COURSES[] = {COURSE_GRAPH, COURSE_STRAIGHT, COURSE_DETOUR};
    Connector *connector = edge.connector;
    g_array_append_val(((Graph *)object->detail)->edges, edge);
    connector->in_graph = true;
    connector->flow = side_direction(graph_direction(object));
    if (connector->course == COURSE_STRAIGHT && !element_has(connector->object->element, "shift"))
        connector->course = COURSES[element_choice(object->element, "edges", EDGES_CURVED)];
}

void graph_claim(Connector *connector) {
    const Object *from = connector->named[START], *to = connector->named[END];
    for (const Object *node = from; node->parent; node = node->parent) {
        if (node->parent->kind != &GRAPH_KIND || node->floats)
            continue;
        const Object *other = graph_node_holding(node->parent, to);
        if (!other)
            continue;
        if (other != node || (from == to && from == node))
            adopt(node->parent, (GraphEdge){connector, {node, other}});
        return;
    }
}

void graph_count(Layout *layout, const Object *graph) {
    if (++connections_of(layout)->graph_count != MOST_GRAPHS + 1)
        return;
    Diagnostic *error = report_error(layout->context, graph->element->at,
                                     "a figure cannot have more than %d graphs", MOST_GRAPHS);
    report_hint(layout->context, error, "one <graph> may hold several that are not connected");
}

static bool is_small_enough(Layout *layout, const Object *object) {
    const Graph *graph = object->detail;
    if (connections_of(layout)->graph_count > MOST_GRAPHS)
        return false;
    if (graph->nodes->len <= MOST_GRAPH_NODES && graph->edges->len <= MOST_GRAPH_EDGES)
        return true;
    Diagnostic *error =
        report_error(layout->context, object->element->at,
                     "this graph has %u nodes and %u edges; the most are %d and %d",
                     graph->nodes->len, graph->edges->len, MOST_GRAPH_NODES, MOST_GRAPH_EDGES);
    report_hint(layout->context, error, "split it, or place the nodes in a <grid> or <canvas>");
    return false;
}

static Size measure_graph(Layout *layout, Object *object, double room) {
    (void)room;
    Graph *graph = object->detail;
    if (graph->nodes->len == 0 || !is_small_enough(layout, object))
        return (Size){0, 0};
    g_autofree char *question = graph_question(layout, object, graph->nodes, graph->edges);
    void **kept = layout_kept(layout, object->element);
    graph->placed = *kept;
    if (!graph->placed || !g_str_equal(graph->placed->question, question))
        graph->placed = dot_place(layout->context, object->element->at, question, graph->nodes->len,
                                  graph->edges->len);
    *kept = (void *)graph->placed;
    return graph->placed ? graph->placed->size : (Size){0, 0};
}

static void guide_edge(Layout *layout, const GraphEdge *edge, const PlacedEdge *placed,
                       Matrix to_page) {
    Connector *connector = edge->connector;
    if (!placed->spline)
        return;
    connector->spline = path_new(layout->arena);
    path_append(connector->spline, placed->spline, to_page);
    if (edge->nodes[START] == edge->nodes[END]) {
        /* dot has left room for a loop on this side. */
        connector->caption.outer = side_direction(connector->flow.x == 0 ? SIDE_RIGHT : SIDE_ABOVE);
    } else if (connector->course == COURSE_GRAPH && content_exists(connector->object)) {
        connector->caption.has_wish = true;
        connector->caption.wish = matrix_apply(to_page, placed->label);
        connector->caption.reservation = obstacles_add_label(
            connections_of(layout)->obstacles, connector->object,
            rect_around(connector->caption.wish, caption_measure(layout, connector)));
    }
}

static void arrange_graph(Layout *layout, Object *object) {
    const Graph *graph = object->detail;
    const PlacedGraph *placed = graph->placed;
    Rect area = rect_around(rect_center(object->frame), placed ? placed->size : (Size){0, 0});
    Point origin = {area.left, area.top};
    for (guint i = 0; i < graph->nodes->len; i++) {
        Object *node = graph->nodes->pdata[i];
        Point center = placed ? point_add(origin, placed->nodes[i]) : origin;
        layout_put(layout, node, rect_around(center, layout_measure(layout, node, 0)));
    }
    Matrix to_page = matrix_then(matrix_translation(origin), object->transform);
    for (guint i = 0; placed && i < graph->edges->len; i++)
        guide_edge(layout, &g_array_index(graph->edges, GraphEdge, i), &placed->edges[i], to_page);
}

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
    GPtrArray *meeting =
        g_hash_table_lookup(connections_of(layout)->meeting, connector->named[START]);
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
        if (obstacle->kind < OBSTACLE_LINE && obstacle->owner != connector->object &&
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

const ObjectKind GRAPH_KIND = {.name = "graph",
                               .class = OBJECT_GROUP,
                               .prepare = prepare_graph,
                               .measure = measure_graph,
                               .arrange = arrange_graph};
