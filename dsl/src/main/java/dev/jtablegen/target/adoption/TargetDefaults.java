package dev.jtablegen.target.adoption;

import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.target.ValueType;
import java.util.List;
import java.util.Optional;

/**
 * What new records must share with those that a target has.
 *
 * @param instructionClass the parent of an instruction that is given none
 * @param wordType the type of its first class of integer registers, which immediates have too
 */
public record TargetDefaults(
    String instructionNamespace,
    String registerNamespace,
    RecClass instructionClass,
    ValueType wordType) {

  private static final RecClass INSTRUCTION = recordClass("Instruction");

  /** Those of the description's target, which asks for them before it makes any record. */
  public static TargetDefaults of(Scope td, String target) {
    return td.extension()
        .state(
            TargetDefaults.class,
            () ->
                td.records().instancesOf("Target").isEmpty()
                    ? new TargetDefaults(target, target, INSTRUCTION, ValueType.UNTYPED)
                    : read(td, target));
  }

  /** Those that the records show. Sparc's namespace, for one, is {@code SP}. */
  private static TargetDefaults read(Scope td, String target) {
    RecordSet records = td.records();
    List<DefRecord> classes = records.instancesAsDefined("RegisterClass");
    List<DefRecord> instructions = records.instancesAsDefined("Instruction");
    Optional<String> ofInstructions = namespaceOf(instructions);
    Optional<String> ofRegisters = namespaceOf(classes);
    return new TargetDefaults(
        ofInstructions.or(() -> ofRegisters).orElse(target),
        ofRegisters.or(() -> ofInstructions).orElse(target),
        instructionClass(td, instructions),
        classes.stream()
            .flatMap(registers -> registers.getDefs("RegTypes").stream().limit(1))
            .filter(TargetDefaults::isInteger)
            .findFirst()
            .map(type -> new ValueType(type.name()))
            .orElse(ValueType.UNTYPED));
  }

  private static Optional<String> namespaceOf(List<DefRecord> defs) {
    return defs.stream()
        .flatMap(def -> def.findString("Namespace").stream())
        .filter(namespace -> !namespace.isEmpty() && !namespace.equals("TargetOpcode"))
        .findFirst();
  }

  /** A new encoding joins the standard ones, which need not be in the default decoder namespace. */
  private static RecClass instructionClass(Scope td, List<DefRecord> instructions) {
    List<String> used =
        instructions.stream()
            .filter(
                def ->
                    def.has("Inst")
                        && !def.getBoolean("isPseudo")
                        && !def.getBoolean("isCodeGenOnly"))
            .map(def -> def.getString("DecoderNamespace"))
            .toList();
    if (used.isEmpty() || used.contains("")) {
      return INSTRUCTION;
    }
    return td.recordClass(
        "StandardInstruction",
        self -> {
          self.extend(INSTRUCTION);
          self.let(string("DecoderNamespace"), used.get(0));
        });
  }

  private static boolean isInteger(DefRecord type) {
    return type.isSubclassOf("ValueTypeByHwMode")
        ? !type.isAnonymous()
            && type.getDefs("Objects").stream().allMatch(TargetDefaults::isInteger)
        : type.name().matches("i\\d+");
  }
}
