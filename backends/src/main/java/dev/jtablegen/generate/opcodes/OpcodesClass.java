package dev.jtablegen.generate.opcodes;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static dev.jtablegen.emit.java.JavaMembers.STRING;
import static dev.jtablegen.emit.java.JavaMembers.publicStatic;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaTypes;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.emit.java.PerfectHash;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.target.TargetDef;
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

    ClassName name = TargetTypes.named(job, "Opcodes");
    TypeSpec.Builder body = TypeSpec.classBuilder(name);
    PackedData data = new PackedData(body);
    body.addField(PackedData.field(String[].class, "NAMES", data.strings(names)));
    data.addTable(body, "OPERAND_COUNTS", operands);
    data.addTable(body, "RESULT_COUNTS", results);
    data.addTable(body, "PROPERTY_BITS", properties);
    addQueries(body);
    PerfectHash.addIndexOf(body, data, "indexOfName", names, CodeBlock.of("NAMES[index]"));
    writeWithConstants(job, name, numbers, body.build());
  }

  /** The constants are named last, to give way to the body, but come first in the class. */
  private static void writeWithConstants(Job job, ClassName name, Opcodes numbers, TypeSpec body) {
    JavaNames scope = JavaNames.ofVariables(body);
    TypeSpec.Builder type =
        JavaClasses.utilityClass(name.simpleName())
            .addJavadoc("The instructions, numbered as LLVM numbers them.\n");
    type.addField(
        JavaClasses.constant(
            INT,
            scope.claim("OPCODE_LIMIT"),
            numbers.limit(),
            "One more than the highest opcode. Not every number below it is an opcode."));
    List<FieldSpec> constants = new ArrayList<>();
    for (DefRecord def : numbers.instructions()) {
      String constant = scope.claim(JavaNames.identifier(def.name()));
      constants.add(JavaClasses.constant(INT, constant, numbers.opcodeOf(def)));
    }
    List<TypeSpec> parts = JavaClasses.addConstants(type, name, constants);
    type.addFields(body.fieldSpecs()).addMethods(body.methodSpecs()).addTypes(body.typeSpecs());
    JavaTypes.write(job, type.build(), TargetDef.placeIn(job.records()));
    parts.forEach(part -> JavaTypes.write(job, part, TargetDef.placeIn(job.records())));
  }

  private static void addQueries(TypeSpec.Builder type) {
    type.addMethod(
        publicStatic(INT, "named", "The opcode of the instruction with this name, or -1.")
            .addParameter(String.class, "name")
            .addStatement("return name.isEmpty() ? -1 : indexOfName(name)")
            .build());
    String nameDoc = "The name of an instruction, or the empty string for an unused number.";
    addQuery(type, publicStatic(STRING, "name", nameDoc), "NAMES[opcode]");
    String operandsDoc = "The number of results and inputs that an instruction declares.";
    addQuery(type, publicStatic(INT, "operandCount", operandsDoc), "OPERAND_COUNTS[opcode]");
    String resultsDoc = "The number of results that an instruction declares.";
    addQuery(type, publicStatic(INT, "resultCount", resultsDoc), "RESULT_COUNTS[opcode]");
    for (int bit = 0; bit < PROPERTIES.size(); bit++) {
      Property property = PROPERTIES.get(bit);
      String doc = "Whether an instruction " + property.meaning() + ".";
      String test = "(PROPERTY_BITS[opcode] & " + (1 << bit) + ") != 0";
      addQuery(type, publicStatic(BOOLEAN, property.method(), doc), test);
    }
  }

  private static void addQuery(TypeSpec.Builder type, MethodSpec.Builder query, String answer) {
    type.addMethod(query.addParameter(INT, "opcode").addStatement("return $L", answer).build());
  }
}
