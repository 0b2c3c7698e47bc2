package dev.jtablegen.target;

import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;

/** A compiler target that is being described. Each subject of the vocabulary starts here. */
public final class Target {
  private static final RecClass TARGET = recordClass("Target");
  private static final RecClass INSTR_INFO = recordClass("InstrInfo");

  private final Scope td;
  private final String name;

  private Target(Scope td, String name) {
    this.td = td;
    this.name = name;
  }

  /**
   * <code>def Name : Target { ... }</code>, after LLVM's {@code Target.td} or else the prelude's.
   * Calling it again with the same name returns the same target, so each class of a description can
   * ask for it.
   */
  public static Target of(Scope td, String name) {
    Target first = td.extension().state(Target.class, () -> define(td, name));
    if (!first.name.equals(name)) {
      throw TargetProblem.SECOND_TARGET.at(td.extension().here(), name, first.name).toException();
    }
    return first;
  }

  /** The name, which is also the namespace of its registers and instructions. */
  public String name() {
    return name;
  }

  /** Where its statements are made. */
  public Scope scope() {
    return td;
  }

  /** Declares an instruction. */
  public Instruction instruction(String instructionName) {
    return new Instruction(this, instructionName);
  }

  /** The combiner of this name, which has no rules when it is first asked for. */
  public Combiner combiner(String combinerName) {
    return Combiner.of(td, combinerName);
  }

  private static Target define(Scope td, String name) {
    td.extension().includeFor(TARGET.name(), "llvm/Target/Target.td");
    var instructions = td.def(name + "InstrInfo", INSTR_INFO);
    td.def(name, TARGET).let(rec(INSTR_INFO, "InstructionSet"), instructions);
    return new Target(td, name);
  }
}
