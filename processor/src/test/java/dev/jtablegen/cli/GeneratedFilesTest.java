package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files Java output may replace and remove. */
class GeneratedFilesTest {
  @TempDir Path folder;

  private List<String> generate(String input, String table) throws IOException {
    Path file = folder.resolve(input);
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(
        file,
        """
        include "llvm/TableGen/SearchableTable.td"
        class Op { int Code = 1; }
        def A : Op;
        def %s : GenericTable { let FilterClass = "Op"; let Fields = ["Code"]; }
        """
            .formatted(table));
    return Jtblgen.run(file, "-gen-searchable-tables", "-lang=java", "-package=p", "-o", folder)
        .tags();
  }

  private List<String> files(String suffix) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("p"))) {
      return files.map(f -> f.getFileName().toString()).filter(f -> f.endsWith(suffix)).toList();
    }
  }

  @Test
  void handWrittenFileIsNotReplaced() throws IOException {
    Path own = Files.createDirectory(folder.resolve("p")).resolve("AluTable.java");
    Files.writeString(own, "class AluTable {}");
    assertThat(generate("T.td", "Alu")).containsExactly("not-generated");
    assertThat(Files.readString(own)).isEqualTo("class AluTable {}");
  }

  @Test
  void inputsOfOneNameRemoveOnlyTheirOwn() throws IOException {
    generate("alu/T.td", "Alu");
    generate("mem/T.td", "Mem");
    assertThat(generate("alu/T.td", "Fpu")).isEmpty();
    assertThat(files(".java")).containsExactly("FpuTable.java", "MemTable.java");
  }

  @Test
  void editedFileIsKept() throws IOException {
    generate("T.td", "Alu");
    Files.writeString(folder.resolve("p/AluTable.java"), "class Mine {}", APPEND);
    assertThat(generate("T.td", "Fpu")).containsExactly("edited-output");
    assertThat(files(".java")).containsExactly("AluTable.java", "FpuTable.java");
  }

  @Test
  void movedTableIsKept() throws IOException {
    generate("A.td", "Alu");
    generate("B.td", "Alu");
    generate("A.td", "Fpu");
    assertThat(files(".java")).containsExactly("AluTable.java", "FpuTable.java");
  }

  @Test
  void listOfTheFirstReleaseIsRead() throws IOException {
    generate("T.td", "Alu");
    Files.delete(folder.resolve("p").resolve(files(".outputs").get(0)));
    String hash = HexFormat.of().toHexDigits("T.td gen-searchable-tables{}".hashCode());
    Files.writeString(folder.resolve("p/.jtblgen-" + hash + ".outputs"), "AluTable.java");
    generate("T.td", "Fpu");
    assertThat(files(".java")).containsExactly("FpuTable.java");
    assertThat(files(".outputs")).hasSize(1);
  }
}
