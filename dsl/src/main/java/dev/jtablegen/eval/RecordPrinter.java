package dev.jtablegen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.model.TextOutput;
import java.util.List;

/** Prints records in the format of llvm-tblgen's {@code -print-records} and {@code !repr}. */
final class RecordPrinter {
  /**
   * The line last printed for a field; most records leave most fields at their defaults. It is
   * immutable, so threads may race to replace it.
   */
  static final class Line {
    private final Term value;
    private final byte[] text;

    Line(Term value, byte[] text) {
      this.value = value;
      this.text = text;
    }
  }

  private static final byte[] NOT_KEPT = {};

  private RecordPrinter() {}

  static void printParameters(List<ParameterDef> parameters, TextOutput out) {
    for (int i = 0; i < parameters.size(); i++) {
      ParameterDef parameter = parameters.get(i);
      printValue(
          parameter.type(),
          parameter.name(),
          parameter.defaultValue(),
          out.append(i == 0 ? "<" : ", "));
    }
    out.append(parameters.isEmpty() ? "" : ">");
  }

  static void printBody(Draft record, TextOutput out) {
    out.append(record.ancestry.parents.length == 0 ? " {" : " {\t//");
    printAncestors(record.ancestry, out);
    out.append('\n');
    printFields(record, true, out);
    printFields(record, false, out);
    out.append('}').append('\n');
  }

  private static void printAncestors(Ancestry ancestry, TextOutput out) {
    for (ClassDef parent : ancestry.parents) {
      printAncestors(parent.draft.ancestry, out);
      out.append(' ').append(parent.name());
    }
  }

  private static void printFields(Draft record, boolean withKeyword, TextOutput out) {
    Layout layout = record.layout;
    for (int slot = 0; slot < layout.size; slot++) {
      FieldDef field = layout.field(slot);
      if (field.hasFieldKeyword() == withKeyword) {
        printOrRepeat(field, record.get(slot), out);
      }
    }
  }

  private static void printOrRepeat(FieldDef field, Term value, TextOutput out) {
    Line last = field.printed;
    if (last == null || !last.value.is(value) || !value.isResolved()) {
      printField(field, value, out);
      field.printed = new Line(value, NOT_KEPT);
      return;
    }
    if (last.text.length == 0) {
      last =
          new Line(
              value, TextOutput.capture(line -> printField(field, value, line)).getBytes(UTF_8));
      field.printed = last;
    }
    out.append(last.text);
  }

  private static void printField(FieldDef field, Term value, TextOutput out) {
    printValue(
        field.type, field.name, value, out.append(field.hasFieldKeyword() ? "  field " : "  "));
    out.append(';').append('\n');
  }

  private static void printValue(TermType type, String name, Term value, TextOutput out) {
    out.append(value instanceof StringTerm string && string.isCode() ? "code" : type.toString());
    value.printTo(out.append(' ').append(name).append(" = "));
  }
}
