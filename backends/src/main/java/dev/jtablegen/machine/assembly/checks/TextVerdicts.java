package dev.jtablegen.machine.assembly.checks;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.machine.assembly.Form;
import dev.jtablegen.machine.assembly.Parameter;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.target.Findings;
import dev.jtablegen.machine.target.Strictness;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Collects what the checks find, and knows how much the records can prove. */
final class TextVerdicts {
  private static final String TEXT = "AsmString";

  private final Findings findings = new Findings();
  private boolean namesCpp;
  private boolean namesParser;

  TextVerdicts(List<Instruction> instructions) {
    Set<OperandKind> kinds = new HashSet<>();
    for (Instruction instruction : instructions) {
      if (!Strictness.isFromVocabulary(instruction.def())) {
        instruction.operands().forEach(operand -> kinds.add(operand.kind()));
      }
    }
    for (OperandKind kind : kinds) {
      Parameter operand = new Parameter("", kind);
      namesCpp |= operand.parserClass().isPresent();
      namesParser |= operand.statedParserClass().isPresent();
    }
  }

  /** Whether a def's text is ever read. A target whose C++ only prints has no assembler. */
  boolean isRead(DefRecord def) {
    return namesParser || isWholeTruth(def);
  }

  /**
   * Whether a def is all that there is to know of a text. A target that handles some in C++ may
   * alter any there, so what looks wrong in its records is not proved wrong.
   */
  boolean isWholeTruth(DefRecord def) {
    return !namesCpp || Strictness.isFromVocabulary(def);
  }

  /** A mistake in the text of an instruction or an alias. Defs that share the text get one. */
  void inText(DefProblem problem, DefRecord def, Object... details) {
    Location at = isAlias(def) ? def.location() : def.locationOf(TEXT);
    add(
        List.of(problem.tag(), at, Arrays.asList(details)),
        def,
        () -> aboutText(problem, def, details));
  }

  /** Findings with one cause get one message. */
  void add(List<?> cause, DefRecord def, Supplier<Diagnostic> message) {
    findings.add(cause, def, () -> Strictness.blaming(def, message.get()));
  }

  void reportTo(Diagnostics diagnostics) {
    findings.reportTo(diagnostics);
  }

  /** An alias has no name of its own, so it goes by its text. */
  static Diagnostic aboutText(DefProblem problem, DefRecord def, Object... details) {
    if (!isAlias(def)) {
      return problem.atField(def, TEXT, details);
    }
    List<Object> arguments = new ArrayList<>(List.of(def.getString(TEXT).replace('\t', ' ')));
    arguments.addAll(Arrays.asList(details));
    return problem.in(def, arguments.toArray());
  }

  static String describe(Form form) {
    return (form.isAlias() ? "an alias of '" : "'") + form.instruction().name() + "'";
  }

  private static boolean isAlias(DefRecord def) {
    return def.isSubclassOf("InstAlias");
  }
}
