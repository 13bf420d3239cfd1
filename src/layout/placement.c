/* The places of objects that stand outside their container's flow: at, side, corners and fit. */
#include "layout/engine.h"
#include "layout/target.h"

static const double BESIDE_GAP = 0.5; /* em */

bool compass_fractions(const char *word, Point *fractions) {
    static const Point FRACTIONS[] = {{0.5, 0}, {1, 0},   {1, 0.5}, {1, 1},    {0.5, 1},
                                      {0, 1},   {0, 0.5}, {0, 0},   {0.5, 0.5}};
    int index = word_index(COMPASS_WORDS, word);
    if (index >= 0)
        *fractions = FRACTIONS[index];
    return index >= 0;
}

Rect rect_align(Rect outer, Size size, Point fractions) {
    return rect_at((Point){outer.left + (rect_width(outer) - size.width) * fractions.x,
                           outer.top + (rect_height(outer) - size.height) * fractions.y},
                   size);
}

static bool has_own(const Element *element, const char *name) {
    const Attribute *attribute = element_attribute(element, name);
    return attribute && !attribute->is_from_style;
}

static bool has_at(const Element *element) {
    const Attribute *at = element_attribute(element, "at");
    return at && at->expr;
}

void refuse_attributes(const Object *object, const char *const *names, const char *reason,
                       const char *hint) {
    for (; *names; names++) {
        if (has_own(object->element, *names)) {
            layout_fail(object, *names, hint, "%s has no effect %s", *names, reason);
            return;
        }
    }
}

bool placement_floats(G_GNUC_UNUSED Layout *layout, const Object *object) {
    const Element *element = object->element;
    if (!object->parent)
        return false;
    bool at = has_at(element), fit = element_has(element, "fit");
    bool from = element_has(element, "from"), to = element_has(element, "to");
    if (at + fit + (from || to) > 1)
        layout_fail(object, at ? "at" : "fit", "keep one of them",
                    "at, fit, and from with to each place the element");
    else if (from != to)
        layout_fail(object, from ? "from" : "to", "give both corners", "%s",
                    from ? "from needs to" : "to needs from");
    else if (from)
        refuse_attributes(object, NAMES("width", "height", "r"), "with from and to",
                          "the corners give the size");
    if (!at)
        refuse_attributes(object, NAMES("side", "anchor", "distance"), "without at",
                          "say what it stands beside, as in at=\"a\" side=\"right\"");
    else if (!element_has(element, "side"))
        refuse_attributes(object, NAMES("distance"), "without side",
                          "add side=\"right\", or use offset");
    else
        refuse_attributes(object, NAMES("anchor"), "with side",
                          "use at=\"a.ne\" anchor=\"nw\", or side alone");
    bool floats = at || fit || (from && to);
    if (floats || !element_is(element->parent, "grid"))
        refuse_attributes(object, NAMES("cell"), floats ? "with at, fit or from" : "outside a grid",
                          "only a grid's own children take its cells");
    return floats;
}

static double beside_distance(const Object *object, Side side) {
    const Element *element = object->element;
    double wanted = object->beside_room[side_is_above_or_below(side) ? DOWN : ACROSS];
    double open = fmax(BESIDE_GAP * element->font.size, wanted);
    return element_number(element, "distance", element_number(element, "gap", open));
}

static bool place_at(Layout *layout, Object *object, Rect *place) {
    const Element *element = object->element;
    Target target;
    if (!target_of(layout, object, "at", &target))
        return false;
    Size size = layout_measure(layout, object, 0);
    Rect spot = rect_between(target.point, target.point);
    int side = element_choice(element, "side", -1);
    if (side < 0) {
        Point anchor = {0.5, 0.5};
        compass_fractions(element_text(element, "anchor", "center"), &anchor);
        *place = rect_align(spot, size, anchor);
        return true;
    }
    Rect beside = target.is_whole ? target.object->box : spot;
    Point way = side_direction((Side)side);
    double distance = beside_distance(object, (Side)side);
    Point reach = {(rect_width(beside) + size.width) / 2 + distance,
                   (rect_height(beside) + size.height) / 2 + distance};
    *place = rect_around(point_add(rect_center(beside), (Point){way.x * reach.x, way.y * reach.y}),
                         size);
    return true;
}

bool placement_fitted_extent(Layout *layout, Object *frame, Rect *extent) {
    GArray *targets = NULL;
    if (!targets_of(layout, frame, "fit", &targets))
        return false;
    if (targets->len == 0) {
        layout_fail(frame, "fit", "guard the frame with if", "fit names nothing");
        return false;
    }
    *extent = RECT_EMPTY;
    frame->fitted_objects = arena_list(layout->arena);
    FOR_EACH_ITEM (const Target, target, targets) {
        Rect part = rect_between(target->point, target->point);
        if (target->is_whole && !layout_extent(layout, target->object, &part))
            return false;
        if (target->object)
            g_ptr_array_add(frame->fitted_objects, target->object);
        *extent = rect_union(*extent, part);
    }
    return true;
}

bool placement_find(Layout *layout, Object *object, Rect *place) {
    const Element *element = object->element;
    if (has_at(element))
        return place_at(layout, object, place);
    if (!element_has(element, "from") || !element_has(element, "to"))
        return object->kind->find_place(layout, object, place);
    Target from, to;
    if (!target_of(layout, object, "from", &from) || !target_of(layout, object, "to", &to))
        return false;
    /* A whole object counts with all its extent, so from="a" to="b" covers both. */
    *place = rect_union(from.is_whole ? from.object->box : rect_between(from.point, from.point),
                        to.is_whole ? to.object->box : rect_between(to.point, to.point));
    layout_measure(layout, object, rect_width(*place));
    return true;
}

static int depth_of(const Object *object) {
    return object->parent ? depth_of(object->parent) + 1 : 0;
}

static void widen(double room[2], Size wanted, bool across, bool down) {
    room[ACROSS] = fmax(room[ACROSS], across ? wanted.width : 0);
    room[DOWN] = fmax(room[DOWN], down ? wanted.height : 0);
}

/* How many tracks lie from one to the other: 1 for neighbours, 0 or less if they share one. */
static int tracks_apart(const Object *a, const Object *b, Axis axis) {
    return MAX(a->cell[axis][0] - b->cell[axis][1], b->cell[axis][0] - a->cell[axis][1]);
}

void layout_ask_room(Layout *layout, Object *a, Object *b, Size room) {
    if (a->floats && target_peek(layout, a, "at") == b)
        widen(a->beside_room, room, true, true);
    if (b->floats && target_peek(layout, b, "at") == a)
        widen(b->beside_room, room, true, true);
    for (int lead = depth_of(a) - depth_of(b); a->parent != b->parent;) {
        if (a->floats || b->floats)
            return;
        Object *outer_a = lead >= 0 ? a->parent : a;
        b = lead <= 0 ? b->parent : b;
        a = outer_a;
        lead -= (lead > 0) - (lead < 0);
    }
    if (a == b || !a->parent || a->floats || b->floats)
        return;
    int across = tracks_apart(a, b, ACROSS), down = tracks_apart(a, b, DOWN);
    widen(a->parent->link_room, room, across == 1, down == 1);
}
