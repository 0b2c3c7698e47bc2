package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Member.Assignment.Mode;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** Parses parameters and the items of a body, some of which are statements too. */
record MemberParser(TokenStream in, ExpressionParser expressions) {
  /** The parameters in angle brackets, if there are any. */
  List<Member.Declaration> parameters() {
    if (!in.accept(Token.LESS)) {
      return List.of();
    }
    List<Member.Declaration> parameters = new ArrayList<>();
    do {
      parameters.add(declaration());
    } while (in.accept(Token.COMMA));
    in.expectClosing(Token.GREATER);
    return parameters;
  }

  /** One item, with its semicolon. */
  Member member() {
    Location keyword = in.location();
    Member member;
    if (in.accept(Token.LET)) {
      member = assignment(false);
    } else if (in.accept(Token.DEFVAR)) {
      Identifier name = in.identifier("a variable name");
      in.expect(Token.EQUALS);
      member = new Statement.Defvar(name.location(), name.text(), expressions.value());
    } else if (in.accept(Token.ASSERT)) {
      Location start = in.location();
      Expression condition = expressions.value();
      in.expect(Token.COMMA);
      member = new Statement.Assert(start, condition, expressions.value());
    } else if (in.accept(Token.DUMP)) {
      member = new Statement.Dump(keyword, expressions.value());
    } else {
      member = declaration();
    }
    in.expect(Token.SEMICOLON);
    return member;
  }

  private Member.Declaration declaration() {
    boolean hasFieldKeyword = in.accept(Token.FIELD);
    TypeSyntax type = expressions.type();
    if (in.token == Token.EQUALS && type instanceof TypeSyntax.Named named) {
      throw in.expected("'let' or a type before '" + named.name().text() + "'");
    }
    Identifier name = in.identifier("a name to declare");
    Expression value = in.accept(Token.EQUALS) ? expressions.value() : null;
    return new Member.Declaration(type, name, value, hasFieldKeyword);
  }

  /** What follows {@code let}. Around statements, LLVM up to 22 chooses bits in angle brackets. */
  Member.Assignment assignment(boolean isAroundStatements) {
    Identifier field = in.identifier("a field name");
    Mode mode = in.token == Token.IDENTIFIER ? modeNamed(field.text()) : Mode.REPLACE;
    if (mode != Mode.REPLACE) {
      field = in.identifier("a field name");
    }
    List<Range> bits = List.of();
    if (in.accept(Token.LEFT_BRACE)) {
      bits = expressions.ranges(Token.RIGHT_BRACE);
    } else if (isAroundStatements && in.accept(Token.LESS)) {
      bits = expressions.ranges(Token.GREATER);
    }
    in.expect(Token.EQUALS);
    return new Member.Assignment(mode, field, bits, expressions.value());
  }

  private Mode modeNamed(String word) {
    for (Mode mode : Mode.values()) {
      if (mode.keyword().equals(word)) {
        return mode;
      }
    }
    throw in.expected("'=' after '" + word + "', or 'append' or 'prepend' in its place");
  }
}
