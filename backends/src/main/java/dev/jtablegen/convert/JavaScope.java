package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.convert.code.BlockItem;
import dev.jtablegen.convert.code.Comments;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.JavaSyntax;
import dev.jtablegen.convert.code.Local;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.model.UniqueNames;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How things are named in Java at the place being converted.
 *
 * <p>A variable of {@code .td} may hide any name, but one of Java may not hide another variable. So
 * each gets a name that no open scope has, and a constant that it hides is written with its class.
 */
final class JavaScope {
  /** The parameter of {@code describe}. */
  static final String TD = "td";

  private record Variable(Local local, DslType dslType) {}

  /**
   * One scope: its variables by their names in {@code .td}, and all the Java names that it takes.
   */
  private record Frame(Map<String, Variable> variables, List<String> javaNames) {}

  final Observations observations;
  final DeclaredSymbols declarations;
  final Comments comments = new Comments();

  final Local td = new Local(TD, ApiType.SCOPE.className(), 0);

  private final FilePlan plan;
  private final Constants constants;
  private final Map<ClassName, Imports> imports;
  private Deque<Frame> frames = new ArrayDeque<>();
  private Set<String> javaNames = new HashSet<>();
  private @Nullable ConvertedClass unit;

  /** The first pass has no {@code imports}: it only finds which constants each class uses. */
  JavaScope(
      Observations observations,
      DeclaredSymbols declarations,
      FilePlan plan,
      Constants constants,
      Map<ClassName, Imports> imports) {
    this.observations = observations;
    this.declarations = declarations;
    this.plan = plan;
    this.constants = constants;
    this.imports = imports;
  }

  ConvertedClass unit() {
    return Objects.requireNonNull(unit);
  }

  /** A call on the parameter of {@code describe}. */
  JavaCode td(String method, List<JavaCode> arguments) {
    return td.use().call(method, arguments);
  }

  JavaCode td(String method, JavaCode... arguments) {
    return td(method, List.of(arguments));
  }

  /** Converts an included file, whose class cannot see the variables of this one. */
  void inUnit(ConvertedClass inner, Runnable conversion) {
    ConvertedClass outer = unit;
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
  JavaCode.Block block(List<BlockItem> lines) {
    return new Splitter(unit(), frames.size()).block(lines);
  }

  /** A lambda whose body is a block of the current scope's lines. */
  JavaCode lambda(List<Local> parameters, List<BlockItem> lines) {
    return new JavaCode.Lambda(parameters, block(lines));
  }

  /**
   * The arguments for an {@code Object...}, of which there may be more than one method can hold.
   */
  List<JavaCode> variadic(List<JavaCode> arguments) {
    return new Splitter(unit(), frames.size()).variadic(arguments);
  }

  /** Makes a Java variable, which hides things from now on, as in its own initialiser. */
  Local newLocal(String wanted, TypeName type) {
    String name =
        new UniqueNames(each -> !plan.names.reservedNames().contains(each) && javaNames.add(each))
            .claim(JavaNames.identifier(wanted));
    frames.element().javaNames().add(name);
    return new Local(name, type, frames.size());
  }

  Local newLocal(String wanted, DslType dslType) {
    return newLocal(wanted, dslType.javaType());
  }

  /** Has a name of the {@code .td} mean a Java variable. */
  void bind(String name, Local local, DslType dslType) {
    local.type = dslType.javaType();
    frames.element().variables().put(name, new Variable(local, dslType));
  }

  JavaValue value(Expression.Name name) {
    String text = name.text();
    Observations.Resolution resolution = observations.resolutionOf(name);
    return switch (resolution.meaning()) {
      case SPELLING -> new JavaValue(JavaSyntax.string(text), DslType.STR, true);
      case IMPLICIT_NAME -> new JavaValue(new JavaCode.Text("NAME"), DslType.STR);
      case DEF -> value(declarations.def(text, name.location()));
      case FIELD ->
          value(declarations.field(text, observations.typeOf(name), resolution.declaration()));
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
        return Optional.of(new JavaValue(variable.local().use(), variable.dslType()));
      }
    }
    return Optional.empty();
  }

  /**
   * The constant for a variable that a Java variable cannot stand for, as other files see it too.
   */
  JavaValue variable(String name, TypeSyntax type, Location declaration) {
    String file = declaration.file().isEmpty() ? unit().file : declaration.file();
    return value(new Symbol(Symbol.Kind.VARIABLE, name, type, file));
  }

  JavaValue value(Symbol symbol) {
    return new JavaValue(constant(symbol), symbol.dslType());
  }

  /** The constant for a symbol, with its class if its bare name means something else here. */
  JavaCode constant(Symbol symbol) {
    return resolve(symbol).map(this::spell).orElse(new JavaCode.Text("unnamed"));
  }

  private Optional<Constants.Constant> resolve(Symbol symbol) {
    Constants.Key key = constants.need(symbol, plan);
    unit().used.add(key);
    return Optional.ofNullable(imports.get(unit().name)).map(known -> known.resolve(key));
  }

  private JavaCode spell(Constants.Constant constant) {
    boolean isBare =
        !javaNames.contains(constant.name())
            && Objects.requireNonNull(imports.get(unit().name)).isBare(constant);
    String prefix = isBare ? "" : String.join(".", constant.holder().simpleNames()) + ".";
    return new JavaCode.Text(prefix + constant.name());
  }

  /** A field in its declaration, which spells out a type that its constant does not have. */
  JavaCode declaredField(Member.Declaration declaration) {
    String name = declaration.name().text();
    TypeSyntax type = declarations.expand(declaration.type());
    return resolve(declarations.field(name, type, declaration.location()))
        .filter(
            constant ->
                TypeSpelling.key(Objects.requireNonNull(constant.symbol().type()))
                    .equals(TypeSpelling.key(type)))
        .map(this::spell)
        .orElseGet(() -> TypeSpelling.field(type, name));
  }

  /** The constant for the field that is named at a place, if the evaluator met one there. */
  Optional<JavaValue> fieldAt(String name, Location use) {
    return observations
        .fieldAt(use)
        .map(field -> value(declarations.field(name, field.type(), field.declaration())));
  }

  JavaCode callFactory(Symbol symbol, Factory factory, List<JavaCode> arguments) {
    unit().called.add(constants.need(symbol, plan));
    return JavaCode.function(factory.name(), arguments);
  }

  JavaCode recordClass(String name) {
    return constant(declarations.recordClass(name));
  }

  JavaCode type(TypeSyntax type) {
    return TypeSpelling.value(declarations.expand(type), this::recordClass);
  }
}
