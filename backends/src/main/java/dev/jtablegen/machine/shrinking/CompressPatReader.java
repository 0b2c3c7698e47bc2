package dev.jtablegen.machine.shrinking;

import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.machine.instructions.ImmediateValues;
import dev.jtablegen.machine.instructions.Instruction;
import dev.jtablegen.machine.instructions.Instructions;
import dev.jtablegen.machine.instructions.Operand;
import dev.jtablegen.machine.instructions.OperandKind;
import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.machine.registers.Registers;
import dev.jtablegen.machine.shrinking.Rewrite.Copy;
import dev.jtablegen.machine.shrinking.Rewrite.Equals;
import dev.jtablegen.machine.shrinking.Rewrite.Fits;
import dev.jtablegen.machine.shrinking.Rewrite.FixedNumber;
import dev.jtablegen.machine.shrinking.Rewrite.FixedRegister;
import dev.jtablegen.machine.shrinking.Rewrite.Source;
import dev.jtablegen.machine.shrinking.Rewrite.Test;
import dev.jtablegen.machine.subtarget.Subtargets;
import dev.jtablegen.machine.target.Dags;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one {@code CompressPat}, and throws at its first mistake. */
final class CompressPatReader {
  private static final DefProblem BAD_SHRINKING =
      DefProblem.warning("bad-shrinking", "cannot shrink %s to %s: %s");

  /** What a side gives one flat operand: a constant, or else a name and the kind before it. */
  private record Argument(@Nullable Source constant, String name, OperandKind kind) {}

  /** An instruction, with an argument for each flat operand but the tied inputs that it omits. */
  private record Side(Instruction instruction, Map<Operand, Argument> arguments) {}

  private final Job job;
  private final DefRecord def;
  private final Side longer;
  private final Side shorter;

  CompressPatReader(Job job, DefRecord def) {
    this.job = job;
    this.def = def;
    longer = side(def.getDag("Input"));
    shorter = side(def.getDag("Output"));
    int from = longer.instruction.def().getInt("Size");
    int to = shorter.instruction.def().getInt("Size");
    if (from > 0 && to >= from) {
      throw mistake("it has " + from + " bytes, and the other has " + to);
    }
  }

  Rewrite shrink() {
    return rewrite(longer, shorter);
  }

  Rewrite expansion() {
    return rewrite(shorter, longer);
  }

  private Rewrite rewrite(Side from, Side to) {
    Set<Test> tests = new LinkedHashSet<>();
    Map<String, Operand> bound = bind(from, tests);
    List<Source> sources = new ArrayList<>();
    for (Operand operand : to.instruction.flatOperands()) {
      Argument argument = to.arguments.get(operand);
      Source source = argument == null ? null : argument.constant;
      if (argument != null && source == null) {
        Operand origin = bound.get(argument.name);
        if (origin == null) {
          throw mistake("nothing in " + from.instruction.name() + " gives '" + argument.name + "'");
        }
        requireAlike(origin.kind(), operand);
        narrow(origin, argument.kind, tests);
        // That a longer instruction has room is taken on trust where only C++ could tell.
        if (to.equals(shorter) || operand.kind().isDescribed()) {
          narrow(origin, operand.kind(), tests);
        }
        source = new Copy(origin);
      }
      Optional<Operand> result = to.instruction.resultTiedTo(operand);
      if (result.isPresent()) {
        Source tied = sources.get(result.get().position());
        if (source != null && !source.equals(tied)) {
          throw mistake(operand + " is tied to " + result.get() + ", but is given something else");
        }
        source = tied;
      }
      sources.add(requireNonNull(source));
    }
    return new Rewrite(
        from.instruction,
        List.copyOf(tests),
        to.instruction,
        List.copyOf(sources),
        Subtargets.of(job).requirementOf(def, to.instruction.def()).forAssembler());
  }

  /** Adds the tests that a side is matched by, and returns the first operand of each name. */
  private Map<String, Operand> bind(Side side, Set<Test> tests) {
    Map<String, Operand> bound = new HashMap<>();
    side.arguments.forEach(
        (operand, argument) -> {
          if (argument.constant != null) {
            tests.add(new Equals(operand, argument.constant));
            return;
          }
          Operand first = bound.computeIfAbsent(argument.name, name -> operand);
          if (!first.equals(operand)) {
            requireAlike(first.kind(), operand);
            tests.add(new Equals(operand, new Copy(first)));
          }
          narrow(first, argument.kind, tests);
        });
    return bound;
  }

  /** Adds the test that an operand is of a kind, unless it always is. */
  private void narrow(Operand operand, OperandKind kind, Set<Test> tests) {
    OperandKind own = operand.kind();
    boolean always;
    if (own.registerClass().isPresent() && !kind.variesByMode()) {
      always = members(kind).containsAll(members(own));
    } else if (own.values().isPresent() && kind.values().isPresent()) {
      always = kind.values().get().containsAll(own.values().get());
    } else {
      always = own.equals(kind);
    }
    if (!always) {
      tests.add(new Fits(operand, kind));
    }
  }

  private Side side(Value.Dag dag) {
    if (!(dag.operator() instanceof DefRecord head) || !head.isSubclassOf("Instruction")) {
      throw mistake(dag.operator() + " is no instruction");
    }
    Instruction instruction = Instructions.of(job).get(head);
    List<Dags.Argument> values = Dags.flatten(dag);
    List<Operand> operands = new ArrayList<>(instruction.flatOperands());
    if (values.size() != operands.size()) {
      operands.removeIf(operand -> instruction.resultTiedTo(operand).isPresent());
    }
    if (values.size() != operands.size()) {
      throw mistake(
          head.name() + " has " + operands.size() + " operands, but is given " + values.size());
    }
    Map<Operand, Argument> arguments = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      arguments.put(
          operands.get(i), argument(operands.get(i), values.get(i).value(), values.get(i).name()));
    }
    return new Side(instruction, arguments);
  }

  private Argument argument(Operand operand, Value value, String name) {
    OperandKind own = operand.kind();
    if (value.toLong().isPresent()) {
      long number = value.toLong().getAsLong();
      Optional<ImmediateValues> values = own.values();
      if (own.registerClass().isPresent()
          || (values.isPresent() && !values.get().contains(number))) {
        throw mistake(operand + " cannot be " + number);
      }
      return new Argument(new FixedNumber(number), name, own);
    }
    if (value instanceof DefRecord named && named.isSubclassOf("Register")) {
      Register register = requireNonNull(Registers.of(job).find(named));
      if (!members(own).contains(register)) {
        throw mistake(operand + " cannot be " + register.name());
      }
      return new Argument(new FixedRegister(register), name, own);
    }
    if (name.isEmpty() || !(value instanceof DefRecord || value instanceof Value.Unset)) {
      throw mistake(operand + " needs a number, a register or a name, but is given " + value);
    }
    OperandKind kind = value instanceof DefRecord it ? Instructions.of(job).kindOf(it) : own;
    requireAlike(kind, operand);
    return new Argument(null, name, kind);
  }

  /** A rule that no value can satisfy is never what its author meant. */
  private void requireAlike(OperandKind kind, Operand operand) {
    OperandKind own = operand.kind();
    boolean isRegister = own.registerClass().isPresent();
    if (isRegister != kind.registerClass().isPresent()
        || (isRegister && Collections.disjoint(members(own), members(kind)))) {
      throw mistake(operand + " is of " + own.name() + ", and cannot be of " + kind.name());
    }
    boolean countsAlike =
        own.isPcRelative() == kind.isPcRelative() && own.pcOffset() == kind.pcOffset();
    if (!countsAlike && own.values().isPresent() && kind.values().isPresent()) {
      throw mistake(
          "%s is %s, but is given %s".formatted(operand, countingOf(own), countingOf(kind)));
    }
  }

  private static String countingOf(OperandKind kind) {
    return kind.isPcRelative() ? "a distance from byte " + kind.pcOffset() : "a plain number";
  }

  private List<Register> members(OperandKind kind) {
    return kind.registerClass().map(it -> Registers.of(job).membersOf(it)).orElse(List.of());
  }

  private DiagnosticException mistake(String reason) {
    return BAD_SHRINKING.thrownAt(
        def, def.getDag("Input").operator(), def.getDag("Output").operator(), reason);
  }
}
