package dev.jtablegen.machine;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.assembly.Assembly;
import dev.jtablegen.machine.assembly.checks.AssemblyChecks;
import dev.jtablegen.machine.conventions.CallingConventions;
import dev.jtablegen.machine.conventions.checks.ConventionChecks;
import dev.jtablegen.machine.encoding.Encodings;
import dev.jtablegen.machine.encoding.checks.EncodingChecks;
import dev.jtablegen.machine.instructions.InstructionChecks;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.intrinsics.Intrinsics;
import dev.jtablegen.machine.patterns.Patterns;
import dev.jtablegen.machine.patterns.checks.PatternChecks;
import dev.jtablegen.machine.registers.RegisterBank;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.rules.analysis.Combiners;
import dev.jtablegen.machine.selection.Coverage;
import dev.jtablegen.machine.selection.Selections;
import dev.jtablegen.machine.shrinking.Shrinking;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.subtarget.checks.SubtargetChecks;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.machine.types.HwModes;
import dev.jtablegen.machine.types.ValueTypes;
import dev.jtablegen.model.DefRecord;
import java.util.List;
import java.util.function.Consumer;

/**
 * The model of the target that a job's records describe.
 *
 * <p>Each part is read and checked when it is first asked for, once for all the jobs of a run, and
 * never changes. A job that asks for a part gets its diagnostics, and ends if it cannot be read.
 */
public final class Machine {
  private final Job job;

  private Machine(Job job) {
    this.job = job;
  }

  public static Machine of(Job job) {
    return new Machine(job);
  }

  public TargetDef target() {
    return TargetDef.of(job.records());
  }

  public HwModes modes() {
    return HwModes.of(job);
  }

  public ValueTypes types() {
    return ValueTypes.of(job);
  }

  public Registers registers() {
    return Registers.of(job);
  }

  /** In order of id. A target that is asked for them must have some. */
  public List<RegisterBank> registerBanks() {
    return RegisterBank.all(job);
  }

  public Instructions instructions() {
    return Instructions.of(job);
  }

  public Opcodes opcodes() {
    return Opcodes.of(job);
  }

  /** Keep the result while you ask it, as it remembers what it has read. */
  public Intrinsics intrinsics() {
    return new Intrinsics(job);
  }

  public Encodings encodings() {
    return Encodings.of(job);
  }

  public Assembly assembly() {
    return Assembly.of(job);
  }

  public Shrinking shrinking() {
    return Shrinking.of(job);
  }

  public CallingConventions conventions() {
    return CallingConventions.of(job);
  }

  /** The features, processors and predicates. */
  public Subtargets subtargets() {
    return Subtargets.of(job);
  }

  public Combiners combiners() {
    return new Combiners(job);
  }

  /** The selection patterns, with their types. */
  public Patterns patterns() {
    return Patterns.of(job);
  }

  public Selections selections() {
    return Selections.of(job);
  }

  /**
   * Checks each instruction, its bits and its text. The backend must ask for the records' history.
   */
  public void checkInstructions() {
    job.inParallel(
        List.of(InstructionChecks::run, EncodingChecks::run, AssemblyChecks::run, Shrinking::of));
  }

  /** Checks the rules of every calling convention. */
  public void checkConventions() {
    ConventionChecks.run(job);
  }

  /** Runs every check. The backend must ask for the records' history. */
  public void check() {
    job.inParallel(
        List.of(
            independently(part -> of(part).checkInstructions()),
            independently(SubtargetChecks::run),
            independently(ConventionChecks::run),
            independently(part -> of(part).checkCombiners()),
            independently(part -> of(part).checkPatterns())));
  }

  /** A mistake that ends the checks of one subject must not hide those of the next. */
  private static Consumer<Job> independently(Consumer<Job> checks) {
    return part -> {
      try {
        checks.accept(part);
      } catch (DiagnosticException e) {
        part.diagnostics().report(e.diagnostic());
      }
    };
  }

  private void checkCombiners() {
    for (DefRecord combiner : combiners().defs()) {
      combiners().read(combiner);
    }
  }

  private void checkPatterns() {
    PatternChecks.run(job);
    Coverage.check(job);
  }
}
