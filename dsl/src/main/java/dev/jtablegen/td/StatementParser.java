package dev.jtablegen.td;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import dev.jtablegen.td.TokenStream.Inclusion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses statements. After a mistake it reports, finds the next statement and carries on, so that
 * one run shows every mistake and none of their echoes.
 *
 * <p>A broken statement uses up at least one token, restores the count of braces and the nesting,
 * and leaves a {@link Statement.Invalid} that names what it would have declared. Statements at the
 * top level of a file are handed over as they are parsed; all others wait for their closing brace.
 */
final class StatementParser {
  /** What a statement is inside of, as far as that limits what it may be. */
  private record Context(boolean inMulticlass, boolean inLoop, boolean inBraces) {}

  private final TokenStream in;
  private final ExpressionParser expressions;
  private final MemberParser members;

  /** The innermost stream that its consumer can already see, which so carries the diagnostics. */
  private StatementStream published;

  private Context context = new Context(false, false, false);

  /** What the statement being parsed declares, for {@link Statement.Invalid}. */
  private @Nullable String declared;

  /** Set when a mistake has used up the input, after which whatever is open cannot be closed. */
  private boolean isExhausted;

  /** Since one was last handed over, with those inside others. */
  private int statementsParsed;

  StatementParser(TokenStream in, StatementStream out) {
    this.in = in;
    published = out;
    expressions = new ExpressionParser(in);
    members = new MemberParser(in, expressions);
  }

  void parseFile() {
    stream(published, null);
  }

  /** Hands over statements as they are parsed, to the end of the inclusion or of the input. */
  private void stream(StatementStream out, @Nullable Inclusion inclusion) {
    List<Statement> parsed = new ArrayList<>();
    while (inclusion == null || !inclusion.isFinished) {
      Object event = in.takeEvent();
      if (event instanceof Inclusion inner) {
        StatementStream body = out.newStream();
        out.add(inner.with(body), 1);
        out.flush();
        published = body;
        try {
          stream(body, inner);
        } finally {
          body.close();
        }
        published = out;
      } else if (event != null) {
        record(event, parsed);
      } else if (in.token == Token.END) {
        return;
      } else {
        statement(parsed);
      }
      for (int i = 0; i < parsed.size(); i++) {
        out.add(parsed.get(i), Math.max(1, statementsParsed));
        statementsParsed = 0;
      }
      parsed.clear();
    }
  }

  /** Collects statements up to a closing brace, or to the end of the inclusion. */
  private List<Statement> statements(@Nullable Inclusion inclusion, boolean isMulticlassBody) {
    List<Statement> out = new ArrayList<>();
    while (inclusion == null || !inclusion.isFinished) {
      Object event = in.takeEvent();
      if (event instanceof Inclusion inner) {
        out.add(inner.with(statements(inner, isMulticlassBody)));
      } else if (event != null) {
        record(event, out);
      } else if (in.token == Token.END || in.token == Token.RIGHT_BRACE) {
        break;
      } else {
        if (isMulticlassBody && in.token == Token.DEFTYPE) {
          report(misplaced("a multiclass"));
        }
        statement(out);
      }
    }
    return out;
  }

  private void record(Object event, List<Statement> out) {
    if (event instanceof Diagnostic diagnostic) {
      published.report(diagnostic);
    } else if (event instanceof Statement statement) {
      out.add(statement);
    }
  }

  private void report(Diagnostic diagnostic) {
    if (!isExhausted) {
      published.report(diagnostic);
    }
    isExhausted |= in.token == Token.END;
  }

  /** Adds one statement, after the comments that were inside it. */
  private void statement(List<Statement> out) {
    Location start = in.location();
    Token first = in.token;
    int braces = in.braces;
    int mark = in.passed.size();
    int level = in.nesting();
    Context outer = context;
    Statement statement;
    declared = "";
    try {
      in.descend();
      statement = dispatch(start);
    } catch (DiagnosticException e) {
      report(e.diagnostic());
      String name = declared;
      context = outer;
      // A token that is still the statement's first must go, or it would be met again.
      boolean isStuck = in.token == first && in.location().toString().equals(start.toString());
      statement = new Statement.Invalid(start, skipStatement(braces, isStuck) ? null : name);
    }
    in.ascendTo(level);
    statementsParsed++;
    if (in.passed.size() > mark) {
      List<Object> inside = in.passed.subList(mark, in.passed.size());
      for (Object event : inside) {
        record(event, out);
      }
      inside.clear();
    }
    out.add(statement);
  }

  /** Skips what is left of a broken statement, and says whether that may have declared names. */
  private boolean skipStatement(int braces, boolean isStuck) {
    boolean hidesNames = isStuck;
    if (isStuck) {
      boolean isWhole = in.token == Token.SEMICOLON || in.token == Token.RIGHT_BRACE;
      in.advance();
      if (isWhole) {
        in.braces = braces;
        return false;
      }
    }
    int ownBraces = in.braces;
    while (in.token != Token.END) {
      Token token = in.token;
      boolean isOutside = in.braces <= braces;
      if ((token.endsRecordBody() && in.braces <= ownBraces)
          || (isOutside && token.startsStatement())
          || (isOutside && token == Token.RIGHT_BRACE && context.inBraces())) {
        break;
      }
      hidesNames |= token.endsRecordBody() || token == Token.DEFVAR;
      in.advance();
      if (isOutside && token == Token.SEMICOLON) {
        break;
      }
    }
    in.braces = braces;
    isExhausted |= in.token == Token.END;
    return hidesNames || isExhausted;
  }

  private Statement dispatch(Location keyword) {
    return switch (in.token) {
      case DEF -> def(keyword);
      case DEFM -> defm(keyword);
      case LET -> let(keyword);
      case CLASS -> classDefinition();
      case MULTICLASS -> multiclass();
      case FOREACH -> loop(keyword);
      case IF -> conditional(keyword);
      case DEFSET -> defset();
      case DEFTYPE -> deftype();
      case DEFVAR, ASSERT, DUMP -> {
        declared = in.token == Token.DEFVAR ? null : "";
        yield (Statement) members.member();
      }
      default -> throw in.expected("a statement, such as class, def, defm, let or foreach");
    };
  }

  private Diagnostic misplaced(String container) {
    return TdProblem.MISPLACED_STATEMENT.at(in.location(), in.token.description(), container);
  }

  /** Moves past the keyword of a class, multiclass or defset, and says if one may stand here. */
  private boolean startDefinition(boolean suitsLoops) {
    boolean isAllowed = !context.inMulticlass() && (suitsLoops || !context.inLoop());
    if (!isAllowed) {
      report(misplaced(context.inMulticlass() ? "a multiclass" : "a foreach or an if"));
    }
    in.advance();
    return isAllowed;
  }

  private Identifier declare(String what) {
    declared = null;
    Identifier name = in.identifier(what);
    declared = name.text();
    return name;
  }

  private Statement classDefinition() {
    boolean isAllowed = startDefinition(false);
    Identifier name = declare("the name of the class");
    List<Member.Declaration> parameters = members.parameters();
    List<Reference> parents = expressions.parents();
    List<Member> body = recordBody();
    return body == null || !isAllowed
        ? new Statement.Invalid(name.location(), name.text())
        : new Statement.ClassDefinition(name.location(), name.text(), parameters, parents, body);
  }

  private Statement def(Location keyword) {
    Location at = startOfName(keyword);
    Expression name = recordName();
    if (name == null) {
      declared = "";
    } else if (name instanceof Expression.Name plain
        && !context.inMulticlass()
        && !context.inLoop()) {
      declared = plain.text();
    }
    List<Reference> parents = expressions.parents();
    List<Member> body = recordBody();
    return body == null
        ? new Statement.Invalid(at, declared)
        : new Statement.Def(at, name, parents, body);
  }

  private Statement defm(Location keyword) {
    Location at = startOfName(keyword);
    Expression name = recordName();
    if (in.token != Token.COLON) {
      throw in.expected("':' and a multiclass");
    }
    List<Reference> parents = expressions.parents();
    in.expectClosing(Token.SEMICOLON);
    return new Statement.Defm(at, name, parents);
  }

  private Location startOfName(Location keyword) {
    declared = null;
    in.advance();
    return in.token == Token.IDENTIFIER ? in.location() : keyword;
  }

  private @Nullable Expression recordName() {
    Expression name = expressions.atEndOfName() ? null : expressions.name();
    return name instanceof Expression.Unset ? null : name;
  }

  /** The members of a class or def, or null after reporting those that are broken. */
  private @Nullable List<Member> recordBody() {
    if (in.accept(Token.SEMICOLON)) {
      return List.of();
    }
    if (in.token != Token.LEFT_BRACE) {
      throw in.expected("parents after ':', a body in braces or ';'");
    }
    Location opening = in.take();
    List<Member> body = new ArrayList<>();
    boolean isWhole = true;
    while (true) {
      Object event = in.takeEvent();
      if (event instanceof Statement.Comment comment) {
        body.add(comment);
      } else if (event != null) {
        in.passed.add(event);
      } else if (in.token == Token.RIGHT_BRACE
          || in.token == Token.END
          || in.token.endsRecordBody()) {
        break;
      } else {
        isWhole &= member(body);
      }
    }
    if (!isWhole && in.token != Token.RIGHT_BRACE) {
      in.braces--;
      return null;
    }
    close(opening);
    rejectSemicolon();
    return isWhole ? body : null;
  }

  private boolean member(List<Member> body) {
    int braces = in.braces;
    int level = in.nesting();
    int mark = in.passed.size();
    try {
      Member member = members.member();
      for (int i = mark; i < in.passed.size(); i++) {
        if (in.passed.get(i) instanceof Statement.Comment comment) {
          body.add(comment);
        }
      }
      if (in.passed.size() > mark) {
        in.passed.subList(mark, in.passed.size()).removeIf(Statement.Comment.class::isInstance);
      }
      body.add(member);
      return true;
    } catch (DiagnosticException e) {
      report(e.diagnostic());
      while (in.token != Token.END
          && !(in.token == Token.RIGHT_BRACE && in.braces == braces)
          && !in.token.endsRecordBody()
          && !in.accept(Token.SEMICOLON)) {
        in.advance();
      }
      isExhausted |= in.token == Token.END;
      in.braces = braces;
      in.ascendTo(level);
      return false;
    }
  }

  private void close(Location opening) {
    if (!in.accept(Token.RIGHT_BRACE)) {
      throw in.expected("'}'").diagnostic().withNote(opening, "to match this '{'").toException();
    }
  }

  private void rejectSemicolon() {
    if (in.token == Token.SEMICOLON) {
      report(TdProblem.SEMICOLON_AFTER_BODY.at(in.location()));
      in.advance();
    }
  }

  private Statement multiclass() {
    boolean isAllowed = startDefinition(false);
    Identifier name = declare("the name of the multiclass");
    List<Member.Declaration> parameters = members.parameters();
    List<Reference> parents = expressions.parents();
    List<Statement> body = List.of();
    if (parents.isEmpty() || !in.accept(Token.SEMICOLON)) {
      Location opening = in.location();
      in.expect(Token.LEFT_BRACE);
      if (in.token == Token.RIGHT_BRACE) {
        report(TdProblem.EMPTY_MULTICLASS.at(in.location()));
      }
      body = block(opening, true, false);
      rejectSemicolon();
    }
    return isAllowed
        ? new Statement.Multiclass(name.location(), name.text(), parameters, parents, body)
        : new Statement.Invalid(name.location(), name.text());
  }

  /** The statements after an opening brace, and the closing one. */
  private List<Statement> block(Location opening, boolean isMulticlass, boolean isLoop) {
    Context outer = context;
    context = new Context(outer.inMulticlass() || isMulticlass, outer.inLoop() || isLoop, true);
    List<Statement> body = statements(null, isMulticlass);
    context = outer;
    declared = null;
    close(opening);
    return body;
  }

  /** A block, or one statement. */
  private List<Statement> body(boolean isLoop) {
    Location opening = in.location();
    if (in.accept(Token.LEFT_BRACE)) {
      return block(opening, false, isLoop);
    }
    if (!in.token.startsStatement()) {
      throw in.expected("a statement or '{'");
    }
    Context outer = context;
    context = new Context(outer.inMulticlass(), outer.inLoop() || isLoop, outer.inBraces());
    List<Statement> body = new ArrayList<>(1);
    statement(body);
    context = outer;
    return body;
  }

  private Statement let(Location keyword) {
    in.advance();
    List<Member.Assignment> assignments = new ArrayList<>(2);
    do {
      assignments.add(members.assignment(true));
    } while (in.accept(Token.COMMA));
    in.expectClosing(Token.IN);
    boolean hasBraces = in.token == Token.LEFT_BRACE;
    return new Statement.Let(keyword, assignments, body(false), hasBraces);
  }

  private Statement loop(Location keyword) {
    in.advance();
    Identifier variable = in.identifier("a variable name");
    in.expect(Token.EQUALS);
    List<Range> values =
        in.accept(Token.LEFT_BRACE)
            ? expressions.ranges(Token.RIGHT_BRACE)
            : List.of(expressions.range());
    in.expect(Token.IN);
    return new Statement.Loop(keyword, variable, values, body(true));
  }

  private Statement conditional(Location keyword) {
    in.advance();
    Expression condition = expressions.value();
    in.expect(Token.THEN);
    List<Statement> then = body(true);
    return new Statement.If(
        keyword, condition, then, in.accept(Token.ELSE) ? body(true) : List.of());
  }

  private Statement defset() {
    boolean isAllowed = startDefinition(true);
    declared = null;
    TypeSyntax type = expressions.type();
    Identifier name = declare("the name of the defset");
    in.expect(Token.EQUALS);
    Location opening = in.location();
    in.expect(Token.LEFT_BRACE);
    List<Statement> body = block(opening, false, false);
    return isAllowed
        ? new Statement.Defset(name.location(), type, name.text(), body)
        : new Statement.Invalid(name.location(), null);
  }

  private Statement deftype() {
    in.advance();
    Identifier name = declare("the name of the type");
    in.expect(Token.EQUALS);
    TypeSyntax type = expressions.type();
    in.expect(Token.SEMICOLON);
    return new Statement.Deftype(name.location(), name.text(), type);
  }
}
