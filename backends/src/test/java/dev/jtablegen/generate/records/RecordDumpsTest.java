package dev.jtablegen.generate.records;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordDumpsTest {
  static List<Backend> dumps() {
    return List.of(new PrintRecordsBackend(), new DetailedRecordsBackend(), new JsonBackend());
  }

  /** The expected files are what llvm-tblgen 21.1.8 prints, less its allocator's statistics. */
  @ParameterizedTest
  @MethodSource("dumps")
  void printsWhatLlvmDoes(Backend backend) throws IOException {
    assertThat(BackendTester.of(backend).text(resource("test.td")))
        .isEqualTo(resource(backend.action() + ".txt"));
  }

  @Test
  void jsonSortsOddNamesAmongItsOwnKeysAndEscapesControlCharacters() {
    String json =
        BackendTester.of(new JsonBackend()).text("def \"!a\" { string s = \"\u0001\\n\"; }");
    assertThat(json).startsWith("{\"!a\":{");
    assertThat(json)
        .endsWith("\"s\":\"\\u0001\\n\"},\"!instanceof\":{},\"!tablegen_json_version\":1}\n");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = RecordDumpsTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
