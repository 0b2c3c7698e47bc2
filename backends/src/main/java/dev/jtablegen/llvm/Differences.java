package dev.jtablegen.llvm;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import java.util.List;

/** Reads the facts that the headers of LLVM 19 to 22 spell in different ways. */
public final class Differences {
  private static final String ANY_POINTER_IN_19 = "iPTRAny";

  private Differences() {}

  /** What value types that are the same to the machine share: a number, or since 22 a name. */
  public static Object machineTypeOf(DefRecord valueType) {
    return valueType.has("Value") ? valueType.getLong("Value") : valueType.getString("LLVMName");
  }

  /** Whether a value type stands for any pointer. LLVM 19 has another name for that. */
  public static boolean isAnyPointer(DefRecord valueType) {
    return valueType.name().equals("pAny") || valueType.name().equals(ANY_POINTER_IN_19);
  }

  /** Whether an intrinsic may be named as an overload of another, as some of LLVM 19's are. */
  public static boolean allowsNamedOverloads(RecordSet records) {
    return records.findDef(ANY_POINTER_IN_19).isPresent();
  }

  /** Whether an intrinsic's type has half the elements of another. Since 21 it says "one nth". */
  public static boolean isHalfVector(DefRecord type) {
    return type.isSubclassOf("LLVMHalfElementsVectorType");
  }

  /** The two dags of a combiner's rule, which before 21 could only be a match and an apply. */
  public static List<Value.Dag> sidesOf(DefRecord rule) {
    return rule.has("Action0")
        ? List.of(rule.getDag("Action0"), rule.getDag("Action1"))
        : List.of(rule.getDag("Match"), rule.getDag("Apply"));
  }

  /** The register classes that an operand's kind stands for; since 22 it may have one a mode. */
  public static List<DefRecord> registerClassesOf(DefRecord kind) {
    if (kind.isSubclassOf("RegClassByHwMode")) {
      return kind.getDefs("Objects");
    }
    return kind.isSubclassOf("RegisterClass") ? List.of(kind) : List.of();
  }

  /** Whether an intrinsic's property, new in 22, only says how to print an argument. */
  public static boolean isForPrinting(DefRecord property) {
    return property.isSubclassOf("ArgInfo");
  }
}
