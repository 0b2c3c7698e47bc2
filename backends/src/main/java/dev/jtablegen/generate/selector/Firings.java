package dev.jtablegen.generate.selector;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.Paths;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.machine.selection.SelectionRule;
import dev.jtablegen.machine.selection.SelectionRule.Build;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Spells the statements that apply rules: they build the new instructions, remove the old, and
 * return true.
 *
 * <p>The JIT makes kilobytes of each, so those of a large selector would take it many seconds and
 * fit no cache. There, rules that differ only in opcodes, types and classes share a method.
 */
final class Firings {
  /** Up to this many rules, each is spelt where it matches, which reads better. */
  private static final int FEW_RULES = 256;

  private final Members members;
  private final RuleCode code;
  private final boolean shares;
  private final Map<String, GeneratedMethod> methods = new HashMap<>();

  Firings(Members members, RuleCode code, int ruleCount) {
    this.members = members;
    this.code = code;
    this.shares = ruleCount > FEW_RULES;
  }

  CodeBlock of(SelectionRule rule) {
    if (shares) {
      Map<String, String> arguments = new LinkedHashMap<>();
      CodeBlock body =
          statements(
              rule,
              (role, constant) -> {
                String parameter = role + arguments.size();
                arguments.put(parameter, constant);
                return parameter;
              });
      if (arguments.size() < Members.MAX_PARAMETERS) {
        GeneratedMethod method =
            methods.computeIfAbsent(
                body.toString(),
                first ->
                    members
                        .atRoot(TypeName.BOOLEAN, "replaceRoot")
                        .takes(int.class, arguments.keySet().toArray(String[]::new))
                        .code(Paths.declaring(rule.tests(), body)));
        return CodeBlock.of(
            "return $L;\n", method.call("root", String.join(", ", arguments.values())));
      }
    }
    return statements(rule, (role, constant) -> constant);
  }

  /** {@code spelling} gives what to write for a constant that has some role. */
  private CodeBlock statements(SelectionRule rule, BinaryOperator<String> spelling) {
    CodeBlock.Builder block = CodeBlock.builder();
    List<Build> steps = rule.steps();
    for (int i = 0; i < steps.size() - 1; i++) {
      block.addStatement(
          "$T value$L = emit($L)", Members.VALUE, i + 1, arguments(steps.get(i), spelling));
    }
    CodeBlock last = arguments(steps.get(steps.size() - 1), spelling);
    if (rule.fixedResults().isEmpty()) {
      block.addStatement("finish($L)", last);
    } else {
      block.addStatement("$T built = finish($L)", Members.INSTRUCTION, last);
    }
    rule.fixedResults()
        .forEach((i, to) -> block.addStatement("ir.setResult(built, $L, $L)", i, code.plain(to)));
    rule.absorbed().forEach(path -> block.addStatement("absorb($L)", Paths.instruction(path)));
    return block.addStatement("return true").build();
  }

  private CodeBlock arguments(Build build, BinaryOperator<String> spelling) {
    return CodeBlock.of(
        "root, $L, types($L), $T.of($L)$L",
        spelling.apply("opcode", members.opcode(build.opcode())),
        build.resultTypes().stream()
            .map(type -> spelling.apply("type", code.type(type)))
            .collect(joining(", ")),
        List.class,
        build.inputs().stream().map(code::operand).collect(CodeBlock.joining(", ")),
        build.classes().stream()
            .map(wanted -> ", " + spelling.apply("class", classOf(wanted)))
            .collect(joining()));
  }

  private String classOf(@Nullable RegisterClass wanted) {
    return wanted == null
        ? "NO_CLASS"
        : members.number("class " + wanted.name(), wanted.name() + "_CLASS", wanted.id());
  }
}
