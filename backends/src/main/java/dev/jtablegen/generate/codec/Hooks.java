package dev.jtablegen.generate.codec;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.CodecTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The generated interface with a method for each C++ function that one direction calls. */
final class Hooks {
  /**
   * One way in which functions are called.
   *
   * @param parameter follows the holder
   * @param raw the body of the method with a name that knows nothing of what its function does
   */
  record Role(
      String javadoc, TypeName result, ParameterSpec parameter, Function<String, CodeBlock> raw) {}

  /** Far above any real name, and within what a class file holds. */
  private static final int MAX_NAME = 200;

  final ClassName name;

  private final Codec codec;
  private final TypeSpec.Builder type;
  private final TypeSpec.Builder raw;
  private final JavaNames scope = new JavaNames();
  private final Map<List<String>, String> methods = new HashMap<>();

  Hooks(Codec codec, CodecTypes which, String javadoc) {
    this.codec = codec;
    name = codec.type(which);
    type = TypeSpec.interfaceBuilder(name).addModifiers(PUBLIC).addJavadoc("$L\n", javadoc);
    raw =
        TypeSpec.classBuilder("Raw")
            .addJavadoc("Takes each operand as the bits of its field. Override what you know.\n")
            .addModifiers(PUBLIC, STATIC)
            .addSuperinterface(name)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("Hooks that know nothing.\n")
                    .addModifiers(PUBLIC)
                    .build());
  }

  /** The method for a function, as {@code decodeImm_5} is for {@code decodeImm<5>}. */
  String method(String function, Role role) {
    return methods.computeIfAbsent(List.of(function, role.javadoc), key -> add(function, role));
  }

  boolean isEmpty() {
    return methods.isEmpty();
  }

  void write() {
    type.addField(
        FieldSpec.builder(name, "RAW", PUBLIC, STATIC, FINAL)
            .addJavadoc("Takes each operand as the bits of its field.\n")
            .initializer("new $T()", name.nestedClass("Raw"))
            .build());
    codec.write(type.addType(raw.build()));
  }

  private String add(String function, Role role) {
    String words = function.replaceAll("\\W+$", "").replaceAll("\\W+", "_");
    String method =
        scope.claim(JavaNames.identifier(words.substring(0, Math.min(words.length(), MAX_NAME))));
    MethodSpec signature =
        MethodSpec.methodBuilder(method)
            .addModifiers(PUBLIC)
            .returns(role.result)
            .addParameter(codec.type(CodecTypes.INST), "inst")
            .addParameter(role.parameter)
            .build();
    type.addMethod(
        signature.toBuilder()
            .addModifiers(ABSTRACT)
            .addJavadoc("Stands for $L. $L\n", JavaText.comment(function), role.javadoc)
            .build());
    raw.addMethod(
        signature.toBuilder()
            .addAnnotation(Override.class)
            .addCode(role.raw.apply(method))
            .build());
    return method;
  }
}
