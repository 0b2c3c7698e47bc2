package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.emit.cpp.CppText;
import dev.jtablegen.model.TextOutput;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Writes {@code Intrinsic::getAttributes}, numbering each distinct set as it first occurs. */
final class CppAttributes {
  private static final int MAX_SETS = 256;
  private static final List<String> LOCATIONS =
      List.of("ArgMem", "InaccessibleMem", "ErrnoMem", "Other");
  private static final List<String> ACCESSES = List.of("NoModRef", "Ref", "Mod", "ModRef");

  private final TextOutput out;
  private final List<Intrinsic> intrinsics;

  /** The sets of one argument, by their C++. */
  private final Map<String, Integer> argumentSets = new LinkedHashMap<>();

  /** The sets of the function, by {@link #functionKey}. */
  private final Map<Integer, Integer> functionSets = new LinkedHashMap<>();

  /** Which arguments have which sets. */
  private final SortedMap<Properties, Integer> layouts =
      new TreeMap<>(CppAttributes::compareLayouts);

  CppAttributes(TextOutput out, List<Intrinsic> intrinsics) {
    this.out = out;
    this.intrinsics = intrinsics;
  }

  void write() {
    IdentityHashMap<Properties, String> entries = new IdentityHashMap<>();
    for (Intrinsic intrinsic : intrinsics) {
      if (!entries.containsKey(intrinsic.properties())) {
        entries.put(intrinsic.properties(), number(intrinsic));
      }
    }
    writeSets();
    out.append("\nstatic constexpr uint16_t IntrinsicsToAttributesMap[] = {");
    for (Intrinsic intrinsic : intrinsics) {
      out.append("\n    ").append(entries.getOrDefault(intrinsic.properties(), ""));
      out.append(", // ").append(CppText.comment(intrinsic.name()));
    }
    out.append(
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
    out.append("  }\n}\n#endif // GET_INTRINSIC_ATTRIBUTES\n\n");
  }

  /** Numbers those of an intrinsic's sets that are new, and returns its entry in the table. */
  private String number(Intrinsic intrinsic) {
    Properties properties = intrinsic.properties();
    functionSets.putIfAbsent(functionKey(properties), functionSets.size());
    if (layouts.putIfAbsent(properties, layouts.size()) == null) {
      setsOf(properties)
          .values()
          .forEach(set -> argumentSets.putIfAbsent(set, argumentSets.size()));
    }
    requireRoom(intrinsic, layouts.size(), "combinations of argument attributes");
    requireRoom(intrinsic, functionSets.size(), "combinations of function attributes");
    return functionSets.get(functionKey(properties)) + " << 8 | " + layouts.get(properties);
  }

  private void writeSets() {
    out.append(
        """
        // Add parameter attributes that are not common to all intrinsics.
        #ifdef GET_INTRINSIC_ATTRIBUTES
        static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                        Type *ArgType) {
          unsigned BitWidth = ArgType->getScalarSizeInBits();
          switch (ID) {
          default: llvm_unreachable("Invalid attribute set number");
        """);
    argumentSets.forEach(this::writeSet);
    out.append(
        """
          }
        } // getIntrinsicArgAttributeSet

        static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {
          switch (ID) {
            default: llvm_unreachable("Invalid attribute set number");
        """);
    functionSets.forEach((key, number) -> writeSet(spellFunctionSet(key), number));
    out.append("  }\n} // getIntrinsicFnAttributeSet\n");
  }

  private void writeSet(String attributes, int number) {
    out.append(
        "  case " + number + ":\n    return AttributeSet::get(C, {\n" + attributes + "    });\n");
  }

  private void writeLayout(Properties properties, int number) {
    StringJoiner list =
        new StringJoiner(",\n      ", "AttributeList::get(C, {\n      ", "\n    })")
            .setEmptyValue("AttributeList()");
    setsOf(properties)
        .forEach(
            (position, set) ->
                list.add(
                    "{"
                        + position
                        + ", getIntrinsicArgAttributeSet(C, "
                        + argumentSets.get(set)
                        + ", FT->getContainedType("
                        + position
                        + "))}"));
    if (hasFunctionSet(properties)) {
      list.add("{AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}");
    }
    out.append("  case " + number + ":\n    return " + list + ";\n");
  }

  private static SortedMap<Integer, String> setsOf(Properties properties) {
    SortedMap<Integer, String> sets = new TreeMap<>();
    for (ArgumentAttribute attribute : properties.arguments()) {
      sets.merge(
          attribute.position(), "      Attribute::" + spell(attribute) + ",\n", String::concat);
    }
    return sets;
  }

  private static String spell(ArgumentAttribute attribute) {
    long value = attribute.value();
    return switch (attribute.kind()) {
      case NO_CAPTURE -> "getWithCaptureInfo(C, CaptureInfo::none())";
      case ALIGN -> "get(C, Attribute::Alignment, " + value + ")";
      case DEREFERENCEABLE -> "get(C, Attribute::Dereferenceable, " + value + ")";
      case RANGE ->
          "get(C, Attribute::Range, ConstantRange("
              + bound(value)
              + ", "
              + bound(attribute.end())
              + "))";
      default -> "get(C, Attribute::" + attribute.kind().className + ")";
    };
  }

  private static String bound(long value) {
    return "APInt(BitWidth, " + value + ", /*isSigned=*/true, /*implicitTrunc=*/true)";
  }

  private static int functionKey(Properties properties) {
    int flags = properties.flags() & ~FunctionAttribute.COMMUTATIVE.bit();
    return flags << Byte.SIZE | properties.memory();
  }

  private static String spellFunctionSet(int key) {
    StringBuilder text = new StringBuilder();
    for (FunctionAttribute attribute : FunctionAttribute.values()) {
      if ((key >> Byte.SIZE & attribute.bit()) != 0 && !attribute.cppName.isEmpty()) {
        text.append("      Attribute::get(C, Attribute::").append(attribute.cppName).append("),\n");
      }
    }
    int memory = key & MemoryEffects.ANY;
    if (memory != MemoryEffects.ANY) {
      StringJoiner comment = new StringJoiner(", ", "      // ", "\n");
      for (int i = 0; i < LOCATIONS.size(); i++) {
        comment.add(LOCATIONS.get(i) + ": " + ACCESSES.get(memory >> (2 * i) & 3));
      }
      text.append(comment).append("      Attribute::getWithMemoryEffects(C, ");
      text.append("MemoryEffects::createFromIntValue(").append(memory).append(")),\n");
    }
    return text.toString();
  }

  private static boolean hasFunctionSet(Properties properties) {
    int notInIr = FunctionAttribute.COMMUTATIVE.bit() | FunctionAttribute.HAS_SIDE_EFFECTS.bit();
    return (properties.flags() & ~notInIr) != 0 || properties.memory() != MemoryEffects.ANY;
  }

  /** Compares position by position, where fewer attributes come first. */
  private static int compareLayouts(Properties a, Properties b) {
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
