package dev.jtablegen.machine.registers;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.model.DefRecord;

/** A register, a class or an index: something that generated code has a constant for. */
public abstract class Enumerated {
  final String name;

  /** Its own def, or the one that it was made or inferred from. */
  final DefRecord origin;

  int id;

  Enumerated(String name, DefRecord origin) {
    this.name = name;
    this.origin = origin;
  }

  public final String name() {
    return name;
  }

  public final DefRecord origin() {
    return origin;
  }

  /** Classes count from 0. Registers and indices count from 1, and 0 stands for none. */
  public final int id() {
    return id;
  }

  /** In C++; it may be empty. */
  public abstract String namespace();

  /** The error that this brings the target past a limit. */
  public final DiagnosticException pastLimit(int limit, String what) {
    return RegisterProblem.REGISTER_LIMIT.thrownAt(origin, name, limit, what);
  }
}
