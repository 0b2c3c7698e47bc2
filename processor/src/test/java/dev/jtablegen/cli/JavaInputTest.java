package dev.jtablegen.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A {@code .java} file where a {@code .td} file could be. */
class JavaInputTest {
  @TempDir Path root;

  private Path write(String path, String text) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Path description(String annotation, String statements) throws IOException {
    return write(
        "a/b/Main.java",
        """
        package a.b;
        import dev.jtablegen.*;
        %s class Main implements Description {
          public void describe(Scope td) {
            %s
          }
        }
        """
            .formatted(annotation, statements));
  }

  @Test
  void sourcesThatItUsesAreFoundAndAreDependencies() throws IOException {
    Path helper =
        write("a/c/Name.java", "package a.c; public interface Name { String X = \"x\"; }");
    write("a/b/Unused.java", "this does not compile");
    Path out = root.resolve("out");
    Path rule = root.resolve("out.d");
    assertThat(Jtblgen.run(description("", "td.def(a.c.Name.X);"), "-o", out, "-d", rule).err())
        .isEmpty();
    assertThat(Files.readString(out)).contains("def x {");
    assertThat(Files.readString(rule).strip()).isEqualTo(out + ": " + helper);
  }

  /** Most of them share a class when they run, and the others are left to the JVM. */
  @Test
  void lambdasOfEveryShapeRun() throws IOException {
    String statements =
        """
        var seen = new java.util.ArrayList<Object>();
        int[] array = {1};
        long primitive = array.length + 1;
        java.util.function.LongBinaryOperator wide = (a, b) -> a - b + array[0];
        java.util.function.BiFunction<String, int[], Integer> erased = (s, a) -> s.length() + a[0];
        java.util.function.Function<String, Runnable> nested = s -> () -> seen.add(s);
        try {
          seen.add(wide.applyAsLong(7, 2));
        } finally {
          java.util.Optional.of("finally").ifPresent(s -> seen.add(s));
        }
        seen.add(erased.apply("abc", array));
        nested.apply("nested").run();
        ((Runnable) () -> seen.add(primitive)).run();
        byte b8 = (byte) -primitive;
        char c16 = (char) ('a' + primitive);
        boolean is = primitive > 0;
        double half = primitive / 4.0;
        ((Runnable) () -> seen.add("" + b8 + c16 + half + is)).run();
        ((Runnable) () -> seen.add(this.getClass().getSimpleName())).run();
        ((Runnable & java.io.Serializable) () -> seen.add("marked")).run();
        td.include((Description) scope -> seen.add("one"));
        td.include((Description) scope -> seen.add("another"));
        """
            + "((Runnable) () -> array[0]++).run();".repeat(250)
            + "td.dump(seen + \" \" + array[0]);";
    assertThat(Jtblgen.run(description("", statements)).err())
        .contains("note: [6, finally, 4, nested, 2, -2c0.5true, Main, marked, one, another] 251");
  }

  @Test
  void classPathAddsLibraries() throws IOException {
    Path source =
        write("lib/Lib.java", "public class Lib { public static String x() { return \"x\"; } }");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isEqualTo(0);
    Path main =
        write(
            "Main.java",
            "class Main implements dev.jtablegen.Description { public void describe(dev.jtablegen.Scope td) { td.def(Lib.x()); } }");
    assertThat(Jtblgen.run(main, "--class-path", root.resolve("lib")).out()).contains("def x {");
    assertThat(Jtblgen.run(main).tags()).containsExactly("unresolved-java-name");
  }

  @Test
  void dependencyFileListsTheDataThatWasOpened() throws IOException {
    List<String> read = new ArrayList<>();
    for (String name : "a b c d e f g h i tree/deep/j".split(" ", -1)) {
      read.add(write("data/" + name, "<x/>").toString());
    }
    read.addAll(List.of(root + "/data/tree", root + "/data/tree/deep"));
    Path main =
        write(
            "Main.java",
            """
            import java.io.*;
            import java.nio.file.*;
            class Main implements dev.jtablegen.Description {
              interface Open<T> {
                Object open(T file) throws Exception;
                static Open<String> reader() { return FileReader::new; }
              }
              static class Sub extends FileInputStream {
                Sub(String name) throws IOException { super(name); }
              }
              public void describe(dev.jtablegen.Scope td) {
                String in = "%s/data/";
                long wide = 1;
                try {
                  Files.readString(Path.of(in + "a"), java.nio.charset.Charset.defaultCharset());
                  new RandomAccessFile(wide > 0 ? in + "b" : "", "r").close();
                  new java.util.Scanner(new File(in + "c")).close();
                  ((Open<Path>) Files::readAllLines).open(Path.of(in + "d"));
                  Open.reader().open(in + "e");
                  new Sub(in + "f").close();
                  Path.of(in + "g").toUri().toURL().openStream().close();
                  javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in + "h");
                  var own = new File(in + "i") {};
                  ((java.util.function.LongSupplier) own::length).getAsLong();
                  for (Path file : Files.walk(Path.of(in + "tree")).toList()) Files.size(file);
                  Files.exists(Path.of(in + "missing"));
                  Files.writeString(Path.of(in + "log"), "");
                  td.def("x" + wide);
                } catch (Exception e) { throw new AssertionError(e); }
              }
            }
            """
                .formatted(root));
    Jtblgen run = Jtblgen.run(main, "-o", root.resolve("out"), "-d", root.resolve("out.d"));
    assertThat(run.err()).isEmpty();
    String rule = Files.readString(root.resolve("out.d")).strip();
    assertThat(rule.split(": ", -1)[1].split(" ", -1)).asList().containsExactlyElementsIn(read);
    assertThat(Jtblgen.run(main, "-o", read.get(0)).tags()).containsExactly("output-is-input");
  }

  @Test
  void annotationImportsAndBinds() throws IOException {
    write("a/b/base.td", "#ifdef ON\nclass Base<int n> { int N = n; }\n#endif");
    Path main =
        description(
            "@TableGen(imports = @Import(\"base\" + \".td\"), macros = \"ON\")",
            "td.def(\"x\", BaseTd.Base(7));");
    assertThat(Jtblgen.run(main).out()).contains("int N = 7;");
  }

  @Test
  void annotatedTypesNeedNoDescription() throws IOException {
    Path file =
        write(
            "ops.java",
            """
            \ufeffimport dev.jtablegen.*;\r
            @RecordClass record Op(String name) {}\r
            @Defs interface Ops { Op A = new Op("é"); }""");
    assertThat(Jtblgen.run(file).out()).contains("string name = \"é\";");
  }

  @Test
  void errorHasItsLineAndColumn() throws IOException {
    Path main = description("", "td.def(\"x\"); td.def(\"x\");");
    Jtblgen run = Jtblgen.run(main);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith(main + ":5:25: error: the def 'x' already exists");
  }

  @Test
  void filesThatAreNoDescription() throws IOException {
    assertThat(Jtblgen.run(root.resolve("None.java")).tags()).containsExactly("unreadable-source");
    assertThat(Jtblgen.run(write("Empty.java", "")).tags()).containsExactly("no-class");
    assertThat(Jtblgen.run(write("A.java", "class A {}")).tags())
        .containsExactly("not-a-description");
    assertThat(Jtblgen.run(write("B.java", "class B { int }")).tags()).contains("java-error");
    assertThat(
            Jtblgen.run(write("D.java", "import\u00a0java.util.*;\nfinal\u00a0class\u00a0D {}"))
                .err())
        .contains("illegal character");
    Path latin = Files.writeString(root.resolve("C.java"), "class C {} // é", ISO_8859_1);
    assertThat(Jtblgen.run(latin).err()).contains("not UTF-8");
  }

  @Test
  void aFileMeansTheSameHoweverItWasSaved() throws IOException {
    Path main = description("@TableGen", "td.def(\"café\");");
    Jtblgen clean = Jtblgen.run(main);
    assertThat(clean.out()).contains("def café");
    String text = Files.readString(main);
    Files.writeString(main, '\uFEFF' + text.strip().replace("\n", "\r\n").replace("  ", "\t"));
    assertThat(Jtblgen.run(main)).isEqualTo(clean);
  }

  @Test
  void outOfMemorySaysWhatToRaise() throws IOException {
    Path main = description("", "td.def(\"x\" + new long[Integer.MAX_VALUE].length);");
    assertThat(Jtblgen.run(main).err()).containsMatch("-Xmx.* \\[out-of-memory]");
  }

  @Test
  void timeout() throws IOException {
    Path main = description("", "while (true) {}");
    assertThat(Jtblgen.run(main, "-timeout=1").tags()).containsExactly("description-timed-out");
    assertThat(Jtblgen.run(main, "-timeout=0").tags()).containsExactly("bad-flag-value");
  }
}
