package dev.jtablegen.generate.tables.model;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.generate.tables.model.Cell.Shape;
import dev.jtablegen.generate.tables.model.Column.Kind;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.intrinsics.IntrinsicIds;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Type;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column from the defs of a table: first its type, then its cells.
 *
 * <p>No record declares a column's type, and defs may give one field different types. So the type
 * is the narrowest that holds every row's value: numbers widen, and any other mixture is an error.
 */
final class ColumnReader {
  static final String TYPE_OF = "TypeOf_";

  private final Job job;
  private final AnyRecord table;
  private final String name;
  private final List<DefRecord> defs;
  private final Value[] values;
  private @Nullable Enumeration enumeration;

  /** Whether {@code TypeOf_} makes the strings code. */
  private boolean isCode;

  private @Nullable Kind kind;
  private int depth;
  private int width;

  ColumnReader(Job job, AnyRecord table, String name, List<DefRecord> defs) {
    this.job = job;
    this.table = table;
    this.name = name;
    this.defs = defs;
    this.values = new Value[defs.size()];
  }

  Column column(int position, EnumReader enums) {
    if (table instanceof DefRecord && table.has(TYPE_OF + name)) {
      readTypeOf(enums);
    }
    List<DefRecord> unset = new ArrayList<>();
    for (int row = 0; row < values.length; row++) {
      DefRecord def = defs.get(row);
      int index = def.indexOf(name);
      if (index >= 0 && isKnown(def.valueAt(index))) {
        values[row] = def.valueAt(index);
      } else {
        unset.add(def);
      }
    }
    if (!unset.isEmpty()) {
      DefRecord def = unset.get(0);
      String more =
          unset.size() == 1 ? "" : ", and neither do " + (unset.size() - 1) + " more defs";
      throw TableProblem.UNSET_CELL.thrownAbout(def, table.name(), name, more);
    }
    for (int row = 0; row < values.length; row++) {
      widen(row, values[row], 0);
    }
    Kind found = kind != null ? kind : declaredKind();
    return new Column(name, position, depth, found, width, enumeration);
  }

  /** Puts a cell in the row of each def. */
  void fill(Column column, Cell[][] rows) {
    Opcodes opcodes = column.kind() == Kind.INSTRUCTION ? Opcodes.of(job) : null;
    IntrinsicIds ids = column.kind() == Kind.INTRINSIC ? IntrinsicIds.of(job) : null;
    for (int row = 0; row < rows.length; row++) {
      rows[row][column.position()] = cell(row, values[row], opcodes, ids);
    }
  }

  private void readTypeOf(EnumReader enums) {
    Value typeOf = table.get(TYPE_OF + name);
    String text = typeOf instanceof Value.Text string ? string.text() : "";
    DefRecord named = job.records().findDef(text).orElse(null);
    if (text.equals("code")) {
      isCode = true;
    } else if (named != null && named.isSubclassOf("GenericEnum")) {
      enumeration = enums.generic(named);
    } else {
      throw TableProblem.BAD_TYPE_OF
          .at(table.locationOf(TYPE_OF + name), name, TextOutput.abbreviate(typeOf))
          .suggesting(
              text, job.records().instancesOf("GenericEnum").stream().map(DefRecord::name).toList())
          .toException();
    }
  }

  private static boolean isKnown(Value value) {
    return switch (value.type().kind()) {
      case BITS ->
          value.toLong().isPresent() || (value instanceof Value.Bits wide && areKnown(wide));
      case BIT, INT -> value.toLong().isPresent();
      case STRING -> value instanceof Value.Text;
      case LIST ->
          value instanceof Value.ListOf list
              && list.elements().stream().allMatch(ColumnReader::isKnown);
      case RECORD -> value instanceof DefRecord;
      case DAG -> value instanceof Value.Dag;
      case UNSET -> false;
    };
  }

  private static boolean areKnown(Value.Bits bits) {
    return IntStream.range(0, bits.width()).allMatch(i -> bits.bit(i) instanceof Value.Bit);
  }

  /** Makes the column's type take in one more value, found inside {@code level} lists. */
  private void widen(int row, Value value, int level) {
    Type type = value.type();
    boolean isList = type.kind() == Type.Kind.LIST;
    if (isList ? kind != null && level >= depth : level < depth) {
      throw unfit(row, value, "other rows nest lists differently");
    }
    if (isList) {
      depth = Math.max(depth, level + 1);
      ((Value.ListOf) value).elements().forEach(element -> widen(row, element, level + 1));
      return;
    }
    Kind own = kindOf(row, value);
    width = Math.max(width, type.kind() == Type.Kind.BITS ? type.width() : 1);
    if (kind == null || kind == own) {
      kind = own;
    } else if (isNumber(kind) && isNumber(own)) {
      kind = kind == Kind.INT || own == Kind.INT ? Kind.INT : Kind.BITS;
    } else {
      throw unfit(row, value, "other rows give it another type");
    }
  }

  private Kind kindOf(int row, Value value) {
    if (enumeration != null) {
      if (!(value instanceof DefRecord def) || enumeration.positionOf(def) < 0) {
        throw unfit(row, value, "that is not in the enum '" + enumeration.name() + "'");
      }
      return Kind.ENUM;
    }
    Type type = value.type();
    if (type.kind() == Type.Kind.RECORD) {
      Kind own = kindOfClass((DefRecord) value);
      if (own == Kind.ENUM) {
        String setting = "set '" + TYPE_OF + name + "' to a GenericEnum of such defs";
        throw unfit(row, value, setting + ", or in Java call td.enumeration() before the table");
      }
      return own;
    }
    if (type.kind() == Type.Kind.DAG) {
      throw unfit(row, value, "a table holds no dags");
    }
    return kindOfType(type);
  }

  /** The kind of a column whose lists are all empty. */
  private Kind declaredKind() {
    DefRecord def = defs.get(0);
    Type type = def.fields().get(def.indexOf(name)).type();
    for (depth = 0; type.kind() == Type.Kind.LIST; depth++) {
      type = type.element();
    }
    width = type.kind() == Type.Kind.BITS ? type.width() : 1;
    if (type.kind() != Type.Kind.RECORD) {
      return kindOfType(type);
    }
    if (enumeration != null) {
      return Kind.ENUM;
    }
    Kind own = type.classes().isEmpty() ? Kind.ENUM : kindOfClass(type.classes().get(0));
    return own == Kind.ENUM ? Kind.INT : own;
  }

  private static Kind kindOfType(Type type) {
    return switch (type.kind()) {
      case BIT -> Kind.BIT;
      case BITS -> Kind.BITS;
      case STRING -> Kind.STRING;
      default -> Kind.INT;
    };
  }

  private static Kind kindOfClass(AnyRecord record) {
    if (isA(record, "Intrinsic")) {
      return Kind.INTRINSIC;
    }
    return isA(record, "Instruction") ? Kind.INSTRUCTION : Kind.ENUM;
  }

  private static boolean isA(AnyRecord record, String className) {
    return record.isSubclassOf(className)
        || (!(record instanceof DefRecord) && record.name().equals(className));
  }

  private static boolean isNumber(Kind kind) {
    return kind == Kind.BIT || kind == Kind.BITS || kind == Kind.INT;
  }

  private Cell cell(int row, Value value, @Nullable Opcodes opcodes, @Nullable IntrinsicIds ids) {
    return switch (value.type().kind()) {
      case BIT -> numberCell(row, value, Shape.BIT);
      case BITS -> numberCell(row, value, Shape.BITS);
      case INT -> numberCell(row, value, Shape.INT);
      case STRING -> {
        Value.Text text = (Value.Text) value;
        yield new Cell(value, isCode || text.isCode() ? Shape.CODE : Shape.STRING, 0, text.text());
      }
      case LIST -> {
        Stream<Cell> cells =
            ((Value.ListOf) value).elements().stream().map(e -> cell(row, e, opcodes, ids));
        yield new Cell(value, Shape.LIST, 0, "", cells.toList());
      }
      default -> defCell((DefRecord) value, opcodes, ids);
    };
  }

  private Cell numberCell(int row, Value value, Shape shape) {
    OptionalLong number = value.toLong();
    if (number.isEmpty()) {
      throw TableProblem.WIDE_CELL.thrownAt(defs.get(row), name, defs.get(row).name());
    }
    return new Cell(value, shape, number.getAsLong(), "");
  }

  private Cell defCell(DefRecord def, @Nullable Opcodes opcodes, @Nullable IntrinsicIds ids) {
    if (opcodes != null) {
      return new Cell(def, Shape.DEF, opcodes.opcodeOf(def), def.name());
    }
    if (ids != null) {
      return new Cell(def, Shape.DEF, ids.entryOf(def).id(), ids.entryOf(def).enumerator());
    }
    Enumeration.Entry entry = requireNonNull(enumeration).entryOf(def);
    return new Cell(def, Shape.DEF, entry.value(), entry.name());
  }

  private DiagnosticException unfit(int position, Value value, String why) {
    DefRecord row = defs.get(position);
    String spelt = TextOutput.abbreviate(value);
    return row.trace(
            TableProblem.COLUMN_TYPE
                .at(table.location(), name, table.name(), spelt, row.name(), why)
                .withNote(row.location(), "the row is defined here"))
        .toException();
  }
}
