package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.publicMethod;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.ChosenFeatures;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.Hooks;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.shrinking.Rewrite;
import dev.jtablegen.machine.shrinking.Rewrite.Fits;
import dev.jtablegen.machine.shrinking.Shrinking;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the class that shrinks and expands the instruction in a holder. */
public final class ShrinkerClass {
  private final Codec codec;
  private final ClassName inst;
  private final OperandTypes numbers;
  private final Conditions conditions;
  private final Hooks hooks;
  private final Hooks.Role ofKind =
      new Hooks.Role(
          "Whether the operand at an index is of that kind.",
          BOOLEAN,
          ParameterSpec.builder(INT, "index").build(),
          name -> CodeBlock.of("return false;\n"));
  private final JavaNames methods = new JavaNames("shrink", "expand", "isAmong");
  private final TypeSpec.Builder type;

  private ShrinkerClass(Codec codec) {
    this.codec = codec;
    inst = codec.type(CodecTypes.INST);
    numbers = new OperandTypes(codec, List.of());
    conditions = new Conditions(codec, numbers, "hooks");
    hooks =
        new Hooks(
            codec.job,
            codec.type(CodecTypes.SHRINKER_HOOKS),
            "The kinds of operand that rules of shrinking test, and only C++ describes.");
    type =
        TypeSpec.classBuilder(codec.type(CodecTypes.SHRINKER))
            .addJavadoc(
                "Replaces an instruction with a shorter one, or the reverse. Threads may share it.\n")
            .addModifiers(PUBLIC, FINAL);
  }

  /** Writes nothing for a target without such rules. */
  public static void write(Codec codec) {
    if (isIn(codec)) {
      new ShrinkerClass(codec).write();
    }
  }

  static boolean isIn(Codec codec) {
    return !codec.machine.shrinking().shrinks().isEmpty();
  }

  /** The rules whose instructions and features are generated, by what they replace. */
  static Map<Instruction, List<Rewrite>> kept(Codec codec, List<Rewrite> rules) {
    Set<Instruction> known = codec.encodings.stream().map(Encoding::instruction).collect(toSet());
    ChosenFeatures chosen = new ChosenFeatures(codec.job);
    return rules.stream()
        .filter(rule -> known.contains(rule.from()) && known.contains(rule.to()))
        .filter(rule -> chosen.allows(rule.requirement().formula()))
        .collect(groupingBy(Rewrite::from, LinkedHashMap::new, toList()));
  }

  static boolean hasHooks(Codec codec) {
    Shrinking rules = codec.machine.shrinking();
    return Stream.of(rules.shrinks(), rules.expansions())
        .flatMap(direction -> kept(codec, direction).values().stream().flatMap(List::stream))
        .anyMatch(Conditions::needsHook);
  }

  /** The calls that fill a holder, after the expression for it. */
  static String fill(Codec codec, Instruction instruction, List<? extends StraightValue> operands) {
    StringBuilder calls =
        new StringBuilder(".reset(" + codec.machine.opcodes().opcodeOf(instruction.def()) + ")");
    operands.forEach(it -> calls.append(".add(").append(OperandTypes.number(it)).append(')'));
    return calls.toString();
  }

  private void write() {
    Shrinking rules = codec.machine.shrinking();
    add("shrink", "a shorter one that does the same", rules.shrinks());
    add("expand", "the longer one that it stands for", rules.expansions());
    addConstructors();
    codec.write(type);
    hooks.write();
  }

  private void add(String verb, String result, List<Rewrite> rules) {
    OpcodeSwitch choice = new OpcodeSwitch(codec, BOOLEAN, "false");
    List<MethodSpec> bodies = new ArrayList<>();
    kept(codec, rules)
        .forEach(
            (from, its) -> {
              String name = methods.claim(TypedMethods.javaName(verb, from.name()));
              choice.add(from, CodeBlock.of("$L(inst)", name));
              bodies.add(body(name, from, its));
            });
    String javadoc = "Replaces an instruction with " + result + ", and says whether there is one.";
    type.addMethod(
            publicMethod(BOOLEAN, verb, javadoc)
                .addParameter(inst, "inst")
                .addCode(choice.addTo(type, methods, verb))
                .build())
        .addMethods(bodies);
  }

  private MethodSpec body(String name, Instruction from, List<Rewrite> rules) {
    List<Variable> operands = numbers.declareAll(from);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(PRIVATE)
            .returns(BOOLEAN)
            .addParameter(inst, "inst")
            .addCode(
                "if (inst.count != $L || inst.raw != 0) {\n  return false;\n}\n", operands.size());
    for (Variable operand : operands.stream().distinct().toList()) {
      method.addStatement("long $L = inst.operands[$L]", operand.name(), operands.indexOf(operand));
    }
    for (Rewrite rule : rules) {
      List<CodeBlock> all = Conditions.code(conditions.satisfy(rule.requirement()));
      all.addAll(conditions.pass(rule, operands));
      for (Rewrite.Test test : rule.tests()) {
        if (test instanceof Fits fits && !fits.kind().isDescribed()) {
          String hook = hooks.method(fits.kind().name(), ofKind);
          all.add(CodeBlock.of("this.hooks.$L(inst, $L)", hook, fits.operand().position()));
        }
      }
      method
          .beginControlFlow("if ($L)", Conditions.all(all))
          .addComment("$L", JavaText.comment(rule.to().name()))
          .addStatement("inst$L", fill(codec, rule.to(), Conditions.results(rule, operands)))
          .addStatement("return true")
          .endControlFlow();
    }
    return method.addStatement("return false").build();
  }

  /** They are those of the encoder. */
  private void addConstructors() {
    MethodSpec.Builder whole = constructor("Uses the rules that some features allow.");
    CodeBlock fields = conditions.addTo(type, "features == null || ");
    boolean isHookless = !hasHooks(codec);
    if (FeatureGates.hasFeatures(codec.job)) {
      ClassName features = FeatureGates.featuresType(codec.job);
      whole.addParameter(features, "features");
      type.addMethod(
          constructor("Uses every rule.")
              .addParameter(hooks.name, "hooks")
              .addStatement("this(null, hooks)")
              .build());
      if (isHookless) {
        type.addMethod(
            constructor("Uses the rules that some features allow.")
                .addParameter(features, "features")
                .addStatement("this(features, $T.RAW)", hooks.name)
                .build());
      }
    }
    if (isHookless) {
      type.addMethod(
          constructor("Uses every rule.").addStatement("this($T.RAW)", hooks.name).build());
    } else {
      type.addField(hooks.name, "hooks", PRIVATE, FINAL);
      whole.addStatement("this.hooks = hooks");
    }
    type.addMethod(whole.addParameter(hooks.name, "hooks").addCode(fields).build());
  }

  private static MethodSpec.Builder constructor(String javadoc) {
    return MethodSpec.constructorBuilder().addJavadoc("$L\n", javadoc).addModifiers(PUBLIC);
  }
}
