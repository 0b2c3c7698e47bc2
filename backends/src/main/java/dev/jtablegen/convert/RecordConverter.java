package dev.jtablegen.convert;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.Observer;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** Converts classes and defs, and the parts that they share with other statements. */
final class RecordConverter {
  /** A longer body reads better as statements than as one chain of calls. */
  private static final int MAX_CHAIN = 40;

  private final JavaScope environment;
  private final DeclaredSymbols declarations;
  private final ValueConverter values;

  RecordConverter(JavaScope environment, ValueConverter values) {
    this.environment = environment;
    this.values = values;
    declarations = environment.declarations;
  }

  JavaCode recordClass(Statement.ClassDefinition definition) {
    JavaCode name = environment.recordClass(definition.name());
    return environment.inScope(
        () -> {
          if (definition.parameters().isEmpty() && fitsChain(definition.members(), true)) {
            JavaCode chain = environment.td("recordClass", name);
            List<JavaCode> parents = classParents(definition.parents());
            return chain(
                parents.isEmpty() ? chain : chain.step("extend", parents), definition.members());
          }
          Local self = environment.newLocal("self", TypeSpelling.dsl("ClassBody"));
          List<BlockItem> lines = new ArrayList<>();
          parameters(self, definition.parameters(), lines);
          if (!definition.parents().isEmpty()) {
            lines.add(
                new BlockItem.Statement(
                    self.use().call("extend", classParents(definition.parents()))));
          }
          lines.addAll(members(self, definition.members()));
          return environment.td("recordClass", name, environment.lambda(List.of(self), lines));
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
              : environment.defName(fixed, def.location()));
    }
    return environment.inScope(
        () -> {
          arguments.addAll(classParents(def.parents()));
          JavaCode start = environment.td("def", arguments);
          if (fitsChain(def.members(), false)) {
            return chain(start, def.members());
          }
          Local self = environment.newLocal("self", TypeSpelling.dsl("Body"));
          return start.call(
              "body", environment.lambda(List.of(self), members(self, def.members())));
        });
  }

  /** The name of a def if it is written out, or else the empty string. */
  private String fixedName(Expression name) {
    if (name instanceof Expression.Name word
        && environment.observations.resolutionOf(word).meaning() == Observer.Meaning.SPELLING) {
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
    return environment.comments.arguments(
        parents,
        parent -> parent.name().location(),
        parent -> parent(declarations.recordClass(parent.name().text()), parent));
  }

  /** The parents of a multiclass, or those of a defm, where classes may follow the first. */
  List<JavaCode> multiclassParents(List<Reference> parents, boolean allowsClasses) {
    List<Symbol> symbols = new ArrayList<>();
    return environment.comments.arguments(
        parents,
        parent -> parent.name().location(),
        parent -> {
          symbols.add(
              declarations.parent(parent.name().text(), !allowsClasses || symbols.isEmpty()));
          return parent(symbols.get(symbols.size() - 1), parent);
        });
  }

  private JavaCode parent(Symbol symbol, Reference reference) {
    JavaCode constant = environment.constant(symbol);
    return reference.arguments().isEmpty()
        ? constant
        : constant.call("of", values.classArguments(reference));
  }

  void parameters(Local owner, List<Member.Declaration> parameters, List<BlockItem> lines) {
    List<Local> locals = new ArrayList<>();
    List<JavaCode> calls =
        environment.comments.arguments(
            parameters,
            Member::location,
            parameter -> {
              String name = parameter.name().text();
              TypeSyntax type = declarations.expand(parameter.type());
              Local local = environment.newLocal(name, DslType.of(type));
              List<JavaCode> arguments =
                  new ArrayList<>(
                      List.of(TypeSpelling.parameter(type, name, environment::recordClass)));
              if (parameter.value() != null) {
                arguments.add(values.value(parameter.value()).code());
              }
              environment.bind(name, local, DslType.of(type));
              locals.add(local);
              return owner.use().call("param", arguments);
            });
    for (int i = 0; i < calls.size(); i++) {
      JavaCode.Commented call = JavaCode.Commented.around(calls.get(i));
      call.before().forEach(comment -> lines.add(new BlockItem.Comment(comment, false)));
      lines.add(new BlockItem.Statement(call.code(), locals.get(i)));
      call.after().forEach(comment -> lines.add(new BlockItem.Comment(comment, true)));
    }
  }

  private List<BlockItem> members(Local self, List<Member> members) {
    return environment.comments.lines(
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
          values.value(assertion.message()).code());
    }
    return owner.call("dump", values.value(((Statement.Dump) member).message()).code());
  }

  private BlockItem localVariable(Local owner, Statement.Defvar defvar) {
    DslType sort = environment.observations.sortOf(defvar.value());
    Local local = environment.newLocal(defvar.name(), sort);
    JavaValue value = values.value(defvar.value()).as(sort);
    environment.bind(defvar.name(), local, value.sort());
    return new BlockItem.Statement(
        owner.use().call("defvar", JavaSyntax.string(defvar.name()), value.code()), local);
  }

  private List<JavaCode> field(Member.Declaration declaration) {
    JavaCode field =
        environment.constant(
            declarations.field(
                declaration.name().text(),
                declarations.expand(declaration.type()),
                declaration.location()));
    return declaration.value() == null
        ? List.of(field)
        : List.of(field, values.value(declaration.value()).code());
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
    Location at = assignment.location();
    TypeSyntax type =
        environment.observations.fieldAt(at).orElseGet(() -> plausibleType(assignment));
    JavaValue target = environment.value(declarations.field(assignment.field().text(), type, at));
    return List.of(
        (assignment.bits().isEmpty() ? target : values.bits(target, assignment.bits())).code(),
        values.value(assignment.value()).code());
  }

  /** A type for the field of a let that has no record in it. */
  private TypeSyntax plausibleType(Member.Assignment assignment) {
    boolean needsBits = !assignment.bits().isEmpty();
    return declarations.fields(assignment.field().text()).stream()
        .filter(field -> !needsBits || field.sort() == DslType.BITS)
        .findFirst()
        .map(Symbol::type)
        .orElseGet(
            () ->
                needsBits
                    ? new TypeSyntax.Bits(assignment.location(), Long.SIZE)
                    : environment.observations.typeOf(assignment.value()));
  }
}
