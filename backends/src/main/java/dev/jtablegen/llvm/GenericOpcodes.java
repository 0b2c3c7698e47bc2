package dev.jtablegen.llvm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What only LLVM's C++ knows of its generic opcodes, each of which is given by its name. */
public final class GenericOpcodes {
  public static final String CONSTANT = "G_CONSTANT";
  public static final String BUILD_VECTOR = "G_BUILD_VECTOR";
  public static final List<String> FAST_MATH_FLAGS =
      List.of("FmNoNans", "FmNoInfs", "FmNsz", "FmArcp", "FmContract", "FmAfn", "FmReassoc");

  private static final int FIRST_INTEGER_COMPARISON = 32;
  private static final Set<String> WIDENING = Set.of("G_ZEXT", "G_SEXT", "G_ANYEXT", "G_FPEXT");

  private GenericOpcodes() {}

  /** By position, what the operands hold that LLVM's headers declare as {@code unknown}. */
  public static Map<Integer, Held> heldBy(String opcode) {
    return switch (opcode) {
      case CONSTANT -> Map.of(1, Held.INTEGER);
      case "G_IS_FPCLASS", "G_VAARG" -> Map.of(2, Held.INTEGER);
      case "G_FCONSTANT" -> Map.of(1, Held.FLOAT);
      case "G_ICMP", "G_FCMP" -> Map.of(1, Held.COMPARISON);
      case "G_BR" -> Map.of(0, Held.BLOCK);
      case "G_BRCOND" -> Map.of(1, Held.BLOCK);
      case "G_FRAME_INDEX",
          "G_GLOBAL_VALUE",
          "G_BLOCK_ADDR",
          "G_CONSTANT_POOL",
          "G_JUMP_TABLE",
          "G_BRJT" ->
          Map.of(1, Held.SYMBOL);
      case "G_SHUFFLE_VECTOR" -> Map.of(3, Held.MASK);
      default -> Map.of();
    };
  }

  /** The flags that change what it means, by name. */
  public static List<String> flagsHeededBy(String opcode) {
    return switch (opcode) {
      case "G_ADD", "G_SUB", "G_MUL", "G_SHL", "G_TRUNC" -> List.of("NoUWrap", "NoSWrap");
      case "G_PTR_ADD" -> List.of("NoUWrap", "InBounds");
      case "G_SDIV", "G_UDIV", "G_LSHR", "G_ASHR" -> List.of("IsExact");
      case "G_ZEXT", "G_UITOFP" -> List.of("NonNeg");
      case "G_OR" -> List.of("Disjoint");
      case "G_ICMP" -> List.of("SameSign");
      case "G_SELECT" -> FAST_MATH_FLAGS;
      case "G_FCONSTANT", "G_FENCE", "G_FRAME_INDEX", "G_FREEZE", "G_FSHL", "G_FSHR" -> List.of();
      default -> opcode.matches("G_(STRICT_|VECREDUCE_(SEQ_)?)?F.*") ? FAST_MATH_FLAGS : List.of();
    };
  }

  /** The predicates of {@code G_FCMP} and {@code G_ICMP}, in the order of their numbers. */
  public static Map<String, Integer> comparisons() {
    Map<String, Integer> numbers = new LinkedHashMap<>();
    for (String name :
        "FALSE OEQ OGT OGE OLT OLE ONE ORD UNO UEQ UGT UGE ULT ULE UNE TRUE".split(" ", -1)) {
      numbers.put("FCMP_" + name, numbers.size());
    }
    int next = FIRST_INTEGER_COMPARISON;
    for (String name : "EQ NE UGT UGE ULT ULE SGT SGE SLT SLE".split(" ", -1)) {
      numbers.put("ICMP_" + name, next++);
    }
    return numbers;
  }

  /** Whether all its operands have the same type, though their kinds do not say so. */
  public static boolean hasOneType(String opcode) {
    return opcode.equals("COPY") || opcode.equals(CONSTANT);
  }

  public static boolean widens(String opcode) {
    return WIDENING.contains(opcode);
  }

  public static boolean narrows(String opcode) {
    return opcode.equals("G_TRUNC") || opcode.equals("G_FPTRUNC");
  }
}
