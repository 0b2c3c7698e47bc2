package dev.jtablegen.machine.registers;

import dev.jtablegen.backend.Job;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.machine.sets.BitSets;
import dev.jtablegen.machine.target.Independently;
import dev.jtablegen.machine.target.TargetDef;
import dev.jtablegen.model.DefRecord;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A bank covers the classes that it lists, their sub-classes, and those of their sub-registers. */
public final class RegisterBank {
  /** In place of the id of a class's bank. */
  public static final int NONE = -1;

  private static final int SEVERAL = -2;

  private final DefRecord def;
  private final String displayName;

  /** In the order that they are reached, which is the order that LLVM prints. */
  private final Set<RegisterClass> classes = new LinkedHashSet<>();

  private final Registers info;
  private final BitSet visited = new BitSet();

  private RegisterBank(DefRecord def, Registers info, Diagnostics diagnostics) {
    this.def = def;
    this.info = info;
    this.displayName = def.getString("Name");
    for (RegisterClass listed : info.classesListedIn(def, "RegisterClasses")) {
      visit(listed);
    }
    if (classes.isEmpty()) {
      throw RegisterProblem.BANK_EMPTY.thrownAbout(def);
    }
    for (RegisterClass other : info.classes) {
      if (other.name.equalsIgnoreCase(displayName)) {
        diagnostics.report(
            RegisterProblem.BANK_NAMED_AS_CLASS
                .in(def, displayName, other.name)
                .withNote(other.origin.location(), "the class is defined here"));
      }
    }
  }

  /** Every bank, in order of id. */
  public static List<RegisterBank> all(Job job) {
    Registers info = Registers.of(job);
    return Independently.map(
        TargetDef.required(job.records(), "RegisterBank"),
        job.diagnostics(),
        def -> new RegisterBank(def, info, job.diagnostics()));
  }

  public DefRecord def() {
    return def;
  }

  public String displayName() {
    return displayName;
  }

  public Set<RegisterClass> classes() {
    return Collections.unmodifiableSet(classes);
  }

  /** For each class id, the id of the bank that covers it, {@link #NONE} or {@link #SEVERAL}. */
  public static int[] ofEachClass(List<RegisterBank> banks, Registers info) {
    int[] bankOf = new int[info.classes.size()];
    Arrays.fill(bankOf, NONE);
    for (int id = 0; id < banks.size(); id++) {
      for (RegisterClass covered : banks.get(id).classes) {
        bankOf[covered.id] = bankOf[covered.id] == NONE ? id : SEVERAL;
      }
    }
    return bankOf;
  }

  /** The size of the largest spill slot among its classes. */
  public int bits(int mode) {
    int bits = 0;
    for (RegisterClass covered : classes) {
      bits = Math.max(bits, covered.sizes.get(mode).spillBits());
    }
    return bits;
  }

  private void visit(RegisterClass outer) {
    if (visited.get(outer.id)) {
      return;
    }
    visited.set(outer.id);
    classes.add(outer);
    BitSet related = info.projections.innerClasses(outer);
    related.or(outer.subClasses);
    for (int id : BitSets.toArray(related)) {
      if (outer.subClasses.get(id)) {
        visit(info.classes.get(id));
      } else {
        classes.add(info.classes.get(id));
      }
    }
  }
}
