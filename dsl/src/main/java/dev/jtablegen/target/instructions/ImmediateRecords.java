package dev.jtablegen.target.instructions;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.code;
import static dev.jtablegen.Td.codeField;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.intList;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.stringList;

import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.IntField;
import dev.jtablegen.IntListField;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.StrField;
import dev.jtablegen.StrListField;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.writing.Lets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers the facts of one kind of immediate, and writes its def. */
public final class ImmediateRecords {
  private static final RecClass VALUES = recordClass("OperandValues");
  private static final IntField SCALE = integer("ValueScale");
  private static final IntListField EXCLUDED = intList("ExcludedValues");
  private static final StrListField NAMES = stringList("ValueNames");
  private static final IntListField NAMED = intList("NamedValues");
  private static final StrField SPELLING = string("ValueSpelling");
  private static final IntField SHOWN = integer("ShownBits");
  private static final IntField DEFAULT = integer("DefaultValue");
  private static final String DECIMAL = "decimal";
  private static final String NAME = "name";

  private final Scope td;
  private final Location call;
  private final int bits;
  private final boolean isSigned;
  private final Lets lets;
  private final List<Long> excluded = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final List<Long> named = new ArrayList<>();
  private ValueType type;
  private int scale = 1;
  private int shownBits;
  private boolean isPcRelative;
  private int pcOffset;
  private boolean isAddress;
  private String spelling = DECIMAL;
  private @Nullable Long defaultValue;
  private @Nullable String suggestedName;
  private @Nullable String defName;
  private @Nullable Location naming;

  /** The type is {@code word}, if that has room for the values. */
  public ImmediateRecords(Scope td, Location call, int bits, boolean isSigned, ValueType word) {
    this.td = td;
    this.call = call;
    this.bits = bits;
    this.isSigned = isSigned;
    this.lets = new Lets(td);
    this.type = bits <= sizeOf(word) ? word : bits <= Integer.SIZE ? ValueType.I32 : ValueType.I64;
  }

  public void scale(int multiple) {
    // The encoding cannot be written without knowing which bit is the lowest.
    if (Integer.bitCount(multiple) != 1
        || multiple < 0
        || Integer.numberOfTrailingZeros(multiple) >= bits) {
      throw problem(multiple + " is not a power of two below 2^" + bits).toException();
    }
    scale = multiple;
    lets.add(SCALE, scale);
  }

  public void exclude(List<Long> values) {
    excluded.addAll(values);
    lets.add(EXCLUDED, List.copyOf(excluded));
  }

  public void pcRelative(int offset) {
    isPcRelative = true;
    pcOffset = offset;
  }

  public void address() {
    isAddress = true;
  }

  public void name(String name, long value) {
    names.add(name);
    named.add(value);
    naming = td.extension().here();
    if (spelling.equals(DECIMAL)) {
      spelling = NAME;
    }
  }

  /** Adds a name for each def of a class, from two of its fields. */
  public void names(String rowClass, String nameField, String valueField) {
    List<DefRecord> rows = td.records().instancesOf(rowClass);
    if (rows.isEmpty()) {
      throw problem("'" + rowClass + "' has no defs by now to take names from").toException();
    }
    suggestDefName(rowClass + "Operand");
    rows.forEach(row -> name(row.getString(nameField), row.getLong(valueField)));
  }

  public void spell(String how) {
    spelling = how;
  }

  public void show(int unsignedBits) {
    shownBits = unsignedBits;
    lets.add(SHOWN, shownBits);
  }

  public void defaultTo(long value) {
    defaultValue = value;
    lets.add(DEFAULT, value);
  }

  public void defaultTo(String name) {
    if (!names.contains(name)) {
      throw problem("it has no value called '" + name + "'").suggesting(name, names).toException();
    }
    defaultTo(named.get(names.indexOf(name)));
  }

  public void type(ValueType held) {
    type = held;
  }

  public void suggestDefName(String name) {
    suggestedName = name;
  }

  public void defName(String name) {
    defName = name;
  }

  /** The def, which is shared with any kind that has the same facts. */
  public Def define() {
    if (isAddress && isPcRelative) {
      throw KindDefs.BAD_OPERAND_KIND
          .at(call, "it is both an address and a distance")
          .toException();
    }
    List<?> values =
        List.of(bits, isSigned, scale, excluded, isPcRelative, pcOffset, isAddress, type);
    List<?> text = Arrays.asList(names, named, spelling, shownBits, defaultValue);
    return KindDefs.intern(td, call, wantedName(), List.of(values, text), this::write);
  }

  private String wantedName() {
    if (defName != null) {
      return defName;
    }
    StringBuilder name =
        new StringBuilder(
            suggestedName != null ? suggestedName : (isSigned ? "SImm" : "UImm") + bits);
    name.append(scale == 1 ? "" : "By" + scale)
        .append(excluded.equals(List.of(0L)) ? "NonZero" : "")
        .append(isPcRelative ? "PcRel" : "")
        .append(isAddress ? "Address" : "")
        .append(shownBits == 0 ? "" : "As" + shownBits)
        .append(defaultValue == null ? "" : "Optional");
    return name.toString();
  }

  private void write(String name) {
    if (td.records().findClass(VALUES.name()).isEmpty()) {
      td.recordClass(VALUES, integer("ValueBits"), bit("ValueIsSigned"))
          .field(SCALE, 1)
          .field(EXCLUDED, List.of())
          .field(NAMES, List.of())
          .field(NAMED, List.of())
          .field(SPELLING, DECIMAL)
          .field(SHOWN, 0)
          .field(DEFAULT);
    }
    DefBuilder matchClass = KindDefs.matchClass(td, name);
    if (naming != null) {
      matchClass.let(string("ParserMethod"), "parse" + name);
      lets.add(naming, NAMES, names);
      lets.add(naming, NAMED, named);
    }
    if (defaultValue != null) {
      matchClass.let(bit("IsOptional"), true);
    }
    String test = "return " + test() + ";";
    DefBuilder def =
        td.def(
                name,
                // A selector gives a distance or an address as the block that it leads to.
                recordClass("Operand").of(isPcRelative || isAddress ? def("OtherVT") : type),
                recordClass("ImmLeaf").of(type, code(test)),
                VALUES.of(bits, isSigned))
            .let(string("OperandType"), isPcRelative ? "OPERAND_PCREL" : "OPERAND_IMMEDIATE")
            .let(string("EncoderMethod"), "encode" + name)
            .let(string("DecoderMethod"), "decode" + name)
            .let(
                codeField("MCOperandPredicate"),
                code("if (!MCOp.isImm()) return false; int64_t Imm = MCOp.getImm(); " + test));
    KindDefs.withAssembly(def, name);
    if (!spelling.equals(DECIMAL)) {
      def.let(SPELLING, spelling);
    }
    if (pcOffset != 0) {
      def.field(integer("PcOffset"), pcOffset);
    }
    if (isAddress) {
      def.field(bit("IsAddress"), true);
    }
    lets.applyTo(def);
  }

  /** C++ that tells whether {@code int64_t Imm} is one of the values. */
  private String test() {
    // LLVM extends a constant's sign, so an unsigned value that fills its type arrives negative.
    boolean fillsType = !isSigned && bits == sizeOf(type) && bits < Long.SIZE;
    String value = fillsType ? "(Imm & " + literal((1L << bits) - 1) + ")" : "Imm";
    String fits = "isInt<" + bits + ">(Imm)";
    String fitsUnsigned = "isUInt<" + bits + ">(Imm)";
    List<String> tests = new ArrayList<>();
    tests.add(
        isSigned ? fits : fillsType ? "(" + fits + " || " + fitsUnsigned + ")" : fitsUnsigned);
    if (scale > 1) {
      tests.add("Imm % " + scale + " == 0");
    }
    excluded.forEach(not -> tests.add(value + " != " + literal(not)));
    if (spelling.equals(NAME)) {
      tests.add(
          named.stream()
              .distinct()
              .map(one -> value + " == " + literal(one))
              .collect(Collectors.joining(" || ", "(", ")")));
    } else if (spelling.equals("flags")) {
      long all = named.stream().reduce(0L, (a, b) -> a | b);
      tests.add("(" + value + " & " + literal(~all) + ") == 0");
    }
    return String.join(" && ", tests);
  }

  /** C++ has no literal for the least number. */
  private static String literal(long value) {
    return value == Long.MIN_VALUE ? "INT64_MIN" : Long.toString(value);
  }

  private int sizeOf(ValueType held) {
    return td.records()
        .findDef(held.name())
        .filter(def -> def.isSubclassOf("ValueType"))
        .map(def -> def.getInt("Size"))
        .orElse(0);
  }

  private Diagnostic problem(String reason) {
    return KindDefs.BAD_OPERAND_KIND.at(td.extension().here(), reason);
  }
}
