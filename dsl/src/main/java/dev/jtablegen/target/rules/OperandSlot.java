package dev.jtablegen.target.rules;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** An operand of an instruction, or a part of a compound one. */
public record OperandSlot(String name, DefRecord kind) {
  private static final String VARIABLE = "variable_ops";

  public static List<OperandSlot> resultsOf(DefRecord instruction) {
    return in(instruction.getDag("OutOperandList"));
  }

  /** The results and then the inputs. */
  public static List<OperandSlot> allOf(DefRecord instruction) {
    List<OperandSlot> places = resultsOf(instruction);
    places.addAll(in(instruction.getDag("InOperandList")));
    return places;
  }

  /** The same for a pattern of {@code count} operands, with a place for each variable result. */
  static List<OperandSlot> allOf(DefRecord instruction, int count) {
    List<OperandSlot> places = allOf(instruction);
    for (Value entry : instruction.getDag("OutOperandList").arguments()) {
      if (entry instanceof DefRecord marker && marker.name().equals(VARIABLE)) {
        int extra = Math.max(0, count - places.size());
        OperandSlot result = new OperandSlot("dst", marker);
        places.addAll(resultsOf(instruction).size(), Collections.nCopies(extra, result));
      }
    }
    return places;
  }

  private static List<OperandSlot> in(Value.Dag list) {
    List<OperandSlot> places = new ArrayList<>();
    for (int i = 0; i < list.arguments().size(); i++) {
      Value entry = list.arguments().get(i);
      if ((entry instanceof Value.Dag dag ? dag.operator() : entry) instanceof DefRecord kind) {
        if (kind.has("MIOperandInfo") && !kind.getDag("MIOperandInfo").arguments().isEmpty()) {
          places.addAll(in(kind.getDag("MIOperandInfo")));
        } else if (!kind.name().equals(VARIABLE)) {
          places.add(new OperandSlot(list.argumentName(i).orElse("part"), kind));
        }
      }
    }
    return places;
  }

  public Optional<DefRecord> registerClass() {
    return kind.isSubclassOf("RegisterClass") ? Optional.of(kind) : kind.findDef("RegClass");
  }

  /** The names of the types that it can have, of which the first is the usual one. */
  public List<String> types() {
    return registerClass()
        .map(found -> found.getDefs("RegTypes"))
        .orElseGet(() -> kind.findDef("Type").stream().toList())
        .stream()
        .map(DefRecord::name)
        .toList();
  }

  /** Whether it takes a number, as opposed to a register or a block. */
  public boolean isNumber() {
    return kind.isSubclassOf("Operand") && !types().equals(List.of("OtherVT"));
  }
}
