/* Learning macros and colours from a LaTeX preamble. Nothing here is an error: what cannot be
 * understood is passed over, or kept as a flaw that is reported where the macro is used. */
#include "label/color.h"
#include "label/commands.h"

#include <string.h>

enum { MOST_PREAMBLE_BYTES = 4 << 20 };

typedef struct {
    Typesetter *typesetter;
    Arena *arena;
    const SourceText *source;
    Tokens tokens;
    size_t next;
} Reader;

static Token peek(Reader *reader) {
    const Tokens *tokens = &reader->tokens;
    while (reader->next < tokens->count && tokens->items[reader->next].kind == TOKEN_SPACE)
        reader->next++;
    return reader->next < tokens->count ? tokens->items[reader->next] : (Token){0};
}

static bool accept(Reader *reader, gunichar character) {
    bool found = token_is(peek(reader), character);
    reader->next += found;
    return found;
}

/* Balanced tokens up to `end`, which is dropped; all the rest if it never comes. */
static Tokens take_until(Reader *reader, Token end) {
    size_t start = reader->next;
    for (int depth = 0; reader->next < reader->tokens.count;) {
        Token token = reader->tokens.items[reader->next++];
        if (depth <= 0 && tokens_match(end, token))
            return (Tokens){reader->tokens.items + start, reader->next - 1 - start};
        depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
    }
    return (Tokens){reader->tokens.items + start, reader->next - start};
}

static Tokens take_argument(Reader *reader) {
    Token first = peek(reader);
    if (first.kind == TOKEN_END)
        return (Tokens){0};
    reader->next++;
    if (first.kind == TOKEN_OPEN)
        return take_until(reader, (Token){TOKEN_CLOSE, .code = '}'});
    return (Tokens){reader->tokens.items + reader->next - 1, 1};
}

static bool take_optional(Reader *reader, Tokens *tokens) {
    if (!accept(reader, '['))
        return false;
    *tokens = take_until(reader, (Token){TOKEN_CHARACTER, .code = ']'});
    return true;
}

static char *take_text(Reader *reader) {
    return g_strstrip(tokens_spelling(reader->arena, take_argument(reader)));
}

/* name: \command | { \command }. The macro has no name if it is anything else. */
static Macro *begin_macro(Reader *reader) {
    Macro *macro = ARENA_NEW(reader->arena, Macro);
    macro->source = reader->source;
    macro->offset = peek(reader).offset;
    Reader inner = {.tokens = take_argument(reader)};
    macro->name = peek(&inner).name;
    return macro;
}

static void define(Reader *reader, Macro *macro) {
    if (macro->name)
        g_hash_table_insert(reader->typesetter->macros, (char *)macro->name, macro);
}

static Tokens plain_pattern(Reader *reader, size_t count) {
    return tokenize(reader->arena, arena_strndup(reader->arena, "#1#2#3#4#5#6#7#8#9", 2 * count),
                    LEX_LABEL);
}

/* Built-in TeX, with up to two question marks to fill in. */
static Tokens fill_in(Reader *reader, const char *tex, Tokens first, Tokens second) {
    int filled = 0;
    Tokens form = tokenize(reader->arena, tex, LEX_LABEL);
    GArray *body = arena_array(reader->arena, sizeof(Token));
    for (size_t i = 0; i < form.count; i++) {
        Token token = form.items[i];
        token.built_in = true;
        Tokens piece = !token_is(token, '?') ? (Tokens){&token, 1} : filled++ ? second : first;
        g_array_append_vals(body, piece.items, (guint)piece.count);
    }
    return tokens_of(body);
}

/* \newcommand *? name [count]? [default]? body */
static Macro *take_latex_definition(Reader *reader) {
    accept(reader, '*');
    Macro *macro = begin_macro(reader);
    Tokens count;
    if (take_optional(reader, &count)) {
        guint64 number = 0;
        if (!g_ascii_string_to_unsigned(g_strstrip(tokens_spelling(reader->arena, count)), 10, 0, 9,
                                        &number, NULL))
            macro->flaw = "the number of arguments is not from 0 to 9";
        macro->pattern = plain_pattern(reader, number);
        macro->first_is_optional = take_optional(reader, &macro->default_argument);
    }
    macro->body = take_argument(reader);
    return macro;
}

static void read_newcommand(Reader *reader) {
    define(reader, take_latex_definition(reader));
}

static void read_providecommand(Reader *reader) {
    Macro *macro = take_latex_definition(reader);
    if (macro->name && !g_hash_table_contains(reader->typesetter->macros, macro->name) &&
        !command_exists(reader->typesetter, macro->name))
        define(reader, macro);
}

/* \def name pattern { body } */
static void read_def(Reader *reader) {
    if (peek(reader).kind != TOKEN_COMMAND || token_is_command(peek(reader), "csname"))
        return;
    Macro *macro = begin_macro(reader);
    macro->pattern = take_until(reader, (Token){TOKEN_OPEN, .code = '{'});
    macro->body = take_until(reader, (Token){TOKEN_CLOSE, .code = '}'});
    define(reader, macro);
}

/* \let name =? token: the token's meaning as it is now. */
static void read_let(Reader *reader) {
    if (peek(reader).kind != TOKEN_COMMAND || token_is_command(peek(reader), "csname"))
        return;
    Macro *macro = begin_macro(reader);
    accept(reader, '=');
    Token meaning = peek(reader);
    if (meaning.kind == TOKEN_END)
        return;
    reader->next++;
    const Macro *known =
        meaning.name ? g_hash_table_lookup(reader->typesetter->macros, meaning.name) : NULL;
    if (known) {
        const char *name = macro->name;
        *macro = *known;
        macro->name = name;
    } else {
        meaning.built_in = true;
        macro->body = (Tokens){arena_copy(reader->arena, &meaning, sizeof meaning), 1};
    }
    define(reader, macro);
}

/* \DeclareMathOperator *? name text */
static void read_operator(Reader *reader) {
    bool has_limits = accept(reader, '*');
    Macro *macro = begin_macro(reader);
    Tokens text = take_argument(reader);
    macro->body =
        fill_in(reader, has_limits ? "\\operatorname*{?}" : "\\operatorname{?}", text, text);
    define(reader, macro);
}

/* \DeclarePairedDelimiter name left right, used as \name{x}, \name[\big]{x} or \name*{x} */
static void read_paired_delimiter(Reader *reader) {
    Macro *macro = begin_macro(reader);
    Tokens left = take_argument(reader);
    Tokens right = take_argument(reader);
    Macro *starred = arena_copy(reader->arena, macro, sizeof *macro);
    starred->pattern = plain_pattern(reader, 1);
    starred->body = fill_in(reader, "\\mathopen{}\\mathclose{\\left?#1\\right?}", left, right);
    macro->starred = starred;
    macro->pattern = plain_pattern(reader, 2);
    macro->first_is_optional = true;
    macro->body = fill_in(reader, "\\mathopen{#1?}#2\\mathclose{#1?}", left, right);
    define(reader, macro);
}

/* \NewDocumentCommand name { O{default}? m* } body */
static void read_document_command(Reader *reader) {
    Macro *macro = begin_macro(reader);
    Reader kinds = {.tokens = take_argument(reader)};
    macro->first_is_optional = accept(&kinds, 'O');
    if (macro->first_is_optional)
        macro->default_argument = take_argument(&kinds);
    size_t count = macro->first_is_optional;
    while (count < 9 && accept(&kinds, 'm'))
        count++;
    if (peek(&kinds).kind != TOKEN_END)
        macro->flaw = "only a first O argument and m arguments are understood";
    macro->pattern = plain_pattern(reader, count);
    macro->body = take_argument(reader);
    define(reader, macro);
}

static void define_color(Reader *reader, char *name, const char *model, const char *value) {
    Color color;
    if (tex_color(reader->typesetter, model, value, &color))
        g_hash_table_insert(reader->typesetter->colors, name,
                            arena_copy(reader->arena, &color, sizeof color));
}

/* \definecolor name model value */
static void read_definecolor(Reader *reader) {
    char *name = take_text(reader), *model = take_text(reader);
    define_color(reader, name, model, take_text(reader));
}

/* \colorlet name colour */
static void read_colorlet(Reader *reader) {
    char *name = take_text(reader);
    define_color(reader, name, NULL, take_text(reader));
}

/* What an environment defines holds only inside it. */
static void skip_environment(Reader *reader) {
    take_latex_definition(reader);
    take_argument(reader);
}

static void skip_false_branch(Reader *reader) {
    for (int depth = 1; depth > 0 && peek(reader).kind != TOKEN_END; reader->next++) {
        const char *name = peek(reader).name;
        if (!name)
            continue;
        if (g_str_equal(name, "fi") || (depth == 1 && g_str_equal(name, "else")))
            depth--;
        else if (g_str_has_prefix(name, "if") && !g_str_equal(name, "iff") &&
                 !g_str_equal(name, "ifthenelse"))
            depth++;
    }
}

static const struct {
    const char *name;
    void (*read)(Reader *reader);
} DECLARATIONS[] = {
    {"newcommand", read_newcommand},
    {"renewcommand", read_newcommand},
    {"DeclareRobustCommand", read_newcommand},
    {"providecommand", read_providecommand},
    {"def", read_def},
    {"gdef", read_def},
    {"edef", read_def},
    {"xdef", read_def},
    {"let", read_let},
    {"DeclareMathOperator", read_operator},
    {"DeclarePairedDelimiter", read_paired_delimiter},
    {"NewDocumentCommand", read_document_command},
    {"RenewDocumentCommand", read_document_command},
    {"DeclareDocumentCommand", read_document_command},
    {"definecolor", read_definecolor},
    {"colorlet", read_colorlet},
    {"newenvironment", skip_environment},
    {"renewenvironment", skip_environment},
    {"iffalse", skip_false_branch},
};

void typesetter_read_macros(Typesetter *typesetter, const SourceText *preamble) {
    Context *context = typesetter->context;
    if (strlen(preamble->text) > MOST_PREAMBLE_BYTES) {
        report_hint(context, report_error(context, preamble->at, "these macros are too long"),
                    "the limit is %d MiB", MOST_PREAMBLE_BYTES >> 20);
        return;
    }
    Reader reader = {typesetter, context->arena,
                     arena_copy(context->arena, preamble, sizeof *preamble),
                     tokenize(context->arena, preamble->text, LEX_PREAMBLE), 0};
    for (Token token; (token = peek(&reader)).kind != TOKEN_END;) {
        reader.next++;
        for (size_t i = 0; token.name && i < G_N_ELEMENTS(DECLARATIONS); i++)
            if (g_str_equal(token.name, DECLARATIONS[i].name))
                DECLARATIONS[i].read(&reader);
    }
    g_hash_table_remove_all(typesetter->labels);
}
