package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;

/** A generated class of documented tables, which only its own package sees. */
public final class Tables {
  public final TypeSpec.Builder spec;
  private final PackedData data;

  public Tables(ClassName name, String javadoc) {
    this(
        TypeSpec.classBuilder(name)
            .addJavadoc("$L\n", javadoc)
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build()));
  }

  /** For tables in any other class. */
  public Tables(TypeSpec.Builder spec) {
    this.spec = spec;
    data = new PackedData(spec);
  }

  public void add(String name, String javadoc, int[] values) {
    add(spec, int[].class, name, javadoc, data.ints(values));
  }

  public void add(String name, String javadoc, long[] values) {
    add(spec, long[].class, name, javadoc, data.longs(values));
  }

  public void add(String name, String javadoc, List<String> values) {
    add(spec, name, javadoc, values);
  }

  public void add(TypeSpec.Builder holder, String name, String javadoc, List<String> values) {
    add(holder, String[].class, name, javadoc, data.strings(values));
  }

  public static void add(
      TypeSpec.Builder holder, Class<?> type, String name, String javadoc, CodeBlock value) {
    holder.addField(
        JavaMembers.staticField(TypeName.get(type), name, "$L", value).toBuilder()
            .addJavadoc("$L\n", javadoc)
            .build());
  }
}
