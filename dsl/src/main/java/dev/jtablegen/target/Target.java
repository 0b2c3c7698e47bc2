package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.rec;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Def;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.target.instructions.Immediates;
import dev.jtablegen.target.registers.RegisterRecords;
import dev.jtablegen.target.subtarget.RequiresScopes;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiler target that is being described. Each subject of the vocabulary starts here. */
public final class Target {
  private static final RecClass TARGET = recordClass("Target");
  private static final RecClass INSTR_INFO = recordClass("InstrInfo");

  private final Scope td;
  private final String name;
  private @Nullable Generation lastGeneration;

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

  /**
   * The kind of operand that holds a number of this many bits, as {@link OperandKind#IMM8} does of
   * eight. Ask for it before the instruction that has it.
   */
  public Def immediate(int bits) {
    return Immediates.ofWidth(td, bits);
  }

  /** The combiner of this name, which has no rules when it is first asked for. */
  public Combiner combiner(String combinerName) {
    return Combiner.of(td, combinerName);
  }

  /**
   * A file of registers that assembly spells as the prefix and a number from 0, and a class of
   * them. The first type sets their size.
   */
  public RegisterFile registers(String prefix, int count, ValueType type, ValueType... moreTypes) {
    return new RegisterFile(
        new RegisterRecords(this),
        prefix,
        count,
        Stream.concat(Stream.of(type), Stream.of(moreTypes)).toList());
  }

  /** A register that is in no file. */
  public RegisterBuilder register(String asmName) {
    return new RegisterBuilder(new RegisterRecords(this), asmName);
  }

  /** {@code RegisterTuples} of the nth register of each set, and a class of this name for them. */
  public MixedTuples tuples(String className, ValueType partType, RegisterSet... parts) {
    return new MixedTuples(new RegisterRecords(this), className, partType, List.of(parts));
  }

  /** A {@code RegisterClass} of some sets and registers. */
  public RegisterClassBuilder registerClass(String className, ValueType type, Object... members) {
    return new RegisterClassBuilder(
        new RegisterRecords(this), className, type, RegisterSet.of(members));
  }

  /** A {@code RegisterBank} of some files, tuples and classes; its def is {@code NameRegBank}. */
  public Def registerBank(String bankName, RegisterSet... classes) {
    List<Def> members = new ArrayList<>();
    for (RegisterSet set : classes) {
      if (set.classes().isEmpty()) {
        throw TargetProblem.BANK_OF_SET.at(td.extension().here(), bankName).toException();
      }
      members.addAll(set.classes());
    }
    Def bank = def(bankName + "RegBank");
    td.def(bank, recordClass("RegisterBank").of(bankName, members));
    return bank;
  }

  /** {@code CalleeSavedRegs}: the sets and registers that a callee preserves. */
  public Def calleeSaved(String convention, Object... saved) {
    td.def(convention, recordClass("CalleeSavedRegs").of(RegisterSet.of(saved)));
    return def(convention);
  }

  /** Declares intrinsics whose prefix is this target's name in lower case. */
  public IntrinsicGroup intrinsics() {
    return IntrinsicGroup.of(td, name.toLowerCase(Locale.ROOT));
  }

  /** Declares a feature by its name in a feature string, such as {@code "dot-v2"}. */
  public Feature feature(String key) {
    return new Feature(SubtargetRecords.of(td), key);
  }

  /** Declares the generation after the one that was declared last. */
  public Generation generation(String key) {
    lastGeneration = new Generation(SubtargetRecords.of(td), key, lastGeneration);
    return lastGeneration;
  }

  /** A {@code ProcessorModel} that has these features and all that they imply. */
  public Def processor(String key, Feature... features) {
    return SubtargetRecords.of(td).processor(key, List.of(features));
  }

  /** Defines a {@code Predicate} that only C++ can decide. */
  public Condition predicate(String defName, String cpp) {
    return new Condition(SubtargetRecords.of(td).predicate(defName, cpp));
  }

  /** A {@code Predicate} that is already defined, here or in an included file, as a condition. */
  public Condition predicate(Def def) {
    return new Condition(SubtargetRecords.of(td).predicate(def));
  }

  /**
   * Makes all that {@code body} defines with a list of predicates, such as instructions and rules,
   * need a condition on top of what the scopes around it need.
   */
  public void requires(Condition condition, Runnable body) {
    RequiresScopes.of(td).run(condition.formula, null, body);
  }

  /** The same, and puts the instructions in a {@code DecoderNamespace}. */
  public void requires(Condition condition, String decoderNamespace, Runnable body) {
    RequiresScopes.of(td).run(condition.formula, decoderNamespace, body);
  }

  private static Target define(Scope td, String name) {
    td.extension().includeFor(TARGET.name(), "llvm/Target/Target.td");
    var instructions = td.def(name + "InstrInfo", INSTR_INFO);
    td.def(name, TARGET).let(rec(INSTR_INFO, "InstructionSet"), instructions);
    return new Target(td, name);
  }
}
