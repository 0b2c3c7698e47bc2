package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Joins a text to the operands of an instruction. */
final class FormBuilder {
  /** A name that a text may use, and the flat operands that its parts fill, in order. */
  record Binding(String name, OperandKind kind, List<Operand> filled) {}

  private static final OperandSource OMITTED = new OperandSource.Omitted();

  private final Instruction instruction;
  private final List<Binding> bindings = new ArrayList<>();
  private final OperandSource[] sources;
  private final List<Piece> pieces = new ArrayList<>();
  private final StringBuilder literal = new StringBuilder();

  FormBuilder(Instruction instruction) {
    this.instruction = instruction;
    sources = new OperandSource[instruction.flatOperands().size()];
    Arrays.fill(sources, OMITTED);
  }

  /** The form of an instruction's own text. */
  static Form own(Instruction instruction, SyntaxVariant variant) {
    FormBuilder builder = new FormBuilder(instruction);
    for (Operand operand : instruction.operandsAndParts()) {
      builder.bind(new Binding(operand.name(), operand.kind(), operand.flat()));
    }
    return builder.build(instruction.def(), variant);
  }

  void bind(Binding binding) {
    bindings.add(binding);
  }

  void fix(Operand operand, OperandSource value) {
    sources[operand.position()] = value;
  }

  /** A name that is not bound is left out, for the checks to report. */
  Form build(DefRecord def, SyntaxVariant variant) {
    String text = def.findString("AsmString").orElse("");
    for (AssemblyString.Item item : AssemblyString.inVariant(text, variant.number()).items()) {
      if (item.isOperand()) {
        addOperand(named(item.text()), item.modifier());
        continue;
      }
      int comment = commentIn(item.text(), variant.commentStart());
      addText(comment < 0 ? item.text() : item.text().substring(0, comment));
      if (comment >= 0) {
        break;
      }
    }
    cutTrailing(" ");
    endLiteral();
    for (Operand operand : instruction.flatOperands()) {
      Optional<Operand> partner = instruction.tiedTo(operand);
      if (partner.isPresent() && sources[operand.position()].equals(OMITTED)) {
        fix(operand, sources[partner.get().position()]);
      }
    }
    return new Form(def, instruction, pieces, List.of(sources));
  }

  /** A sign that is joined to an operand, as in {@code #$imm}, starts no comment. */
  private static int commentIn(String text, String start) {
    return start.isEmpty() ? -1 : text.indexOf(start + " ");
  }

  private List<Binding> named(String name) {
    List<Binding> found = new ArrayList<>(1);
    for (Binding binding : bindings) {
      if (binding.name.equals(name)) {
        found.add(binding);
      }
    }
    return found;
  }

  /** Adds the one operand of the text that fills all these. */
  private void addOperand(List<Binding> uses, String modifier) {
    if (uses.isEmpty()) {
      return;
    }
    Binding first = uses.get(0);
    Optional<String> partsText = first.kind.partsText();
    if (partsText.isPresent() && first.filled.size() == first.kind.parts().size()) {
      addParts(uses, partsText.get());
      return;
    }
    Parameter parameter = parameterFor(first);
    for (Binding use : uses) {
      for (int part = 0; part < use.filled.size(); part++) {
        fix(use.filled.get(part), new OperandSource.Given(parameter, part));
      }
    }
    String separator = parameter.isOptional() ? cutTrailing(", ") : "";
    endLiteral();
    pieces.add(new Piece.Slot(parameter, modifier, separator));
  }

  /** A text that names both ends of a tie has one operand twice. */
  private Parameter parameterFor(Binding binding) {
    Optional<Operand> partner = instruction.tiedTo(binding.filled.get(0));
    return partner.isPresent()
            && sources[partner.get().position()] instanceof OperandSource.Given given
            && given.parameter().kind().equals(binding.kind)
        ? given.parameter()
        : new Parameter(binding.name, binding.kind);
  }

  private void addParts(List<Binding> uses, String text) {
    List<OperandKind.Part> parts = uses.get(0).kind.parts();
    for (AssemblyString.Item item : AssemblyString.inVariant(text, 0).items()) {
      if (!item.isOperand()) {
        addText(item.text());
        continue;
      }
      List<Binding> ofPart = new ArrayList<>();
      for (Binding use : uses) {
        for (int i = 0; i < Math.min(parts.size(), use.filled.size()); i++) {
          if (parts.get(i).name().equals(item.text())) {
            Operand filled = use.filled.get(i);
            ofPart.add(new Binding(filled.name(), parts.get(i).kind(), List.of(filled)));
          }
        }
      }
      addOperand(ofPart, item.modifier());
    }
  }

  private void addText(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (literal.isEmpty() && "([{".indexOf(text.charAt(i)) >= 0) {
        keepSeparator();
      }
      if (text.charAt(i) > ' ') {
        literal.append(text.charAt(i));
      } else if (literal.isEmpty()
          ? !pieces.isEmpty()
          : literal.charAt(literal.length() - 1) != ' ') {
        literal.append(' ');
      }
    }
  }

  /** The comma before {@code $offset($base)} stays when the offset is left out. */
  private void keepSeparator() {
    if (pieces.isEmpty() || !(pieces.get(pieces.size() - 1) instanceof Piece.Slot slot)) {
      return;
    }
    pieces.remove(pieces.size() - 1);
    if (!pieces.isEmpty() && pieces.get(pieces.size() - 1) instanceof Piece.Literal before) {
      pieces.remove(pieces.size() - 1);
      literal.append(before.text());
    }
    literal.append(slot.separator());
    endLiteral();
    pieces.add(new Piece.Slot(slot.parameter(), slot.modifier(), ""));
  }

  /** Takes any of some characters off the end of the literal. */
  private String cutTrailing(String characters) {
    int end = literal.length();
    while (end > 0 && characters.indexOf(literal.charAt(end - 1)) >= 0) {
      end--;
    }
    String cut = literal.substring(end);
    literal.setLength(end);
    return cut;
  }

  private void endLiteral() {
    if (!literal.isEmpty()) {
      pieces.add(new Piece.Literal(literal.toString()));
      literal.setLength(0);
    }
  }
}
