package dev.jtablegen.generate.intrinsics;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.CppProgram;
import dev.jtablegen.backend.GeneratedJava;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
final class AgainstLlvmTest {
  private static final String TYPE = "p.Intrinsics";
  private static final List<String> MANGLINGS =
      List.of(".i32", ".p0.p0.i64", ".v4f32", ".nxv2i64.i1", ".f16", ".i", ".", "..i8", "x");

  private static final String ORACLE =
      """
      #include "llvm/IR/Intrinsics.h"
      #include <iostream>
      int main() {
        for (std::string name; std::getline(std::cin, name);)
          std::cout << llvm::Intrinsic::lookupIntrinsicID(name) << '\\n';
      }
      """;

  private final Path include = CppProgram.llvmPrefix().resolve("include");

  @Test
  void theJavaLookupAgreesWithLlvmsOnEveryNameMangledAndMisspelt(@TempDir Path folder)
      throws Exception {
    BackendTester backend = BackendTester.of(new IntrinsicImplBackend()).includePath(include);
    GeneratedJava java =
        GeneratedJava.compile(folder, backend.java("p", "include \"llvm/IR/Intrinsics.td\""));
    Random random = new Random(21);
    List<String> names = new ArrayList<>();
    for (int id = 1; id < (Integer) java.constant(TYPE, "ID_LIMIT"); id++) {
      String name = String.valueOf(java.call(TYPE, "name", id));
      assertThat(String.valueOf(java.call(TYPE, "info", id))).contains("name=" + name + ",");
      names.addAll(variants(name, random));
    }

    List<String> expected =
        CppProgram.run(folder, ORACLE, String.join("\n", names)).lines().toList();

    assertThat(expected).hasSize(names.size());
    for (int i = 0; i < names.size(); i++) {
      Object id = java.call(TYPE, "lookup", names.get(i));
      assertWithMessage(names.get(i)).that(id).isEqualTo(Integer.valueOf(expected.get(i)));
    }
  }

  @Test
  void thePreludeGivesTheCppThatLlvmTblgenMakesWithLlvmsHeader(@TempDir Path folder)
      throws Exception {
    Path input = Files.writeString(folder.resolve("samples.td"), Samples.TD);
    for (Backend backend : List.of(new IntrinsicEnumsBackend(), new IntrinsicImplBackend())) {
      Process llvm =
          new ProcessBuilder(
                  CppProgram.llvmPrefix().resolve("bin/llvm-tblgen").toString(),
                  "-" + backend.action(),
                  "-DTEST_INTRINSICS_SUPPRESS_DEFS",
                  "-I" + include,
                  input.toString())
              .redirectErrorStream(true)
              .start();

      assertThat(BackendTester.of(backend).text(Samples.TD))
          .isEqualTo(new String(llvm.getInputStream().readAllBytes(), UTF_8));
    }
  }

  /** All start with "llvm.", which LLVM's lookup requires. */
  private static List<String> variants(String name, Random random) {
    List<String> variants = new ArrayList<>(List.of(name));
    MANGLINGS.forEach(suffix -> variants.add(name + suffix));
    int at = random.nextInt("llvm.".length(), name.length());
    String before = name.substring(0, at);
    String after = name.substring(at + 1);
    for (String misspelt :
        List.of(before, before + after, before + "." + after, before + "q" + after)) {
      variants.add(misspelt);
      variants.add(misspelt + ".i32");
    }
    return variants;
  }
}
