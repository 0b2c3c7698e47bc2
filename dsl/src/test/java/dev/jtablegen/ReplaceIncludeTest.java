package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;

import dev.jtablegen.model.DefRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplaceIncludeTest {
  private record OneDef(String name) implements Description {
    @Override
    public void describe(Scope td) {
      td.def(name);
    }
  }

  @Test
  void eachFileRunsOnceThoughTheirDescriptionsShareAClass(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("main.td"),
        """
        include "a/t.td"
        include "b/t.td"
        include "a/t.td"
        include "../x/a/t.td"
        """);
    Description description =
        td -> {
          td.replaceInclude("a/t.td", new OneDef("A"));
          td.replaceInclude("../x/a/t.td", new OneDef("A"));
          td.replaceInclude("b/t.td", new OneDef("B"));
          td.include("main.td");
        };
    assertThat(
            Descriptions.evaluate(description, folder).defs().stream()
                .map(DefRecord::name)
                .toList())
        .containsExactly("A", "B");
  }
}
