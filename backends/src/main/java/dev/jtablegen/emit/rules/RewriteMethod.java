package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Flags;
import dev.jtablegen.machine.rules.Mnemonic;
import dev.jtablegen.machine.rules.OperandType;
import dev.jtablegen.machine.rules.Referent;
import dev.jtablegen.machine.rules.Rule;
import dev.jtablegen.machine.rules.Step;
import dev.jtablegen.machine.rules.Variant;
import dev.jtablegen.machine.rules.analysis.CombinerProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The method that replaces the root of a rule, whichever of its variants matched. */
public final class RewriteMethod {
  private final Members members;
  private final Variant sample;
  private final JavaNames names;
  private final GeneratedMethod method;

  /** The parameter for each matched operand, and for each instruction whose flags are copied. */
  private final Map<String, String> operands;

  private final Map<String, String> instructions = new LinkedHashMap<>();
  private final Map<String, String> built = new HashMap<>();

  public RewriteMethod(Rule rule, Members members) {
    this.members = members;
    this.names = members.variableNames();
    this.sample = rule.variants().get(0);
    this.operands = new TreeMap<>(Comparator.comparing(name -> sample.value(name).path()));
    this.method = members.atRoot(TypeName.VOID, "rewrite" + JavaNames.upperCamel(rule.name()));
    names.reserve("root");
    List<String> replaced = new ArrayList<>();
    for (Step step : rule.replacement()) {
      if (step instanceof Step.Build build) {
        for (Step.Input input : build.inputs()) {
          // A match table builds this, as llvm-tblgen's does, but no IR could hold it.
          if (input instanceof Step.Immediate number && number.lacksType()) {
            throw CombinerProblem.MISSING_TYPE.thrownAbout(
                rule.def(),
                "the constant " + number.value() + " of its new " + build.mnemonic().name());
          }
        }
        add(build);
        build.results().stream()
            .map(Step.Result::name)
            .filter(sample.values()::containsKey)
            .forEach(replaced::add);
      } else if (step instanceof Step.Replace replace) {
        built.put(replace.old(), current(replace.with()));
        replaced.add(replace.old());
      }
    }
    for (String name : replaced) {
      method.code("replace(" + matched(name) + ", " + current(name) + ");");
    }
    method.code("erase(root);");
    operands.forEach(
        (name, parameter) -> method.takes(members.typeOf(sample.value(name)), parameter));
    instructions.values().forEach(parameter -> method.takes(Members.INSTRUCTION, parameter));
    Members.checkParameterCount(rule.def(), 1 + operands.size() + instructions.size());
  }

  /** A call for one variant; {@code spelling} gives its arguments. */
  public CodeBlock call(Variant variant, Function<Referent, CodeBlock> spelling) {
    List<Referent> arguments = new ArrayList<>(List.of(new Referent.Node(0)));
    operands.keySet().forEach(name -> arguments.add(variant.value(name)));
    instructions
        .keySet()
        .forEach(name -> arguments.add(new Referent.Node(variant.instruction(name).index())));
    return method.call(arguments.stream().map(spelling).toArray());
  }

  private void add(Step.Build build) {
    Mnemonic mnemonic = build.mnemonic();
    String opcode = members.opcode(mnemonic.instruction().def());
    CodeBlock types =
        build.results().stream()
            .map(result -> type(result.type()))
            .collect(CodeBlock.joining(", "));
    CodeBlock inputs = inputs(build.inputs());
    Flags flags = build.flags();
    if (build.results().size() == 1
        && mnemonic.intrinsic() == null
        && flags.set().isEmpty()
        && flags.copiedFrom().isEmpty()) {
      method.spec.addStatement(
          "$T $L = build($L, $L, $L)",
          Members.VALUE,
          define(build.results().get(0)),
          opcode,
          types,
          inputs);
      return;
    }
    CodeBlock call =
        CodeBlock.of(
            "build($L, $L, $L, new int[] {$L}, $L)",
            opcode,
            mnemonic.intrinsic() == null ? "0" : members.intrinsic(mnemonic.intrinsic()),
            flags(flags),
            types,
            inputs);
    if (build.results().isEmpty()) {
      method.spec.addStatement(call);
      return;
    }
    String instruction = names.claim("built");
    method.spec.addStatement("$T $L = $L", Members.INSTRUCTION, instruction, call);
    for (int i = 0; i < build.results().size(); i++) {
      method.spec.addStatement(
          "$T $L = ir.operand($L, $L)",
          Members.VALUE,
          define(build.results().get(i)),
          instruction,
          i);
    }
  }

  /**
   * Only what the rule copies or sets: a flag such as no-wrap is a promise about one instruction.
   */
  private CodeBlock flags(Flags flags) {
    List<CodeBlock> terms = new ArrayList<>();
    for (String source : flags.copiedFrom()) {
      terms.add(CodeBlock.of("ir.flags($L)", instructions.computeIfAbsent(source, this::variable)));
    }
    flags.set().forEach(flag -> terms.add(members.flag(flag)));
    if (terms.isEmpty()) {
      return CodeBlock.of("0");
    }
    CodeBlock set = CodeBlock.join(terms, " | ");
    return flags.clear().isEmpty()
        ? set
        : CodeBlock.of(
            "($L) & ~($L)",
            set,
            flags.clear().stream().map(members::flag).collect(CodeBlock.joining(" | ")));
  }

  private CodeBlock inputs(List<Step.Input> inputs) {
    boolean hasPack = inputs.stream().anyMatch(this::isPack);
    CodeBlock elements =
        inputs.stream()
            .map(
                input ->
                    !hasPack || isPack(input)
                        ? input(input)
                        : CodeBlock.of("$T.of($L)", List.class, input(input)))
            .collect(CodeBlock.joining(", "));
    return CodeBlock.of(hasPack ? "join($T.of($L))" : "$T.of($L)", List.class, elements);
  }

  private boolean isPack(Step.Input input) {
    return input instanceof Step.Named named
        && sample.values().containsKey(named.name())
        && sample.value(named.name()).type() instanceof OperandType.Pack;
  }

  private CodeBlock input(Step.Input input) {
    if (input instanceof Step.Named named) {
      return CodeBlock.of("$L", current(named.name()));
    }
    if (input instanceof Step.Constant constant) {
      return CodeBlock.of(
          "constant($L, $L)", type(constant.type()), JavaText.number(constant.value()));
    }
    return CodeBlock.of("ir.immediate($L)", JavaText.number(((Step.Immediate) input).value()));
  }

  private CodeBlock type(OperandType type) {
    return type instanceof OperandType.Like like
        ? CodeBlock.of("ir.type($L)", matched(like.operand()))
        : CodeBlock.of("$L", members.type(((OperandType.Fixed) type).code()));
  }

  private String define(Step.Result result) {
    String variable =
        variable(
            sample.values().containsKey(result.name()) ? "new_" + result.name() : result.name());
    built.put(result.name(), variable);
    return variable;
  }

  /** The variable for a name, which stands for the new value once one has been built. */
  private String current(String name) {
    String variable = built.get(name);
    return variable == null ? matched(name) : variable;
  }

  private String matched(String name) {
    return operands.computeIfAbsent(name, this::variable);
  }

  private String variable(String name) {
    return names.claim(JavaNames.lowerCamel(name.equals("root") ? "result" : name));
  }
}
