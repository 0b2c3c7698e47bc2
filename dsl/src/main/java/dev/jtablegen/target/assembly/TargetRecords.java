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
import dev.jtablegen.Rec;
import dev.jtablegen.RecClass;
import dev.jtablegen.RecField;
import dev.jtablegen.Scope;
import dev.jtablegen.StrField;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.instructions.Lets;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what holds for a target's machine code and assembly as a whole. Its def is written when
 * the description ends, so these can be said in any order.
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
  private static final RecField PRINTED_NAMES = rec(NAME_SET, "PrintedRegisterNames");
  private static final Def OWN_NAMES = def("NoRegAltName");

  private final Scope td;
  private final String name;
  private final Lets targetLets;
  private final Lets variantLets;
  private final Set<String> nameSets = new HashSet<>();
  private List<String> variants = List.of();
  private boolean hasOtherNames;
  private String printed = "";
  private @Nullable Location printedCall;

  /** Begins a target, which need not be told anything more. */
  public TargetRecords(Scope td, String name) {
    this.td = td;
    this.name = name;
    this.targetLets = new Lets(td);
    this.variantLets = new Lets(td);
    td.def(name + "InstrInfo", INSTR_INFO);
    td.extension().atEnd(this::define);
  }

  public void byteOrder(ByteOrder order) {
    targetLets.add(BYTE_ORDER, order.equals(ByteOrder.BIG_ENDIAN) ? "big" : "little");
  }

  public void comment(String start) {
    variantLets.add(string("CommentDelimiter"), start);
  }

  public void variants(List<String> names) {
    variants = names;
  }

  /** Notes that some register has another name. */
  public void acceptOtherNames() {
    hasOtherNames = true;
  }

  /** The {@code RegAltNameIndex} of a set of names, which is defined on first use. */
  public Def nameSet(String set) {
    if (nameSets.add(set)) {
      td.def(indexOf(set), NAME_SET)
          .let(string("Namespace"), name)
          .let(rec(NAME_SET, "FallbackRegAltNameIndex"), OWN_NAMES);
    }
    return indexOf(set);
  }

  /** Chooses a set of names for printing. The registers that have them may come later. */
  public void printRegistersAs(String set) {
    printed = set;
    printedCall = td.extension().here();
  }

  private static Def indexOf(String set) {
    return def(set + "RegAltName");
  }

  private void define() {
    if (printedCall != null && nameSets.contains(printed)) {
      td.extension().at(printedCall, () -> targetLets.add(PRINTED_NAMES, indexOf(printed)));
    } else if (printedCall != null) {
      td.extension()
          .report(UNKNOWN_REGISTER_NAMES.at(printedCall, printed).suggesting(printed, nameSets));
    }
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
    Rec parser =
        td.def(name + "AsmParser", PARSER)
            .let(bit("ShouldEmitMatchRegisterAltName"), hasOtherNames);
    targetLets.applyTo(
        td.def(name, recordClass("Target"))
            .let(rec(INSTR_INFO, "InstructionSet"), def(name + "InstrInfo"))
            .let(recList(PARSER, "AssemblyParsers"), List.of(parser))
            .let(recList(VARIANT, "AssemblyParserVariants"), parserVariants)
            .let(recList(WRITER, "AssemblyWriters"), writers)
            .field(BYTE_ORDER, "little")
            .field(PRINTED_NAMES, OWN_NAMES));
  }
}
