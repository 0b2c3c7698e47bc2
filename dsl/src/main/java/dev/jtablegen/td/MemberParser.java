package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** Parses parameters and the items of a body, some of which are statements too. */
final class MemberParser {
  private final TokenStream in;
  private final ExpressionParser expressions;

  MemberParser(TokenStream in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
  }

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
      member = assignment(Token.LEFT_BRACE, Token.RIGHT_BRACE);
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

  /** {@code field = value}, where bits of the field are chosen between the given brackets. */
  Member.Assignment assignment(Token opening, Token closing) {
    Identifier field = in.identifier("a field name");
    List<Range> bits = in.accept(opening) ? expressions.ranges(closing) : List.of();
    in.expect(Token.EQUALS);
    return new Member.Assignment(field, bits, expressions.value());
  }
}
