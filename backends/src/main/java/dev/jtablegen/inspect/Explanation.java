package dev.jtablegen.inspect;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Says where each value of a def was set, and what it overrode. */
public final class Explanation {
  private static final Problem NO_SUCH_DEF =
      Problem.error("no-such-def", "there is no def named '%s'");

  private final DefRecord def;

  /** Whether to show whole values, source lines and the way through the classes. */
  private final boolean isDetailed;

  private final List<String> lines = new ArrayList<>();

  private Explanation(DefRecord def, boolean isDetailed) {
    this.def = def;
    this.isDetailed = isDetailed;
  }

  /**
   * Explains every field briefly, or else one in detail with the fields that it is computed from.
   */
  public static List<String> of(RecordSet records, String name, Optional<String> field) {
    if (records.findDef(name).isEmpty()) {
      List<String> names = records.defsInOrder().stream().map(DefRecord::name).toList();
      throw NO_SUCH_DEF.at(Location.NOWHERE, name).suggesting(name, names).toException();
    }
    DefRecord def = records.findDef(name).orElseThrow();
    Explanation explanation = new Explanation(def, field.isPresent());
    explanation.addHeading();
    if (field.isPresent()) {
      explanation.addWithInputs(field.get());
    } else {
      def.fields().forEach(each -> explanation.addField(each.name()));
    }
    return explanation.lines;
  }

  private void addHeading() {
    lines.add("def " + def.name() + Spellings.shape(def));
    lines.add("  defined at " + Spellings.place(def.location()));
    def.instantiations()
        .forEach(defm -> lines.add("  instantiated by the defm at " + Spellings.place(defm)));
  }

  private void addWithInputs(String field) {
    List<String> fields = new ArrayList<>(List.of(field));
    Set<String> seen = new HashSet<>(fields);
    for (int i = 0; i < fields.size(); i++) {
      for (Assignment assignment : addField(fields.get(i))) {
        assignment.fieldsRead().stream().filter(def::has).filter(seen::add).forEach(fields::add);
      }
    }
  }

  /** Lists the assignments, newest first, and returns them. */
  private List<Assignment> addField(String field) {
    Value value = def.get(field);
    lines.add("");
    lines.add(field + " = " + spell(value));
    List<Assignment> history = def.historyOf(field);
    Overrides overrides = new Overrides(value);
    for (int i = history.size() - 1; i >= 0; i--) {
      Assignment assignment = history.get(i);
      lines.add("  " + overrides.describe(assignment) + " " + how(assignment));
      if (isDetailed) {
        addDetails(assignment);
      }
    }
    return history;
  }

  private static String how(Assignment assignment) {
    String how =
        switch (assignment.kind()) {
          case DECLARATION -> "by the declaration";
          case ENCLOSING_LET -> "by the enclosing let";
          case BODY_LET -> "by the let";
        };
    String owner = assignment.isInherited() ? " of class " + assignment.className() : "";
    return how + owner + " at " + Spellings.place(assignment.location());
  }

  private void addDetails(Assignment assignment) {
    String source = assignment.location().lineText().strip();
    if (!source.isEmpty()) {
      lines.add("    | " + source);
    }
    if (!assignment.fieldsRead().isEmpty()) {
      lines.add("    computed from " + String.join(", ", assignment.fieldsRead()));
    }
    for (Assignment.Inheritance step : assignment.inheritance()) {
      lines.add(
          "    inherited from " + step.parent().name() + " at " + Spellings.place(step.location()));
    }
  }

  private String spell(Value value) {
    return Spellings.oneLine(isDetailed ? value.toString() : TextOutput.abbreviate(value));
  }

  /** Goes back through the assignments to one field, and knows which bits later ones have set. */
  private final class Overrides {
    private final BitSet undecided = new BitSet();
    private final int width;

    Overrides(Value value) {
      width = value instanceof Value.Bits bits ? Math.max(1, bits.width()) : 1;
      undecided.set(0, width);
    }

    String describe(Assignment assignment) {
      BitSet bits = new BitSet();
      assignment.bits().forEach(bits::set);
      String range = bits.isEmpty() ? "" : ranges(bits) + " = ";
      if (bits.isEmpty()) {
        bits.set(0, width);
      }
      BitSet lasting = (BitSet) bits.clone();
      lasting.and(undecided);
      undecided.andNot(bits);
      String set = range + spell(assignment.value()) + ", set";
      if (lasting.isEmpty()) {
        return "overrides " + set;
      } else if (!lasting.equals(bits)) {
        return "keeps bits " + ranges(lasting) + " of " + set;
      }
      return range.isEmpty() ? "set" : set;
    }
  }

  /** As in <code>{15...12, 3}</code>. */
  private static String ranges(BitSet bits) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    int high = bits.length() - 1;
    while (high >= 0) {
      int low = bits.previousClearBit(high) + 1;
      text.add(high == low ? Integer.toString(high) : high + "..." + low);
      high = bits.previousSetBit(low - 1);
    }
    return text.toString();
  }
}
