package dev.jtablegen.generate.codec.steps;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.words.Codec;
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

  private final TypeName result;
  private final List<ParameterSpec> parameters = new ArrayList<>();
  private final Numbering<String> bodies = new Numbering<>();
  private final List<String> examples = new ArrayList<>();

  /** The method {@code finish} takes the number of a layout, the holder and the hooks. */
  Layouts(Codec codec, Hooks hooks, TypeName result) {
    this.result = result;
    taking(codec.type(CodecTypes.INST), "inst").taking(hooks.name, "hooks");
  }

  /** Has it take a further parameter. */
  Layouts taking(TypeName type, String name) {
    parameters.add(ParameterSpec.builder(type, name).build());
    return this;
  }

  /** Adds the code for an encoding and returns its number, or -1 if there is no code. */
  int numberOf(Encoding encoding, String body) {
    int number = body.isEmpty() ? -1 : bodies.numberOf(body);
    if (number == examples.size()) {
      examples.add(encoding.instruction().name());
    }
    return number;
  }

  void addTo(GeneratedType type) {
    String arguments = String.join(", ", parameters.stream().map(ParameterSpec::name).toList());
    List<String> groups = new ArrayList<>();
    for (int first = 0; first < examples.size(); first += 1 << GROUP_BITS) {
      GeneratedType group = type.holder("Layouts" + groups.size());
      GeneratedMethod chooser = startChooser(group);
      List<String> calls = new ArrayList<>();
      for (int i = first; i < Math.min(examples.size(), first + (1 << GROUP_BITS)); i++) {
        calls.add("layout" + i + "(" + arguments + ")");
        group
            .helper(result, "layout" + i)
            .doc("As in " + JavaText.comment(examples.get(i)) + ".")
            .takes(parameters)
            .code(CodeBlock.of("$L", bodies.all().get(i)));
      }
      chooser.code(choice("layout", first, calls));
      groups.add(group.name.simpleName() + ".finish(layout, " + arguments + ")");
    }
    startChooser(type).code(choice("layout >>> " + GROUP_BITS, 0, groups));
  }

  private GeneratedMethod startChooser(GeneratedType type) {
    return type.staticMethod(result, "finish", "layout").takes(parameters);
  }

  private static String choice(String key, int first, List<String> calls) {
    if (calls.isEmpty()) {
      return "throw new ${AssertionError}(layout);";
    }
    if (calls.size() == 1) {
      return "return " + calls.get(0) + ";";
    }
    StringBuilder code = new StringBuilder("return switch (" + key + ") {\n");
    for (int i = 0; i < calls.size(); i++) {
      code.append(i == calls.size() - 1 ? "  default" : "  case " + (first + i));
      code.append(" -> ").append(calls.get(i)).append(";\n");
    }
    return code + "};";
  }
}
