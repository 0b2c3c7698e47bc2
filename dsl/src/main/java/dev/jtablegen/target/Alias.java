package dev.jtablegen.target;

import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Assignable;
import dev.jtablegen.Pending;
import dev.jtablegen.Scope;
import dev.jtablegen.target.assembly.AliasRecords;
import dev.jtablegen.target.assembly.Expansion;
import dev.jtablegen.target.rules.RuleTree.Use;
import dev.jtablegen.target.writing.Lets;
import java.util.Arrays;
import java.util.function.Function;

/** Another way to write an instruction, which becomes a def of LLVM's {@code InstAlias}. */
public final class Alias {
  /** An instruction in terms of no parameters. */
  @FunctionalInterface
  public interface Of0 {
    InstructionPattern write();
  }

  /** An instruction in terms of one parameter. */
  @FunctionalInterface
  public interface Of1 {
    InstructionPattern write(Operand a);
  }

  /** An instruction in terms of two parameters. */
  @FunctionalInterface
  public interface Of2 {
    InstructionPattern write(Operand a, Operand b);
  }

  /** An instruction in terms of three parameters. */
  @FunctionalInterface
  public interface Of3 {
    InstructionPattern write(Operand a, Operand b, Operand c);
  }

  /** An instruction in terms of four parameters. */
  @FunctionalInterface
  public interface Of4 {
    InstructionPattern write(Operand a, Operand b, Operand c, Operand d);
  }

  /** An instruction in terms of five parameters. */
  @FunctionalInterface
  public interface Of5 {
    InstructionPattern write(Operand a, Operand b, Operand c, Operand d, Operand e);
  }

  private final Lets lets;
  private final Pending pending;

  Alias(Scope td, String text, Expansion meaning) {
    Lets settings = new Lets(td);
    this.lets = settings;
    this.pending =
        td.extension()
            .pending(
                "alias '" + text + "'",
                () -> settings.applyTo(new AliasRecords(td, meaning).alias(text)));
  }

  /** Of the aliases that fit an instruction, that with the highest is printed. The default is 1. */
  public Alias priority(int priority) {
    return let(integer("EmitPriority"), priority);
  }

  /** It is only read. */
  public Alias notPrinted() {
    return priority(0);
  }

  /** It belongs to one of the target's {@link Target#syntaxVariants} alone. */
  public Alias inVariant(String variant) {
    return let(string("AsmVariantName"), variant);
  }

  /** Sets any other field of {@code InstAlias}. */
  public Alias let(Assignable field, Object value) {
    return pending.change(this, () -> lets.add(field, value));
  }

  static Expansion expand(Of0 lambda) {
    return expand(0, all -> lambda.write());
  }

  static Expansion expand(Of1 lambda) {
    return expand(1, all -> lambda.write(all[0]));
  }

  static Expansion expand(Of2 lambda) {
    return expand(2, all -> lambda.write(all[0], all[1]));
  }

  static Expansion expand(Of3 lambda) {
    return expand(3, all -> lambda.write(all[0], all[1], all[2]));
  }

  static Expansion expand(Of4 lambda) {
    return expand(4, all -> lambda.write(all[0], all[1], all[2], all[3]));
  }

  static Expansion expand(Of5 lambda) {
    return expand(5, all -> lambda.write(all[0], all[1], all[2], all[3], all[4]));
  }

  private static Expansion expand(int count, Function<Operand[], InstructionPattern> lambda) {
    Operand[] parameters = new Operand[count];
    Arrays.setAll(parameters, index -> Operand.fresh(null));
    return new Expansion(
        Operand.uses(parameters).stream().map(Use::variable).toList(),
        lambda.apply(parameters).tree);
  }
}
