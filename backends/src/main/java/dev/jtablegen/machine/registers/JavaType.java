package dev.jtablegen.machine.registers;

import static java.util.Map.entry;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.types.HwModes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** A generated type that is made of tables, and of short methods over them. */
final class JavaType {
  static final TypeName STRING = ClassName.get(String.class);

  private static final Map<String, Class<?>> PARAMETER_TYPES =
      Map.ofEntries(
          entry("", int.class),
          entry("String", String.class),
          entry("int[]", int[].class),
          entry("int[][]", int[][].class),
          entry("char[][]", char[][].class));

  final TypeSpec.Builder spec;
  final PackedData data;

  private final Modifier[] queryModifiers;

  JavaType(TypeSpec.Builder spec, Modifier... queryModifiers) {
    this(spec, new PackedData(spec), queryModifiers);
  }

  private JavaType(TypeSpec.Builder spec, PackedData data, Modifier... queryModifiers) {
    this.spec = spec;
    this.data = data;
    this.queryModifiers = queryModifiers;
  }

  /** The name of one of a target's types, such as {@code WarpRegisters}. */
  static ClassName name(Job job, RegisterInfo info, String suffix) {
    return ClassName.get(
        job.javaPackage(), JavaNames.upperCamel(info.target.name() + "_" + suffix));
  }

  void table(String name, int[] values) {
    spec.addField(PackedData.field(int[].class, name, data.ints(values)));
  }

  /** A table whose name does not say what it holds. */
  void table(String name, String doc, int[] values) {
    spec.addField(
        PackedData.field(int[].class, name, data.ints(values)).toBuilder()
            .addJavadoc("$L\n", doc)
            .build());
  }

  void table(String name, long[] values) {
    spec.addField(PackedData.field(long[].class, name, data.longs(values)));
  }

  void table(String name, List<String> values) {
    spec.addField(PackedData.field(String[].class, name, data.strings(values)));
  }

  /** Adds a nested class for tables that are to be unpacked only if something asks for them. */
  void lazily(String name, Consumer<JavaType> tables) {
    TypeSpec.Builder holder = JavaClasses.lazyHolder(name);
    tables.accept(new JavaType(holder, data));
    spec.addType(holder.build());
  }

  /** Adds a public method. */
  void query(TypeName returns, String signature, String doc, String body, Object... arguments) {
    spec.addMethod(
        method(returns, signature, body, arguments)
            .addJavadoc("$L\n", doc)
            .addModifiers(PUBLIC)
            .addModifiers(queryModifiers)
            .build());
  }

  /** Adds a private static method. */
  void helper(TypeName returns, String signature, String body, Object... arguments) {
    spec.addMethod(
        method(returns, signature, body, arguments).addModifiers(PRIVATE, STATIC).build());
  }

  /**
   * Adds a method that takes a hardware mode last, if the target has modes, and one for the
   * default.
   *
   * @param value an expression in which {@code $L} is the position of {@code row}'s entry for the
   *     mode, in a table that has one entry for each mode of each row
   */
  void queryByMode(
      TypeName returns, String signature, String doc, String value, String row, HwModes modes) {
    String position = modes.count() == 1 ? row : row + " * " + modes.count();
    query(returns, signature, doc, "return " + value + ";", position);
    if (modes.count() > 1) {
      String withMode = signature.replace(")", signature.endsWith("()") ? "mode)" : ", mode)");
      query(
          returns,
          withMode,
          "The same in a hardware mode.",
          "return " + value + ";",
          CodeBlock.of("$L + $T.checkIndex(mode, $L)", position, Objects.class, modes.count()));
    }
  }

  /** Starts a method from a signature such as {@code f(a, String b)}, where {@code a} is an int. */
  static MethodSpec.Builder method(
      TypeName returns, String signature, String body, Object... arguments) {
    int open = signature.indexOf('(');
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(signature.substring(0, open)).returns(returns);
    String parameters = signature.substring(open + 1, signature.length() - 1);
    for (String parameter : parameters.isEmpty() ? new String[0] : parameters.split(",", -1)) {
      int space = parameter.lastIndexOf(' ');
      Class<?> declared = PARAMETER_TYPES.get(parameter.substring(0, space + 1).strip());
      method.addParameter(Objects.requireNonNull(declared), parameter.substring(space + 1));
    }
    return method.addCode(body.stripTrailing() + "\n", arguments);
  }
}
