package dev.jtablegen.td;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints a description as one {@code .td} file, from which llvm-tblgen builds the same records. */
public final class TdPrinter {
  private final Lines out = new Lines();
  private final Shadows shadows;
  private final ExpressionPrinter expressions;
  private final Set<String> macros = new HashSet<>();

  /** How many blocks are open; a defvar outside all of them is a global, and hides nothing. */
  private int depth;

  private TdPrinter(RecordSet records) {
    Lines.Line header = out.start(Location.NOWHERE);
    out.append("// Exported by JTableGen.");
    shadows = new Shadows(records, header);
    expressions = new ExpressionPrinter(out, shadows);
  }

  /**
   * Prints statements that evaluated to {@code records}.
   *
   * @throws DiagnosticException if they use a name that {@code .td} cannot spell
   */
  public static TdText print(Iterable<Statement> statements, RecordSet records) {
    TdPrinter printer = new TdPrinter(records);
    printer.out.start(Location.NOWHERE);
    printer.statements(statements);
    return printer.out.toText();
  }

  private void statements(Iterable<Statement> statements) {
    for (Statement statement : statements) {
      if (out.endsBlock() && !(statement instanceof Statement.Comment)) {
        out.start(statement.location());
      }
      if (statement instanceof Statement.Include include) {
        include(include);
      } else {
        shadows.statement = out.start(statement.location());
        statement(statement);
      }
    }
  }

  private void include(Statement.Include include) {
    if (!isOnDisk(include)) {
      statements(include.body());
      return;
    }
    for (String macro : include.macros()) {
      if (macros.add(macro)) {
        for (String directive : List.of("#ifndef " + macro, "#define " + macro, "#endif")) {
          line(include.location(), directive);
        }
      }
    }
    shadows.statement = out.start(include.location());
    out.append("include " + LiteralPrinter.quoted(include.name()));
    if (depth > 0) {
      declareVariables(include);
    }
  }

  private void declareVariables(Statement.Include include) {
    for (Statement statement : include.body()) {
      if (statement instanceof Statement.Defvar defvar) {
        shadows.declare(defvar.name());
      } else if (statement instanceof Statement.Include inner) {
        declareVariables(inner);
      }
    }
  }

  private void line(Location origin, String text) {
    out.start(origin);
    out.append(text);
  }

  /**
   * Whether llvm-tblgen would read the same: nothing in it comes from Java or the prelude, or is
   * hidden from it.
   */
  private static boolean isOnDisk(Statement statement) {
    if (statement instanceof Statement.Include include
        && (include.file().isEmpty()
            || include.file().startsWith(TdReader.PRELUDE)
            || isHidden(include))) {
      return false;
    }
    for (Statement inner : statement.nested()) {
      if (!isOnDisk(inner)) {
        return false;
      }
    }
    return true;
  }

  /** llvm-tblgen looks in the working directory first, which a Java description does not. */
  private static boolean isHidden(Statement.Include include) {
    File first = new File(include.name());
    return first.isFile() && !normalized(first).equals(normalized(new File(include.file())));
  }

  private static Path normalized(File file) {
    return file.toPath().toAbsolutePath().normalize();
  }

  private void statement(Statement statement) {
    if (statement instanceof Member member) {
      member(member, depth > 0);
      return;
    }
    int scope = shadows.open();
    Location at = statement.location();
    if (statement instanceof Statement.Def def) {
      recordName("def", def.name());
      record(at, def.parents(), def.members());
    } else if (statement instanceof Statement.Defm defm) {
      recordName("defm", defm.name());
      parents(defm.parents(), false);
      out.append(";");
    } else if (statement instanceof Statement.ClassDefinition definition) {
      header("class " + Names.checked(at, definition.name()), definition.parameters());
      record(at, definition.parents(), definition.members());
    } else if (statement instanceof Statement.Multiclass multiclass) {
      multiclass(multiclass);
    } else if (statement instanceof Statement.Loop loop) {
      loop(loop);
    } else if (statement instanceof Statement.If conditional) {
      conditional(conditional);
    } else if (statement instanceof Statement.Deftype deftype) {
      out.append("deftype " + Names.checked(at, deftype.name()) + " = ");
      expressions.type(deftype.type());
      out.append(";");
    }
    shadows.close(scope);
    // The defvars in these two can outlive them.
    if (statement instanceof Statement.Let let) {
      let(let);
    } else if (statement instanceof Statement.Defset defset) {
      out.append("defset ");
      expressions.type(defset.type());
      out.append(" " + Names.checked(at, defset.name()) + " =");
      braces(at, defset.body());
    }
  }

  private void recordName(String keyword, @Nullable Expression name) {
    out.append(keyword);
    if (name instanceof Expression.StringLiteral literal
        && !literal.isCode()
        && shadows.isPlain(literal.text())) {
      out.append(" " + literal.text());
    } else if (name != null) {
      out.append(" ");
      expressions.name(name);
    }
  }

  private void header(String start, List<Member.Declaration> parameters) {
    out.append(start);
    shadows.declare("NAME");
    if (!parameters.isEmpty()) {
      out.append("<").nest(1);
      expressions.each(parameters, Member::location, this::declaration);
      out.append(">").nest(-1);
    }
  }

  private void parents(List<Reference> parents, boolean areClasses) {
    for (int i = 0; i < parents.size(); i++) {
      if (i == 0) {
        out.space(parents.get(0).name().location());
        out.append(": ");
      } else {
        out.comma(parents.get(i).name().location());
      }
      expressions.reference(parents.get(i), false);
      // A parent's fields come into scope after its arguments.
      shadows.inherit(areClasses ? parents.subList(0, i + 1) : List.of());
    }
  }

  private void record(Location at, List<Reference> parents, List<Member> members) {
    parents(parents, true);
    if (members.isEmpty()) {
      out.append(";");
    } else {
      out.append(" {").indent(1);
      for (Member member : members) {
        out.start(member.location());
        member(member, true);
      }
      out.indent(-1);
      line(at, "}");
    }
    shadows.inherit(List.of());
  }

  private void member(Member member, boolean isLocal) {
    if (member instanceof Statement.Comment comment) {
      out.append(comment.text());
      return;
    }
    if (member instanceof Member.Declaration declaration) {
      declaration(declaration);
    } else if (member instanceof Member.Assignment assignment) {
      out.append("let ");
      assignment(assignment, "{", "}");
    } else if (member instanceof Statement.Defvar defvar) {
      out.append("defvar " + Names.checked(defvar.location(), defvar.name()));
      assigned(defvar.value());
      if (isLocal) {
        shadows.declare(defvar.name());
      }
    } else if (member instanceof Statement.Assert assertion) {
      out.append("assert ");
      expressions.value(assertion.condition());
      out.comma(assertion.location());
      expressions.value(assertion.message());
    } else if (member instanceof Statement.Dump dump) {
      out.append("dump ");
      expressions.value(dump.message());
    }
    out.append(";");
  }

  private void declaration(Member.Declaration declaration) {
    out.append(declaration.hasFieldKeyword() ? "field " : "");
    expressions.type(declaration.type());
    out.append(" " + Names.checked(declaration.name()));
    shadows.declare(declaration.name().text());
    if (declaration.value() != null) {
      assigned(declaration.value());
    }
  }

  private void assignment(Member.Assignment assignment, String opening, String closing) {
    if (assignment.mode() != Member.Assignment.Mode.REPLACE) {
      out.append(assignment.mode().keyword() + " ");
    }
    out.append(Names.checked(assignment.field()));
    if (!assignment.bits().isEmpty()) {
      expressions.ranges(opening, assignment.bits(), closing);
    }
    assigned(assignment.value());
  }

  private void assigned(Expression value) {
    out.append(" =").nest(2);
    out.space(value.location());
    out.nest(-2);
    expressions.value(value);
  }

  private void multiclass(Statement.Multiclass multiclass) {
    Location at = multiclass.location();
    header("multiclass " + Names.checked(at, multiclass.name()), multiclass.parameters());
    parents(multiclass.parents(), false);
    if (multiclass.body().stream()
        .anyMatch(statement -> !(statement instanceof Statement.Comment))) {
      block(at, multiclass.body());
    } else {
      out.append(multiclass.parents().isEmpty() ? " { if false then {} }" : ";");
    }
  }

  private void let(Statement.Let let) {
    out.append("let ");
    expressions.each(let.assignments(), Member::location, each -> assignment(each, "<", ">"));
    out.append(" in");
    List<Statement> body = let.body();
    if (let.hasBraces() || body.size() != 1 || body.get(0) instanceof Statement.Include) {
      block(let.location(), body);
    } else {
      out.start(body.get(0).location());
      statement(body.get(0));
    }
  }

  private void loop(Statement.Loop loop) {
    out.append("foreach " + Names.checked(loop.variable()) + " = ");
    Range first = loop.values().get(0);
    if (loop.values().size() == 1 && !ExpressionPrinter.startsWithBrace(first.first())) {
      expressions.range(first);
    } else {
      expressions.ranges("{", loop.values(), "}");
    }
    out.append(" in");
    shadows.declare(loop.variable().text());
    block(loop.location(), loop.body());
  }

  private void conditional(Statement.If conditional) {
    out.append("if ");
    expressions.value(conditional.condition());
    out.append(" then");
    block(conditional.location(), conditional.then());
    if (!conditional.otherwise().isEmpty()) {
      out.append(" else");
      block(conditional.location(), conditional.otherwise());
    }
  }

  private void block(Location at, List<Statement> body) {
    int scope = shadows.open();
    depth++;
    braces(at, body);
    depth--;
    shadows.close(scope);
  }

  private void braces(Location at, List<Statement> body) {
    out.append(" {").indent(1);
    statements(body);
    out.indent(-1);
    line(at, "}");
  }
}
