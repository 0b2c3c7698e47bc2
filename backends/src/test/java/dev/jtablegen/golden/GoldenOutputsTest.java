package dev.jtablegen.golden;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds the whole output of each generator on small targets. After a change that is meant to show
 * there, {@code -Dgolden.update=true} writes the files again, for review as a diff.
 */
final class GoldenOutputsTest {
  private static final Path INPUTS = Path.of("src/test/resources/dev/jtablegen/golden");
  private static final Path EXPECTED = Path.of("src/test/golden");

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          registers.inc,        Chip.td,   gen-register-info,
          banks.inc,            Chip.td,   gen-register-bank,
          tables.inc,           Tables.td, gen-searchable-tables,
          intrinsics.inc,       Ember.td,  gen-intrinsic-enums,
          ember-intrinsics.inc, Ember.td,  gen-intrinsic-enums,      intrinsic-prefix=ember
          intrinsic-impl.inc,   Ember.td,  gen-intrinsic-impl,
          intrinsic-chars.inc,  Ember.td,  gen-intrinsic-impl,       long-string-literals=0
          combiner.inc,         Ember.td,  gen-global-isel-combiner, combiners=EmberCombiner
          left-out.txt,         Chisel.td, gen-selector,
          availability.txt,     Ember.td,  print-availability,
          operands.inc,         Calls.td,  gen-operand-helpers,
          """)
  void text(String file, String input, String action, String option) throws IOException {
    BackendTester tester = tester(action);
    if (option != null) {
      tester.option(option.split("=")[0], option.split("=")[1]);
    }

    compare(EXPECTED.resolve(file), tester.text(Files.readString(INPUTS.resolve(input))));
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          registers,  Chip.td,   gen-register-info
          banks,      Chip.td,   gen-register-bank
          tables,     Tables.td, gen-searchable-tables
          intrinsics, Ember.td,  gen-intrinsic-enums
          opcodes,    Ember.td,  gen-opcodes
          calls,      Calls.td,  gen-conventions
          assembly,   Quill.td,  gen-assembly
          features,   Ember.td,  gen-features
          codec,      Kiln.td,   gen-codec
          assembler,  Pico.td,   gen-assembler
          text,       Pico.td,   gen-text-assembler
          selector,   Chisel.td, gen-selector
          combiner,   Ember.td,  gen-global-isel-combiner
          """)
  void java(String javaPackage, String input, String action) throws IOException {
    Map<String, String> sources =
        tester(action).java(javaPackage, Files.readString(INPUTS.resolve(input)));

    for (Map.Entry<String, String> source : sources.entrySet()) {
      compare(EXPECTED.resolve(source.getKey() + ".txt"), source.getValue());
    }
    try (Stream<Path> files = Files.list(EXPECTED.resolve(javaPackage))) {
      List<String> expected = files.map(file -> javaPackage + "/" + file.getFileName()).toList();
      assertThat(sources.keySet().stream().map(name -> name + ".txt").toList())
          .containsExactlyElementsIn(expected);
    }
  }

  private static BackendTester tester(String action) {
    return BackendTester.of(
        ServiceLoader.load(Backend.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(backend -> backend.action().equals(action))
            .findAny()
            .orElseThrow());
  }

  private static void compare(Path expected, String actual) throws IOException {
    if (Boolean.getBoolean("golden.update")) {
      Files.createDirectories(expected.getParent());
      Files.writeString(expected, actual);
    }
    assertWithMessage("%s", expected).that(actual).isEqualTo(Files.readString(expected));
  }
}
