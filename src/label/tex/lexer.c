#include "label/tex/token.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    Arena *arena;
    const char *at;
    LexMode mode;
} Lexer;

static bool at_comment(const Lexer *lexer) {
    return lexer->mode == LEX_PREAMBLE && *lexer->at == '%';
}

/* A comment takes its line's end and the next line's indentation with it. */
static void skip_blanks(Lexer *lexer) {
    for (;;) {
        while (g_ascii_isspace(*lexer->at))
            lexer->at++;
        if (!at_comment(lexer))
            return;
        lexer->at += strcspn(lexer->at, "\r\n");
    }
}

static gunichar take_character(Lexer *lexer) {
    gunichar character = g_utf8_get_char_validated(lexer->at, -1);
    if (!g_unichar_validate(character)) {
        lexer->at++;
        return REPLACEMENT_CHARACTER;
    }
    lexer->at = g_utf8_next_char(lexer->at);
    return character;
}

/* name: letter+ blank* | any one character */
static const char *take_name(Lexer *lexer) {
    const char *start = lexer->at;
    while (g_ascii_isalpha(*lexer->at) || (lexer->mode == LEX_PREAMBLE && *lexer->at == '@'))
        lexer->at++;
    bool is_word = lexer->at > start, is_blank = g_ascii_isspace(*start);
    if (!is_word && *start)
        take_character(lexer);
    const char *name =
        is_blank ? " " : arena_strndup(lexer->arena, start, (size_t)(lexer->at - start));
    if (is_blank || (is_word && !g_str_equal(name, "@")))
        skip_blanks(lexer);
    return name;
}

static Token take_token(Lexer *lexer) {
    if (g_ascii_isspace(*lexer->at)) {
        skip_blanks(lexer);
        return (Token){TOKEN_SPACE, .code = ' '};
    }
    gunichar character = take_character(lexer);
    if (character == '\\')
        return (Token){TOKEN_COMMAND, .name = take_name(lexer)};
    TokenKind kind = character == '{'   ? TOKEN_OPEN
                     : character == '}' ? TOKEN_CLOSE
                                        : TOKEN_CHARACTER;
    return (Token){kind, .code = character};
}

Tokens tokenize(Arena *arena, const char *text, LexMode mode) {
    Lexer lexer = {arena, text, mode};
    GArray *tokens = arena_array(arena, sizeof(Token));
    while (*lexer.at) {
        if (at_comment(&lexer)) {
            skip_blanks(&lexer);
            continue;
        }
        size_t offset = (size_t)(lexer.at - text);
        Token token = take_token(&lexer);
        token.offset = offset;
        if (token.code != BYTE_ORDER_MARK)
            g_array_append_val(tokens, token);
    }
    return tokens_of(tokens);
}

char *tokens_spelling(Arena *arena, Tokens tokens) {
    GString *text = arena_string(arena);
    for (size_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        if (token->kind == TOKEN_COMMAND)
            g_string_append_printf(text, "\\%s", token->name);
        else if (token->kind == TOKEN_CHARACTER && token->code == 0x2212)
            g_string_append_c(text, '-'); /* a computed number may be part of a length */
        else if (token->kind != TOKEN_END)
            g_string_append_unichar(text, token->code);
    }
    return text->str;
}

bool tokens_match(Token a, Token b) {
    return a.kind == TOKEN_COMMAND ? token_is_command(b, a.name)
                                   : a.kind == b.kind && a.code == b.code;
}
