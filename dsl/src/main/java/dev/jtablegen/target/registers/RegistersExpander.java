package dev.jtablegen.target.registers;

import dev.jtablegen.Expander;
import dev.jtablegen.Extension;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.target.RegisterClassBuilder;
import dev.jtablegen.target.RegisterFile;
import dev.jtablegen.target.RegisterSet;
import dev.jtablegen.target.Registers;
import dev.jtablegen.target.Target;
import dev.jtablegen.target.Tuples;
import dev.jtablegen.target.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes the calls that a {@link Registers} annotation stands for. */
public final class RegistersExpander implements Expander<Registers> {
  @Override
  public void expand(Registers given, Class<?> type, Scope td) {
    Extension extension = td.extension();
    DeclarationSite site = DeclarationSite.of(type).annotation(Registers.class);
    Target target = Target.of(td, given.target());
    RegisterRecords records = new RegisterRecords(target);
    records.inRange("the number of types", given.types().length, 1, Integer.MAX_VALUE);
    ValueType[] types = types(given.types());
    int bits = records.bitsOf(types[0]);
    RegisterFile file = file(given, target, types);
    List<RegisterSet> defined = new ArrayList<>(List.of(file));
    for (int i = 0; i < given.tuples().length; i++) {
      Registers.Runs runs = given.tuples()[i];
      extension.at(
          extension.locate(site.attribute("tuples", i)), () -> defined.add(tuples(runs, file)));
    }
    for (int i = 0; i < given.classes().length; i++) {
      Registers.Subset subset = given.classes()[i];
      DeclarationSite place = site.attribute("classes", i);
      extension.at(
          extension.locate(place),
          () ->
              extension
                  .parse(subset.members(), place.attribute("members", 0))
                  .ifPresent(members -> subset(subset, members, target, bits)));
    }
    if (!given.bank().isEmpty()) {
      target.registerBank(given.bank(), defined.toArray(RegisterSet[]::new));
    }
  }

  private static RegisterFile file(Registers given, Target target, ValueType[] types) {
    ValueType[] others = Arrays.copyOfRange(types, 1, types.length);
    RegisterFile file = target.registers(given.prefix(), given.count(), types[0], others);
    file.encodedFrom(given.encodedFrom()).constant(given.constant()).reserved(given.reserved());
    if (given.alsoCalled().length > 0) {
      file.alsoCalled(List.of(given.alsoCalled()));
    }
    if (!given.named().isEmpty()) {
      file.named(given.named());
    }
    if (given.dwarfFrom() != -1) {
      file.dwarfFrom(given.dwarfFrom());
    }
    return given.allocatable() ? file : file.notAllocatable();
  }

  private static Tuples tuples(Registers.Runs runs, RegisterFile file) {
    Tuples tuples =
        file.tuples(runs.widths())
            .alignedTo(runs.alignedTo())
            .stride(runs.stride())
            .startingAt(runs.startingAt())
            .spacedBy(runs.spacedBy())
            .holding(types(runs.holding()))
            .suffixed(runs.suffixed());
    return runs.wrapping() ? tuples.wrapping() : tuples;
  }

  private static void subset(Registers.Subset subset, Object members, Target target, int bits) {
    RegisterClassBuilder builder =
        target
            .registerClass(subset.name(), new ValueType(subset.type()), members)
            .spillAlignment(bits);
    if (!subset.allocatable()) {
      builder.notAllocatable();
    }
  }

  private static ValueType[] types(String[] names) {
    return Arrays.stream(names).map(ValueType::new).toArray(ValueType[]::new);
  }
}
