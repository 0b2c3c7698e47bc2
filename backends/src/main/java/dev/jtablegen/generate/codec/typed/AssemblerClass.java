package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.FeatureGates;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.typed.StraightWords.Check;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.shrinking.Rewrite;
import dev.jtablegen.machine.subtarget.Requirement;
import dev.jtablegen.machine.subtarget.Subtargets;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Writes the typed assembler. A method checks the features and the operands, tries the rules of
 * shrinking if that is on, and writes its word. It is short, so that the JIT compiler inlines it
 * and drops the checks of constants. Labels and data are in a superclass, which is a template.
 */
public final class AssemblerClass {
  private final Codec codec;
  private final TypedMethods methods;
  private final OperandTypes types;
  private final Conditions conditions;
  private final StraightWords words;
  private final GeneratedType type;
  private final Map<Instruction, List<Rewrite>> rules;
  private final JavaNames otherNames;

  /** The method that shrinks each instruction, if straight code can. */
  private final Map<Instruction, Optional<GeneratedMethod>> shrinkers = new HashMap<>();

  public AssemblerClass(Codec codec, TypedMethods methods) {
    this.codec = codec;
    this.methods = methods;
    types = methods.types;
    conditions = new Conditions(codec, types, "features", "hooks", "shrinker", "shrinks");
    words = new StraightWords(codec, types, conditions);
    type = GeneratedType.finalClass(codec.type(CodecTypes.ASSEMBLER));
    rules = ShrinkerClass.kept(codec, codec.machine.shrinking().shrinks());
    otherNames = methods.otherNames();
  }

  public void write() {
    type.doc(
        """
        Writes machine code, with a method for each instruction and each alias. One throws an
        {@code IllegalArgumentException}, and writes nothing, if an operand does not fit or
        the features lack the instruction.""");
    type.spec.superclass(codec.type(CodecTypes.CODE_WRITER));
    GeneratedMethod constructor = addFrame();
    for (TypedMethod method : methods.all()) {
      addBody(
          method, method.startIn(type, type.name).takes(TypedMethod.declare(method.parameters())));
      addWithLabel(method);
    }
    conditions.addTo(type, constructor, "");
    type.write(codec.job);
  }

  /** Returns the constructor, which asks only for what the target has, and passes it on. */
  private GeneratedMethod addFrame() {
    GeneratedMethod constructor =
        type.constructor()
            .is(PUBLIC)
            .doc("Writes at a buffer's position, whatever its byte order is, and does not shrink.")
            .takes(ByteBuffer.class, "buffer")
            .code("super(buffer);");
    List<String> ofEncoder = new ArrayList<>();
    if (FeatureGates.hasFeatures(codec.job)) {
      constructor.keeps(FeatureGates.featuresType(codec.job), "features");
      ofEncoder.add("features");
    }
    List<String> ofShrinker = new ArrayList<>(ofEncoder);
    if (codec.encodings.stream().anyMatch(AssemblerClass::needsHook)) {
      constructor.keeps(codec.type(CodecTypes.ENCODER_HOOKS), "hooks");
      ofEncoder.add("hooks");
    }
    if (ShrinkerClass.hasHooks(codec)) {
      constructor.takes(codec.type(CodecTypes.SHRINKER_HOOKS), "shrinkerHooks");
      ofShrinker.add("shrinkerHooks");
    }
    boolean shrinks = ShrinkerClass.isIn(codec);
    if (shrinks) {
      ClassName shrinker = codec.type(CodecTypes.SHRINKER);
      constructor
          .bind("Shrinker", shrinker)
          .sets(
              shrinker,
              "shrinker",
              type.fill("new ${Shrinker}(" + String.join(", ", ofShrinker) + ")"));
    }
    ClassName encoder = codec.type(CodecTypes.ENCODER);
    type.method(encoder, "newEncoder")
        .overrides()
        .bind("Encoder", encoder)
        .returns("new ${Encoder}(" + String.join(", ", ofEncoder) + ")");
    type.method(BOOLEAN, "shrink")
        .overrides()
        .takes(codec.type(CodecTypes.INST), "inst")
        .returns(shrinks ? "shrinker.shrink(inst)" : "false");
    return constructor;
  }

  private static boolean needsHook(Encoding encoding) {
    return encoding.isWritten()
        && (encoding.postEncoderMethod().isPresent()
            || encoding.fields().stream().anyMatch(it -> it.encoderMethod().isPresent()));
  }

  private void addBody(TypedMethod method, GeneratedMethod code) {
    Instruction instruction = method.instruction();
    boolean isStraight = words.canSpell(instruction, method.operands());
    code.bind("mnemonic", JavaText.literal(method.shown()));
    addFeatureCheck(method, code);
    addOperandChecks(method, isStraight, code);
    String throughEncoder =
        "emit(this.inst" + ShrinkerClass.fill(codec, instruction, method.operands()) + ")";
    if (!isStraight) {
      code.returns(throughEncoder);
      return;
    }
    if (rules.containsKey(instruction)) {
      Optional<GeneratedMethod> shrinker = shrinkers.computeIfAbsent(instruction, this::shrinker);
      if (shrinker.isPresent()) {
        List<Variable> own = types.declareAll(instruction);
        CodeBlock arguments =
            own.stream()
                .distinct()
                .map(it -> types.typed(method.operands().get(own.indexOf(it)), it.kind()))
                .collect(CodeBlock.joining(", "));
        code.bind("shrink", shrinker.get().call(arguments))
            .returnsIf("this.shrinks && ${shrink}", "this");
      } else {
        code.returnsIf("this.shrinks", throughEncoder);
      }
    }
    code.returns(words.put(instruction, method.operands()));
  }

  private void addFeatureCheck(TypedMethod method, GeneratedMethod code) {
    Subtargets subtargets = codec.machine.subtargets();
    Requirement needs =
        subtargets.requirementOf(method.instruction().def(), method.form().def()).forAssembler();
    List<String> tests = conditions.satisfy(needs);
    if (!tests.isEmpty()) {
      code.bind("tests", String.join(" && ", tests))
          .bind("needs", JavaText.literal(needs.formula().toString()))
          .code("if (!(${tests})) {\n  throw lacks(${mnemonic}, ${needs});\n}\n");
    }
  }

  /** An alias's own kinds may be narrower than its instruction's, which the encoder cannot know. */
  private void addOperandChecks(TypedMethod method, boolean isStraight, GeneratedMethod code) {
    Set<Check> checks = new LinkedHashSet<>();
    for (Variable parameter : method.parameters()) {
      if (parameter.kind().isDescribed()) {
        checks.add(words.check(parameter, parameter.kind()));
      }
    }
    checks.addAll(isStraight ? words.checks(method.instruction(), method.operands()) : List.of());
    for (Check check : checks) {
      if (!check.conditions().isEmpty()) {
        code.bind("tests", String.join(" && ", check.conditions()))
            .bind("operand", JavaText.literal(check.variable().shown()))
            .bind("wanted", JavaText.literal(check.wanted()))
            .bind("value", check.variable().name())
            .code(
                "if (!(${tests})) {\n  throw misfit(${mnemonic}, ${operand}, ${wanted}, ${value});\n}\n");
      }
    }
  }

  private Optional<GeneratedMethod> shrinker(Instruction instruction) {
    List<Variable> operands = types.declareAll(instruction);
    List<Rewrite> own = requireNonNull(rules.get(instruction));
    for (Rewrite rule : own) {
      if (Conditions.needsHook(rule)
          || !words.canSpell(rule.to(), Conditions.results(rule, operands))
          || words.hasPlainField(rule.to())) {
        return Optional.empty();
      }
    }
    GeneratedMethod method =
        type.method(BOOLEAN, otherNames.claim(TypedMethods.javaName("shrink", instruction.name())))
            .is(PRIVATE)
            .takes(TypedMethod.declare(operands.stream().distinct().toList()));
    for (Rewrite rule : own) {
      String put = words.put(rule.to(), Conditions.results(rule, operands));
      Conditions.addRule(method, rule, conditions.allow(rule, operands), put);
    }
    return Optional.of(method.code("return false;"));
  }

  /** The overload that takes a label for the first operand that is a distance or an address. */
  private void addWithLabel(TypedMethod method) {
    Variable to =
        method.parameters().stream()
            .filter(it -> !it.isEnum() && (it.kind().isDistanceInBytes() || it.kind().isAddress()))
            .findFirst()
            .orElse(null);
    if (to == null) {
      return;
    }
    GeneratedMethod overload = method.startIn(type, type.name);
    for (Variable each : method.parameters()) {
      overload.takes(each.equals(to) ? codec.type(CodecTypes.LABEL) : each.type(), each.name());
    }
    int pcOffset = to.kind().pcOffset();
    boolean isAddress = to.kind().isAddress();
    String correction = isAddress ? " + address()" : pcOffset == 0 ? "" : " - " + pcOffset;
    long standIn = to.kind().values().map(ImmediateValues::example).orElse(0L) + pcOffset;
    UnaryOperator<String> call =
        distance ->
            method.parameters().stream()
                .map(it -> it.equals(to) ? distance + correction : it.name())
                .collect(joining(", ", method.name() + "(", ")"));
    overload
        .bind("label", to.name())
        .bind("now", call.apply("distanceTo(" + to.name() + ")"))
        .bind("standIn", JavaText.number(standIn) + (isAddress ? " - address()" : ""))
        .bind("later", call.apply("distance"))
        .code(
            """
            return ${label}.isBound()
                ? ${now}
                : refer(${label}, ${standIn}, distance -> ${later});
            """);
  }
}
