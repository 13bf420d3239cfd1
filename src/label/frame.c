/* Frames, strokes through a part, rules and raised boxes. */
#include "label/text/text.h"

/* LaTeX's \fboxrule and \fboxsep. */
static const double RULE = 0.4 * TEX_POINT, PADDING = 3 * TEX_POINT;

static Box *shape_box(Job *job, Color color) {
    Box *box = box_new(job);
    box->shape = path_new(job->arena);
    box->color = color;
    return box;
}

static Box *build_frame(const Node *node, Setting setting) {
    Job *job = setting.job;
    Box *content = set_part(node->parts[0], setting), *box = box_new(job);
    double margin = RULE + PADDING, width = content->width + 2 * margin;
    double height = box_total_height(content) + 2 * margin, bottom = -content->depth - margin;
    box->width = width;
    box_place(box, content, margin, 0);
    box_place(box, box_of_rule(job, width, RULE, node->look->color), 0, bottom);
    box_place(box, box_of_rule(job, width, RULE, node->look->color), 0, bottom + height - RULE);
    box_place(box, box_of_rule(job, RULE, height, node->look->color), 0, bottom);
    box_place(box, box_of_rule(job, RULE, height, node->look->color), width - RULE, bottom);
    return box;
}

enum { STROKE_RISING = 1, STROKE_FALLING = 2, STROKE_LEVEL = 4 };

static void add_stroke(Path *path, Point from, Point to, double thickness) {
    Point along = point_unit(point_sub(to, from));
    Point side = point_scale((Point){-along.y, along.x}, thickness / 2);
    Point corners[] = {point_add(from, side), point_add(to, side), point_sub(to, side),
                       point_sub(from, side)};
    path_add_polygon(path, corners, G_N_ELEMENTS(corners), 0);
}

static Box *build_struck(const Node *node, Setting setting) {
    Box *box = box_raised(setting.job, set_part(node->parts[0], setting), 0);
    Box *strokes = shape_box(setting.job, node->look->color);
    double em = setting.size * node->look->scale, thickness = 0.04 * em;
    Rect r = rect_grow((Rect){0, -box->height, box->width, box->depth}, 0.08 * em);
    if (node->value & STROKE_RISING)
        add_stroke(strokes->shape, (Point){r.left, r.bottom}, (Point){r.right, r.top}, thickness);
    if (node->value & STROKE_FALLING)
        add_stroke(strokes->shape, (Point){r.left, r.top}, (Point){r.right, r.bottom}, thickness);
    if (node->value & STROKE_LEVEL)
        add_stroke(strokes->shape, (Point){0, -em / 4}, (Point){box->width, -em / 4}, thickness);
    box_place(box, strokes, 0, 0);
    return box;
}

static Box *build_circled(const Node *node, Setting setting) {
    double em = setting.size * node->look->scale;
    setting.size *= 0.8;
    Box *content = set_part(node->parts[0], setting), *box = box_new(setting.job);
    double radius =
        fmax(0.48 * em, hypot(content->width, box_total_height(content)) / 2 + 0.08 * em);
    Point center = {radius + 0.03 * em, -0.32 * em};
    Box *ring = shape_box(setting.job, node->look->color);
    path_arc(ring->shape, center, (Size){radius, radius}, 0, 360);
    path_arc(ring->shape, center, (Size){radius - 0.04 * em, radius - 0.04 * em}, 360, 0);
    path_close(ring->shape);
    ring->height = radius - center.y;
    ring->depth = radius + center.y;
    box->width = 2 * center.x;
    box_place_centered(box, content, -center.y - (content->height - content->depth) / 2);
    box_place(box, ring, 0, 0);
    return box;
}

static Box *build_raised(const Node *node, Setting setting) {
    return box_raised(setting.job, set_part(node->parts[0], setting),
                      dimension_points(node->length, node->look, setting));
}

static Box *build_scaled(const Node *node, Setting setting) {
    setting.size =
        fmin(fmax(setting.size * *(const double *)node->details, 0.01), LARGEST_DIMENSION);
    return set_part(node->parts[0], setting);
}

static Box *build_rule(const Node *node, Setting setting) {
    const Dimension *size = node->details;
    Box *rule = box_of_rule(setting.job, dimension_points(size[0], node->look, setting),
                            dimension_points(size[1], node->look, setting), node->look->color);
    return box_raised(setting.job, rule, dimension_points(node->length, node->look, setting));
}

static void parse_fbox(Parser *parser, const Command *command G_GNUC_UNUSED, NodeList *out) {
    list_add(out, node_built_by(parser, build_frame))->parts[0] = parse_text_box(parser);
}

static void parse_circled(Parser *parser, const Command *command G_GNUC_UNUSED, NodeList *out) {
    list_add(out, node_built_by(parser, build_circled))->parts[0] = parse_text_box(parser);
}

static void parse_struck(Parser *parser, const Command *command, NodeList *out) {
    Node *node = list_add(out, node_built_by(parser, build_struck));
    node->value = command->value;
    node->parts[0] = parse_part(parser);
}

/* \raisebox length text */
static void parse_raisebox(Parser *parser, const Command *command G_GNUC_UNUSED, NodeList *out) {
    Node *node = list_add(out, node_built_by(parser, build_raised));
    node->length = dimension_from(parser, read_argument(parser));
    node->parts[0] = parse_text_box(parser);
}

/* \scalebox factor text */
static void parse_scalebox(Parser *parser, const Command *command G_GNUC_UNUSED, NodeList *out) {
    char *text = expand_to_text(parser, read_argument(parser)), *end = NULL;
    double factor = g_ascii_strtod(text, &end);
    if (*end || !(factor >= 0.01 && factor <= 100))
        parse_error(parser, parser->command, NULL,
                    "\\scalebox needs a factor from 0.01 to 100, not '%.40s'", text);
    Node *node = list_add(out, node_built_by(parser, build_scaled));
    node->details = arena_copy(parser->job->arena, &factor, sizeof factor);
    node->parts[0] = parse_text_box(parser);
}

/* \rule [raise]? width height */
static void parse_rule(Parser *parser, const Command *command G_GNUC_UNUSED, NodeList *out) {
    Node *node = list_add(out, node_built_by(parser, build_rule));
    Tokens raise;
    if (read_optional(parser, &raise))
        node->length = dimension_from(parser, raise);
    Dimension *size = ARENA_NEW_N(parser->job->arena, Dimension, 2);
    for (int i = 0; i < 2; i++)
        size[i] = dimension_from(parser, read_argument(parser));
    node->details = size;
}

static const Command FRAMES[] = {
    {"fbox", parse_fbox, 0, "*{ab}"},
    {"textcircled", parse_circled, 0, "*{1}"},
    {"cancel", parse_struck, STROKE_RISING, "$*{xy}$"},
    {"bcancel", parse_struck, STROKE_FALLING, "$*{xy}$"},
    {"xcancel", parse_struck, STROKE_RISING | STROKE_FALLING, "$*{xy}$"},
    {"sout", parse_struck, STROKE_LEVEL, "*{abc}"},
    {"raisebox", parse_raisebox, 0, "a*{2pt}{b}"},
    {"scalebox", parse_scalebox, 0, "a*{1.5}{b}"},
    {"rule", parse_rule, 0, "a*[2pt]{1em}{1pt}"},
};

static const Shorthand FRAME_SHORTHANDS[] = {
    {"boxed", 1, "\\fbox{$\\displaystyle#1$}", "$*{x^2}$"},
};

const CommandTable FRAME_TABLES[] = {
    {"Frames and rules", MODE_BOTH, COMMAND_ROWS(FRAMES)},
    {"Frames and rules", MODE_BOTH, SHORTHAND_ROWS(FRAME_SHORTHANDS)},
    {0},
};
