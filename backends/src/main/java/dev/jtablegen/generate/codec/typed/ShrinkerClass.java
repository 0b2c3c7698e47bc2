package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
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
          int.class,
          "index",
          "return false;");
  private final JavaNames methods = new JavaNames("shrink", "expand", "isAmong");
  private final GeneratedType type;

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
        GeneratedType.finalClass(codec.type(CodecTypes.SHRINKER))
            .doc(
                "Replaces an instruction with a shorter one, or the reverse. Threads may share it.");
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
    type.write(codec.job);
    hooks.write();
  }

  private void add(String verb, String result, List<Rewrite> rules) {
    GeneratedMethod method =
        type.query(BOOLEAN, verb)
            .doc("Replaces an instruction with " + result + ", and says whether there is one.")
            .takes(inst, "inst");
    OpcodeSwitch choice = new OpcodeSwitch(codec, BOOLEAN, "false");
    kept(codec, rules)
        .forEach((from, its) -> choice.add(from, addRules(verb, from, its).call("inst")));
    method.code(choice.addTo(type, methods, verb));
  }

  private GeneratedMethod addRules(String verb, Instruction from, List<Rewrite> rules) {
    List<Variable> operands = numbers.declareAll(from);
    GeneratedMethod method =
        type.method(BOOLEAN, methods.claim(TypedMethods.javaName(verb, from.name())))
            .is(PRIVATE)
            .takes(inst, "inst")
            .returnsIf("inst.count != " + operands.size() + " || inst.raw != 0", "false");
    for (Variable operand : operands.stream().distinct().toList()) {
      method.code(
          "long " + operand.name() + " = inst.operands[" + operands.indexOf(operand) + "];");
    }
    for (Rewrite rule : rules) {
      List<CodeBlock> all = conditions.allow(rule, operands);
      for (Rewrite.Test test : rule.tests()) {
        if (test instanceof Fits fits && !fits.kind().isDescribed()) {
          String hook = hooks.method(fits.kind().name(), ofKind);
          all.add(CodeBlock.of("this.hooks.$L(inst, $L)", hook, fits.operand().position()));
        }
      }
      Conditions.addRule(
          method, rule, all, "inst" + fill(codec, rule.to(), Conditions.results(rule, operands)));
    }
    return method.code("return false;");
  }

  /** They are those of the encoder. */
  private void addConstructors() {
    String some = "Uses the rules that some features allow.";
    type.bind("Hooks", hooks.name);
    GeneratedMethod whole = constructor(some);
    if (FeatureGates.hasFeatures(codec.job)) {
      ClassName features = FeatureGates.featuresType(codec.job);
      whole.takes(features, "features");
      constructor("Uses every rule.").takes(hooks.name, "hooks").code("this(null, hooks);");
      if (hooks.isEmpty()) {
        constructor(some).takes(features, "features").code("this(features, ${Hooks}.RAW);");
      }
    }
    if (hooks.isEmpty()) {
      constructor("Uses every rule.").code("this(${Hooks}.RAW);");
      whole.takes(hooks.name, "hooks");
    } else {
      whole.keeps(hooks.name, "hooks");
    }
    conditions.addTo(type, whole, "features == null || ");
  }

  private GeneratedMethod constructor(String javadoc) {
    return type.constructor().is(PUBLIC).doc(javadoc);
  }
}
