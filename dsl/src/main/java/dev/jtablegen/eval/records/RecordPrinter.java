package dev.jtablegen.eval.records;

import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.TextOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints records in the format of llvm-tblgen's {@code -print-records} and {@code !repr}. */
final class RecordPrinter {
  /**
   * What is worth keeping from one printing of a field to the next: most records leave most fields
   * at their defaults. Threads may race on it, since any of their lines is right.
   */
  static final class Memory {
    private final byte[] declaration;
    private @Nullable Term lastValue;
    private int run;
    private @Nullable Line repeated;

    Memory(FieldDef field) {
      declaration = TextOutput.toBytes(out -> printDeclaration(field, UnsetTerm.LITERAL, out));
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Line(Term value, byte[] text) {}

  private static final int RUN_WORTH_KEEPING = 16;

  private RecordPrinter() {}

  static void printParameters(List<ParameterDef> parameters, TextOutput out) {
    for (int i = 0; i < parameters.size(); i++) {
      ParameterDef parameter = parameters.get(i);
      printTypeAndName(parameter, parameter.defaultValue(), out.append(i == 0 ? "<" : ", "));
      parameter.defaultValue().printTo(out);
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
    FieldSlots layout = record.layout;
    for (int slot = 0; slot < layout.size; slot++) {
      FieldDef field = layout.field(slot);
      if (field.hasFieldKeyword() == withKeyword) {
        printOrRepeat(field, record.get(slot), out);
      }
    }
  }

  private static void printOrRepeat(FieldDef field, Term value, TextOutput out) {
    Memory memory = field.printed;
    if (memory == null) {
      memory = new Memory(field);
      field.printed = memory;
    }
    Line repeated = memory.repeated;
    if (repeated != null && repeated.value.is(value)) {
      out.append(repeated.text);
      return;
    }
    if (memory.run >= RUN_WORTH_KEEPING && value.is(memory.lastValue) && value.isResolved()) {
      byte[] declaration = memory.declaration;
      memory.repeated =
          new Line(value, TextOutput.toBytes(line -> printField(field, declaration, value, line)));
    }
    memory.run = value.is(memory.lastValue) ? memory.run + 1 : 0;
    memory.lastValue = value;
    printField(field, memory.declaration, value, out);
  }

  private static void printField(FieldDef field, byte[] declaration, Term value, TextOutput out) {
    if (isCode(value)) {
      printDeclaration(field, value, out);
    } else {
      out.append(declaration);
    }
    value.printTo(out);
    out.append(';').append('\n');
  }

  private static void printDeclaration(FieldDef field, Term value, TextOutput out) {
    printTypeAndName(field, value, out.append(field.hasFieldKeyword() ? "  field " : "  "));
  }

  private static void printTypeAndName(Field field, Term value, TextOutput out) {
    out.append(isCode(value) ? "code" : field.type().toString())
        .append(' ')
        .append(field.name())
        .append(" = ");
  }

  private static boolean isCode(Term value) {
    return value instanceof StringTerm string && string.isCode();
  }
}
