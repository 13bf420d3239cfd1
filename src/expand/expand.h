/* Carries out a figure's parameters, loops, conditions, includes and components. What is left is
 * a tree of plain elements whose attributes are still text, each with the scope to read it in.
 * The tree belongs to the context's draft; its ids, scopes and traces to the arena. */
#pragma once

#include "expand/parameter.h"
#include "expr/expr.h"
#include "source/xml.h"

enum {
    MOST_ELEMENTS = 100000,
    MOST_EXPANSION_STEPS = 1000000, /* loop rounds and elements visited, drawn or not */
    DEEPEST_EXPANSION = 200,        /* elements, loops, components and includes within each other */
    DEEPEST_INCLUDE = 32,
    MOST_STYLES = 256, /* applied to one element */
    MOST_NAMES = 5000, /* parameters, variables and tables in force at one place */
    LONGEST_ID = 500,  /* bytes, of a name or of an id in full */
};

/* Where ids are given and looked up: the figure, or one use of a component. */
typedef struct IdScope IdScope;
struct IdScope {
    const IdScope *outer;
    const char *prefix; /* "" or "mlp." */
};

/* Where styles and components are declared: an element's content, or one round of a loop. */
typedef struct Block Block;

typedef struct {
    const char *name;
    Location at;
    SourceText value;
    const Scope *scope;
} NodeAttribute;

typedef struct Node Node;
struct Node {
    const char *name;
    const XmlElement *component; /* its <define> or included <figure>, if it is the use of one */
    Location at;
    const char *id; /* in full, or NULL */
    const IdScope *ids;
    const Block *block;
    GArray *attributes; /* of NodeAttribute; of two with one name, the first counts */
    SourceText text;    /* `text.text` is NULL if it has none */
    const Scope *text_scope;
    bool is_slot_text; /* a <text> made for the bare text that a <slot> was given */
    Node *first_child, *last_child, *next;
};

typedef struct {
    Node *root;            /* NULL if the root element is no <figure> */
    GPtrArray *documents;  /* of XmlElement: the root of each file read */
    GPtrArray *parameters; /* of Parameter */
    GPtrArray *macros;     /* of SourceText */
    bool is_complete;      /* false if a directive lacked an attribute, which validation reports */
} Expansion;

Expansion expand_figure(Context *context, const XmlElement *root, const Setting *settings,
                        size_t setting_count);

/* The <style> nodes of that name as seen from `block`, in the order declared; or NULL.
 * Those for all elements of a kind go by the name "<kind>". */
const GPtrArray *block_find_styles(const Block *block, const char *name);
void block_suggest_style(const Block *block, Suggestion *suggestion);
