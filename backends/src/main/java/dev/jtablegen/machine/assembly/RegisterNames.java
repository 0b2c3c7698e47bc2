package dev.jtablegen.machine.assembly;

import dev.jtablegen.machine.registers.Register;
import dev.jtablegen.model.DefRecord;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How registers are spelt, without the variant's prefix. */
public final class RegisterNames {
  private final Optional<DefRecord> printedSet;

  RegisterNames(Optional<DefRecord> printedSet) {
    this.printedSet = printedSet;
  }

  /** A register that has no name in assembly goes by that of its def. */
  public String printed(Register register) {
    String name = printedSet.isPresent() ? register.asmName(printedSet.get()) : register.asmName();
    return name.isEmpty() ? register.name() : name;
  }

  /** Every name that is read as a register, the printed one first. */
  public List<String> all(Register register) {
    Set<String> names = new LinkedHashSet<>(List.of(printed(register)));
    names.add(register.asmName());
    if (!register.isTuple()) {
      names.addAll(register.origin().getStrings("AltNames"));
    }
    names.remove("");
    return List.copyOf(names);
  }
}
