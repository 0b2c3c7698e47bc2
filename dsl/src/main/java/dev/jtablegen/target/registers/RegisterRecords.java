package dev.jtablegen.target.registers;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.bits;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.intList;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;
import static dev.jtablegen.Td.stringList;

import dev.jtablegen.BitField;
import dev.jtablegen.BitsField;
import dev.jtablegen.Dag;
import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Extension;
import dev.jtablegen.IntField;
import dev.jtablegen.IntListField;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.StrField;
import dev.jtablegen.StrListField;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.RegisterSet;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.adoption.TargetDefaults;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Makes the records of LLVM's classes that the register vocabulary comes down to. */
public final class RegisterRecords {
  private static final Problem REGISTER_ARGUMENT =
      Problem.error("register-argument", "%s is %d, but must be %s");
  private static final Problem REGISTER_TYPE =
      Problem.error("register-type", "'%s' is not a value type with a size");
  private static final String UNNAMED = "_unnamed_";
  public static final RecClass REGISTER = recordClass("Register");
  public static final StrField NAMESPACE = string("Namespace");
  public static final BitsField ENCODING = bits(16, "HWEncoding");
  public static final IntListField DWARF_NUMBERS = intList("DwarfNumbers");
  public static final BitField CONSTANT = bit("isConstant");
  public static final BitField RESERVED = bit("isReserved");
  public static final StrListField OTHER_NAMES = stringList("AltNames");
  public static final IntField SIZE = integer("Size");
  public static final BitField ALLOCATABLE = bit("isAllocatable");

  /** A lane mask has a bit for each part. */
  public static final int MAX_WIDTH = Long.SIZE;

  public final Scope td;
  public final Extension extension;
  public final String namespace;

  public RegisterRecords(Target target) {
    this.td = target.scope();
    this.extension = td.extension();
    this.namespace = TargetDefaults.of(td, target.name()).registerNamespace();
  }

  /** The name of a def for a register that assembly spells so: {@code %r} gives {@code R}. */
  public static String defName(String asmName) {
    String name =
        asmName.replaceAll("^[^A-Za-z_]+", "").replaceAll("\\W", "_").toUpperCase(Locale.ROOT);
    // A stand-in is defined after the error, so that the uses are not reported too.
    return name.isEmpty() ? UNNAMED + Integer.toHexString(asmName.hashCode()) + "_" : name;
  }

  /** Whether {@code name} shows that the assembly gave none, and none was chosen. */
  public static boolean isUnnamed(String name) {
    return name.isEmpty() || name.startsWith(UNNAMED);
  }

  /** Returns an argument of the running call, which ends the description if it is out of range. */
  public int inRange(String what, int value, int least, int most) {
    if (value < least || value > most) {
      String wanted = least == most ? "" + least : "from " + least + " to " + most;
      throw extension.failure(REGISTER_ARGUMENT, what, value, wanted);
    }
    return value;
  }

  /** The size of a type that sets the size of registers. */
  public int bitsOf(ValueType type) {
    Optional<DefRecord> def = findType(type);
    if (def.isEmpty() || def.get().getInt("Size") <= 0 || type.equals(ValueType.UNTYPED)) {
      throw REGISTER_TYPE
          .at(extension.here(), type.name())
          .suggesting(
              type.name(),
              td.records().instancesOf("ValueType").stream().map(AnyRecord::name).toList())
          .toException();
    }
    return def.get().getInt("Size");
  }

  /**
   * The vectors that fill {@code width} registers of these types or, if there are none, untyped.
   */
  public List<ValueType> widened(List<ValueType> types, int width) {
    List<ValueType> vectors = new ArrayList<>();
    for (ValueType type : types) {
      findType(type)
          .filter(def -> !def.getBoolean("isScalable"))
          .map(
              def ->
                  new ValueType(def.findDef("ElementType").orElse(def).name())
                      .vector(width * def.getInt("nElem")))
          .filter(vector -> findType(vector).isPresent())
          .ifPresent(vectors::add);
    }
    return vectors.isEmpty() ? List.of(ValueType.UNTYPED) : vectors;
  }

  /**
   * The indices of {@code width} parts side by side, which are defined as they are first needed.
   * Parts of the first size to ask get {@code sub0}, and others names such as {@code b64_sub0}.
   */
  public List<Def> indices(int bits, int width) {
    boolean plain =
        td.records().findDef("sub0").map(def -> def.getInt("Size") == bits).orElse(true);
    List<Def> indices = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      Def index = def((plain ? "sub" : "b" + bits + "_sub") + i);
      if (td.records().findDef(index.name()).isEmpty()) {
        td.def(index, recordClass("SubRegIndex").of(bits, i * bits)).let(NAMESPACE, namespace);
      }
      indices.add(index);
    }
    return indices;
  }

  /** Defines the tuples of the nth register of each set, and a class that holds them. */
  public DefBuilder tupleClass(
      Def name, List<ValueType> types, int bits, List<RegisterSet> parts, List<String> asmNames) {
    List<Def> indices = indices(bits, parts.size());
    Def tuples = def(name.name() + "Tuples");
    td.def(
        tuples,
        recordClass("RegisterTuples")
            .of(indices, parts.stream().map(RegisterRecords::dagOf).toList(), asmNames));
    return registerClass(name, types, bits, RegisterSet.of(tuples)).let(SIZE, bits * parts.size());
  }

  public DefBuilder registerClass(
      Def name, List<ValueType> types, int alignment, RegisterSet members) {
    return td.def(
        name, recordClass("RegisterClass").of(namespace, types, alignment, dagOf(members)));
  }

  /** A set where only a dag will do. */
  public static Dag dagOf(RegisterSet set) {
    return set.toExpr() instanceof Dag dag ? dag : def("add").of(set);
  }

  private Optional<DefRecord> findType(ValueType type) {
    return td.records().findDef(type.name()).filter(def -> def.isSubclassOf("ValueType"));
  }
}
