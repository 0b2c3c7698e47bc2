package dev.jtablegen.target.assembly;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Dag;
import dev.jtablegen.Def;
import dev.jtablegen.DefBuilder;
import dev.jtablegen.Expr;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import dev.jtablegen.target.instructions.AssemblyText;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes an {@link Expansion} as an {@code InstAlias} or a {@code CompressPat}. LLVM wants a kind
 * before each name in those; we take it from the instruction's def, wherever that was made.
 */
public final class AliasRecords {
  private static final Problem BAD_ALIAS = Problem.error("bad-alias", "cannot write %s: %s");
  private static final Pattern TIE = Pattern.compile("\\$(\\w+)\\s*=\\s*\\$(\\w+)");

  /**
   * An operand that a lambda gives, which can be a part of a compound one.
   *
   * @param whole the compound operand, if so
   */
  private record Slot(String name, Value kind, @Nullable Whole whole) {}

  private record Whole(String name, DefRecord kind) {}

  private final Scope td;
  private final Expansion expansion;
  private String subject = "";

  public AliasRecords(Scope td, Expansion expansion) {
    this.td = td;
    this.expansion = expansion;
  }

  /** Begins the def of an alias, whose text names the parameters in their order. */
  public DefBuilder alias(String text) {
    subject = "the alias '" + text + "'";
    List<String> names = AssemblyText.operandsOf(text);
    checkParameters(names, "its text");
    // From LLVM 22 on, an alias puts the parts of a compound operand in a dag of their own.
    boolean nests = td.records().findClass("RegClassByHwMode").isPresent();
    Dag result = instruction((parameter, slot) -> named(slot.kind(), names.get(parameter)), nests);
    return td.def(recordClass("InstAlias").of(AssemblyText.braced(text), result))
        .field(MadeDefs.FROM_VOCABULARY, true);
  }

  /** Defines a rule that shrinks to an instruction, whose operands are the parameters. */
  public void shrinkTo(String shorter, boolean alsoExpands) {
    subject = "what '" + shorter + "' shortens";
    List<Slot> slots = slotsOf(def(shorter));
    checkParameters(slots.stream().map(Slot::name).toList(), shorter);
    List<Object> operands = slots.stream().map(slot -> named(slot.kind(), slot.name())).toList();
    Dag longer = instruction((parameter, slot) -> operands.get(parameter), false);
    DefBuilder rule =
        td.def(recordClass("CompressPat").of(longer, def(shorter).of(operands.toArray())))
            .field(MadeDefs.FROM_VOCABULARY, true);
    if (!alsoExpands) {
      rule.let(bit("isCompressOnly"), true);
    }
  }

  private void checkParameters(List<String> names, String owner) {
    if (names.size() != expansion.parameters().size()) {
      String reason = "the lambda needs a parameter for each operand of %s, %s, but has %s";
      throw problem(reason.formatted(owner, names, expansion.parameters().size())).toException();
    }
  }

  private Dag instruction(BiFunction<Integer, Slot, Object> parameter, boolean nests) {
    Expr head = expansion.instruction().operation.toExpr();
    List<Use> uses = expansion.instruction().operands;
    List<Slot> slots = slotsOf(head);
    if (uses.size() != slots.size()) {
      List<String> names = slots.stream().map(Slot::name).toList();
      throw problem(head + " takes the operands " + names + ", but is given " + uses.size())
          .toException();
    }
    List<Object> arguments = new ArrayList<>();
    List<Object> parts = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      int index = expansion.parameters().indexOf(uses.get(i).variable());
      Object argument = index >= 0 ? parameter.apply(index, slot) : constant(uses.get(i), slot);
      Whole whole = nests ? slot.whole() : null;
      (whole == null ? arguments : parts).add(argument);
      if (whole != null && (i + 1 == slots.size() || !whole.equals(slots.get(i + 1).whole()))) {
        arguments.add(def(whole.kind().name()).of(parts.toArray()));
        parts.clear();
      }
    }
    return head.asRec().of(arguments.toArray());
  }

  private Object constant(Use use, Slot slot) {
    Object constant = use.number() != null ? use.number() : use.variable().constant;
    if (use.variable().computation != null) {
      throw problem(
              "'" + slot.name() + "' is given a computed number, as only a selection rule can")
          .toException();
    } else if (constant == null) {
      throw problem("'" + slot.name() + "' is given an operand that is not the lambda's")
          .toException();
    } else if (constant instanceof String name) {
      if (!(slot.kind() instanceof DefRecord kind) || !kind.has("ValueNames")) {
        throw problem("the values of '" + slot.name() + "' have no names").toException();
      }
      List<String> names = kind.getStrings("ValueNames");
      if (!names.contains(name)) {
        throw problem("'" + slot.name() + "' has no value called '" + name + "'")
            .suggesting(name, names)
            .toException();
      }
      return kind.getLongs("NamedValues").get(names.indexOf(name));
    }
    return constant;
  }

  /** The results and then the inputs, in their parts, without the inputs that are tied. */
  private List<Slot> slotsOf(Expr head) {
    DefRecord instruction =
        (head instanceof Def def ? td.records().findDef(def.name()) : Optional.<DefRecord>empty())
            .filter(def -> def.isSubclassOf("Instruction"))
            .orElseThrow(
                () -> problem(head + " is no instruction that is defined by now").toException());
    Set<String> tied = new HashSet<>();
    TIE.matcher(instruction.getString("Constraints"))
        .results()
        .forEach(tie -> Collections.addAll(tied, tie.group(1), tie.group(2)));
    List<Slot> slots = slotsOf(instruction.getDag("OutOperandList"));
    slotsOf(instruction.getDag("InOperandList")).stream()
        .filter(input -> !tied.contains(input.name()))
        .forEach(slots::add);
    return slots;
  }

  private static List<Slot> slotsOf(Value.Dag list) {
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < list.arguments().size(); i++) {
      Value entry = list.arguments().get(i);
      Value kind = entry instanceof Value.Dag dag ? dag.operator() : entry;
      String name = list.argumentName(i).orElse("");
      if (kind instanceof DefRecord def
          && def.has("MIOperandInfo")
          && !def.getDag("MIOperandInfo").arguments().isEmpty()) {
        Value.Dag parts = def.getDag("MIOperandInfo");
        Value.Dag names = entry instanceof Value.Dag own ? own : parts;
        for (int part = 0; part < parts.arguments().size(); part++) {
          slots.add(
              new Slot(
                  names.argumentName(part).orElse(name + part),
                  parts.arguments().get(part),
                  new Whole(name, def)));
        }
      } else if (!name.isEmpty()) {
        slots.add(new Slot(name, kind, null));
      }
    }
    return slots;
  }

  private Object named(Value kind, String name) {
    return td.extension().valueAt(td.extension().here(), kind).as(name);
  }

  private Diagnostic problem(String reason) {
    return BAD_ALIAS.at(td.extension().here(), subject, reason);
  }
}
