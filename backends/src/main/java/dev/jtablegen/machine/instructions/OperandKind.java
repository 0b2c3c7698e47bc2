package dev.jtablegen.machine.instructions;

import dev.jtablegen.llvm.Differences;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What an operand can be. There is one for each def that an operand list names. */
public final class OperandKind {
  /** One part of a compound kind, such as the base of an address. Its name may be empty. */
  public record Part(String name, OperandKind kind) {}

  /** The C++ function that prints a kind which names no other. */
  public static final String PLAIN_PRINTER = "printOperand";

  static final String PARTS_TEXT = "PartsText";

  private static final String GENERIC = "OPERAND_GENERIC_";

  private final DefRecord def;
  private final String operandType;
  private final @Nullable DefRecord registerClass;
  private final List<Part> parts;
  private final Optional<ImmediateValues> values;

  OperandKind(DefRecord def, List<Part> parts) {
    this.def = def;
    this.parts = parts;
    this.values =
        def.isSubclassOf(ImmediateValues.CLASS)
            ? Optional.of(ImmediateValues.of(def))
            : Optional.empty();
    if (!Differences.registerClassesOf(def).isEmpty()) {
      registerClass = def;
      operandType = "OPERAND_REGISTER";
    } else {
      registerClass = def.isSubclassOf("RegisterOperand") ? def.getDef("RegClass") : null;
      operandType = def.findString("OperandType").orElse("OPERAND_UNKNOWN");
    }
  }

  public DefRecord def() {
    return def;
  }

  public String name() {
    return def.name();
  }

  /** Its {@code OperandType}, such as {@code OPERAND_IMMEDIATE}. */
  public String operandType() {
    return operandType;
  }

  /**
   * The class that it takes its register from, if it is a register. Since LLVM 22 that may be a
   * {@code RegClassByHwMode}, so ask {@code Registers.classIn} or {@code membersOf} about it.
   */
  public Optional<DefRecord> registerClass() {
    return Optional.ofNullable(registerClass);
  }

  /** Whether it is a register whose class the hardware mode chooses. */
  public boolean variesByMode() {
    return registerClass != null && !registerClass.isSubclassOf("RegisterClass");
  }

  /** Whether it is a register of the class that the target's C++ picks for pointers. */
  public boolean isPointerRegister() {
    return def.isSubclassOf("PointerLikeRegClass");
  }

  /** The {@code ValueType} that it states, as a kind that is not a register does. */
  public Optional<DefRecord> valueType() {
    return def.isSubclassOf("Operand") ? def.findDef("Type") : Optional.empty();
  }

  /** Whether it is a value of any type, the same as the other operands of its operand type. */
  public boolean isGeneric() {
    return operandType.startsWith(GENERIC) && operandType.length() == GENERIC.length() + 1;
  }

  /** Whether it is stated to be a number that the instruction holds. */
  public boolean isImmediate() {
    return operandType.equals("OPERAND_IMMEDIATE") || operandType.startsWith(GENERIC + "IMM_");
  }

  /** Whether it is a distance from the instruction. */
  public boolean isPcRelative() {
    return operandType.equals("OPERAND_PCREL");
  }

  /** How many bytes after the start of the instruction that distance counts from. */
  public int pcOffset() {
    return def.has("PcOffset") ? def.getInt("PcOffset") : 0;
  }

  /**
   * Whether that distance is known to be in bytes. The records of an import do not say, but its
   * {@code EncoderMethod} can be written to take bytes.
   */
  public boolean isDistanceInBytes() {
    return isPcRelative() && (values.isPresent() || encoderMethod().isPresent());
  }

  /** Whether it is the address of a place in the code, and no distance. */
  public boolean isAddress() {
    return values.isPresent() && def.has("IsAddress") && def.getBoolean("IsAddress");
  }

  /** The numbers that it can be, if it states them as data. */
  public Optional<ImmediateValues> values() {
    return values;
  }

  /** Whether a text may leave it out, for its {@link ImmediateValues#defaultValue}. */
  public boolean hasTextDefault() {
    return values.isPresent() && values.get().defaultValue().isPresent();
  }

  /** Whether the records say all that it can be: it has one class, or states its values. */
  public boolean isDescribed() {
    return (registerClass != null && !variesByMode()) || values.isPresent();
  }

  /** The width of a kind such as {@code i8imm}, which takes signed and unsigned numbers. */
  public OptionalInt plainWidth() {
    return name().matches("i[1-9]\\d?imm")
        ? OptionalInt.of(Integer.parseInt(name().replaceAll("\\D", "")))
        : OptionalInt.empty();
  }

  /** The parts that {@code MIOperandInfo} lists, of which there may be none. */
  public List<Part> parts() {
    return parts;
  }

  /** How assembly writes the parts, as in {@code $offset($base)}, if it states that as data. */
  public Optional<String> partsText() {
    return def.findString(PARTS_TEXT);
  }

  /** The values that selection gives it where a pattern leaves it out, if it can be left out. */
  public Optional<List<Value>> selectionDefaults() {
    return def.isSubclassOf("OperandWithDefaultOps")
        ? Optional.of(def.getDag("DefaultOps").arguments())
        : Optional.empty();
  }

  /** The C++ function that turns its value into the bits of its field, if it names one. */
  public Optional<String> encoderMethod() {
    return method("EncoderMethod");
  }

  /** The C++ function that turns the bits of its field into its value, if it names one. */
  public Optional<String> decoderMethod() {
    return method("DecoderMethod");
  }

  /** Whether C++ prints, parses or selects it, and so may know of a range that the records lack. */
  public boolean hasOwnRange() {
    return def.isSubclassOf("PatFrags")
        || def.isSubclassOf("ComplexPattern")
        || printMethod().isPresent()
        || parserClass().isPresent();
  }

  /** The C++ function that prints it, unless that is the one for any register or number. */
  public Optional<String> printMethod() {
    return method("PrintMethod").filter(name -> !name.equals(PLAIN_PRINTER));
  }

  /** The {@code AsmOperandClass} that C++ reads it as, unless that is the one for any number. */
  public Optional<DefRecord> parserClass() {
    return def.findDef("ParserMatchClass").filter(it -> !it.name().equals("ImmAsmOperand"));
  }

  private Optional<String> method(String field) {
    Optional<String> name = def.findString(field);
    return name.isPresent() && name.get().isEmpty() ? Optional.empty() : name;
  }
}
