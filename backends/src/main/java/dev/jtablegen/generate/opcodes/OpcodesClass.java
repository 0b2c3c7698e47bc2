package dev.jtablegen.generate.opcodes;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.GeneratedType.STRING;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The Java class that numbers and describes a target's instructions. */
final class OpcodesClass {
  /** A yes-or-no question about an opcode. Its position here is its bit. */
  private record Property(String method, String meaning, Predicate<Instruction> test) {}

  private static final List<Property> PROPERTIES =
      List.of(
          new Property(
              "isVariadic", "can have more operands than it declares", Instruction::isVariadic),
          new Property(
              "isCommutative",
              "gives the same results with its first two inputs swapped",
              it -> it.is(Trait.COMMUTATIVE)),
          new Property("mayLoad", "may read memory", it -> it.may(Trait.LOADS)),
          new Property("mayStore", "may write memory", it -> it.may(Trait.STORES)),
          new Property(
              "hasEffects",
              "must stay even when nothing uses its results",
              Instruction::hasEffects));

  private OpcodesClass() {}

  static void write(Job job) {
    Machine machine = Machine.of(job);
    Opcodes numbers = machine.opcodes();
    Instructions instructions = machine.instructions();
    int count = numbers.limit();
    List<String> names = new ArrayList<>(Collections.nCopies(count, ""));
    int[] operands = new int[count];
    int[] results = new int[count];
    int[] properties = new int[count];
    for (DefRecord def : numbers.instructions()) {
      int number = numbers.opcodeOf(def);
      Instruction instruction = instructions.get(def);
      names.set(number, def.name());
      operands[number] = instruction.operands().size();
      results[number] = instruction.resultCount();
      for (int bit = 0; bit < PROPERTIES.size(); bit++) {
        properties[number] |= PROPERTIES.get(bit).test().test(instruction) ? 1 << bit : 0;
      }
    }

    GeneratedType type =
        GeneratedType.utility(TargetTypes.named(job, "Opcodes"))
            .doc("The instructions, numbered as LLVM numbers them.")
            .table("NAMES", names)
            .table("OPERAND_COUNTS", operands)
            .table("RESULT_COUNTS", results)
            .table("PROPERTY_BITS", properties);
    addQueries(type);
    PerfectHash.addIndexOf(type, "indexOfName", names, "NAMES");
    addConstants(type, numbers);
    type.write(job);
  }

  /** The constants are named last, to give way to the body, but come first in the class. */
  private static void addConstants(GeneratedType type, Opcodes numbers) {
    JavaNames scope = JavaNames.ofVariables(type.build());
    String doc = "One more than the highest opcode. Not every number below it is an opcode.";
    type.count(scope.claim("OPCODE_LIMIT"), doc, numbers.limit());
    for (DefRecord def : numbers.instructions()) {
      type.constant(INT, scope.claim(JavaNames.identifier(def.name())), numbers.opcodeOf(def));
    }
  }

  private static void addQueries(GeneratedType type) {
    type.query(INT, "named")
        .doc("The opcode of the instruction with this name, or -1.")
        .takes(String.class, "name")
        .returns("name.isEmpty() ? -1 : indexOfName(name)");
    type.query(STRING, "name", "opcode")
        .doc("The name of an instruction, or the empty string for an unused number.")
        .returns("NAMES[opcode]");
    type.query(INT, "operandCount", "opcode")
        .doc("The number of results and inputs that an instruction declares.")
        .returns("OPERAND_COUNTS[opcode]");
    type.query(INT, "resultCount", "opcode")
        .doc("The number of results that an instruction declares.")
        .returns("RESULT_COUNTS[opcode]");
    for (int bit = 0; bit < PROPERTIES.size(); bit++) {
      type.query(BOOLEAN, PROPERTIES.get(bit).method(), "opcode")
          .doc("Whether an instruction " + PROPERTIES.get(bit).meaning() + ".")
          .returns("(PROPERTY_BITS[opcode] & " + (1 << bit) + ") != 0");
    }
  }
}
