/* Replacing a macro and its arguments by its body. */
#include "label/tex/parser.h"

enum { MOST_ARGUMENTS = 9 };

/* 1 to 9 if the tokens at `i` are #1 to #9, else 0. */
static int parameter_at(Tokens tokens, size_t i) {
    if (i + 1 >= tokens.count || !token_is(tokens.items[i], '#'))
        return 0;
    Token digit = tokens.items[i + 1];
    bool is_number = digit.kind == TOKEN_CHARACTER && digit.code >= '1' && digit.code <= '9';
    return is_number ? (int)(digit.code - '0') : 0;
}

/* Last token first, so that the pieces end up in order. `use` lends its place to the body. */
static void push_body(Parser *parser, Tokens body, const Tokens *arguments, Token use) {
    for (size_t i = body.count; i-- > 0 && !parser->failed;) {
        int number = i > 0 ? parameter_at(body, i - 1) : 0;
        if (number) {
            push_tokens(parser, arguments[number - 1]);
            i--;
            continue;
        }
        Token token = body.items[i];
        token.offset = use.offset;
        token.from = use.from;
        token.built_in |= use.built_in;
        push_token(parser, token);
    }
}

static void match_pattern(Parser *parser, const Macro *macro, Tokens *arguments) {
    Tokens pattern = macro->pattern;
    for (size_t i = 0; i < pattern.count && !parser->failed; i++) {
        int number = parameter_at(pattern, i);
        if (!number) {
            if (!tokens_match(pattern.items[i], next_raw(parser)))
                parse_error(parser, parser->command, NULL, "\\%s must be followed by %s",
                            macro->name, tokens_spelling(parser->job->arena, pattern));
            continue;
        }
        i++;
        Tokens *argument = &arguments[number - 1];
        if (number == 1 && macro->first_is_optional) {
            if (!read_optional(parser, argument))
                *argument = macro->default_argument;
        } else if (i + 1 < pattern.count && !parameter_at(pattern, i + 1)) {
            *argument = read_until(parser, pattern.items[++i]);
        } else {
            *argument = read_argument(parser);
        }
    }
}

/* A default argument was read from the preamble, so its offsets mean nothing in the label. */
static Tokens placed_at(Parser *parser, Tokens tokens, Token use) {
    Token *placed = ARENA_NEW_N(parser->job->arena, Token, tokens.count + 1);
    for (size_t i = 0; i < tokens.count; i++) {
        placed[i] = tokens.items[i];
        placed[i].offset = use.offset;
        placed[i].from = use.from;
    }
    return (Tokens){placed, tokens.count};
}

void expand_macro(Parser *parser, const Macro *macro, Token use) {
    if (macro->starred && token_is(peek_raw(parser), '*')) {
        next_raw(parser);
        macro = macro->starred;
    }
    Token interrupted = parser->command, inside = {.offset = use.offset, .from = macro};
    parser->command = use;
    if (macro->flaw)
        parse_error(parser, inside, "define it with \\newcommand or \\def", "%s", macro->flaw);
    Tokens arguments[MOST_ARGUMENTS] = {0};
    match_pattern(parser, macro, arguments);
    if (macro->first_is_optional && arguments[0].items == macro->default_argument.items)
        arguments[0] = placed_at(parser, arguments[0], inside);
    push_body(parser, macro->body, arguments, inside);
    parser->command = interrupted;
}

void push_template(Parser *parser, const char *tex, int count) {
    Tokens arguments[MOST_ARGUMENTS] = {0};
    for (int i = 0; i < count; i++)
        arguments[i] = read_argument(parser);
    Token use = {.offset = parser->command.offset, .from = parser->command.from, .built_in = true};
    push_body(parser, tokenize(parser->job->arena, tex, LEX_LABEL), arguments, use);
}
