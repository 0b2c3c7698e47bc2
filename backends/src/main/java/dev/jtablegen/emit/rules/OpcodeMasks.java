package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.machine.instructions.Opcodes;
import dev.jtablegen.machine.rules.Demand;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The tables in which sieves look up the candidates that an opcode leaves live. The opcodes of a
 * program's instructions are hard to predict, so a switch on them would take longer.
 *
 * <p>Every table has a row for each opcode that some rule wants below its root, after one for all
 * others. A row has a mask for each word of its sieve.
 */
final class OpcodeMasks {
  static final String NAME = "OpcodeMasks";

  private final List<DefRecord> wanted;
  private final List<Long> masks = new ArrayList<>();

  OpcodeMasks(List<Candidate> candidates) {
    wanted =
        candidates.stream()
            .flatMap(candidate -> candidate.tests().stream())
            .filter(test -> test.kind() == Demand.Kind.OPCODE && !test.path().isEmpty())
            .map(Questions::defOf)
            .distinct()
            .toList();
  }

  /** Adds a table, and spells its lookup. The opcodes without a key clear {@code otherwise}. */
  CodeBlock lookUp(CodeBlock opcode, Map<DefRecord, BitSet> cleared, BitSet otherwise, int words) {
    CodeBlock.Builder code = CodeBlock.builder();
    code.addStatement("int row = $L + $L * $L.rowOf($L)", masks.size(), words, NAME, opcode);
    for (int word = 0; word < words; word++) {
      code.addStatement(
          "$L &= $L.MASKS[row$L]", Sieve.live(word), NAME, word == 0 ? "" : " + " + word);
    }
    List<BitSet> rows = new ArrayList<>(List.of(otherwise));
    wanted.forEach(def -> rows.add(cleared.getOrDefault(def, otherwise)));
    for (long bits : PackedData.words(rows, words)) {
      masks.add(~bits);
    }
    return code.build();
  }

  /** Gives a class the tables, if there are any. */
  void addTo(GeneratedType owner, Opcodes opcodes) {
    if (masks.isEmpty()) {
      return;
    }
    List<Integer> numbers = wanted.stream().map(opcodes::opcodeOf).toList();
    int[] rows = new int[Collections.max(numbers) + 1];
    for (int i = 0; i < numbers.size(); i++) {
      rows[numbers.get(i)] = i + 1;
    }
    owner
        .holder(NAME)
        .doc("For each operand that is asked about, the rules that each opcode leaves.")
        .table("ROWS", rows)
        .table("MASKS", masks.stream().mapToLong(Long::longValue).toArray())
        .helper(TypeName.INT, "rowOf", "opcode")
        .returns("opcode >= 0 && opcode < ROWS.length ? ROWS[opcode] : 0");
  }
}
