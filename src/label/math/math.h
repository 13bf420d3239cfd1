/* Math: parsing it, and setting it by the rules of the TeXbook's Appendix G as LuaTeX applies them
 * to an OpenType MATH table. */
#pragma once

#include "font/math_table.h"
#include "label/part.h"

/* The combining slash that negates a symbol. */
enum { LONG_SOLIDUS = 0x338 };

/* Parsing. */

/* Math up to, and without, whatever closes it. */
void parse_math_list(Parser *parser, NodeList *out);
/* An argument as one node: a lone ordinary character, or a group. */
Node *parse_math_argument(Parser *parser);
/* An argument whose nodes join `out`, and keep their classes. */
void parse_math_argument_into(Parser *parser, NodeList *out);
/* An argument without braces: items, until one makes a node. */
void parse_whole_item(Parser *parser, void (*parse_one)(Parser *, NodeList *), NodeList *out);
/* An optional argument in square brackets, or NULL. */
Node *parse_optional_math(Parser *parser);
/* Attaches a superscript, subscript or prime to the last atom; false if `token` begins none. */
bool parse_script(Parser *parser, Token token, NodeList *out);
/* 0 for the null delimiter. */
gunichar parse_delimiter(Parser *parser);

Node *character_node(Parser *parser, gunichar code, AtomClass class);
/* What braces make of a list. */
Node *group_node(Parser *parser, Node *list);
/* NULL unless the node is a group with something in it. */
const Node *group_contents(const Node *node);
/* Puts a combining mark over, or under, a node. */
Node *accent_node(Parser *parser, gunichar mark, Node *base);
bool node_is_accent(const Node *node);
/* The class of a character that is typed, not named. */
AtomClass character_class(gunichar code);
Limits operator_limits(gunichar code);

/* Styles. */

double style_size(Setting setting);
/* 1 in scripts, 2 in scripts of scripts, else 0. */
int script_level(Setting setting);
/* Whether type is smaller than the label's because it is in a script, limit or fraction. */
bool is_reduced(Setting setting);
Setting in_style(Setting setting, MathStyle style);
Setting cramped(Setting setting);
Setting superscript_style(Setting setting);
Setting subscript_style(Setting setting);
/* A length of the MATH table, in points in this style. */
double math_length(Setting setting, hb_ot_math_constant_t constant);
#define MATH_LENGTH(setting, name) math_length(setting, HB_OT_MATH_CONSTANT_##name)

/* LaTeX's \nulldelimiterspace. */
#define NULL_DELIMITER_SPACE (1.2 * TEX_POINT)

/* Setting. */

Box *set_math(const Node *list, Setting setting);
/* A character node, without its scripts. The box is its glyph. */
Box *set_character(const Node *node, Setting setting);
double italic_correction_of(const Box *character);

/* What scripts are attached to. */
typedef struct {
    Box *box; /* a bare glyph has its scripts kerned, and at standard heights */
    double superscript_offset, subscript_offset;
} Nucleus;

/* Returns the nucleus's own box if the node has no scripts. */
Box *attach_scripts(Nucleus nucleus, const Node *node, Setting setting);
/* A node of class ATOM_OP, with its scripts or limits. */
Box *set_operator(const Node *node, Setting setting);
/* `above` and `below` may be NULL; they lean with the base, by its italic correction. */
Box *attach_limits(Box *base, Box *above, Box *below, double italic, Setting setting);

/* Characters that grow. Each gives the nearest that the font can. */

typedef struct {
    Box *box;
    double italic;
    bool is_assembled;
} Grown;

typedef enum {
    GROW_TO_COVER, /* the smallest size that is at least as long */
    GROW_WITHIN,   /* the largest size that is no longer */
    GROW_EXACTLY,  /* from parts, unless they are too long and a ready-made size is close */
} GrowthRule;

Grown grow_character(gunichar code, StretchAxis axis, GrowthRule rule, double length, Color color,
                     Setting setting);
/* At least `height` tall, and centred on the axis; the null delimiter for code 0. */
Box *set_delimiter(gunichar code, double height, Color color, Setting setting);
/* The same, large enough for `content` by the rule of \left and \right. */
Box *set_fence(gunichar code, const Box *content, Color color, Setting setting);
Box *center_on_axis(Box *box, Setting setting);
