/* The rules for operators, and the ways into the parser. */
#include "expr/parser.h"

static const Expr *parse_unary(Parser *parser);

static const Expr *binary(Parser *parser, Operator op, const char *token, const char *where,
                          const Expr *a, const Expr *b) {
    Expr *expr = expr_named(parser_pair(parser, EXPR_BINARY, where, a, b), token);
    if (expr)
        expr->op = op;
    return expr;
}

/* power = postfix (("^" | "**") unary)? */
static const Expr *parse_power(Parser *parser) {
    const Expr *base = parse_postfix(parser);
    const char *where = after_space(parser->next);
    if (base && (parser_accept(parser, "^") || parser_accept(parser, "**")))
        return binary(parser, OP_POWER, "^", where, base, parse_unary(parser));
    return base;
}

static const Expr *nested(Parser *parser, const Expr *(*rule)(Parser *)) {
    if (++parser->depth > MOST_EXPRESSION_DEPTH)
        return parser_fail_too_deep(parser);
    const Expr *expr = rule(parser);
    parser->depth--;
    return expr;
}

/* unary = ("-" | "+") unary | power */
static const Expr *parse_unary(Parser *parser) {
    const char *where = after_space(parser->next);
    if (parser_accept(parser, "+"))
        return nested(parser, parse_unary);
    if (!parser_accept(parser, "-"))
        return nested(parser, parse_power);
    const Expr *operand = nested(parser, parse_unary);
    return expr_named(parser_node(parser, EXPR_NEGATE, where, &operand, 1), "-");
}

typedef enum { LEVEL_COMPARISON, LEVEL_RANGE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_UNARY } Level;

static const struct {
    const char *token;
    Operator op;
    Level level;
} OPERATORS[] = {
    {"==", OP_EQUAL, LEVEL_COMPARISON},     {"!=", OP_UNEQUAL, LEVEL_COMPARISON},
    {"<=", OP_AT_MOST, LEVEL_COMPARISON},   {"<", OP_LESS, LEVEL_COMPARISON},
    {">=", OP_AT_LEAST, LEVEL_COMPARISON},  {">", OP_GREATER, LEVEL_COMPARISON},
    {"eq", OP_EQUAL, LEVEL_COMPARISON},     {"ne", OP_UNEQUAL, LEVEL_COMPARISON},
    {"le", OP_AT_MOST, LEVEL_COMPARISON},   {"lt", OP_LESS, LEVEL_COMPARISON},
    {"ge", OP_AT_LEAST, LEVEL_COMPARISON},  {"gt", OP_GREATER, LEVEL_COMPARISON},
    {"..", OP_RANGE, LEVEL_RANGE},          {"+", OP_ADD, LEVEL_SUM},
    {"-", OP_SUBTRACT, LEVEL_SUM},          {"*", OP_MULTIPLY, LEVEL_PRODUCT},
    {"//", OP_FLOOR_DIVIDE, LEVEL_PRODUCT}, {"/", OP_DIVIDE, LEVEL_PRODUCT},
    {"%", OP_MODULO, LEVEL_PRODUCT},
};

/* In a sequence, "4 -2" is two values, while "4 - 2" and "4-2" are one. */
static bool sign_starts_value(const Parser *parser, const char *here) {
    return parser->in_sequence && here != parser->next && (*here == '-' || *here == '+') &&
           after_space(here + 1) == here + 1;
}

/* comparison = range (("==" | "lt" | ...) range)?      range = sum (".." sum)?
 * sum = product (("+" | "-") product)*                 product = unary (("*" | ...) unary)* */
static const Expr *parse_level(Parser *parser, Level level) {
    if (level == LEVEL_UNARY)
        return parse_unary(parser);
    const Expr *left = parse_level(parser, level + 1);
    for (int taken = 0; left; taken++) {
        const char *where = after_space(parser->next);
        size_t i = !*where || sign_starts_value(parser, where) ? G_N_ELEMENTS(OPERATORS) : 0;
        while (i < G_N_ELEMENTS(OPERATORS) &&
               (OPERATORS[i].level != level || *OPERATORS[i].token != *where ||
                !parser_accept(parser, OPERATORS[i].token)))
            i++;
        if (i == G_N_ELEMENTS(OPERATORS))
            break;
        if (taken > 0 && level == LEVEL_COMPARISON)
            return parser_fail(parser, where, "comparisons cannot be chained",
                               "write a lt b and b lt c");
        left = binary(parser, OPERATORS[i].op, OPERATORS[i].token, where, left,
                      parse_level(parser, level + 1));
    }
    return left;
}

/* not = "not" not | comparison */
static const Expr *parse_not(Parser *parser) {
    const char *where = after_space(parser->next);
    if (!parser_accept(parser, "not"))
        return parse_level(parser, LEVEL_COMPARISON);
    const Expr *operand = nested(parser, parse_not);
    return parser_node(parser, EXPR_NOT, where, &operand, 1);
}

/* or = and ("or" and)*      and = not ("and" not)* */
static const Expr *parse_logic(Parser *parser, ExprKind kind) {
    const char *where = after_space(parser->next);
    const Expr *left = NULL;
    do {
        const Expr *right = kind == EXPR_OR ? parse_logic(parser, EXPR_AND) : parse_not(parser);
        left = left ? parser_pair(parser, kind, where, left, right) : right;
    } while (left && parser_accept(parser, kind == EXPR_OR ? "or" : "and"));
    return left;
}

/* expression = or ("?" expression ":" expression)? */
const Expr *parse_expression(Parser *parser) {
    const char *where = after_space(parser->next);
    const Expr *parts[3] = {parse_logic(parser, EXPR_OR)};
    if (!parts[0] || !parser_accept(parser, "?"))
        return parts[0];
    parts[1] = nested(parser, parse_expression);
    if (!parts[1])
        return NULL;
    if (!parser_accept(parser, ":"))
        return parser_fail_expected(parser, "':'");
    parts[2] = nested(parser, parse_expression);
    return parser_node(parser, EXPR_CHOICE, where, parts, 3);
}

const Expr *expr_parse(Context *context, const SourceText *text) {
    Parser parser = {.context = context, .source = text, .next = text->text};
    const Expr *expr = parse_expression(&parser);
    return expr && *after_space(parser.next) ? parser_fail_expected(&parser, "an operator") : expr;
}

const Expr *expr_parse_sequence(Context *context, const SourceText *text) {
    Parser parser = {.context = context, .source = text, .next = text->text, .in_sequence = true};
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    do {
        const Expr *item = parse_expression(&parser);
        if (!item)
            return NULL;
        g_ptr_array_add(items, (void *)item);
        bool spaced = after_space(parser.next) != parser.next;
        if (!parser_accept(&parser, ",") && !parser_accept(&parser, ";") && !spaced && *parser.next)
            return parser_fail_expected(&parser, "an operator or a space");
    } while (*after_space(parser.next));
    return parser_node_of(&parser, EXPR_LIST, text->text, items);
}

const Expr *expr_parse_inserted(Context *context, const SourceText *text, size_t offset,
                                size_t *end) {
    Parser parser = {.context = context, .source = text, .next = text->text + offset};
    const Expr *expr = parse_primary(&parser);
    *end = (size_t)(parser.next - text->text);
    return expr;
}

Location expr_location(const Expr *expr) {
    return source_text_locate(expr->source, expr->offset);
}

size_t expr_term_count(const Expr *expr) {
    size_t count = 1;
    for (size_t i = 0; i < expr->count && !expr->literal; i++)
        count += expr_term_count(expr->operands[i]);
    return count;
}
