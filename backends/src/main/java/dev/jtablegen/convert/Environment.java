package dev.jtablegen.convert;

import com.palantir.javapoet.TypeName;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** How things are named in Java at the place being converted. */
final class Environment {
  private record Variable(Local local, Sort sort) {}

  /**
   * One scope: its variables by their names in {@code .td}, and all the Java names that it takes.
   */
  private record Frame(Map<String, Variable> variables, List<String> javaNames) {}

  final Observations observations;
  final Declarations declarations;
  final Comments comments = new Comments();

  /** The parameter of {@code describe}. */
  final Local scope = new Local("td", Types.dsl("Scope"), 0);

  private final Constants constants;
  private final Set<String> reserved;
  private Deque<Frame> frames = new ArrayDeque<>();
  private Set<String> javaNames = new HashSet<>();
  private Unit unit;

  Environment(
      Observations observations,
      Declarations declarations,
      Constants constants,
      Set<String> reserved,
      Unit entry) {
    this.observations = observations;
    this.declarations = declarations;
    this.constants = constants;
    this.reserved = reserved;
    unit = entry;
  }

  Unit unit() {
    return unit;
  }

  /** A call on the parameter of {@code describe}. */
  Code td(String method, List<Code> arguments) {
    return scope.use().call(method, arguments);
  }

  Code td(String method, Code... arguments) {
    return td(method, List.of(arguments));
  }

  /** Converts an included file, whose class cannot see the variables of this one. */
  void inUnit(Unit inner, Runnable conversion) {
    Unit outer = unit;
    Deque<Frame> outerFrames = frames;
    Set<String> outerNames = javaNames;
    unit = inner;
    frames = new ArrayDeque<>();
    javaNames = new HashSet<>();
    conversion.run();
    unit = outer;
    frames = outerFrames;
    javaNames = outerNames;
  }

  <T> T inScope(Supplier<T> conversion) {
    frames.push(new Frame(new HashMap<>(), new ArrayList<>()));
    T result = conversion.get();
    frames.pop().javaNames().forEach(javaNames::remove);
    return result;
  }

  /** Makes a block of the current scope's lines. */
  Code.Block block(List<Line> lines) {
    return new Splitter(unit, frames.size()).block(lines);
  }

  /** A lambda whose body is a block of the current scope's lines. */
  Code lambda(List<Local> parameters, List<Line> lines) {
    return new Code.Lambda(parameters, block(lines));
  }

  /**
   * The arguments for an {@code Object...}, of which there may be more than one method can hold.
   */
  List<Code> variadic(List<Code> arguments) {
    return new Splitter(unit, frames.size()).variadic(arguments);
  }

  /** Makes a Java variable, which hides things from now on, as in its own initialiser. */
  Local newLocal(String wanted, TypeName type) {
    String name =
        new UniqueNames(each -> !reserved.contains(each) && javaNames.add(each))
            .claim(JavaNames.identifier(wanted));
    frames.element().javaNames().add(name);
    return new Local(name, type, frames.size());
  }

  Local newLocal(String wanted, Sort sort) {
    return newLocal(wanted, sort.javaType());
  }

  /** Has a name of the {@code .td} mean a Java variable. */
  void bind(String name, Local local, Sort sort) {
    local.type = sort.javaType();
    frames.element().variables().put(name, new Variable(local, sort));
  }

  JavaValue value(Expression.Name name) {
    String text = name.text();
    Observations.Resolution resolution = observations.resolutionOf(name);
    return switch (resolution.meaning()) {
      case SPELLING -> new JavaValue(JavaSyntax.string(text), Sort.STR, true);
      case IMPLICIT_NAME -> new JavaValue(new Code.Text("NAME"), Sort.STR);
      case DEF -> value(declarations.def(text, name.location()));
      case FIELD -> value(declarations.field(text, observations.typeOf(name), name.location()));
      case GLOBAL -> variable(text, observations.typeOf(name), resolution.declaration());
      case VARIABLE, PARAMETER, LOOP_VARIABLE, LAMBDA_VARIABLE ->
          local(text)
              .orElseGet(() -> variable(text, observations.typeOf(name), resolution.declaration()));
    };
  }

  private Optional<JavaValue> local(String name) {
    for (Frame frame : frames) {
      Variable variable = frame.variables().get(name);
      if (variable != null) {
        return Optional.of(new JavaValue(variable.local().use(), variable.sort()));
      }
    }
    return Optional.empty();
  }

  /**
   * The constant for a variable that a Java variable cannot stand for, as other files see it too.
   */
  JavaValue variable(String name, TypeSyntax type, Location declaration) {
    String file = declaration.file().isEmpty() ? unit.file : declaration.file();
    return value(new Symbol(Symbol.Kind.VARIABLE, name, type, file, 0));
  }

  JavaValue value(Symbol symbol) {
    return new JavaValue(constant(symbol), symbol.sort());
  }

  /** The constant for a symbol, with its class if a variable hides it. */
  Code constant(Symbol symbol) {
    Constants.Constant constant = constants.of(symbol);
    if (javaNames.contains(constant.name())) {
      return new Code.Text(
          String.join(".", constant.holder().simpleNames()) + "." + constant.name());
    }
    unit.imports.add(constant.holder());
    return new Code.Text(constant.name());
  }

  /** What names a def where it is defined: its constant if anything refers to it. */
  Code defName(String name, Location at) {
    Symbol def = declarations.def(name, at);
    return constants.has(def) ? constant(def) : JavaSyntax.string(name);
  }

  Code recordClass(String name) {
    return constant(declarations.recordClass(name));
  }

  Code type(TypeSyntax type) {
    return Types.value(declarations.expand(type), this::recordClass);
  }
}
