package dev.jtablegen.generate.codec.typed;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.VOID;
import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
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
import javax.lang.model.element.Modifier;

/** Writes the class with a method to override for each instruction that is decoded. */
public final class VisitorClass {
  private final Codec codec;
  private final TypedMethods methods;
  private final Conditions conditions;
  private final ClassName inst;
  private final GeneratedType type;
  private final Map<Instruction, List<Rewrite>> expansions;

  public VisitorClass(Codec codec, TypedMethods methods) {
    this.codec = codec;
    this.methods = methods;
    conditions = new Conditions(codec, methods.types);
    inst = codec.type(CodecTypes.INST);
    type = GeneratedType.abstractClass(codec.type("Visitor"));
    expansions = ShrinkerClass.kept(codec, codec.machine.shrinking().expansions());
  }

  public void write() {
    type.doc(
        """
        Is told of an instruction by a call of its method. Unless it is overridden, that
        calls the method of the longer instruction that this one stands for, or else
        {@link #otherwise}. Use a visitor on one thread at a time.""");
    type.spec.superclass(codec.type(CodecTypes.DECODER).nestedClass("Receiver"));
    GeneratedMethod constructor =
        type.constructor().is(PROTECTED).doc("A visitor with a holder of its own.");
    withHolder(VOID, "before", PROTECTED)
        .takes(INT, "size")
        .doc("Is called before the method of each instruction, with its size.");
    withHolder(VOID, "otherwise", PROTECTED, ABSTRACT)
        .doc("Takes an instruction that no method does, or whose arguments are raw.");
    OpcodeSwitch choice = new OpcodeSwitch(codec, VOID, "otherwise(inst)");
    for (TypedMethod method : methods.ofInstructions().values()) {
      addBody(method, method.startIn(type, VOID).takes(TypedMethod.declare(method.parameters())));
      choice.add(method.instruction(), callFromHolder(method));
    }
    JavaNames otherNames = methods.otherNames();
    CodeBlock dispatch = choice.addTo(type, otherNames, "visit");
    withHolder(VOID, "accept", PROTECTED, FINAL)
        .overrides()
        .takes(INT, "size")
        .code(
            """
            before(inst, size);
            if (inst.raw != 0 && lacks(inst)) {
              otherwise(inst);
              return;
            }
            """)
        .code(dispatch);
    addRawTest(otherNames);
    conditions.addTo(type, constructor, "");
    type.write(codec.job);
  }

  private GeneratedMethod withHolder(TypeName result, String name, Modifier... modifiers) {
    return type.method(result, name).is(modifiers).takes(inst, "inst");
  }

  /** An operand that the word does not hold is raw too, and does no harm unless it is passed. */
  private void addRawTest(JavaNames otherNames) {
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
    CodeBlock dispatch = choice.addTo(type, otherNames, "lacks");
    withHolder(BOOLEAN, "lacks", PRIVATE)
        .doc("Whether a raw operand is one that the method takes.")
        .code(dispatch);
  }

  private CodeBlock callFromHolder(TypedMethod method) {
    return call(
        method, (position, kind) -> methods.types.typed("inst.operand(" + position + ")", kind));
  }

  /** A visitor has neither features nor hooks, so it takes only the rules that need none. */
  private void addBody(TypedMethod method, GeneratedMethod code) {
    Requirement own =
        codec.machine.subtargets().requirementOf(method.instruction().def()).forAssembler();
    for (Rewrite rule : expansions.getOrDefault(method.instruction(), List.of())) {
      TypedMethod longer = methods.ofInstructions().get(rule.to());
      if (longer != null && !Conditions.needsHook(rule) && own.implies(rule.requirement())) {
        List<StraightValue> results = Conditions.results(rule, method.operands());
        code.bind("call", call(longer, (at, kind) -> methods.types.typed(results.get(at), kind)));
        List<CodeBlock> tests = conditions.pass(rule, method.operands());
        if (tests.isEmpty()) {
          code.code("${call};");
          return;
        }
        code.bind("applies", Conditions.all(tests))
            .code("if (${applies}) {\n  ${call};\n  return;\n}");
      }
    }
    code.code("otherwise(this.inst);");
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
