package dev.jtablegen.generate.codec.typed;

import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.machine.instructions.Instruction;
import java.util.SortedMap;
import java.util.TreeMap;

/** A switch on a holder's opcode, cut into methods that are small enough for the JIT compiler. */
final class OpcodeSwitch {
  private static final int GROUP_BITS = 6;

  private final SortedMap<Integer, SortedMap<Integer, CodeBlock>> groups = new TreeMap<>();
  private final Codec codec;
  private final TypeName result;
  private final String otherwise;

  /** Each case is an expression, which may use the variable {@code inst}. */
  OpcodeSwitch(Codec codec, TypeName result, String otherwise) {
    this.codec = codec;
    this.result = result;
    this.otherwise = otherwise;
  }

  void add(Instruction instruction, CodeBlock action) {
    int opcode = codec.machine.opcodes().opcodeOf(instruction.def());
    groups.computeIfAbsent(opcode >>> GROUP_BITS, key -> new TreeMap<>()).put(opcode, action);
  }

  /** Adds the methods of the groups, and returns the statement that chooses one. */
  CodeBlock addTo(GeneratedType type, JavaNames methods, String name) {
    SortedMap<Integer, CodeBlock> calls = new TreeMap<>();
    groups.forEach(
        (group, cases) -> {
          GeneratedMethod method =
              type.method(result, methods.claim(name + "From" + (group << GROUP_BITS)))
                  .is(PRIVATE)
                  .takes(codec.type(CodecTypes.INST), "inst")
                  .code(choose("inst.opcode()", cases));
          calls.put(group, method.call("inst"));
        });
    return choose("inst.opcode() >>> " + GROUP_BITS, calls);
  }

  private CodeBlock choose(String key, SortedMap<Integer, CodeBlock> cases) {
    boolean isVoid = result.equals(TypeName.VOID);
    CodeBlock.Builder code =
        CodeBlock.builder().add("$Lswitch ($L) {\n$>", isVoid ? "" : "return ", key);
    cases.forEach((value, action) -> code.add("case $L -> $L;\n", value, action));
    return code.add("default -> $L;\n$<}$L\n", otherwise, isVoid ? "" : ";").build();
  }
}
