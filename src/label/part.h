/* For the commands that work in text and in math alike: each of these follows the parser's mode. */
#pragma once

#include "label/box.h"
#include "label/commands.h"

/* Up to, and without, whatever closes the list. */
void parse_list(Parser *parser, NodeList *out);
/* An argument as one node, which set_part takes. */
Node *parse_part(Parser *parser);
Box *set_part(const Node *node, Setting setting);

bool token_ends_cell(Token token);
bool token_ends_row(Token token);

Box *set_space(const Node *node, Setting setting);
double dimension_points(Dimension length, const Look *look, Setting setting);
