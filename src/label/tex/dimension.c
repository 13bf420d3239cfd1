/* Lengths as TeX writes them: 2pt, -.5em, 3mu. */
#include "label/tex/parser.h"

#include <string.h>

static const struct {
    const char *name;
    Dimension one;
} UNITS[] = {
    {"pt", {.points = TEX_POINT}},
    {"bp", {.points = 1}},
    {"px", {.points = 0.75}},
    {"pc", {.points = 12 * TEX_POINT}},
    {"in", {.points = 72}},
    {"cm", {.points = 72 / 2.54}},
    {"mm", {.points = 72 / 25.4}},
    {"sp", {.points = TEX_POINT / 65536}},
    {"em", {.ems = 1}},
    {"ex", {.exes = 1}},
    {"mu", {.mus = 1}},
    {"\\baselineskip", {.ems = 1.2}},
    {"\\arraycolsep", {.points = 5 * TEX_POINT}},
    {"\\jot", {.points = 3 * TEX_POINT}},
    {"\\thinmuskip", {.mus = 3}},
    {"\\medmuskip", {.mus = 4}},
    {"\\thickmuskip", {.mus = 5}},
};

/* dimension: sign* number? unit, with no spaces. The rest of the text, or NULL. */
static const char *scan_dimension(const char *text, Dimension *dimension) {
    double factor = 1;
    for (; *text == '-' || *text == '+'; text++)
        factor *= *text == '-' ? -1 : 1;
    size_t digits = strspn(text, "0123456789.,");
    if (digits == 0 && *text != '\\')
        return NULL;
    g_autofree char *number = g_strdelimit(g_strndup(text, digits), ",", '.');
    if (strchr(number, '.') != strrchr(number, '.'))
        return NULL;
    factor *= digits ? g_ascii_strtod(number, NULL) : 1;
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++) {
        if (!g_str_has_prefix(text + digits, UNITS[i].name))
            continue;
        Dimension one = UNITS[i].one;
        *dimension =
            (Dimension){one.points * factor, one.ems * factor, one.exes * factor, one.mus * factor};
        return text + digits + strlen(UNITS[i].name);
    }
    return NULL;
}

static bool text_to_dimension(char *text, Dimension *dimension) {
    char *end = text;
    for (const char *at = text; *at; at++)
        if (*at != ' ')
            *end++ = *at;
    *end = '\0';
    const char *rest = scan_dimension(text, dimension);
    /* Nothing in a label stretches or shrinks. */
    return rest && (!*rest || g_str_has_prefix(rest, "plus") || g_str_has_prefix(rest, "minus"));
}

static Dimension checked_dimension(Parser *parser, char *text) {
    enum { POINTS_PER_EM = 10 };
    Dimension length = {0};
    const char *command = token_spelling(parser, parser->command);
    if (!text_to_dimension(text, &length))
        parse_error(parser, parser->command,
                    "a length is a number and pt, em, ex, mu, mm, cm or in",
                    "%s needs a length, not '%.40s'", command, text);
    double points =
        length.points + (length.ems + length.exes / 2 + length.mus / 18) * POINTS_PER_EM;
    if (!(fabs(points) <= LARGEST_DIMENSION))
        parse_error(parser, parser->command,
                    arena_printf(parser->job->arena, "the limit is %d pt", LARGEST_DIMENSION),
                    "the length of %s is too large", command);
    return parser->failed ? (Dimension){0} : length;
}

Dimension dimension_from(Parser *parser, Tokens tokens) {
    return checked_dimension(parser, expand_to_text(parser, tokens));
}

static bool word_follows(const Parser *parser, const char *word) {
    for (size_t i = 0; word[i]; i++)
        if (!token_is(peek_ahead(parser, i), (gunichar)word[i]))
            return false;
    return true;
}

static Dimension read_one_dimension(Parser *parser) {
    if (peek_nonblank(parser).kind == TOKEN_OPEN)
        return dimension_from(parser, read_argument(parser));
    GString *text = arena_string(parser->job->arena);
    for (int letters = 0; letters < 2;) {
        Token token = peek_nonblank(parser);
        if (token.kind != TOKEN_CHARACTER && token.kind != TOKEN_COMMAND)
            break;
        const char *spelling = token_spelling(parser, next_raw(parser));
        g_string_append(text, spelling);
        letters += token.kind == TOKEN_COMMAND ? 2 : !strchr("+-.,0123456789", *spelling);
    }
    if (peek_raw(parser).kind == TOKEN_SPACE)
        next_raw(parser);
    return checked_dimension(parser, text->str);
}

Dimension read_dimension(Parser *parser) {
    Dimension length = read_one_dimension(parser);
    for (const char *const *word = (const char *[]){"plus", "minus", NULL}; *word; word++) {
        if (!word_follows(parser, *word))
            continue;
        for (size_t i = strlen(*word); i > 0; i--)
            next_raw(parser);
        read_one_dimension(parser);
    }
    return length;
}

Dimension read_optional_dimension(Parser *parser) {
    enum { LONGEST = 24 };
    const GArray *pending = parser->pending;
    Dimension length = {0};
    if (!token_is(peek_raw(parser), '['))
        return length;
    Token inside[LONGEST];
    for (guint count = 0; count < LONGEST && count + 2 <= pending->len; count++) {
        inside[count] = peek_ahead(parser, 1 + count);
        if (!token_is(inside[count], ']'))
            continue;
        char *text = tokens_spelling(parser->job->arena, (Tokens){inside, count});
        if (!text_to_dimension(text, &length))
            break;
        g_array_set_size(parser->pending, pending->len - count - 2);
        return checked_dimension(parser, text);
    }
    return (Dimension){0};
}
