package dev.jtablegen.generate.intrinsics;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.emit.cpp.CppWriter;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.llvm.MemoryEffects;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.IntrinsicProblem;
import dev.jtablegen.machine.intrinsics.IntrinsicProperties;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes {@code Intrinsic::getAttributes}. An intrinsic has two bytes in its table: the number of
 * the function's set of attributes, and that of a layout, which says which arguments have which
 * sets. To match llvm-tblgen, all are numbered as they first occur, but layouts are written sorted.
 */
final class CppAttributes {
  private static final int MAX_SETS = 256;
  private static final List<String> ACCESSES = List.of("NoModRef", "Ref", "Mod", "ModRef");

  private final CppWriter out;
  private final List<Intrinsic> intrinsics;

  /** The sets of one argument, each as if it were the result's. */
  private final Map<List<ArgumentAttribute>, Integer> argumentSets = new LinkedHashMap<>();

  /** The sets of the function, by {@link #functionKey}. */
  private final Map<Integer, Integer> functionSets = new LinkedHashMap<>();

  /** Which arguments have which sets. */
  private final SortedMap<IntrinsicProperties, Integer> layouts =
      new TreeMap<>(CppAttributes::compareLayouts);

  CppAttributes(CppWriter out, List<Intrinsic> intrinsics) {
    this.out = out;
    this.intrinsics = intrinsics;
  }

  void write() {
    IdentityHashMap<IntrinsicProperties, Integer> entries = new IdentityHashMap<>();
    for (Intrinsic intrinsic : intrinsics) {
      entries.computeIfAbsent(intrinsic.properties(), unseen -> number(intrinsic));
    }
    writeSets();
    out.print("\nstatic constexpr uint16_t IntrinsicsToAttributesMap[] = {");
    for (Intrinsic intrinsic : intrinsics) {
      int entry = entries.getOrDefault(intrinsic.properties(), 0);
      out.with("function", entry / MAX_SETS).with("layout", entry % MAX_SETS);
      out.with("name", CppText.comment(intrinsic.name()));
      out.print("\n    ${function} << 8 | ${layout}, // ${name}");
    }
    out.print(
        """

        };

        AttributeList Intrinsic::getAttributes(LLVMContext &C, ID id,
                                               FunctionType *FT) {
          if (id == 0)
            return AttributeList();

          uint16_t PackedID = IntrinsicsToAttributesMap[id - 1];
          uint8_t FnAttrID = PackedID >> 8;
          switch(PackedID & 0xFF) {
            default: llvm_unreachable("Invalid attribute number");
        """);
    layouts.forEach(this::writeLayout);
    out.print("  }\n}\n#endif // GET_INTRINSIC_ATTRIBUTES\n\n");
  }

  /** Numbers those of an intrinsic's sets that are new, and returns its entry in the table. */
  private int number(Intrinsic intrinsic) {
    IntrinsicProperties properties = intrinsic.properties();
    functionSets.putIfAbsent(functionKey(properties), functionSets.size());
    if (layouts.putIfAbsent(properties, layouts.size()) == null) {
      setsOf(properties)
          .values()
          .forEach(set -> argumentSets.putIfAbsent(set, argumentSets.size()));
    }
    requireRoom(intrinsic, layouts.size(), "combinations of argument attributes");
    requireRoom(intrinsic, functionSets.size(), "combinations of function attributes");
    return functionSets.getOrDefault(functionKey(properties), 0) * MAX_SETS
        + layouts.getOrDefault(properties, 0);
  }

  private void writeSets() {
    out.print(
        """
        // Add parameter attributes that are not common to all intrinsics.
        #ifdef GET_INTRINSIC_ATTRIBUTES
        static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                        Type *ArgType) {
          unsigned BitWidth = ArgType->getScalarSizeInBits();
          switch (ID) {
          default: llvm_unreachable("Invalid attribute set number");
        """);
    argumentSets.forEach(
        (set, number) -> writeSet(number, body -> set.forEach(this::writeAttribute)));
    out.print(
        """
          }
        } // getIntrinsicArgAttributeSet

        static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
          switch (ID) {
            default: llvm_unreachable("Invalid attribute set number");
        """);
    functionSets.forEach((key, number) -> writeSet(number, body -> writeFunctionSet(key)));
    out.print("  }\n} // getIntrinsicFnAttributeSet\n");
  }

  private void writeSet(int number, CppWriter.Content attributes) {
    out.with("number", number).with("attributes", attributes);
    out.print("  case ${number}:\n    return AttributeSet::get(C, {\n${attributes}    });\n");
  }

  private void writeLayout(IntrinsicProperties properties, int number) {
    out.with("number", number).print("  case ${number}:\n    return AttributeList");
    if (properties.arguments().isEmpty() && !hasFunctionSet(properties)) {
      out.print("();\n");
      return;
    }
    String separator = "::get(C, {\n      ";
    for (Map.Entry<Integer, List<ArgumentAttribute>> set : setsOf(properties).entrySet()) {
      out.print(separator)
          .with("at", set.getKey())
          .with("set", argumentSets.getOrDefault(set.getValue(), 0));
      out.print("{${at}, getIntrinsicArgAttributeSet(C, ${set}, FT->getContainedType(${at}))}");
      separator = ",\n      ";
    }
    if (hasFunctionSet(properties)) {
      out.print(separator);
      out.print("{AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}");
    }
    out.print("\n    });\n");
  }

  private static SortedMap<Integer, List<ArgumentAttribute>> setsOf(
      IntrinsicProperties properties) {
    SortedMap<Integer, List<ArgumentAttribute>> sets = new TreeMap<>();
    for (ArgumentAttribute each : properties.arguments()) {
      sets.computeIfAbsent(each.position(), position -> new ArrayList<>())
          .add(new ArgumentAttribute(0, each.kind(), each.value(), each.end()));
    }
    return sets;
  }

  private void writeAttribute(ArgumentAttribute attribute) {
    out.print("      Attribute::").with("kind", attribute.kind().className);
    out.with("value", attribute.value()).with("end", attribute.end());
    out.print(
        switch (attribute.kind()) {
          case NO_CAPTURE -> "getWithCaptureInfo(C, CaptureInfo::none()),\n";
          case ALIGN -> "get(C, Attribute::Alignment, ${value}),\n";
          case DEREFERENCEABLE -> "get(C, Attribute::Dereferenceable, ${value}),\n";
          case RANGE ->
              """
              get(C, Attribute::Range, ConstantRange(\
              APInt(BitWidth, ${value}, /*isSigned=*/true, /*implicitTrunc=*/true), \
              APInt(BitWidth, ${end}, /*isSigned=*/true, /*implicitTrunc=*/true))),
              """;
          default -> "get(C, Attribute::${kind}),\n";
        });
  }

  private static int functionKey(IntrinsicProperties properties) {
    int flags = properties.flags() & ~FunctionAttribute.COMMUTATIVE.bit();
    return flags << Byte.SIZE | properties.memory();
  }

  private void writeFunctionSet(int key) {
    for (FunctionAttribute attribute : FunctionAttribute.values()) {
      if ((key >> Byte.SIZE & attribute.bit()) != 0 && !attribute.cppName.isEmpty()) {
        out.with("name", attribute.cppName).print("      Attribute::get(C, Attribute::${name}),\n");
      }
    }
    int memory = key & MemoryEffects.ANY;
    if (memory != MemoryEffects.ANY) {
      out.with("arguments", ACCESSES.get(memory & 3)).with("hidden", ACCESSES.get(memory >> 2 & 3));
      out.with("errno", ACCESSES.get(memory >> 4 & 3)).with("other", ACCESSES.get(memory >> 6));
      out.with("memory", memory)
          .print(
              """
                    // ArgMem: ${arguments}, InaccessibleMem: ${hidden}, ErrnoMem: ${errno}, Other: ${other}
                    Attribute::getWithMemoryEffects(C, MemoryEffects::createFromIntValue(${memory})),
              """);
    }
  }

  private static boolean hasFunctionSet(IntrinsicProperties properties) {
    int notInIr = FunctionAttribute.COMMUTATIVE.bit() | FunctionAttribute.HAS_SIDE_EFFECTS.bit();
    return (properties.flags() & ~notInIr) != 0 || properties.memory() != MemoryEffects.ANY;
  }

  /** Compares position by position, where fewer attributes come first. */
  private static int compareLayouts(IntrinsicProperties a, IntrinsicProperties b) {
    int order = Boolean.compare(hasFunctionSet(a), hasFunctionSet(b));
    int shared = Math.min(a.arguments().size(), b.arguments().size());
    for (int i = 0; order == 0 && i < shared; i++) {
      ArgumentAttribute left = a.arguments().get(i);
      ArgumentAttribute right = b.arguments().get(i);
      order =
          left.position() != right.position()
              ? right.position() - left.position()
              : left.compareTo(right);
    }
    return order != 0 ? order : a.arguments().size() - b.arguments().size();
  }

  private static void requireRoom(Intrinsic latest, int count, String what) {
    if (count > MAX_SETS) {
      throw IntrinsicProblem.INTRINSIC_TABLE_LIMIT.thrownAbout(latest.def(), MAX_SETS, what);
    }
  }
}
