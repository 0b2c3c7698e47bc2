package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.target.Operand.fresh;

import dev.jtablegen.Def;
import dev.jtablegen.Rec;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.target.adoption.Existing;
import dev.jtablegen.target.adoption.TargetDefaults;
import dev.jtablegen.target.assembly.TargetRecords;
import dev.jtablegen.target.conventions.ConventionRecords;
import dev.jtablegen.target.instructions.ClassLayout;
import dev.jtablegen.target.instructions.CompoundRecords;
import dev.jtablegen.target.instructions.Drawing;
import dev.jtablegen.target.instructions.Immediates;
import dev.jtablegen.target.registers.RegisterRecords;
import dev.jtablegen.target.selection.CoverageRecords;
import dev.jtablegen.target.selection.PatRecords;
import dev.jtablegen.target.subtarget.RequiresScopes;
import dev.jtablegen.target.subtarget.SubtargetRecords;
import dev.jtablegen.target.writing.MadeDefs;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiler target that is being described. Each subject of the vocabulary starts here. */
public final class Target {
  final TargetRecords records;

  /** The type of the first file of integer registers, which immediates have too. */
  ValueType wordType;

  private final Scope td;
  private final String name;
  private @Nullable Generation lastGeneration;

  private Target(Scope td, String name, boolean isAdopted) {
    this.td = td;
    this.name = name;
    this.wordType = TargetDefaults.of(td, name).wordType();
    this.records = new TargetRecords(td, name, isAdopted);
  }

  /**
   * Adopts the target of this name that is imported, included or converted, or else makes <code>
   * def Name : Target { ... }</code>. That includes LLVM's {@code Target.td}, or else the
   * prelude's. Calling it again with the same name returns the same target, so each class of a
   * description can ask for it.
   */
  public static Target of(Scope td, String name) {
    Target first = td.extension().state(Target.class, () -> define(td, name));
    if (!first.name.equals(name)) {
      throw td.extension().failure(TargetProblem.SECOND_TARGET, name, first.name);
    }
    return first;
  }

  /** The name of its def. */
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

  /** An {@code Instruction} that is already defined, for aliases and rules. */
  public Instruction instruction(Rec def) {
    return new Instruction(this, Existing.of(td.extension(), def, "Instruction"));
  }

  /** A {@code ValueType} that is already defined, such as one that varies by hardware mode. */
  public ValueType valueType(Rec def) {
    return new ValueType(Existing.of(td.extension(), def, "ValueType").name());
  }

  /** The kind of operand that holds a signed number of this many bits. */
  public Immediate signed(int bits) {
    return new Immediate(this, bits, true);
  }

  /** The kind of operand that holds an unsigned number of this many bits. */
  public Immediate unsigned(int bits) {
    return new Immediate(this, bits, false);
  }

  /**
   * Begins a kind of operand that has parts.
   *
   * @param text how assembly writes them, as in {@code "$offset($base)"}
   */
  public CompoundKind compound(String defName, String text) {
    return new CompoundKind(new CompoundRecords(td, defName, text));
  }

  /** Reads a {@link Format}, such as {@code "imm:12 rs1:5 funct3:3 rd:5 opcode:7"}. */
  public Format format(String drawing) {
    return new Format(Drawing.parse(td.extension(), drawing));
  }

  /**
   * A class of instructions, such as RISC-V's {@code RVInstR}, as a {@link Format}. Each
   * instruction gives it the operands and the text, and {@link Format#with} its other parameters.
   */
  public Format format(RecClass instructions) {
    return new Format(ClassLayout.of(td.extension(), instructions));
  }

  /** The order in which an instruction's bytes lie in memory. It is little-endian by default. */
  public Target byteOrder(ByteOrder order) {
    records.byteOrder(order);
    return this;
  }

  /** What starts a comment in assembly. LLVM's tools see it if no statement has come since. */
  public Target commentsStartWith(String start) {
    records.comment(start);
    return this;
  }

  /**
   * Names the ways to write assembly, between which a text chooses with <code>{a|b}</code>. Say it
   * before the next statement.
   */
  public Target syntaxVariants(String... names) {
    records.variants(List.of(names));
    return this;
  }

  /**
   * Lets registers be spelt alike, as AVR's pairs are like their low halves. The class of an
   * operand then says which is meant. Say it before the next statement.
   */
  public Target sharingRegisterNames() {
    records.shareRegisterNames();
    return this;
  }

  /** Prints registers by a set of names from {@link RegisterFile#alsoCalled}, such as "ABI". */
  public Target printRegistersAs(String nameSet) {
    records.printRegistersAs(nameSet);
    return this;
  }

  /** {@code InstAlias}: another text for an instruction whose operands are all fixed. */
  public Alias alias(String text, Alias.Of0 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /**
   * {@code InstAlias}: another text for an instruction. The lambda has a parameter for each operand
   * that the text names, in that order, and leaves out the inputs that are tied.
   */
  public Alias alias(String text, Alias.Of1 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /** An alias with two operands. */
  public Alias alias(String text, Alias.Of2 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /** An alias with three operands. */
  public Alias alias(String text, Alias.Of3 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /** An alias with four operands. */
  public Alias alias(String text, Alias.Of4 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /** An alias with five operands. */
  public Alias alias(String text, Alias.Of5 meaning) {
    return new Alias(td, text, Alias.expand(meaning));
  }

  /** {@code MnemonicAlias}: reads one mnemonic as another, whatever the operands are. */
  public void mnemonicAlias(String other, String mnemonic) {
    mnemonicAlias(other, mnemonic, "");
  }

  /** The same, in one of the {@link #syntaxVariants} alone. */
  public void mnemonicAlias(String other, String mnemonic, String variant) {
    td.def(recordClass("MnemonicAlias").of(other, mnemonic, variant))
        .field(MadeDefs.FROM_VOCABULARY, true);
  }

  /**
   * The kind of operand that holds any bits of this width, signed or not, as {@link
   * OperandKind#IMM8} does of eight. Ask for it before the instruction that has it.
   */
  public Def immediate(int bits) {
    return Immediates.ofWidth(td, bits);
  }

  /**
   * {@code Pat}: a selection rule, whose operands are the parameters of a lambda. It needs the
   * features of the instructions that it builds.
   */
  public void select(Rule.Of1 rule) {
    select(rule.write(fresh()));
  }

  /** A selection rule of two parameters. */
  public void select(Rule.Of2 rule) {
    select(rule.write(fresh(), fresh()));
  }

  /** A selection rule of three parameters. */
  public void select(Rule.Of3 rule) {
    select(rule.write(fresh(), fresh(), fresh()));
  }

  /** A selection rule of four parameters. */
  public void select(Rule.Of4 rule) {
    select(rule.write(fresh(), fresh(), fresh(), fresh()));
  }

  /** A selection rule of five parameters. */
  public void select(Rule.Of5 rule) {
    select(rule.write(fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /** A selection rule of six parameters. */
  public void select(Rule.Of6 rule) {
    select(rule.write(fresh(), fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /** A selection rule of seven parameters. */
  public void select(Rule.Of7 rule) {
    select(rule.write(fresh(), fresh(), fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /**
   * Makes it an error if, on some processor that meets the requirements around this call, no rule
   * takes one of these operations whatever its inputs are.
   *
   * @param type that of the result; or of what is compared, stored or branched on
   */
  public void mustSelect(ValueType type, Operation... operations) {
    CoverageRecords.define(td, type, List.of(operations));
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
    if (wordType.equals(ValueType.UNTYPED) && type.name().matches("i\\d+")) {
      wordType = type;
    }
    return new RegisterFile(
        this, prefix, count, Stream.concat(Stream.of(type), Stream.of(moreTypes)).toList());
  }

  /** A register that is in no file. */
  public RegisterBuilder register(String asmName) {
    return new RegisterBuilder(this, asmName);
  }

  /** A {@code Register} that is already defined. */
  public RegisterSet register(Rec def) {
    DefRecord found = Existing.of(td.extension(), def, "Register");
    return new RegisterSet.Defined(def(found.name()), List.of(), 0);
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

  /** A {@code RegisterClass} that is already defined. */
  public RegisterSet registerClass(Rec def) {
    DefRecord found = Existing.of(td.extension(), def, "RegisterClass");
    Def type = def(found.name());
    return new RegisterSet.Defined(type, List.of(type), found.getInt("Alignment"));
  }

  /** A {@code RegisterBank} of some files, tuples and classes; its def is {@code NameRegBank}. */
  public Def registerBank(String bankName, RegisterSet... classes) {
    List<Def> members = new ArrayList<>();
    for (RegisterSet set : classes) {
      if (set.classes().isEmpty()) {
        throw td.extension().failure(TargetProblem.BANK_OF_SET, bankName);
      }
      members.addAll(set.classes());
    }
    Def bank = def(bankName + "RegBank");
    td.def(bank, recordClass("RegisterBank").of(bankName, members));
    return bank;
  }

  /** Begins the rules that say where arguments go, whose def has this name. */
  public CallingConvention callingConvention(String defName) {
    return new CallingConvention(new ConventionRecords(td, defName));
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

  /** A {@code SubtargetFeature} that is already defined. */
  public Feature feature(Rec def) {
    DefRecord found = Existing.of(td.extension(), def, SubtargetRecords.FEATURE.name());
    return new Feature(SubtargetRecords.of(td), name, found);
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

  void select(Rule rule) {
    td.extension().at(td.extension().here(), () -> PatRecords.define(td, rule.tree));
  }

  private static Target define(Scope td, String name) {
    td.extension().includeFor("Target", "llvm/Target/Target.td");
    List<DefRecord> existing = td.records().instancesOf("Target");
    for (DefRecord other : existing) {
      if (!other.name().equals(name)) {
        throw TargetProblem.SECOND_TARGET
            .at(td.extension().here(), name, other.name())
            .withNote(other.location(), "it is defined here")
            .toException();
      }
    }
    return new Target(td, name, !existing.isEmpty());
  }
}
