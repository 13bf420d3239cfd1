/* <graph> places its nodes from the connectors between them, wherever those are written. */
#pragma once

#include "layout/connect/connector.h"
#include "layout/connect/dot.h"

enum { MOST_GRAPHS = 500, MOST_GRAPH_NODES = 1000, MOST_GRAPH_EDGES = 2000, LONGEST_SPAN = 100 };

typedef struct {
    Connector *connector;
    const Object *nodes[2]; /* the graph's children that are, or hold, its ends */
} GraphEdge;

/* Each graph costs a process, so a figure with too many is refused before any is placed. */
void graph_enlist(Layout *layout, Object *graph);
/* Makes the connector an edge of the graph that holds both its ends, if there is one. */
void graph_claim(Connector *connector);
/* The graph in the DOT language, with every size measured; the caller frees it. NULL after an
 * error. */
char *graph_question(Layout *layout, const Object *graph, const GPtrArray *nodes,
                     const GArray *edges);
/* Moves what dot placed, if it is a tree, so that each parent stands over its children's middle. */
void graph_centre_parents(Layout *layout, const Object *graph, const GPtrArray *nodes,
                          PlacedGraph *placed);
/* The least room between the nodes of a rank. */
double graph_node_gap(const Object *graph);
/* The way that its ranks follow one another. */
Side graph_direction(const Object *graph);
/* The node of `graph` that is or holds the object, or NULL. */
const Object *graph_node_holding(const Object *graph, const Object *object);
/* Adds to the question what its frames need. */
void graph_append_frames(GString *dot, Layout *layout, const Object *graph);
/* Slides its frames' captions out of the way of its edges. Runs before any connector is located. */
void graph_move_captions(Layout *layout, const Object *graph);
/* Its GraphEdges. */
const GArray *graph_edges(const Object *graph);
/* Whether an edge that is yet to be located is likely to pass through `area`. */
bool graph_edge_may_cross(const GraphEdge *edge, Rect area);
/* A length as dot likes it: whole, positive and not huge. */
int graph_points(double length);
