package dev.jtablegen;

import static dev.jtablegen.Declarations.recordClass;
import static dev.jtablegen.Declarations.string;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enum that is being defined, which becomes a def of LLVM's {@code GenericEnum}. By default its
 * constants have the names of the defs, and are numbered in the order of those names.
 */
public final class EnumBuilder {
  static final RecClass GENERIC_ENUM = recordClass("GenericEnum");

  private final List<Setting> settings = new ArrayList<>();
  private final Pending pending;
  private @Nullable String underlyingType;
  private Location typeLocation = Location.NOWHERE;

  EnumBuilder(Scope td, String name, RecClass constants) {
    Require.nonNull(name, "the name");
    pending = td.extension().pending("enum '" + name + "'", () -> define(td, name, constants));
  }

  /** {@code let NameField = "field"}: takes the name of each constant from this field. */
  public EnumBuilder names(StrField field) {
    return set("NameField", field);
  }

  /** {@code let ValueField = "field"}: takes the number of each constant from this field. */
  public EnumBuilder values(Field<? extends Num> field) {
    return set("ValueField", field);
  }

  /** {@code let UnderlyingType = "uint8_t"}: the C++ type that holds the constants' numbers. */
  public EnumBuilder underlyingType(String type) {
    if (pending.mayChange()) {
      underlyingType = Require.nonNull(type, "the type");
      typeLocation = CallSite.here();
    }
    return this;
  }

  private EnumBuilder set(String setting, Field<?> field) {
    return pending.change(
        this, () -> settings.add(string(setting).is(Require.nonNull(field, "the field").name())));
  }

  private void define(Scope td, String name, RecClass constants) {
    td.extension().includeFor(GENERIC_ENUM.name(), TableBuilder.HEADER);
    DefBuilder def = td.def(name, GENERIC_ENUM).let(TableBuilder.FILTER_CLASS, constants.name());
    settings.forEach(def::let);
    String type = underlyingType;
    if (type != null) {
      // Declared and not just set, since the headers of LLVM 22 and before lack the field.
      td.extension().at(typeLocation, () -> def.field(string("UnderlyingType"), type));
    }
  }
}
