package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.convert.code.BlockItem;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.convert.code.Local;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Range;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Converts statements, with a {@link ConvertedClass} for each file. */
final class StatementConverter {
  private final List<ConvertedClass> units = new ArrayList<>();
  private final FilePlan plan;
  private final Set<ClassName> oversized;
  private final JavaScope scope;
  private final DeclaredSymbols declarations;
  private final ValueConverter values;
  private final RecordConverter records;
  private boolean isInMulticlass;

  StatementConverter(JavaScope scope, FilePlan plan, Set<ClassName> oversized) {
    this.scope = scope;
    this.plan = plan;
    this.oversized = oversized;
    declarations = scope.declarations;
    values = new ValueConverter(scope);
    records = new RecordConverter(scope, values);
  }

  List<ConvertedClass> convert(ReadRoot root) {
    String name = root.source.name();
    if (root.convertsMain()) {
      scope.inUnit(newUnit(plan.entry, root.mainFile(), name), () -> file(root.description));
    } else {
      scope.inUnit(
          newUnit(plan.entry, root.mainFile(), ""), () -> replacements(name, root.description));
    }
    return units;
  }

  private ConvertedClass newUnit(ClassName name, String file, String includedAs) {
    units.add(new ConvertedClass(name, file, includedAs, oversized.contains(name)));
    return units.get(units.size() - 1);
  }

  /** Fills the current unit. The comments that a file starts with stay at its top. */
  private void file(Iterable<Statement> statements) {
    List<BlockItem> lines = lines(statements, false);
    int header = 0;
    while (header < lines.size()
        && lines.get(header) instanceof BlockItem.Comment
        && !lines.get(header).isBlank()) {
      header++;
    }
    header = header < lines.size() && lines.get(header).isBlank() ? header : 0;
    ConvertedClass unit = scope.unit();
    unit.header =
        lines.subList(0, header).stream().map(line -> ((BlockItem.Comment) line).text()).toList();
    unit.body = scope.block(BlockItem.tidy(lines.subList(header, lines.size())));
  }

  /** Makes an entry point that includes the main file with some of its includes replaced. */
  private void replacements(String mainFile, Iterable<Statement> statements) {
    skim(statements);
    List<BlockItem> lines = new ArrayList<>();
    for (Statement.Include include : plan.replaced) {
      lines.add(
          scope
              .td(
                  "replaceInclude",
                  JavaSyntax.string(include.name()),
                  instance(plan.classFor(include).orElseThrow()))
              .asStatement());
    }
    lines.add(scope.td("include", JavaSyntax.string(mainFile)).asStatement());
    scope.unit().body = new JavaCode.Block(lines);
  }

  /** Passes over what stays {@code .td}, for the Java that it includes. */
  private void skim(Iterable<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Statement.Include include && plan.isConverted(include.file())) {
        include(include);
      } else {
        skim(statement.nested());
      }
    }
  }

  private static JavaCode instance(ClassName type) {
    return new JavaCode.Text("new " + type.simpleName() + "()");
  }

  /** Only where the statements have a scope of their own can a defvar be a Java variable. */
  private List<BlockItem> lines(Iterable<Statement> statements, boolean hasOwnScope) {
    return scope.comments.lines(
        statements,
        Statement::location,
        (statement, lines) -> {
          if (statement instanceof Statement.Defvar defvar && !hasOwnScope) {
            JavaValue variable =
                scope.variable(
                    defvar.name(), scope.observations.typeOf(defvar.value()), defvar.location());
            lines.add(
                scope.td("defvar", variable.code(), values.code(defvar.value())).asStatement());
          } else if (statement instanceof Member member) {
            lines.add(records.member(scope.td, member));
          } else {
            lines.add(new BlockItem.Statement(statement(statement)));
          }
        });
  }

  private JavaCode statement(Statement statement) {
    if (statement instanceof Statement.Def def) {
      return records.def(def, isInMulticlass);
    } else if (statement instanceof Statement.Defm defm) {
      List<JavaCode> arguments = new ArrayList<>();
      if (defm.name() != null) {
        arguments.add(values.value(defm.name()).asArgument(DslType.STR).code());
      }
      arguments.addAll(records.multiclassParents(defm.parents(), true));
      return scope.td("defm", arguments);
    } else if (statement instanceof Statement.ClassDefinition definition) {
      return records.recordClass(definition);
    } else if (statement instanceof Statement.Multiclass multiclass) {
      return multiclass(multiclass);
    } else if (statement instanceof Statement.Let let) {
      return let(let);
    } else if (statement instanceof Statement.Loop loop) {
      return loop(loop);
    } else if (statement instanceof Statement.If conditional) {
      JavaCode chain =
          scope.td(
              "when",
              values.value(conditional.condition()).as(DslType.BIT).code(),
              scoped(conditional.then()));
      return conditional.otherwise().isEmpty()
          ? chain
          : chain.call("otherwise", scoped(conditional.otherwise()));
    } else if (statement instanceof Statement.Defset defset) {
      return scope.td(
          "defset",
          scope
              .variable(defset.name(), declarations.expand(defset.type()), defset.location())
              .code(),
          scope.lambda(List.of(), lines(defset.body(), false)));
    } else if (statement instanceof Statement.Deftype deftype) {
      return scope.td("deftype", JavaSyntax.string(deftype.name()), scope.type(deftype.type()));
    }
    return include((Statement.Include) statement);
  }

  private JavaCode include(Statement.Include include) {
    if (!plan.isConverted(include.file())) {
      skim(include.body());
      return scope.td("include", JavaSyntax.string(include.name()));
    }
    Optional<ClassName> own = plan.classFor(include);
    own.ifPresent(
        name ->
            scope.inUnit(
                newUnit(name, include.file(), include.name()), () -> file(include.body())));
    return scope.td(
        own.isPresent() ? "include" : "includeOnce",
        instance(own.orElse(plan.holderFor(include.file()))));
  }

  private JavaCode scoped(List<Statement> body) {
    return scope.inScope(() -> scope.lambda(List.of(), lines(body, true)));
  }

  private JavaCode multiclass(Statement.Multiclass multiclass) {
    JavaCode name = scope.constant(declarations.parent(multiclass.name(), true));
    return scope.inScope(
        () -> {
          isInMulticlass = true;
          Local header = scope.newLocal("multi", ApiType.HEADER.className());
          List<BlockItem> lines = new ArrayList<>();
          records.parameters(header, multiclass.parameters(), lines);
          if (!multiclass.parents().isEmpty()) {
            lines.add(
                header
                    .use()
                    .call("extend", records.multiclassParents(multiclass.parents(), false))
                    .asStatement());
          }
          lines.addAll(lines(multiclass.body(), true));
          isInMulticlass = false;
          return scope.td("multiclass", name, scope.lambda(List.of(header), lines));
        });
  }

  private JavaCode let(Statement.Let let) {
    boolean leaksVariable = !let.hasBraces() && declaresVariable(let);
    Member.Assignment first = let.assignments().get(0);
    if (let.assignments().size() == 1
        && first.mode() == Member.Assignment.Mode.REPLACE
        && !leaksVariable) {
      List<JavaCode> pair = records.assignment(first);
      return scope.td("let", pair.get(0), pair.get(1), letBody(let));
    }
    List<JavaCode> settings =
        scope.comments.arguments(let.assignments(), Member::location, records::setting);
    return scope.td("let", settings).call(leaksVariable ? "inOuterScope" : "in", letBody(let));
  }

  private JavaCode letBody(Statement.Let let) {
    if (let.hasBraces()) {
      return scoped(let.body());
    }
    List<BlockItem> lines = lines(let.body(), false);
    return lines.size() == 1
            && lines.get(0) instanceof BlockItem.Statement only
            && only.variable() == null
        ? new JavaCode.Lambda(List.of(), only.code())
        : scope.lambda(List.of(), lines);
  }

  private static boolean declaresVariable(Statement statement) {
    for (Statement inner : statement.nested()) {
      if (inner instanceof Statement.Defvar || (sharesScope(inner) && declaresVariable(inner))) {
        return true;
      }
    }
    return false;
  }

  private static boolean sharesScope(Statement statement) {
    return statement instanceof Statement.Include
        || statement instanceof Statement.Defset
        || (statement instanceof Statement.Let let && !let.hasBraces());
  }

  private JavaCode loop(Statement.Loop loop) {
    Range first = loop.values().get(0);
    JavaValue source;
    if (first.last() == null && values.isList(first.first())) {
      source = values.asList(first.first());
    } else {
      List<JavaCode> spans = values.spans(loop.values());
      source =
          new JavaValue(
              spans.size() == 1 && first.last() != null
                  ? spans.get(0)
                  : JavaCode.function("spans", spans),
              DslType.INT_LIST);
    }
    String name = loop.variable().text();
    DslType dslType = source.dslType().element();
    return scope.inScope(
        () -> {
          Local variable = scope.newLocal(name, dslType);
          scope.bind(name, variable, dslType);
          return scope.td(
              "foreach",
              JavaSyntax.string(name),
              source.code(),
              scope.lambda(List.of(variable), lines(loop.body(), true)));
        });
  }
}
