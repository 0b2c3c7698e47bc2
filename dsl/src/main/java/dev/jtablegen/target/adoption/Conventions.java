package dev.jtablegen.target.adoption;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.target.ValueType;
import java.util.List;
import java.util.Optional;

/**
 * What new records must share with those that a target has.
 *
 * @param wordType the type of its first class of integer registers, which immediates have too
 */
public record Conventions(
    String instructionNamespace, String registerNamespace, ValueType wordType) {

  /** Those of a target that has no records yet. */
  public static Conventions ofNew(String target) {
    return new Conventions(target, target, ValueType.UNTYPED);
  }

  /** Those that the records show. Sparc's namespace, for one, is {@code SP}. */
  public static Conventions of(String target, RecordSet records) {
    List<DefRecord> classes = records.unsortedInstancesOf("RegisterClass");
    Optional<String> ofInstructions = namespaceOf(records.unsortedInstancesOf("Instruction"));
    Optional<String> ofRegisters = namespaceOf(classes);
    return new Conventions(
        ofInstructions.or(() -> ofRegisters).orElse(target),
        ofRegisters.or(() -> ofInstructions).orElse(target),
        classes.stream()
            .flatMap(registers -> registers.getDefs("RegTypes").stream().limit(1))
            .filter(Conventions::isInteger)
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

  private static boolean isInteger(DefRecord type) {
    return type.isSubclassOf("ValueTypeByHwMode")
        ? !type.isAnonymous() && type.getDefs("Objects").stream().allMatch(Conventions::isInteger)
        : type.name().matches("i\\d+");
  }
}
