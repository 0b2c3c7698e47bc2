package dev.jtablegen.generate.intrinsics;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.backend.BackendTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CalledForTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          def A;                                        | false
          def int_mine : Intrinsic<[]>;                 | true
          defm int_mine : Pair;                         | true
          def A { list<Intrinsic> all = [int_theirs]; } | true
          def A { dag call = (use (int_theirs)); }      | true
          """)
  void intrinsicsOfLlvmsHeadersCountOnlyIfTheyAreUsed(
      String td, boolean isCalledFor, @TempDir Path folder) throws IOException {
    Path header = Files.createDirectories(folder.resolve("llvm/IR")).resolve("IntrinsicsX.td");
    Files.writeString(
        header,
        """
        include "llvm/IR/Intrinsics.td"
        def int_theirs : Intrinsic<[]>;
        def use { Intrinsic of = int_theirs; }
        multiclass Pair { def _a : Intrinsic<[]>; }
        """);
    var records = BackendTester.records("include \"" + header + "\"\n" + td);
    assertThat(new IntrinsicImplBackend().isCalledFor(records)).isEqualTo(isCalledFor);
  }
}
