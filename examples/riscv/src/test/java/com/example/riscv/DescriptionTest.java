package com.example.riscv;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.Descriptions;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

final class DescriptionTest {
  private final RecordSet records = Descriptions.evaluate(new RiscV());

  @Test
  void eachExtensionHasAllItsInstructions() {
    Map<String, Long> counts =
        records.instancesOf("Instruction").stream()
            .filter(def -> def.has("Inst"))
            .collect(
                Collectors.groupingBy(
                    def -> def.get("Predicates").toString(), Collectors.counting()));
    assertThat(counts)
        .containsExactly(
            "[]",
            54L,
            "[HasZifencei]",
            1L,
            "[HasZicsr]",
            6L,
            "[HasM]",
            13L,
            "[HasA]",
            88L,
            "[HasF]",
            30L,
            "[HasD]",
            32L,
            "[HasC]",
            34L,
            "[HasD, HasC]",
            4L);
  }

  @Test
  void everyCompressedInstructionExpandsInOneWay() {
    assertThat(
            records.instancesOf("CompressPat").stream()
                .filter(rule -> !rule.getBoolean("isCompressOnly"))
                .map(rule -> (DefRecord) rule.getDag("Output").operator())
                .toList())
        .containsExactlyElementsIn(
            records.instancesOf("Instruction").stream()
                .filter(def -> def.getInt("Size") == 2)
                .toList());
  }
}
