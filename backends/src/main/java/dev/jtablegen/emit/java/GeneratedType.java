package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.target.TargetDef;
import java.util.ArrayList;
import java.util.List;

/**
 * A type that is being generated: tables, lazy holders of more tables, and methods over them.
 *
 * <pre>{@code
 * type.holder("Sizes").table("BYTES", sizes);
 * type.query(INT, "size", "The size in bytes.", "id").addStatement("return Sizes.BYTES[id]");
 * }</pre>
 *
 * <p>A member has its place once it is started, and can be added to until the type is built. What
 * is given to {@link #spec} comes before those. Names at the end of a call are those of parameters
 * of type {@code int}.
 */
public final class GeneratedType {
  public final ClassName name;
  public final TypeSpec.Builder spec;
  public final PackedData data;

  private final List<FieldSpec.Builder> fields = new ArrayList<>();
  private final List<MethodSpec.Builder> methods = new ArrayList<>();
  private final List<GeneratedType> nested = new ArrayList<>();
  private final List<TypeSpec> peers = new ArrayList<>();
  private boolean hasInstances = true;

  private GeneratedType(ClassName name, TypeSpec.Builder spec, JavaNames methodNames) {
    this.name = name;
    this.spec = spec;
    this.data = new PackedData(this::add, methodNames);
  }

  private GeneratedType(ClassName name, TypeSpec.Builder spec, PackedData data) {
    this.name = name;
    this.spec = spec;
    this.data = data;
  }

  /** A public class of static members, in which users name the methods in {@code methodNames}. */
  public static GeneratedType utility(ClassName name, JavaNames methodNames) {
    GeneratedType type =
        new GeneratedType(name, JavaClasses.utilityClass(name.simpleName()), methodNames);
    type.hasInstances = false;
    return type;
  }

  public static GeneratedType utility(ClassName name) {
    return utility(name, new JavaNames());
  }

  public static GeneratedType finalClass(ClassName name) {
    return new GeneratedType(
        name, TypeSpec.classBuilder(name).addModifiers(PUBLIC, FINAL), new JavaNames());
  }

  public static GeneratedType enumeration(ClassName name) {
    return new GeneratedType(
        name, TypeSpec.enumBuilder(name).addModifiers(PUBLIC), new JavaNames());
  }

  /** Adds a line of Javadoc. A user's text in it needs {@link JavaText#comment}. */
  public GeneratedType describe(String javadoc) {
    spec.addJavadoc("$L\n", javadoc);
    return this;
  }

  /** Adds a {@link JavaClasses#lazyHolder}, and returns it. */
  public GeneratedType holder(String simpleName) {
    return nest(
        new GeneratedType(name.nestedClass(simpleName), JavaClasses.lazyHolder(simpleName), data));
  }

  public GeneratedType nest(GeneratedType inner) {
    nested.add(inner);
    return inner;
  }

  /** Adds any number of constants, as {@link JavaClasses#addConstants} does. */
  public GeneratedType constants(List<FieldSpec> constants) {
    peers.addAll(JavaClasses.addConstants(spec, name, constants));
    return this;
  }

  public GeneratedType table(String table, int[] values) {
    field(int[].class, table, data.ints(values)).addModifiers(PRIVATE);
    return this;
  }

  /** A table whose name does not say what it holds. */
  public GeneratedType table(String table, String javadoc, int[] values) {
    field(int[].class, table, data.ints(values)).addModifiers(PRIVATE).addJavadoc("$L\n", javadoc);
    return this;
  }

  public GeneratedType table(String table, long[] values) {
    field(long[].class, table, data.longs(values)).addModifiers(PRIVATE);
    return this;
  }

  public GeneratedType table(String table, List<String> values) {
    field(String[].class, table, data.strings(values)).addModifiers(PRIVATE);
    return this;
  }

  /** A static final field, whose value is an expression. */
  public FieldSpec.Builder field(Class<?> type, String field, Object value) {
    return field(TypeName.get(type), field, value);
  }

  public FieldSpec.Builder field(TypeName type, String field, Object value) {
    fields.add(FieldSpec.builder(type, field, STATIC, FINAL).initializer("$L", value));
    return fields.get(fields.size() - 1);
  }

  /** Gives each instance a field, and returns the constructor that takes it. */
  public MethodSpec.Builder holding(TypeName type, String field) {
    spec.addField(type, field, PRIVATE, FINAL);
    return start(
        MethodSpec.constructorBuilder()
            .addParameter(type, field)
            .addStatement("this.$1L = $1L", field));
  }

  /** A public method, which is static if the type has no instances. */
  public MethodSpec.Builder query(TypeName result, String method, String javadoc, String... ints) {
    MethodSpec.Builder query =
        hasInstances ? method(result, method, ints) : staticMethod(result, method, ints);
    return query.addModifiers(PUBLIC).addJavadoc("$L\n", javadoc);
  }

  public MethodSpec.Builder staticQuery(
      TypeName result, String method, String javadoc, String... ints) {
    return query(result, method, javadoc, ints).addModifiers(STATIC);
  }

  public MethodSpec.Builder overriding(TypeName result, String method) {
    return method(result, method).addModifiers(PUBLIC).addAnnotation(Override.class);
  }

  /** A private static method. */
  public MethodSpec.Builder helper(TypeName result, String method, String... ints) {
    return staticMethod(result, method, ints).addModifiers(PRIVATE);
  }

  public MethodSpec.Builder staticMethod(TypeName result, String method, String... ints) {
    return method(result, method, ints).addModifiers(STATIC);
  }

  public MethodSpec.Builder method(TypeName result, String method, String... ints) {
    MethodSpec.Builder started = start(MethodSpec.methodBuilder(method).returns(result));
    for (String parameter : ints) {
      started.addParameter(int.class, parameter);
    }
    return started;
  }

  public void add(MethodSpec method) {
    start(method.toBuilder());
  }

  private MethodSpec.Builder start(MethodSpec.Builder method) {
    methods.add(method);
    return method;
  }

  /** The type as it is so far. */
  public TypeSpec build() {
    TypeSpec.Builder whole = spec.build().toBuilder();
    fields.forEach(field -> whole.addField(field.build()));
    methods.forEach(method -> whole.addMethod(method.build()));
    nested.forEach(inner -> whole.addType(inner.build()));
    return whole.build();
  }

  /** Writes the type, which the record at {@code origin} asks for. */
  public void write(Job job, Location origin) {
    peers.forEach(peer -> JavaTypes.write(job, peer, origin));
    JavaTypes.write(job, build(), origin);
  }

  /** Writes a type of the target. */
  public void write(Job job) {
    write(job, TargetDef.placeIn(job.records()));
  }
}
