package dev.jtablegen.target.assembly;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recList;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Pending;
import dev.jtablegen.Rec;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.StrField;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.writing.Lets;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes what holds for a target's machine code and assembly as a whole.
 *
 * <p>A def cannot change once it is made, and later statements may refer to the target's. So what
 * LLVM has no field for goes into a def of its own when the description ends, and can be said at
 * any time, and of an adopted target too.
 */
public final class TargetRecords {
  private static final Problem UNKNOWN_REGISTER_NAMES =
      Problem.error("unknown-register-names", "no register has a name of the set '%s'");
  private static final RecClass INSTR_INFO = recordClass("InstrInfo");
  private static final RecClass NAME_SET = recordClass("RegAltNameIndex");
  private static final RecClass VARIANT = recordClass("AsmParserVariant");
  private static final RecClass WRITER = recordClass("AsmWriter");
  private static final RecClass PARSER = recordClass("AsmParser");
  private static final StrField BYTE_ORDER = string("ByteOrder");
  private static final StrField COMMENT = string("CommentDelimiter");
  private static final String NAME_SET_SUFFIX = "RegAltName";

  private final Scope td;
  private final String name;
  private final Lets variantLets;
  private final Lets parserLets;

  /** Null if the target is adopted. */
  private final @Nullable Pending pending;

  private boolean isDefined;
  private List<String> variants = List.of();
  private @Nullable String byteOrder;
  private @Nullable String comment;
  private String printed = "";
  private @Nullable Location printedCall;

  /** Begins a target or adopts one. Neither need be told anything more. */
  public TargetRecords(Scope td, String name, boolean isAdopted) {
    this.td = td;
    this.name = name;
    this.variantLets = new Lets(td);
    this.parserLets = new Lets(td);
    this.pending =
        isAdopted ? null : td.extension().pending("target '" + name + "'", this::defineTarget);
    td.extension().atEnd(this::defineSettings);
  }

  public void byteOrder(ByteOrder order) {
    byteOrder = order.equals(ByteOrder.BIG_ENDIAN) ? "big" : "little";
  }

  public void comment(String start) {
    if (pending == null || isDefined) {
      comment = start;
    } else if (pending.mayChange()) {
      variantLets.add(COMMENT, start);
    }
  }

  public void variants(List<String> names) {
    if (Existing.mayChange(td.extension(), pending, name)) {
      variants = names;
    }
  }

  public void shareRegisterNames() {
    if (Existing.mayChange(td.extension(), pending, name)) {
      parserLets.add(bit("AllowDuplicateRegisterNames"), true);
    }
  }

  /** The {@code RegAltNameIndex} of a set of names, which is defined on first use. */
  public Def nameSet(String set, String namespace) {
    Optional<DefRecord> known = findNameSet(set);
    if (known.isPresent()) {
      return def(known.get().name());
    }
    td.def(set + NAME_SET_SUFFIX, NAME_SET)
        .let(string("Namespace"), namespace)
        .let(rec(NAME_SET, "FallbackRegAltNameIndex"), def("NoRegAltName"));
    return def(set + NAME_SET_SUFFIX);
  }

  /** Chooses a set of names for printing. The registers that have them may come later. */
  public void printRegistersAs(String set) {
    printed = set;
    printedCall = td.extension().here();
  }

  /** A set of an adopted target may go by the whole name of its def. */
  private Optional<DefRecord> findNameSet(String set) {
    return td.records().instancesOf(NAME_SET.name()).stream()
        .filter(index -> index.name().equals(set + NAME_SET_SUFFIX) || index.name().equals(set))
        .findFirst();
  }

  private void defineTarget() {
    isDefined = true;
    Rec instructions = td.def(name + "InstrInfo", INSTR_INFO);
    List<Rec> parserVariants = new ArrayList<>();
    List<Rec> writers = new ArrayList<>();
    for (int i = 0; i < Math.max(1, variants.size()); i++) {
      String number = i == 0 ? "" : Integer.toString(i);
      DefBuilder variant = td.def(name + "AsmVariant" + number, VARIANT).let(integer("Variant"), i);
      if (!variants.isEmpty()) {
        variant.let(string("Name"), variants.get(i));
      }
      variantLets.applyTo(variant);
      parserVariants.add(variant);
      // LLVM's shrinking rules, and aliases that need a feature, want the subtarget.
      writers.add(
          td.def(name + "AsmWriter" + number, WRITER)
              .let(string("AsmWriterClassName"), "InstPrinter" + number)
              .let(integer("Variant"), i)
              .let(integer("PassSubtarget"), 1));
    }
    DefBuilder parser =
        td.def(name + "AsmParser", PARSER).let(bit("ShouldEmitMatchRegisterAltName"), true);
    parserLets.applyTo(parser);
    td.def(name, recordClass("Target"))
        .let(rec(INSTR_INFO, "InstructionSet"), instructions)
        .let(recList(PARSER, "AssemblyParsers"), List.of(parser))
        .let(recList(VARIANT, "AssemblyParserVariants"), parserVariants)
        .let(recList(WRITER, "AssemblyWriters"), writers)
        .field(BYTE_ORDER, "little");
  }

  private void defineSettings() {
    if (pending != null && byteOrder == null && comment == null && printedCall == null) {
      return;
    }
    Optional<DefRecord> printedSet = printedSet();
    RecClass type = td.recordClass("TargetSettings");
    DefBuilder settings = td.def(name + "Settings", type).field(bit("IsAdopted"), pending == null);
    if (byteOrder != null) {
      settings.field(BYTE_ORDER, byteOrder);
    }
    if (comment != null) {
      settings.field(COMMENT, comment);
    }
    printedSet.ifPresent(
        set -> settings.field(rec(NAME_SET, "PrintedRegisterNames"), def(set.name())));
  }

  private Optional<DefRecord> printedSet() {
    if (printedCall == null) {
      return Optional.empty();
    }
    Optional<DefRecord> found = findNameSet(printed);
    if (found.isEmpty()) {
      List<String> sets =
          td.records().instancesOf(NAME_SET.name()).stream()
              .map(index -> index.name().replace(NAME_SET_SUFFIX, ""))
              .toList();
      td.extension()
          .report(UNKNOWN_REGISTER_NAMES.at(printedCall, printed).suggesting(printed, sets));
    }
    return found;
  }
}
