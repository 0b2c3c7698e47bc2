package dev.jtablegen.machine.rules.analysis;

import dev.jtablegen.machine.rules.OperandType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the types that a replacement leaves out, from operands that must have the same one. */
final class TypeInference {
  private final WrittenRule rule;

  /** For each name, all the names of its type, in the order that they were found to be so. */
  private final Map<String, List<String>> peers = new HashMap<>();

  TypeInference(WrittenRule rule) {
    this.rule = rule;
    relate(rule.match());
    relate(rule.apply());
  }

  private void relate(PatternList side) {
    for (Pattern pattern : side.patterns) {
      if (pattern instanceof Pattern.OneOpcode instruction) {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        for (int i = 0; i < pattern.operands().size(); i++) {
          if (instruction.placeAt(i).isGeneric() && pattern.operands().get(i).isNamed()) {
            byKind
                .computeIfAbsent(instruction.placeAt(i).operandType(), kind -> new ArrayList<>())
                .add(pattern.operands().get(i).name());
          }
        }
        for (List<String> names : byKind.values()) {
          join(names);
        }
      }
    }
  }

  private void join(List<String> names) {
    List<String> joined = peersOf(names.get(0));
    for (String name : names) {
      List<String> others = peersOf(name);
      if (!others.get(0).equals(joined.get(0))) {
        joined.addAll(others);
        for (String other : others) {
          peers.put(other, joined);
        }
      }
    }
  }

  private List<String> peersOf(String name) {
    return peers.computeIfAbsent(name, alone -> new ArrayList<>(List.of(alone)));
  }

  /** The type of a new value. */
  @Nullable OperandType ofName(String name) {
    OperandType matched = likeMatched(name);
    return matched == null ? stated(name) : matched;
  }

  /** The type of a constant, from an operand of the same kind in its instruction. */
  @Nullable OperandType ofConstant(Pattern.OneOpcode pattern, int index) {
    if (pattern.mnemonic().intrinsic() != null) {
      return pattern.mnemonic().signature().get(index);
    }
    OperandType stated = null;
    for (int i = 0; i < pattern.operands().size(); i++) {
      if (pattern.placeAt(i).operandType().equals(pattern.placeAt(index).operandType())) {
        String sibling = pattern.operands().get(i).name();
        OperandType matched = likeMatched(sibling);
        if (matched != null) {
          return matched;
        }
        stated = stated == null && pattern.placeAt(i).isGeneric() ? stated(sibling) : stated;
      }
    }
    return stated;
  }

  /** Prefers a matched result, which is sure to be a value and so to have a type. */
  private @Nullable OperandType likeMatched(String name) {
    OperandType input = null;
    for (String peer : peers.getOrDefault(name, List.of())) {
      if (rule.match().definitionOf(peer) != null) {
        return new OperandType.Like(peer);
      }
      if (input == null
          && rule.match().operands.contains(peer)
          && !(rule.types().get(peer) instanceof OperandType.Pack)) {
        input = new OperandType.Like(peer);
      }
    }
    return input;
  }

  private @Nullable OperandType stated(String name) {
    for (String peer : peers.getOrDefault(name, List.of())) {
      OperandType type = rule.types().get(peer);
      if (type != null && !(type instanceof OperandType.Pack)) {
        return type;
      }
    }
    return null;
  }
}
