package dev.jtablegen.generate.codec;

import static com.palantir.javapoet.TypeName.BOOLEAN;
import static com.palantir.javapoet.TypeName.INT;
import static com.palantir.javapoet.TypeName.LONG;
import static dev.jtablegen.emit.java.GeneratedType.STRING;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.codec.words.Codec;
import dev.jtablegen.generate.codec.words.Pool;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.instructions.Trait;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.RegisterClass;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.List;

/** The generated class of the facts of each instruction, in the terms of a holder's operands. */
final class InstInfoClass {
  /** A yes-or-no question about control flow. Its position here is its bit. */
  private record Flow(Trait trait, String method, String meaning) {}

  private static final List<Flow> FLOWS =
      List.of(
          new Flow(Trait.BRANCH, "isBranch", "may jump"),
          new Flow(Trait.INDIRECT_BRANCH, "isIndirectBranch", "jumps to a computed address"),
          new Flow(Trait.CALL, "isCall", "calls a function"),
          new Flow(Trait.RETURN, "isReturn", "returns from a function"),
          new Flow(Trait.BARRIER, "isBarrier", "never falls through to the next"),
          new Flow(Trait.TERMINATOR, "isTerminator", "belongs at the end of a block"));

  private static final List<String> SORTS =
      List.of("REGISTER", "IMMEDIATE", "PC_RELATIVE", "ADDRESS", "OTHER");

  /** The numbers that describe an operand. */
  private static final int COLUMNS = 9;

  private final Codec codec;
  private final GeneratedType type;
  private final Numbering<String> texts = new Numbering<>();
  private final Numbering<Long> bounds = new Numbering<>();
  private final Pool lists = new Pool();

  private InstInfoClass(Codec codec) {
    this.codec = codec;
    type = GeneratedType.utility(codec.type(CodecTypes.INST_INFO));
    type.doc(
        "The facts of each instruction, by opcode. Operands are numbered as in a {@link "
            + codec.type(CodecTypes.INST).simpleName()
            + "}.");
  }

  static void write(Codec codec) {
    InstInfoClass info = new InstInfoClass(codec);
    info.addTables();
    info.addInstructionQueries();
    info.addOperandQueries();
    info.type.write(codec.job);
  }

  private void addTables() {
    int limit = codec.machine.opcodes().limit();
    int[] sizes = new int[limit];
    int[] flows = new int[limit];
    int[] operands = new int[limit];
    int[] reads = new int[limit];
    int[] writes = new int[limit];
    // A number that is no opcode has the empty list, which starts at 0.
    lists.startOf(List.of(0));
    for (DefRecord def : codec.machine.opcodes().instructions()) {
      int opcode = codec.machine.opcodes().opcodeOf(def);
      Instruction instruction = codec.machine.instructions().get(def);
      for (int bit = 0; bit < FLOWS.size(); bit++) {
        flows[opcode] |= instruction.is(FLOWS.get(bit).trait) ? 1 << bit : 0;
      }
      operands[opcode] = addOperands(instruction);
      reads[opcode] = addRegisters(instruction.implicitReads());
      writes[opcode] = addRegisters(instruction.implicitWrites());
    }
    for (Encoding encoding : codec.encodings) {
      if (encoding.isWritten() && sizes[codec.opcodeOf(encoding)] == 0) {
        sizes[codec.opcodeOf(encoding)] = encoding.size();
      }
    }
    type.table("SIZES", sizes)
        .table("FLOWS", flows)
        .table("OPERANDS", operands)
        .table("READS", reads)
        .table("WRITES", writes)
        .table("LISTS", lists.ints())
        .table("TEXTS", texts.all())
        .table("BOUNDS", bounds.all().stream().mapToLong(Long::longValue).toArray());
  }

  private int addOperands(Instruction instruction) {
    List<Integer> list = new ArrayList<>(List.of(instruction.flatOperands().size()));
    for (Operand operand : instruction.flatOperands()) {
      OperandKind kind = operand.kind();
      list.add(texts.numberOf(operand.name()));
      list.add(texts.numberOf(kind.name()));
      list.add(SORTS.indexOf(sortOf(kind)));
      list.add(
          kind.registerClass()
              .map(def -> codec.machine.registers().findClass(def))
              .map(RegisterClass::id)
              .orElse(-1));
      list.add(instruction.tiedTo(operand).map(Operand::position).orElse(-1));
      list.add(operand.isResult() ? 1 : 0);
      list.add(kind.pcOffset());
      list.add(bounds.numberOf(kind.values().map(ImmediateValues::min).orElse(Long.MIN_VALUE)));
      list.add(bounds.numberOf(kind.values().map(ImmediateValues::max).orElse(Long.MAX_VALUE)));
    }
    return lists.startOf(list);
  }

  private static String sortOf(OperandKind kind) {
    if (kind.registerClass().isPresent()) {
      return "REGISTER";
    }
    if (kind.isPcRelative()) {
      return "PC_RELATIVE";
    }
    if (kind.isAddress()) {
      return "ADDRESS";
    }
    return kind.isImmediate() ? "IMMEDIATE" : "OTHER";
  }

  private int addRegisters(List<DefRecord> registers) {
    List<Integer> list = new ArrayList<>(List.of(0));
    for (DefRecord def : registers) {
      Register register = codec.machine.registers().find(def);
      if (register != null) {
        list.add(register.id());
      }
    }
    list.set(0, list.size() - 1);
    return lists.startOf(list);
  }

  private void addInstructionQueries() {
    add(
        INT,
        "size",
        "Its bytes in the default hardware mode; 0 with no encoding.",
        "SIZES[opcode]");
    add(INT, "operandCount", "Without the variable operands.", "LISTS[OPERANDS[opcode]]");
    for (int bit = 0; bit < FLOWS.size(); bit++) {
      String doc = "Whether an instruction " + FLOWS.get(bit).meaning + ".";
      add(BOOLEAN, FLOWS.get(bit).method, doc, "(FLOWS[opcode] & " + (1 << bit) + ") != 0");
    }
    addImplicit("implicitRead", "reads", "READS");
    addImplicit("implicitWrite", "writes", "WRITES");
    type.helper(INT, "cell", "list", "row", "columns", "column")
        .doc("A list is its length, and then the same number of columns for each row.")
        .returns("LISTS[list + 1 + ${Objects}.checkIndex(row, LISTS[list]) * columns + column]");
  }

  private void addImplicit(String name, String verb, String table) {
    String which = "registers that an instruction " + verb + " without an operand.";
    add(INT, name + "Count", "The number of " + which, "LISTS[" + table + "[opcode]]");
    addIndexed(INT, name, "One of the " + which, "cell(" + table + "[opcode], index, 1, 0)");
  }

  private void addOperandQueries() {
    GeneratedType sort =
        type.nestedEnum("Sort")
            .doc("What an operand is. Only hand-written code knows more of an OTHER.");
    SORTS.forEach(sort.spec::addEnumConstant);
    type.field(ArrayTypeName.of(sort.name), "SORTS", type.fill("${Sort}.values()"))
        .addModifiers(PRIVATE);
    addIndexed(STRING, "operandName", "Its name, which may be empty.", "TEXTS[" + cell(0) + "]");
    addIndexed(STRING, "operandKind", "The name of its kind's def.", "TEXTS[" + cell(1) + "]");
    addIndexed(sort.name, "operandSort", "What an operand is.", "SORTS[" + cell(2) + "]");
    addIndexed(INT, "registerClass", "The id of an operand's register class, or -1.", cell(3));
    addIndexed(INT, "tiedTo", "The operand that must be the same as this one, or -1.", cell(4));
    addIndexed(BOOLEAN, "isResult", "Whether an operand is written.", cell(5) + " != 0");
    addIndexed(
        INT,
        "pcOffset",
        "The bytes from the instruction to where a distance counts from.",
        cell(6));
    String ofKind = " that an operand can be, or that a long can if its kind states no range.";
    addIndexed(LONG, "minValue", "The least" + ofKind, "BOUNDS[" + cell(7) + "]");
    addIndexed(LONG, "maxValue", "The most" + ofKind, "BOUNDS[" + cell(8) + "]");
  }

  private static String cell(int column) {
    return "cell(OPERANDS[opcode], index, " + COLUMNS + ", " + column + ")";
  }

  private void add(TypeName result, String name, String doc, String answer) {
    type.query(result, name, "opcode").doc(doc).returns(answer);
  }

  private void addIndexed(TypeName result, String name, String doc, String answer) {
    type.query(result, name, "opcode", "index").doc(doc).returns(answer);
  }
}
