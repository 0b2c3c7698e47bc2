package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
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
import java.util.LinkedHashMap;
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
  private final ClassName name;
  private final Map<Instruction, List<Rewrite>> rules;
  private final JavaNames otherNames;

  /** The method that shrinks each instruction, if straight code can. */
  private final Map<Instruction, Optional<MethodSpec>> shrinkers = new LinkedHashMap<>();

  public AssemblerClass(Codec codec, TypedMethods methods) {
    this.codec = codec;
    this.methods = methods;
    types = methods.types;
    conditions = new Conditions(codec, types, "features", "hooks", "shrinker", "shrinks");
    words = new StraightWords(codec, types, conditions);
    name = codec.type(CodecTypes.ASSEMBLER);
    rules = ShrinkerClass.kept(codec, codec.machine.shrinking().shrinks());
    otherNames = methods.otherNames();
  }

  public void write() {
    List<MethodSpec> all = new ArrayList<>();
    for (TypedMethod method : methods.all()) {
      all.add(
          method
              .start(name)
              .addParameters(TypedMethod.declare(method.parameters()))
              .addCode(body(method))
              .build());
      withLabel(method).ifPresent(all::add);
    }
    shrinkers.values().forEach(it -> it.ifPresent(all::add));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                """
                Writes machine code, with a method for each instruction and each alias. One throws an
                {@code IllegalArgumentException}, and writes nothing, if an operand does not fit or
                the features lack the instruction.
                """)
            .addModifiers(PUBLIC, FINAL)
            .superclass(codec.type(CodecTypes.CODE_WRITER));
    addFrame(type);
    codec.write(type.addMethods(all));
  }

  /** The constructor asks only for what the target has, and passes it on. */
  private void addFrame(TypeSpec.Builder type) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc(
                "Writes at a buffer's position, whatever its byte order is, and does not shrink.\n")
            .addModifiers(PUBLIC)
            .addParameter(ByteBuffer.class, "buffer")
            .addStatement("super(buffer)");
    List<String> ofEncoder = new ArrayList<>();
    if (FeatureGates.hasFeatures(codec.job)) {
      keep(type, constructor, FeatureGates.featuresType(codec.job), "features");
      ofEncoder.add("features");
    }
    List<String> ofShrinker = new ArrayList<>(ofEncoder);
    if (codec.encodings.stream().anyMatch(AssemblerClass::needsHook)) {
      keep(type, constructor, codec.type(CodecTypes.ENCODER_HOOKS), "hooks");
      ofEncoder.add("hooks");
    }
    if (ShrinkerClass.hasHooks(codec)) {
      constructor.addParameter(codec.type(CodecTypes.SHRINKER_HOOKS), "shrinkerHooks");
      ofShrinker.add("shrinkerHooks");
    }
    boolean shrinks = ShrinkerClass.isIn(codec);
    if (shrinks) {
      ClassName shrinker = codec.type(CodecTypes.SHRINKER);
      type.addField(shrinker, "shrinker", PRIVATE, FINAL);
      constructor.addStatement(
          "this.shrinker = new $T($L)", shrinker, String.join(", ", ofShrinker));
    }
    ClassName encoder = codec.type(CodecTypes.ENCODER);
    type.addMethod(constructor.addCode(conditions.addTo(type, "")).build())
        .addMethod(
            MethodSpec.methodBuilder("newEncoder")
                .addAnnotation(Override.class)
                .returns(encoder)
                .addStatement("return new $T($L)", encoder, String.join(", ", ofEncoder))
                .build())
        .addMethod(
            MethodSpec.methodBuilder("shrink")
                .addAnnotation(Override.class)
                .returns(BOOLEAN)
                .addParameter(codec.type(CodecTypes.INST), "inst")
                .addStatement(shrinks ? "return shrinker.shrink(inst)" : "return false")
                .build());
  }

  private static void keep(
      TypeSpec.Builder type, MethodSpec.Builder constructor, TypeName of, String field) {
    type.addField(of, field, PRIVATE, FINAL);
    constructor.addParameter(of, field).addStatement("this.$1L = $1L", field);
  }

  private static boolean needsHook(Encoding encoding) {
    return encoding.isWritten()
        && (encoding.postEncoderMethod().isPresent()
            || encoding.fields().stream().anyMatch(it -> it.encoderMethod().isPresent()));
  }

  private CodeBlock body(TypedMethod method) {
    Instruction instruction = method.instruction();
    boolean isStraight = words.canSpell(instruction, method.operands());
    CodeBlock.Builder code = CodeBlock.builder();
    addFeatureCheck(method, code);
    addOperandChecks(method, isStraight, code);
    String throughEncoder =
        "emit(this.inst" + ShrinkerClass.fill(codec, instruction, method.operands()) + ")";
    if (!isStraight) {
      return code.addStatement("return $L", throughEncoder).build();
    }
    if (rules.containsKey(instruction)) {
      Optional<MethodSpec> shrinker = shrinkers.computeIfAbsent(instruction, this::shrinker);
      if (shrinker.isPresent()) {
        List<Variable> own = types.declareAll(instruction);
        CodeBlock arguments =
            own.stream()
                .distinct()
                .map(it -> types.typed(method.operands().get(own.indexOf(it)), it.kind()))
                .collect(CodeBlock.joining(", "));
        code.add("if (this.shrinks && $N($L)) {\n  return this;\n}\n", shrinker.get(), arguments);
      } else {
        code.add("if (this.shrinks) {\n  return $L;\n}\n", throughEncoder);
      }
    }
    return code.addStatement("return $L", words.put(instruction, method.operands())).build();
  }

  private void addFeatureCheck(TypedMethod method, CodeBlock.Builder code) {
    Subtargets subtargets = codec.machine.subtargets();
    Requirement needs =
        subtargets.requirementOf(method.instruction().def(), method.form().def()).forAssembler();
    List<String> tests = conditions.satisfy(needs);
    if (!tests.isEmpty()) {
      code.add(
          "if (!($L)) {\n  throw lacks($L, $L);\n}\n",
          String.join(" && ", tests),
          JavaText.literal(method.shown()),
          JavaText.literal(needs.formula().toString()));
    }
  }

  /** An alias's own kinds may be narrower than its instruction's, which the encoder cannot know. */
  private void addOperandChecks(TypedMethod method, boolean isStraight, CodeBlock.Builder code) {
    Set<Check> checks = new LinkedHashSet<>();
    for (Variable parameter : method.parameters()) {
      if (parameter.kind().isDescribed()) {
        checks.add(words.check(parameter, parameter.kind()));
      }
    }
    checks.addAll(isStraight ? words.checks(method.instruction(), method.operands()) : List.of());
    for (Check check : checks) {
      if (!check.conditions().isEmpty()) {
        code.add(
            "if (!($L)) {\n  throw misfit($L, $L, $L, $L);\n}\n",
            String.join(" && ", check.conditions()),
            JavaText.literal(method.shown()),
            JavaText.literal(check.variable().shown()),
            JavaText.literal(check.wanted()),
            check.variable().name());
      }
    }
  }

  private Optional<MethodSpec> shrinker(Instruction instruction) {
    List<Variable> operands = types.declareAll(instruction);
    CodeBlock.Builder code = CodeBlock.builder();
    for (Rewrite rule : requireNonNull(rules.get(instruction))) {
      List<StraightValue> results = Conditions.results(rule, operands);
      if (Conditions.needsHook(rule)
          || !words.canSpell(rule.to(), results)
          || words.hasPlainField(rule.to())) {
        return Optional.empty();
      }
      List<CodeBlock> all = Conditions.code(conditions.satisfy(rule.requirement()));
      all.addAll(conditions.pass(rule, operands));
      code.beginControlFlow("if ($L)", Conditions.all(all))
          .add("// $L\n", JavaText.comment(rule.to().name()))
          .addStatement("$L", words.put(rule.to(), results))
          .addStatement("return true")
          .endControlFlow();
    }
    return Optional.of(
        MethodSpec.methodBuilder(
                otherNames.claim(TypedMethods.javaName("shrink", instruction.name())))
            .addModifiers(PRIVATE)
            .returns(BOOLEAN)
            .addParameters(TypedMethod.declare(operands.stream().distinct().toList()))
            .addCode(code.addStatement("return false").build())
            .build());
  }

  /** The overload that takes a label for the first operand that is a distance or an address. */
  private Optional<MethodSpec> withLabel(TypedMethod method) {
    Variable to =
        method.parameters().stream()
            .filter(it -> !it.isEnum() && (it.kind().isDistanceInBytes() || it.kind().isAddress()))
            .findFirst()
            .orElse(null);
    if (to == null) {
      return Optional.empty();
    }
    MethodSpec.Builder overload = method.start(name);
    for (Variable each : method.parameters()) {
      overload.addParameter(
          each.equals(to) ? codec.type(CodecTypes.LABEL) : each.type(), each.name());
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
    return Optional.of(
        overload
            .addStatement(
                "return $1L.isBound()\n? $2L\n: refer($1L, $3L, distance -> $4L)",
                to.name(),
                call.apply("distanceTo(" + to.name() + ")"),
                JavaText.number(standIn) + (isAddress ? " - address()" : ""),
                call.apply("distance"))
            .build());
  }
}
