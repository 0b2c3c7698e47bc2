package dev.jtablegen.td;

import java.util.Locale;

/** The kinds of token. */
enum Token {
  ASSERT,
  BIT,
  BITS,
  CLASS,
  CODE,
  DAG,
  DEF,
  DEFM,
  DEFSET,
  DEFTYPE,
  DEFVAR,
  DUMP,
  ELSE,
  FALSE,
  FIELD,
  FOREACH,
  IF,
  IN,
  INCLUDE,
  INT,
  LET,
  LIST,
  MULTICLASS,
  STRING,
  THEN,
  TRUE,

  COLON("':'"),
  COMMA("','"),
  DOT("'.'"),
  ELLIPSIS("'...'"),
  EQUALS("'='"),
  GREATER("'>'"),
  LEFT_BRACE("'{'"),
  LEFT_BRACKET("'['"),
  LEFT_PAREN("'('"),
  LESS("'<'"),
  MINUS("'-'"),
  PASTE("'#'"),
  QUESTION("'?'"),
  RIGHT_BRACE("'}'"),
  RIGHT_BRACKET("']'"),
  RIGHT_PAREN("')'"),
  SEMICOLON("';'"),

  IDENTIFIER("a name"),
  DAG_NAME("a '$name'"),
  OPERATOR("an operator"),
  DECIMAL("a number"),
  HEXADECIMAL("a number"),
  BINARY("a binary number"),
  QUOTED("a string"),
  CODE_BLOCK("a code block"),
  END("the end of the input"),
  /** Text that is no token; the lexer has a diagnostic for it. */
  MALFORMED("malformed text"),

  // These never reach the parser.
  DIRECTIVE("a directive"),
  COMMENT("a comment"),
  BLANK_LINE("a blank line");

  /** The spelling of a keyword, or the empty string. */
  final String keyword;

  private final String description;

  Token() {
    keyword = name().toLowerCase(Locale.ROOT);
    description = "";
  }

  Token(String description) {
    keyword = "";
    this.description = description;
  }

  /** What a message calls it. */
  String description() {
    return keyword.isEmpty() ? description : "'" + keyword + "'";
  }

  boolean startsStatement() {
    return endsRecordBody() || this == LET || this == DEFVAR || this == ASSERT || this == DUMP;
  }

  /** Whether it starts a statement that no class or def can hold. */
  boolean endsRecordBody() {
    return switch (this) {
      case CLASS, DEF, DEFM, DEFSET, DEFTYPE, FOREACH, IF, MULTICLASS -> true;
      default -> false;
    };
  }
}
