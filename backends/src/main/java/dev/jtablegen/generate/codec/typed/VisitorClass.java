package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.VOID;
import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.codec.typed.StraightValue.Variable;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.WordCode;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.shrinking.Rewrite;
import dev.jtablegen.machine.subtarget.Requirement;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Writes the class with a method to override for each instruction that is decoded. */
public final class VisitorClass {
  private final Codec codec;
  private final TypedMethods methods;
  private final Conditions conditions;
  private final ClassName inst;
  private final Map<Instruction, List<Rewrite>> expansions;

  public VisitorClass(Codec codec, TypedMethods methods) {
    this.codec = codec;
    this.methods = methods;
    conditions = new Conditions(codec, methods.types);
    inst = codec.type(CodecTypes.INST);
    expansions = ShrinkerClass.kept(codec, codec.machine.shrinking().expansions());
  }

  public void write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(codec.type("Visitor"))
            .addJavadoc(
                """
                Is told of an instruction by a call of its method. Unless it is overridden, that
                calls the method of the longer instruction that this one stands for, or else
                {@link #otherwise}. Use a visitor on one thread at a time.
                """)
            .addModifiers(PUBLIC, ABSTRACT)
            .superclass(codec.type(CodecTypes.DECODER).nestedClass("Receiver"));
    OpcodeSwitch choice = new OpcodeSwitch(codec, VOID, "otherwise(inst)");
    addFrame(type);
    for (TypedMethod method : methods.ofInstructions().values()) {
      type.addMethod(
          method
              .start(VOID)
              .addParameters(TypedMethod.declare(method.parameters()))
              .addCode(body(method))
              .build());
      choice.add(method.instruction(), callFromHolder(method));
    }
    type.addMethod(
        MethodSpec.methodBuilder("accept")
            .addAnnotation(Override.class)
            .addModifiers(PROTECTED, FINAL)
            .addParameter(inst, "inst")
            .addParameter(INT, "size")
            .addStatement("before(inst, size)")
            .addCode("if (inst.raw != 0 && lacks(inst)) {\n  otherwise(inst);\n  return;\n}\n")
            .addCode(choice.addTo(type, methods.otherNames(), "visit"))
            .build());
    addRawTest(type);
    conditions.addTo(type, "");
    codec.write(type);
  }

  private void addFrame(TypeSpec.Builder type) {
    type.addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("A visitor with a holder of its own.\n")
                .addModifiers(PROTECTED)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("before")
                .addJavadoc("Is called before the method of each instruction, with its size.\n")
                .addModifiers(PROTECTED)
                .addParameter(inst, "inst")
                .addParameter(INT, "size")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("otherwise")
                .addJavadoc(
                    "Takes an instruction that no method does, or whose arguments are raw.\n")
                .addModifiers(PROTECTED, ABSTRACT)
                .addParameter(inst, "inst")
                .build());
  }

  /** An operand that the word does not hold is raw too, and does no harm unless it is passed. */
  private void addRawTest(TypeSpec.Builder type) {
    OpcodeSwitch choice = new OpcodeSwitch(codec, BOOLEAN, "true");
    for (TypedMethod method : methods.ofInstructions().values()) {
      long passed = 0;
      for (Variable parameter : method.parameters()) {
        passed |= 1L << method.operands().indexOf(parameter);
      }
      if (method.operands().stream().anyMatch(it -> !(it instanceof Variable))) {
        choice.add(
            method.instruction(), CodeBlock.of("(inst.raw & $L) != 0", WordCode.hex(passed)));
      }
    }
    type.addMethod(
        MethodSpec.methodBuilder("lacks")
            .addJavadoc("Whether a raw operand is one that the method takes.\n")
            .addModifiers(PRIVATE)
            .returns(BOOLEAN)
            .addParameter(inst, "inst")
            .addCode(choice.addTo(type, methods.otherNames(), "lacks"))
            .build());
  }

  private CodeBlock callFromHolder(TypedMethod method) {
    return call(
        method, (position, kind) -> methods.types.typed("inst.operand(" + position + ")", kind));
  }

  /** A visitor has neither features nor hooks, so it takes only the rules that need none. */
  private CodeBlock body(TypedMethod method) {
    Requirement own =
        codec.machine.subtargets().requirementOf(method.instruction().def()).forAssembler();
    CodeBlock.Builder code = CodeBlock.builder();
    for (Rewrite rule : expansions.getOrDefault(method.instruction(), List.of())) {
      TypedMethod longer = methods.ofInstructions().get(rule.to());
      if (longer != null && !Conditions.needsHook(rule) && own.implies(rule.requirement())) {
        List<StraightValue> results = Conditions.results(rule, method.operands());
        CodeBlock call = call(longer, (at, kind) -> methods.types.typed(results.get(at), kind));
        List<CodeBlock> tests = conditions.pass(rule, method.operands());
        if (tests.isEmpty()) {
          return code.addStatement(call).build();
        }
        code.beginControlFlow("if ($L)", Conditions.all(tests))
            .addStatement(call)
            .addStatement("return")
            .endControlFlow();
      }
    }
    return code.addStatement("otherwise(this.inst)").build();
  }

  /** A call whose arguments are made from the positions of flat operands. */
  private static CodeBlock call(
      TypedMethod method, BiFunction<Integer, OperandKind, CodeBlock> argument) {
    return CodeBlock.of(
        "$L($L)",
        method.name(),
        method.parameters().stream()
            .map(it -> argument.apply(method.operands().indexOf(it), it.kind()))
            .collect(CodeBlock.joining(", ")));
  }
}
