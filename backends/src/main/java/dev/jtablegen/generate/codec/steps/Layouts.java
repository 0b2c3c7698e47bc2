package dev.jtablegen.generate.codec.steps;

import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.privateStatic;
import static dev.jtablegen.emit.java.JavaMembers.staticMethod;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.machine.encoding.Encoding;
import java.util.ArrayList;
import java.util.List;

/**
 * The generated methods that do for an encoding what its steps cannot, and the switch that chooses
 * one. Most encodings need none, which spares them a jump that the processor cannot guess.
 *
 * <p>Encodings whose code is the same share it. The methods are grouped in classes, which are
 * loaded when first needed and stay within the limits of a class file and of the JIT compiler.
 */
final class Layouts {
  private static final int GROUP_BITS = 8;

  private final String entry;
  private final TypeName result;
  private final List<ParameterSpec> parameters;
  private final Numbering<String> bodies = new Numbering<>();
  private final List<String> examples = new ArrayList<>();

  /** The method {@code entry} takes the number of a layout, and then the parameters. */
  Layouts(String entry, TypeName result, List<ParameterSpec> parameters) {
    this.entry = entry;
    this.result = result;
    this.parameters = parameters;
  }

  /** Adds the code for an encoding and returns its number, or -1 if there is no code. */
  int numberOf(Encoding encoding, String body) {
    int number = body.isEmpty() ? -1 : bodies.numberOf(body);
    if (number == examples.size()) {
      examples.add(encoding.instruction().name());
    }
    return number;
  }

  void addTo(TypeSpec.Builder type) {
    String arguments = String.join(", ", parameters.stream().map(ParameterSpec::name).toList());
    List<String> groups = new ArrayList<>();
    for (int first = 0; first < examples.size(); first += 1 << GROUP_BITS) {
      TypeSpec.Builder group = JavaClasses.lazyHolder("Layouts" + groups.size());
      List<String> calls = new ArrayList<>();
      List<MethodSpec> methods = new ArrayList<>();
      for (int i = first; i < Math.min(examples.size(), first + (1 << GROUP_BITS)); i++) {
        calls.add("layout" + i + "(" + arguments + ")");
        methods.add(
            privateStatic(result, "layout" + i)
                .addJavadoc("As in $L.\n", JavaText.comment(examples.get(i)))
                .addParameters(parameters)
                .addCode("$L", bodies.all().get(i))
                .build());
      }
      type.addType(group.addMethod(chooser("layout", first, calls)).addMethods(methods).build());
      groups.add("Layouts" + groups.size() + "." + entry + "(layout, " + arguments + ")");
    }
    type.addMethod(chooser("layout >>> " + GROUP_BITS, 0, groups));
  }

  private MethodSpec chooser(String key, int first, List<String> calls) {
    MethodSpec.Builder method =
        staticMethod(result, entry).addParameter(INT, "layout").addParameters(parameters);
    if (calls.isEmpty()) {
      return method.addStatement("throw new $T(layout)", AssertionError.class).build();
    }
    if (calls.size() == 1) {
      return method.addStatement("return $L", calls.get(0)).build();
    }
    StringBuilder code = new StringBuilder("return switch (" + key + ") {\n");
    for (int i = 0; i < calls.size(); i++) {
      code.append(i == calls.size() - 1 ? "  default" : "  case " + (first + i));
      code.append(" -> ").append(calls.get(i)).append(";\n");
    }
    return method.addCode("$L};\n", code.toString()).build();
  }
}
