package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.emit.Template;
import dev.jtablegen.machine.target.TargetDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/**
 * A type that is being generated: constants, tables, lazy holders of more tables, and methods.
 *
 * <pre>{@code
 * type.holder("Sizes").table("BYTES", sizes);
 * type.query(INT, "size", "id").doc("In bytes.").returns("${Math}.max(1, Sizes.BYTES[id])");
 * }</pre>
 *
 * <p>Code is a template, with holes as in C++. Each type in it is a hole, so that JavaPoet keeps it
 * from being hidden. One that is not {@link #bind bound} is {@code Self}, a type nested in that, or
 * a class of {@code java.lang} or {@code java.util}. Names after that of a method are its first
 * parameters, of type {@code int}. A member has its place once it is started.
 */
public final class GeneratedType {
  public static final TypeName STRING = TypeName.get(String.class);

  private static final Set<String> OF_JAVA_LANG =
      Set.of(
          "AssertionError",
          "IllegalArgumentException",
          "IllegalStateException",
          "Integer",
          "Long",
          "Math",
          "Object",
          "String");

  public final ClassName name;
  public final TypeSpec.Builder spec;
  public final PackedData data;

  /** Shared with the types nested in it. */
  private final Map<String, Object> holes;

  private final List<FieldSpec> constants = new ArrayList<>();
  private final List<FieldSpec.Builder> fields = new ArrayList<>();
  private final List<MethodSpec.Builder> hooks = new ArrayList<>();
  private final List<MethodSpec.Builder> methods = new ArrayList<>();
  private final List<Supplier<List<TypeSpec>>> nested = new ArrayList<>();
  private boolean hasInstances = true;
  private boolean sharesTables;

  private GeneratedType(ClassName name, TypeSpec.Builder spec, JavaNames methodNames) {
    this.name = name;
    this.spec = spec;
    this.data = new PackedData(reader -> methods.add(reader.toBuilder()), methodNames);
    this.holes = new HashMap<>(Map.of("Self", name));
  }

  private GeneratedType(GeneratedType outer, String simpleName, TypeSpec.Builder spec) {
    this.name = outer.name.nestedClass(simpleName);
    this.spec = spec;
    this.data = outer.data;
    this.holes = outer.holes;
    outer.bind(simpleName, name).nested.add(this::withPeers);
  }

  /** A public class of static members, in which users name the methods in {@code methodNames}. */
  public static GeneratedType utility(ClassName name, JavaNames methodNames) {
    TypeSpec.Builder spec = JavaClasses.utilityClass(name.simpleName());
    GeneratedType type = new GeneratedType(name, spec, methodNames);
    type.hasInstances = false;
    return type;
  }

  public static GeneratedType utility(ClassName name) {
    return utility(name, new JavaNames());
  }

  /** A class that only its own package sees, and whose tables that package reads. */
  public static GeneratedType ofTables(ClassName name) {
    GeneratedType type = of(name, TypeSpec.classBuilder(name).addModifiers(FINAL));
    type.constructor().is(PRIVATE);
    type.sharesTables = true;
    return type;
  }

  public static GeneratedType finalClass(ClassName name) {
    return of(name, TypeSpec.classBuilder(name).addModifiers(PUBLIC, FINAL));
  }

  public static GeneratedType abstractClass(ClassName name) {
    return of(name, TypeSpec.classBuilder(name).addModifiers(PUBLIC, ABSTRACT));
  }

  public static GeneratedType anInterface(ClassName name) {
    return of(name, TypeSpec.interfaceBuilder(name).addModifiers(PUBLIC));
  }

  /** A public class that is not final, in which users name the methods in {@code methodNames}. */
  public static GeneratedType openClass(ClassName name, JavaNames methodNames) {
    return new GeneratedType(name, TypeSpec.classBuilder(name).addModifiers(PUBLIC), methodNames);
  }

  public static GeneratedType enumeration(ClassName name) {
    return of(name, TypeSpec.enumBuilder(name).addModifiers(PUBLIC));
  }

  private static GeneratedType of(ClassName name, TypeSpec.Builder spec) {
    return new GeneratedType(name, spec, new JavaNames());
  }

  /** Adds a {@link JavaClasses#lazyHolder}, and returns it. */
  public GeneratedType holder(String inner) {
    return new GeneratedType(this, inner, JavaClasses.lazyHolder(inner));
  }

  public GeneratedType nestedUtility(String inner) {
    return new GeneratedType(this, inner, JavaClasses.utilityClass(inner).addModifiers(STATIC));
  }

  public GeneratedType nestedClass(String inner, Modifier... modifiers) {
    return new GeneratedType(this, inner, TypeSpec.classBuilder(inner).addModifiers(modifiers));
  }

  public GeneratedType nestedEnum(String inner) {
    return new GeneratedType(this, inner, TypeSpec.enumBuilder(inner).addModifiers(PUBLIC));
  }

  /** Adds a record, and returns the constructor that takes its components. */
  public GeneratedMethod nestedRecord(String inner, String javadoc) {
    TypeSpec.Builder type = TypeSpec.recordBuilder(inner).addJavadoc(javadoc).addModifiers(PUBLIC);
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    nested.add(() -> List.of(type.recordConstructor(components.build()).build()));
    return new GeneratedMethod(this, components).bind(inner, name.nestedClass(inner));
  }

  /** Adds a line of Javadoc. A user's text in it needs {@link JavaText#comment}. */
  public GeneratedType doc(String javadoc) {
    spec.addJavadoc("$L\n", javadoc);
    return this;
  }

  /** Fills a hole in later templates, with a type, a number, a legal name or a piece of code. */
  public GeneratedType bind(String hole, Object value) {
    holes.put(hole, value);
    return this;
  }

  public CodeBlock fill(String template) {
    Template parts = Template.cut(template);
    CodeBlock.Builder code = CodeBlock.builder().add("$L", parts.text(0));
    for (int i = 0; i < parts.holes().size(); i++) {
      String hole = parts.holes().get(i);
      Object value = valueOf(hole);
      code.add(value instanceof TypeName ? "$T$L" : "$L$L", value, parts.text(i + 1));
    }
    return code.build();
  }

  /** A user's nested type may have any name, so those of {@code java.lang} come first. */
  private Object valueOf(String hole) {
    if (OF_JAVA_LANG.contains(hole)) {
      return ClassName.get("java.lang", hole);
    }
    Object bound = holes.get(hole);
    return bound != null ? bound : ClassName.get("java.util", hole);
  }

  /** Adds one of any number of {@code int} or {@code long} constants. */
  public void constant(TypeName type, String constant, long value) {
    constants.add(JavaClasses.constant(type, constant, value));
  }

  /** Adds a constant that comes before those. */
  public void count(String constant, String javadoc, int value) {
    spec.addField(JavaClasses.constant(TypeName.INT, constant, value, javadoc));
  }

  /** Adds a constant to an enum. The argument and the Javadoc may be empty. */
  public void enumConstant(String constant, CodeBlock argument, String javadoc) {
    TypeSpec.Builder value = TypeSpec.anonymousClassBuilder(argument);
    if (!javadoc.isEmpty()) {
      value.addJavadoc("$L\n", javadoc);
    }
    spec.addEnumConstant(constant, value.build());
  }

  public GeneratedType table(String table, int[] values) {
    return table(int[].class, table, data.ints(values));
  }

  public GeneratedType table(String table, long[] values) {
    return table(long[].class, table, data.longs(values));
  }

  public GeneratedType table(String table, List<String> values) {
    return table(String[].class, table, data.strings(values));
  }

  /** A table whose value is an expression. It is private, except in a class {@link #ofTables}. */
  public GeneratedType table(Class<?> type, String table, Object value) {
    FieldSpec.Builder field = field(TypeName.get(type), table, value);
    if (!sharesTables) {
      field.addModifiers(PRIVATE);
    }
    return this;
  }

  /** Says what the last table holds, where its name does not. */
  public GeneratedType holds(String javadoc) {
    fields.get(fields.size() - 1).addJavadoc("$L\n", javadoc);
    return this;
  }

  /** A static final field, whose value is an expression. */
  public FieldSpec.Builder field(TypeName type, String field, Object value) {
    fields.add(FieldSpec.builder(type, field, STATIC, FINAL).initializer("$L", value));
    return fields.get(fields.size() - 1);
  }

  /** Gives each instance a field, and returns the constructor that takes it. */
  public GeneratedMethod instanceField(TypeName type, String field) {
    return constructor().keeps(type, field);
  }

  public GeneratedMethod constructor() {
    return start(MethodSpec.constructorBuilder());
  }

  /** A public method, which is static if the type has no instances. */
  public GeneratedMethod query(TypeName result, String method, String... ints) {
    GeneratedMethod query = method(result, method, ints).is(PUBLIC);
    return hasInstances ? query : query.is(STATIC);
  }

  public GeneratedMethod staticQuery(TypeName result, String method, String... ints) {
    return staticMethod(result, method, ints).is(PUBLIC);
  }

  public GeneratedMethod overriding(TypeName result, String method) {
    return method(result, method).overrides().is(PUBLIC);
  }

  public GeneratedMethod helper(TypeName result, String method, String... ints) {
    return staticMethod(result, method, ints).is(PRIVATE);
  }

  public GeneratedMethod staticMethod(TypeName result, String method, String... ints) {
    return method(result, method, ints).is(STATIC);
  }

  public GeneratedMethod method(TypeName result, String method, String... ints) {
    return start(MethodSpec.methodBuilder(method).returns(result)).takes(int.class, ints);
  }

  /** An abstract method for users to write. These come before all others. */
  public GeneratedMethod hook(TypeName result, String method) {
    spec.addModifiers(ABSTRACT);
    hooks.add(MethodSpec.methodBuilder(method).returns(result).addModifiers(PROTECTED, ABSTRACT));
    return new GeneratedMethod(this, hooks.get(hooks.size() - 1));
  }

  public boolean hasMethod(String method) {
    return methods.stream().anyMatch(started -> started.build().name().equals(method));
  }

  /** Moves a method behind those that were started while it was written. */
  public void placeLast(GeneratedMethod method) {
    remove(method);
    methods.add(method.spec);
  }

  public void remove(GeneratedMethod method) {
    methods.removeIf(started -> started == method.spec);
  }

  private GeneratedMethod start(MethodSpec.Builder method) {
    methods.add(method);
    return new GeneratedMethod(this, method);
  }

  /** The type as it is so far. */
  public TypeSpec build() {
    List<TypeSpec> types = withPeers();
    return types.get(types.size() - 1);
  }

  /**
   * The interfaces from which it inherits the constants that it has no room for, and then itself.
   */
  private List<TypeSpec> withPeers() {
    TypeSpec.Builder whole = spec.build().toBuilder();
    List<TypeSpec> types = JavaClasses.addConstants(whole, name, constants);
    fields.forEach(field -> whole.addField(field.build()));
    hooks.forEach(hook -> whole.addMethod(hook.build()));
    methods.forEach(method -> whole.addMethod(method.build()));
    nested.forEach(inner -> whole.addTypes(inner.get()));
    types.add(whole.build());
    return types;
  }

  /** Writes the type, which the record at {@code origin} asks for. */
  public void write(Job job, Location origin) {
    withPeers().forEach(type -> JavaTypes.write(job, type, origin));
  }

  /** Writes a type of the target. */
  public void write(Job job) {
    write(job, TargetDef.placeIn(job.records()));
  }
}
