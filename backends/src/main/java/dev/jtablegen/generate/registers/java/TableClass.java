package dev.jtablegen.generate.registers.java;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.types.HwModes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** A generated type that is made of tables, and of short methods over them. */
final class TableClass {

  final TypeSpec.Builder spec;
  final PackedData data;

  private final Modifier[] queryModifiers;
  private final List<TypeSpec.Builder> holders = new ArrayList<>();

  TableClass(TypeSpec.Builder spec, Modifier... queryModifiers) {
    this(spec, new PackedData(spec), queryModifiers);
  }

  private TableClass(TypeSpec.Builder spec, PackedData data, Modifier... queryModifiers) {
    this.spec = spec;
    this.data = data;
    this.queryModifiers = queryModifiers;
  }

  /** The name of one of a target's types, such as {@code WarpRegisters}. */
  static ClassName name(Job job, Registers registers, String suffix) {
    return ClassName.get(
        job.javaPackage(), JavaNames.upperCamel(registers.target().name() + "_" + suffix));
  }

  TableClass table(String name, int[] values) {
    return add(PackedData.field(int[].class, name, data.ints(values)));
  }

  /** A table whose name does not say what it holds. */
  TableClass table(String name, String doc, int[] values) {
    FieldSpec field = PackedData.field(int[].class, name, data.ints(values));
    return add(field.toBuilder().addJavadoc("$L\n", doc).build());
  }

  TableClass table(String name, long[] values) {
    return add(PackedData.field(long[].class, name, data.longs(values)));
  }

  TableClass table(String name, List<String> values) {
    return add(PackedData.field(String[].class, name, data.strings(values)));
  }

  private TableClass add(FieldSpec field) {
    spec.addField(field);
    return this;
  }

  /** Adds a nested class for tables that are to be unpacked only if something asks for them. */
  TableClass holder(String name) {
    TypeSpec.Builder holder = JavaClasses.lazyHolder(name);
    holders.add(holder);
    return new TableClass(holder, data);
  }

  TypeSpec build() {
    TypeSpec.Builder whole = spec.build().toBuilder();
    for (TypeSpec.Builder holder : holders) {
      whole.addType(holder.build());
    }
    return whole.build();
  }

  void write(Job job, Registers registers) {
    JavaTypes.write(job, build(), registers.target().def().location());
  }

  void addQuery(String doc, MethodSpec.Builder method) {
    spec.addMethod(
        method.addJavadoc("$L\n", doc).addModifiers(PUBLIC).addModifiers(queryModifiers).build());
  }

  void addHelper(MethodSpec.Builder method) {
    spec.addMethod(method.addModifiers(PRIVATE, STATIC).build());
  }

  /**
   * Adds a query for the default mode and, if the target has others, one that takes a mode last.
   *
   * @param table has one entry for each mode of each {@code row}
   */
  void addQueryByMode(
      String doc, MethodSpec.Builder method, String table, String row, HwModes modes) {
    MethodSpec.Builder withMode = method.build().toBuilder().addParameter(int.class, "mode");
    String first = modes.count() == 1 ? row : row + " * " + modes.count();
    addQuery(doc, method.addStatement("return $L[$L]", table, first));
    if (modes.count() > 1) {
      withMode.addStatement(
          "return $L[$L + $T.checkIndex(mode, $L)]", table, first, Objects.class, modes.count());
      addQuery("The same in a hardware mode.", withMode);
    }
  }

  static MethodSpec.Builder method(TypeName returns, String name, String... intParameters) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).returns(returns);
    for (String parameter : intParameters) {
      method.addParameter(int.class, parameter);
    }
    return method;
  }
}
