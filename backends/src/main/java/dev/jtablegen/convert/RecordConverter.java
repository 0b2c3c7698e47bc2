package dev.jtablegen.convert;

import dev.jtablegen.Parameters;
import dev.jtablegen.convert.ArgumentConverter.Use;
import dev.jtablegen.convert.code.BlockItem;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.convert.code.Local;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Observer;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Converts classes and defs, and the parts that they share with other statements. */
final class RecordConverter {
  /** A longer body reads better as statements than as one chain of calls. */
  private static final int MAX_CHAIN = 40;

  /** The types of parameter that have a method of their own. */
  private static final Set<String> SHORT_PARAMETERS =
      Arrays.stream(Parameters.class.getMethods()).map(Method::getName).collect(Collectors.toSet());

  private final JavaScope scope;
  private final DeclaredSymbols declarations;
  private final ValueConverter values;

  RecordConverter(JavaScope scope, ValueConverter values) {
    this.scope = scope;
    this.values = values;
    declarations = scope.declarations;
  }

  JavaCode recordClass(Statement.ClassDefinition definition) {
    JavaCode name = scope.recordClass(definition.name());
    return scope.inScope(
        () -> {
          if (definition.parameters().isEmpty() && fitsChain(definition.members(), true)) {
            JavaCode chain = scope.td("recordClass", name);
            List<JavaCode> parents = classParents(definition.parents());
            return chain(
                parents.isEmpty() ? chain : chain.step("extend", parents), definition.members());
          }
          Local self = scope.newLocal("self", ApiType.CLASS_BODY.className());
          List<BlockItem> lines = new ArrayList<>();
          parameters(self, definition.parameters(), lines);
          if (!definition.parents().isEmpty()) {
            lines.add(self.use().call("extend", classParents(definition.parents())).asStatement());
          }
          lines.addAll(members(self, definition.members()));
          return scope.td("recordClass", name, scope.lambda(List.of(self), lines));
        });
  }

  JavaCode def(Statement.Def def, boolean isInMulticlass) {
    List<JavaCode> arguments = new ArrayList<>();
    Expression name = def.name();
    if (name != null) {
      String fixed = isInMulticlass ? "" : fixedName(name);
      arguments.add(
          fixed.isEmpty()
              ? values.value(name).asArgument(DslType.STR).code()
              : scope.constant(declarations.def(fixed, def.location())));
    }
    return scope.inScope(
        () -> {
          arguments.addAll(classParents(def.parents()));
          JavaCode start = scope.td("def", arguments);
          if (fitsChain(def.members(), false)) {
            return chain(start, def.members());
          }
          Local self = scope.newLocal("self", ApiType.BODY.className());
          return start.call("body", scope.lambda(List.of(self), members(self, def.members())));
        });
  }

  /** The name of a def if it is written out, or else the empty string. */
  private String fixedName(Expression name) {
    if (name instanceof Expression.Name word
        && scope.observations.resolutionOf(word).meaning() == Observer.Meaning.SPELLING) {
      return word.text();
    }
    return name instanceof Expression.StringLiteral literal ? literal.text() : "";
  }

  private static boolean fitsChain(List<Member> members, boolean isClass) {
    return members.size() <= MAX_CHAIN
        && members.stream()
            .allMatch(
                member ->
                    member instanceof Member.Assignment
                        || (member instanceof Statement.Comment comment && comment.text().isEmpty())
                        || (member instanceof Member.Declaration field
                            && !field.hasFieldKeyword()
                            && (isClass || field.value() != null)));
  }

  private JavaCode chain(JavaCode start, List<Member> members) {
    JavaCode chain = start;
    for (Member member : members) {
      if (member instanceof Member.Assignment assignment) {
        chain = chain.step("let", letArguments(assignment));
      } else if (member instanceof Member.Declaration declaration) {
        chain = chain.step("field", field(declaration));
      }
    }
    return chain;
  }

  private List<JavaCode> classParents(List<Reference> parents) {
    return scope.comments.arguments(
        parents,
        parent -> parent.name().location(),
        parent ->
            values.references.convert(
                declarations.recordClass(parent.name().text()), parent, Use.PARENT));
  }

  /** The parents of a multiclass, or those of a defm, where classes may follow the first. */
  List<JavaCode> multiclassParents(List<Reference> parents, boolean allowsClasses) {
    List<Symbol> symbols = new ArrayList<>();
    return scope.comments.arguments(
        parents,
        parent -> parent.name().location(),
        parent -> {
          symbols.add(
              declarations.parent(parent.name().text(), !allowsClasses || symbols.isEmpty()));
          return values.references.convert(
              symbols.get(symbols.size() - 1),
              parent,
              allowsClasses ? Use.PARENT : Use.MULTICLASS_PARENT);
        });
  }

  void parameters(Local owner, List<Member.Declaration> parameters, List<BlockItem> lines) {
    List<Local> locals = new ArrayList<>();
    List<JavaCode> calls =
        scope.comments.arguments(
            parameters,
            Member::location,
            parameter -> {
              String name = parameter.name().text();
              TypeSyntax type = declarations.expand(parameter.type());
              Local local = scope.newLocal(name, DslType.of(type));
              JavaCode.Call field = TypeSpelling.parameter(type, name, scope::recordClass);
              boolean isShort = SHORT_PARAMETERS.contains(field.name());
              List<JavaCode> arguments =
                  new ArrayList<>(isShort ? field.arguments() : List.of(field));
              if (parameter.value() != null) {
                arguments.add(values.assigned(parameter.value()).code());
              }
              scope.bind(name, local, DslType.of(type));
              locals.add(local);
              return owner.use().call(isShort ? field.name() : "param", arguments);
            });
    for (int i = 0; i < calls.size(); i++) {
      JavaCode.Commented call = JavaCode.Commented.around(calls.get(i));
      call.before().forEach(comment -> lines.add(new BlockItem.Comment(comment, false)));
      lines.add(new BlockItem.Statement(call.code(), locals.get(i)));
      call.after().forEach(comment -> lines.add(new BlockItem.Comment(comment, true)));
    }
  }

  private List<BlockItem> members(Local self, List<Member> members) {
    return scope.comments.lines(
        members, Member::location, (member, lines) -> lines.add(member(self, member)));
  }

  /** An item of a body, or a statement that could be one, as a call on {@code owner}. */
  BlockItem member(Local owner, Member member) {
    if (member instanceof Statement.Defvar defvar) {
      return localVariable(owner, defvar);
    }

    return new BlockItem.Statement(call(owner.use(), member));
  }

  private JavaCode call(JavaCode owner, Member member) {
    if (member instanceof Member.Assignment assignment) {
      return owner.call("let", letArguments(assignment));
    } else if (member instanceof Member.Declaration declaration) {
      return owner.call(declaration.hasFieldKeyword() ? "openField" : "field", field(declaration));
    } else if (member instanceof Statement.Assert assertion) {
      return owner.call(
          "check",
          values.value(assertion.condition()).as(DslType.BIT).code(),
          values.code(assertion.message()));
    }
    return owner.call("dump", values.code(((Statement.Dump) member).message()));
  }

  private BlockItem localVariable(Local owner, Statement.Defvar defvar) {
    DslType dslType = scope.observations.dslTypeOf(defvar.value());
    Local local = scope.newLocal(defvar.name(), dslType);
    JavaValue value = values.value(defvar.value()).as(dslType);
    scope.bind(defvar.name(), local, value.dslType());
    return new BlockItem.Statement(
        owner.use().call("defvar", JavaSyntax.string(defvar.name()), value.code()), local);
  }

  private List<JavaCode> field(Member.Declaration declaration) {
    JavaCode field = scope.declaredField(declaration);
    return declaration.value() == null
        ? List.of(field)
        : List.of(field, values.assigned(declaration.value()).code());
  }

  private List<JavaCode> letArguments(Member.Assignment assignment) {
    return assignment.mode() == Member.Assignment.Mode.REPLACE
        ? assignment(assignment)
        : List.of(setting(assignment));
  }

  /** An assignment as one Java value. */
  JavaCode setting(Member.Assignment assignment) {
    List<JavaCode> pair = assignment(assignment);
    String method =
        switch (assignment.mode()) {
          case REPLACE -> "is";
          case APPEND -> "appending";
          case PREPEND -> "prepending";
        };
    return pair.get(0).call(method, pair.get(1));
  }

  /** The field or its bits, and the value. */
  List<JavaCode> assignment(Member.Assignment assignment) {
    JavaValue target =
        scope
            .fieldAt(assignment.field().text(), assignment.location())
            .orElseGet(() -> scope.value(plausibleField(assignment)));
    return List.of(
        (assignment.bits().isEmpty() ? target : values.bits(target, assignment.bits())).code(),
        values.assigned(assignment.value()).code());
  }

  /** A field for a let that has no record in it. */
  private Symbol plausibleField(Member.Assignment assignment) {
    String name = assignment.field().text();
    Location at = assignment.location();
    boolean needsBits = !assignment.bits().isEmpty();
    TypeSyntax type =
        needsBits
            ? new TypeSyntax.Bits(at, Long.SIZE)
            : scope.observations.typeOf(assignment.value());
    return declarations.fields(name).stream()
        .filter(field -> !needsBits || field.dslType() == DslType.BITS)
        .findFirst()
        .orElseGet(() -> declarations.field(name, type, at));
  }
}
