package dev.jtablegen.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.jtablegen.cli.Jtblgen;
import dev.jtablegen.processor.TableGenProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/** Compiles and evaluates what the manual shows. A Java sample sees its page's earlier files. */
class ManualSamplesTest {
  @TestFactory
  List<DynamicTest> everySampleWorks() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path page : Product.pages()) {
      Map<String, JavaSample> files = new LinkedHashMap<>();
      for (Sample sample : Sample.in(page)) {
        tests.add(dynamicTest(page.getFileName() + ":" + sample.line(), check(sample, files)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static Executable check(Sample sample, Map<String, JavaSample> earlier) {
    assertThat(sample.kind()).isAnyOf("", "error", "main", "from");
    if (sample.kind().equals("from")) {
      return () -> checkExcerpt(sample);
    }
    if (sample.language().equals("tablegen")) {
      return () -> evaluate(sample);
    }
    JavaSample java = JavaSample.of(sample);
    Map<String, JavaSample> files = new LinkedHashMap<>(earlier);
    files.put(java.name(), java);
    if (java.isWholeFile() && !sample.kind().equals("error")) {
      earlier.put(java.name(), java);
    }
    return () -> compile(sample, files.values());
  }

  /** Layout may differ, and a line {@code // ...} stands for any others. */
  private static void checkExcerpt(Sample sample) throws IOException {
    String original =
        Files.readString(Product.ROOT.resolve(sample.argument())).replaceAll("\\s", "");
    for (String line :
        sample.code().lines().filter(line -> !line.strip().equals("// ...")).toList()) {
      assertWithMessage("%s has: %s", sample.argument(), line)
          .that(original.contains(line.replaceAll("\\s", "")))
          .isTrue();
    }
  }

  private static void evaluate(Sample sample) {
    Jtblgen run = Jtblgen.withInput(sample.code(), "-null-backend");
    checkErrors(sample, run.status() == 0 ? "" : run.err());
  }

  private static void compile(Sample sample, Collection<JavaSample> files) {
    Compilation compilation =
        Compiler.javac()
            .withProcessors(new TableGenProcessor(), new TableGenProcessor.Claimer())
            .compile(files.stream().map(JavaSample::file).toList());
    checkErrors(
        sample,
        compilation.errors().stream().map(Object::toString).collect(Collectors.joining("\n")));
  }

  private static void checkErrors(Sample sample, String errors) {
    if (sample.kind().equals("error")) {
      assertThat(errors).contains("[" + sample.argument() + "]");
    } else {
      assertThat(errors).isEmpty();
    }
  }
}
