/* The stream of tokens, and arguments as TeX's macros read them. */
#include "label/tex/parser.h"

#include <string.h>

Parser parser_for_label(Job *job, const Look *look) {
    Parser parser = {job, arena_array(job->arena, sizeof(Token)), .look = look};
    if (strlen(job->text->text) / 4 > MOST_LABEL_TOKENS)
        parse_error(&parser, (Token){0}, "split it into several", "this label is too long");
    else
        push_tokens(&parser, tokenize(job->arena, job->text->text, LEX_LABEL));
    return parser;
}

void parse_error(Parser *parser, Token at, const char *hint, const char *format, ...) {
    if (parser->failed)
        return;
    parser->failed = true;
    g_array_set_size(parser->pending, 0);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    Context *context = parser->job->typesetter->context;
    Location place = source_text_locate(parser->job->text, at.offset);
    Diagnostic *error =
        at.from ? report_error(context, place, "%s, in the macro \\%s", message, at.from->name)
                : report_error(context, place, "%s", message);
    if (hint)
        report_hint(context, error, "%s", hint);
    if (at.from) {
        error->related = source_text_locate(at.from->source, at.from->offset);
        error->related_label = "the macro is defined here";
    }
}

const char *token_spelling(Parser *parser, Token token) {
    return tokens_spelling(parser->job->arena, (Tokens){&token, 1});
}

static bool within_limits(Parser *parser, Tokens tokens) {
    Arena *arena = parser->job->arena;
    parser->tokens_read += tokens.count;
    parser->job->typesetter->tokens_read += tokens.count;
    if (parser->tokens_read > MOST_LABEL_TOKENS) {
        Token at = tokens.items[0];
        const char *hint =
            arena_printf(arena, "a label holds at most %d tokens%s", MOST_LABEL_TOKENS,
                         at.from ? "; does the macro call itself?" : "");
        parse_error(parser, at, hint,
                    at.from ? "the expansion does not end" : "this label is too long");
    } else if (parser->job->typesetter->tokens_read > MOST_FIGURE_TOKENS) {
        parse_error(
            parser, (Token){0},
            arena_printf(arena, "all its labels hold at most %d tokens", MOST_FIGURE_TOKENS),
            "the figure has too much text");
        context_give_up(parser->job->typesetter->context);
    }
    return !parser->failed;
}

void push_tokens(Parser *parser, Tokens tokens) {
    if (tokens.count == 0 || !within_limits(parser, tokens))
        return;
    for (size_t i = tokens.count; i-- > 0;)
        g_array_append_vals(parser->pending, &tokens.items[i], 1);
}

void push_token(Parser *parser, Token token) {
    push_tokens(parser, (Tokens){&token, 1});
}

void push_group(Parser *parser, Tokens tokens) {
    Token brace = {.offset = parser->command.offset, .from = parser->command.from};
    brace.kind = TOKEN_CLOSE, brace.code = '}';
    push_token(parser, brace);
    push_tokens(parser, tokens);
    brace.kind = TOKEN_OPEN, brace.code = '{';
    push_token(parser, brace);
}

Token peek_ahead(const Parser *parser, size_t distance) {
    if (distance >= parser->pending->len)
        return (Token){TOKEN_END, .offset = parser->command.offset};
    return g_array_index(parser->pending, Token, parser->pending->len - 1 - distance);
}

Token peek_raw(const Parser *parser) {
    return peek_ahead(parser, 0);
}

Token next_raw(Parser *parser) {
    Token token = peek_raw(parser);
    if (token.kind != TOKEN_END)
        g_array_set_size(parser->pending, parser->pending->len - 1);
    return token;
}

void skip_raw_spaces(Parser *parser) {
    while (peek_raw(parser).kind == TOKEN_SPACE)
        next_raw(parser);
}

const Macro *token_macro(const Parser *parser, Token token) {
    if (token.kind != TOKEN_COMMAND || token.built_in)
        return NULL;
    return g_hash_table_lookup(parser->job->typesetter->macros, token.name);
}

Token peek_token(Parser *parser) {
    for (const Macro *macro; (macro = token_macro(parser, peek_raw(parser)));)
        expand_macro(parser, macro, next_raw(parser));
    return peek_raw(parser);
}

Token next_token(Parser *parser) {
    peek_token(parser);
    return next_raw(parser);
}

Token peek_nonblank(Parser *parser) {
    while (peek_token(parser).kind == TOKEN_SPACE)
        next_raw(parser);
    return peek_raw(parser);
}

bool accept_character(Parser *parser, gunichar character) {
    if (!token_is(peek_token(parser), character))
        return false;
    next_raw(parser);
    return true;
}

Tokens read_until(Parser *parser, Token end) {
    GArray *tokens = arena_array(parser->job->arena, sizeof(Token));
    for (int depth = 0;;) {
        Token token = next_raw(parser);
        if (depth == 0 && tokens_match(end, token))
            break;
        depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
        if (token.kind == TOKEN_END || depth < 0) {
            parse_error(parser, parser->command, NULL, "the argument of %s has no closing %s",
                        token_spelling(parser, parser->command), token_spelling(parser, end));
            break;
        }
        g_array_append_val(tokens, token);
    }
    return tokens_of(tokens);
}

static bool argument_follows(Parser *parser) {
    skip_raw_spaces(parser);
    Token token = peek_raw(parser);
    if (token.kind == TOKEN_END || token.kind == TOKEN_CLOSE || token_is(token, '$'))
        parse_error(parser, parser->command,
                    "an argument is one character or command, or a group in { }",
                    "%s lacks an argument", token_spelling(parser, parser->command));
    return !parser->failed;
}

Tokens read_argument(Parser *parser) {
    if (!argument_follows(parser))
        return (Tokens){0};
    Token token = next_raw(parser);
    if (token.kind == TOKEN_OPEN)
        return read_until(parser, (Token){TOKEN_CLOSE, .code = '}'});
    return (Tokens){arena_copy(parser->job->arena, &token, sizeof token), 1};
}

bool expect_argument(Parser *parser) {
    if (!argument_follows(parser))
        return false;
    /* All that a macro stands for is the argument, as in \frac\pi\total. */
    const Macro *macro = token_macro(parser, peek_raw(parser));
    if (macro && macro->pattern.count == 0)
        push_group(parser, read_argument(parser));
    peek_token(parser);
    return argument_follows(parser);
}

bool read_optional(Parser *parser, Tokens *tokens) {
    size_t spaces = 0;
    while (peek_ahead(parser, spaces).kind == TOKEN_SPACE)
        spaces++;
    if (!token_is(peek_ahead(parser, spaces), '['))
        return false;
    skip_raw_spaces(parser);
    next_raw(parser);
    *tokens = read_until(parser, (Token){TOKEN_CHARACTER, .code = ']'});
    return true;
}

char *expand_to_text(Parser *parser, Tokens tokens) {
    GArray *expanded = arena_array(parser->job->arena, sizeof(Token));
    guint rest = parser->pending->len;
    push_tokens(parser, tokens);
    while (parser->pending->len > rest) {
        Token token = next_raw(parser);
        const Macro *macro = token_macro(parser, token);
        if (macro)
            expand_macro(parser, macro, token);
        else if (token.kind != TOKEN_OPEN && token.kind != TOKEN_CLOSE)
            g_array_append_val(expanded, token);
    }
    return g_strstrip(tokens_spelling(parser->job->arena, tokens_of(expanded)));
}

const char *read_option(Parser *parser) {
    Tokens tokens;
    return read_optional(parser, &tokens) ? expand_to_text(parser, tokens) : "";
}

const char *read_choice(Parser *parser, const char *const *choices) {
    const char *option = read_option(parser);
    if (!*option || g_strv_contains(choices, option))
        return option;
    g_autofree char *listed = g_strjoinv(", ", (char **)choices);
    parse_error(parser, parser->command, NULL, "%s takes one of %s in [ ], not '%.40s'",
                token_spelling(parser, parser->command), listed, option);
    return "";
}
