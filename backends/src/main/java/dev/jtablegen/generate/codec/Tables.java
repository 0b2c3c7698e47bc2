package dev.jtablegen.generate.codec;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaMembers;
import dev.jtablegen.emit.java.PackedData;
import java.util.List;

/** A generated class of documented tables, which only its own package sees. */
final class Tables {
  final TypeSpec.Builder spec;
  private final PackedData data;

  Tables(Codec codec, String suffix, String javadoc) {
    spec =
        TypeSpec.classBuilder(codec.type(suffix))
            .addJavadoc("$L\n", javadoc)
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    data = new PackedData(spec);
  }

  void add(String name, String javadoc, int[] values) {
    add(spec, int[].class, name, javadoc, data.ints(values));
  }

  void add(String name, String javadoc, long[] values) {
    add(spec, long[].class, name, javadoc, data.longs(values));
  }

  void add(String name, String javadoc, List<String> values) {
    add(spec, name, javadoc, values);
  }

  void add(TypeSpec.Builder holder, String name, String javadoc, List<String> values) {
    add(holder, String[].class, name, javadoc, data.strings(values));
  }

  static void add(
      TypeSpec.Builder holder, Class<?> type, String name, String javadoc, CodeBlock value) {
    holder.addField(
        JavaMembers.staticField(TypeName.get(type), name, "$L", value).toBuilder()
            .addJavadoc("$L\n", javadoc)
            .build());
  }
}
