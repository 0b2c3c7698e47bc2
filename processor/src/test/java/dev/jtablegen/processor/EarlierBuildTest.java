package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.jtablegen.processor.Build.main;
import static dev.jtablegen.processor.Build.ops;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compilations whose class path holds what an earlier one wrote. */
class EarlierBuildTest {
  private static final String TABLE = "td.table(\"Loads\", op).columns(CODE4, TEXT);";
  private static final String THIRD = "td.def(\"c\", op.of(\"z\", 3));";
  private static final String COUNTS =
      """
      @TableGen class Lengths implements Description {
        public void describe(Scope td) {
          var length = td.recordClass("Length", integer("n"));
          td.def("rows", length.of(LoadsTable.rows().size()));
          td.table("Counts", length).columns(integer("n"));
        }
      }
      """;

  @TempDir Path sources;
  @TempDir Path classes;
  private List<Processor> processors = List.of();

  /** Returns what javac said. */
  private String compile(String... texts) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String source : texts) {
      paths.add(
          write(Build.classNameOf(Build.complete(source)).replace('.', '/') + ".java", source));
    }
    return compileFiles(paths.toArray(Path[]::new));
  }

  private Path write(String path, String source) throws IOException {
    Path file = sources.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, Build.complete(source));
  }

  private String compileFiles(Path... paths) throws IOException {
    String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
    List<String> options = List.of("-d", classes.toString(), "-cp", classPath);
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter log = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      var task = javac.getTask(log, files, null, options, null, files.getJavaFileObjects(paths));
      task.setProcessors(processors.isEmpty() ? List.of(new TableGenProcessor()) : processors);
      task.call();
    }
    return log.toString();
  }

  private Object run() throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      return loader.loadClass("p.Main").getMethod("get").invoke(null);
    }
  }

  @Test
  void editedHelperWinsOverItsOldClass() throws Exception {
    String description = ops("td.def(\"c\", op.of(Helper.text(), 3));" + TABLE);
    String user = main("LoadsTable.rows().get(2).text()");
    String helper = "class Helper { static String text() { return \"%s\"; } }";
    assertThat(compile(description, helper.formatted("old"), user)).isEmpty();
    assertThat(compile(description, helper.formatted("new"), user)).isEmpty();
    assertThat(run()).isEqualTo("new");
  }

  @Test
  void helperCompiledAloneHasItsDescriptionEvaluatedAgain() throws Exception {
    String description = ops("td.def(\"c\", op.of(q.Middle.TEXT, 3));" + TABLE);
    String middle =
        "package q; public class Middle { public static final String TEXT = r.Last.TEXT; }";
    String last = "package r; public class Last { public static final String TEXT = \"%s\"; }";
    String user = main("LoadsTable.rows().get(2).text()");
    assertThat(compile(description, middle, last.formatted("old"), user)).isEmpty();

    assertThat(compile(last.formatted("new"))).isEmpty();
    assertThat(run()).isEqualTo("new");
    assertThat(compile(description)).isEmpty();
    assertThat(run()).isEqualTo("new");
    assertThat(compile(last.formatted("newer"))).isEmpty();
    assertThat(run()).isEqualTo("newer");
  }

  @Test
  void editReachesTheDescriptionsThatUseTheFirstOnesOutput() throws Exception {
    String description =
        ops("for (int n = 0; n < Helper.count(); n++) td.def(op.of(\"\", 8 + n));" + TABLE);
    String helper = "class Helper { static int count() { return %d; } }";
    assertThat(
            compile(
                COUNTS, description, helper.formatted(1), main("CountsTable.rows().get(0).n()")))
        .isEmpty();
    assertThat(compile(helper.formatted(4))).isEmpty();
    assertThat(run()).isEqualTo("6");
  }

  @Test
  void descriptionAtTheEndOfAChainWaitsForTheOneInTheMiddle() throws Exception {
    String first =
        ops(
            "for (int n = Other.zero(); n < Helper.count(); n++) td.def(op.of(\"\", 8 + n));"
                + TABLE);
    String last =
        COUNTS
            .replace("Lengths", "Totals")
            .replace("Counts", "Sums")
            .replace(
                "LoadsTable.rows().size()", "CountsTable.rows().get(0).n() + 10 * Helper.count()");
    String other = "class Other { static int zero() { return 0; } }";
    String helper = "class Helper { static int count() { return %d; } }";
    assertThat(
            compile(
                first,
                COUNTS,
                last,
                other,
                helper.formatted(1),
                main("SumsTable.rows().get(0).n()")))
        .isEmpty();
    assertThat(compile(helper.formatted(4))).isEmpty();
    assertThat(run()).isEqualTo("46");
  }

  @Test
  void sourcesAreFoundUnderAnyRootAndFileName() throws Exception {
    String last = "class Last { static final String TEXT = \"%s\"; }";
    assertThat(
            compileFiles(
                write("one/p/All.java", ops("td.def(\"c\", op.of(Middle.TEXT, 3));" + TABLE)),
                write("one/p/Main.java", main("LoadsTable.rows().get(2).text()")),
                write("two/Several.java", "class Middle { static final String TEXT = Last.TEXT; }"),
                write("three/p/Last.java", last.formatted("old"))))
        .isEmpty();
    assertThat(compileFiles(write("three/p/Last.java", last.formatted("new")))).isEmpty();
    assertThat(run()).isEqualTo("new");
  }

  @Test
  void descriptionThatIsLeftOutKeepsTheBindingsThatItMentions() throws Exception {
    Files.writeString(
        Files.createDirectory(sources.resolve("p")).resolve("Many.td"),
        "foreach i = 0...2000 in def w#i;");
    String description =
        ops(
            "@TableGen(imports = @Import(\"Many.td\"))",
            "td.def(\"c\", op.of(ManyTd.w7.name() + Helper.text(), 3));" + TABLE);
    String helper = "class Helper { static String text() { return \"%s\"; } }";
    assertThat(
            compile(description, helper.formatted("old"), main("LoadsTable.rows().get(2).text()")))
        .isEmpty();
    assertThat(compile(helper.formatted("new"))).isEmpty();
    assertThat(run()).isEqualTo("w7new");
  }

  @Test
  void damagedLinesOfTheListOfUsesAreDropped() throws Exception {
    String description = ops("td.def(\"c\", op.of(\"z\", Helper.code()));" + TABLE);
    String helper = "class Helper { static int code() { return %d; } }";
    assertThat(compile(description, helper.formatted(3), main("LoadsTable.rows().get(2).opcode()")))
        .isEmpty();
    Path list = classes.resolve("jtablegen-uses.txt");
    String whole = Files.readString(list);
    String damage = "\0 p.Helper\n\0\tp.Helper\t\n\np.X\tp.Helper\t.\np.X\tp.X\t\0\n";
    Files.writeString(list, damage + whole + "p.O");
    assertThat(compile(helper.formatted(4))).isEmpty();
    assertThat(run()).isEqualTo("4");
    assertThat(compile(helper.formatted(3))).isEmpty();
    assertThat(Files.readString(list)).isEqualTo(whole);
  }

  @Test
  void listOfUsesFromTheFirstReleaseIsRead() throws Exception {
    String description = ops("td.def(\"c\", op.of(\"z\", Helper.code()));" + TABLE);
    String helper = "class Helper { static int code() { return %d; } }";
    compile(description, helper.formatted(3), main("LoadsTable.rows().get(2).opcode()"));
    Files.writeString(
        classes.resolve("jtablegen-uses.txt"),
        "p.Ops\tp.Helper\t%1$s/p/Helper.java\np.Ops\tp.Ops\t%1$s/p/Ops.java\n"
            .formatted(classes.relativize(sources)));
    assertThat(compile(helper.formatted(4))).isEmpty();
    assertThat(run()).isEqualTo("4");
  }

  @Test
  void lostListOfUsesIsAnErrorUntilEverythingIsCompiled() throws Exception {
    String description = ops("td.def(\"c\", op.of(\"z\", Helper.code()));" + TABLE);
    String helper = "class Helper { static int code() { return %d; } }";
    compile(description, helper.formatted(3), main("LoadsTable.rows().get(2).opcode()"));
    Files.delete(classes.resolve("jtablegen-uses.txt"));
    assertThat(compile(helper.formatted(4))).containsMatch("'p.Ops'.*\\[uses-lost]");
    assertThat(compile(COUNTS)).contains("[uses-lost]");
    assertThat(compile(description, helper.formatted(4))).isEmpty();
    assertThat(run()).isEqualTo("4");
  }

  @Test
  void anyCompilationNoticesAnIncludeThatChangedOrIsHidden() throws Exception {
    Path far = Files.createDirectory(sources.resolve("far"));
    Files.writeString(far.resolve("rows.inc"), "def c : Op<\"old\", 3>;");
    String description =
        ops("@TableGen(includePath = \"" + far + "\")", "td.include(\"rows.inc\");" + TABLE);
    assertThat(compile(description, main("LoadsTable.rows().get(2).text()"))).isEmpty();

    Files.writeString(far.resolve("rows.inc"), "def c : Op<\"new\", 3>;");
    assertThat(compile("class Other {}")).isEmpty();
    assertThat(run()).isEqualTo("new");

    Files.writeString(sources.resolve("p/rows.inc"), "def c : Op<\"near\", 99>;");
    assertThat(compile("class Other {}")).contains("1 error");
    assertThat(compile("class Other {}")).contains("1 error");

    Files.writeString(sources.resolve("p/rows.inc"), "def c : Op<\"near\", 3>;");
    assertThat(compile("class Other { int n = true; }")).contains("1 error");
    assertThat(compile("class Other {}")).isEmpty();
    assertThat(run()).isEqualTo("near");

    Files.setLastModifiedTime(classes.resolve("p/LoadsTable.java"), FileTime.fromMillis(0));
    assertThat(compile("class Other {}")).isEmpty();
    assertThat(classes.resolve("p/LoadsTable.java").toFile().lastModified()).isEqualTo(0);
  }

  @Test
  void anyCompilationNoticesDataAndResources() throws Exception {
    Path data = Files.writeString(sources.resolve("data"), "a");
    String statements =
        """
        try (var in = new java.io.FileReader("%s")) {
          var more = Ops.class.getResourceAsStream("more");
          td.def("c", op.of(new Scanner(in).next() + (more == null ? 0 : more.read()), 3));
        } catch (java.io.IOException e) { throw new AssertionError(e); }
        """
            .formatted(data);
    assertThat(compile(ops(statements + TABLE), main("LoadsTable.rows().get(2).text()"))).isEmpty();
    Files.writeString(data, "b");
    assertThat(compile("class Other {}")).isEmpty();
    assertThat(run()).isEqualTo("b0");
    for (byte value = 1; value <= 2; value++) {
      Files.write(classes.resolve("p/more"), new byte[] {value});
      assertThat(compile("class Other {}")).isEmpty();
      assertThat(run()).isEqualTo("b" + value);
    }
  }

  @Test
  void tableThatIsNoLongerGeneratedIsRemovedUnlessItWasEdited() throws Exception {
    assertThat(compile(ops(TABLE + TABLE.replace("Loads", "Kept")))).isEmpty();
    Path kept = classes.resolve("p/KeptTable.java");
    Files.writeString(kept, Files.readString(kept) + "// mine");
    assertThat(compile(ops(""), main("LoadsTable.rows()"))).containsMatch("error: .*LoadsTable");
    assertThat(classes.resolve("p").toFile().list((folder, name) -> name.startsWith("Loads")))
        .isEmpty();
    assertThat(Files.exists(kept)).isTrue();
  }

  @Test
  void tableGoesWithItsDescription() throws Exception {
    assertThat(compile(ops(TABLE))).isEmpty();
    assertThat(compile("class Ops {}")).isEmpty();
    assertThat(Files.exists(classes.resolve("p/LoadsTable.class"))).isFalse();

    assertThat(compile(ops(TABLE))).isEmpty();
    Files.delete(sources.resolve("p/Ops.java"));
    assertThat(compile(main("LoadsTable.rows()"))).contains("[no-longer-generated]");
    assertThat(Files.exists(classes.resolve("p/LoadsTable.class"))).isFalse();
  }

  @Test
  void editThatAnotherProcessorHidesIsAnError() throws Exception {
    String helper = "@SuppressWarnings(\"all\") class Helper { static int code() { return 3; } }";
    assertThat(compile(ops("td.def(op.of(\"z\", Helper.code()));"), helper)).isEmpty();
    processors = List.of(new Greedy(), new TableGenProcessor());
    assertThat(compile(helper)).containsMatch("Ops.java' may be stale.*\\[passed-over]");

    Files.delete(sources.resolve("p/Ops.java"));
    processors = List.of(new Greedy(), new TableGenProcessor());
    assertThat(compile(helper)).doesNotContain("error");
  }

  @SupportedAnnotationTypes("*")
  private static final class Greedy extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      // Like Lombok it asks for another round, in which javac does call the others.
      if (!annotations.isEmpty()) {
        try (var out = processingEnv.getFiler().createSourceFile("Extra").openWriter()) {
          out.write("class Extra {}");
        } catch (IOException e) {
          throw new AssertionError(e);
        }
      }
      return true;
    }
  }

  @Test
  void editThatBreaksADescriptionThatIsLeftOutIsAnErrorThere() throws Exception {
    String description = ops("td.def(\"c\", op.of(\"z\", Helper.code()));" + TABLE);
    String helper = "class Helper { static int code() { return %d; } }";
    assertThat(compile(description, helper.formatted(3), main("LoadsTable.rows().get(2).opcode()")))
        .isEmpty();

    String log = compile(helper.formatted(99));
    assertThat(log).containsMatch("Ops.java:8:.*\\[bits-overflow]");
    assertThat(log).contains("1 error");
    assertThat(run()).isEqualTo("3");
    assertThat(compile(helper.formatted(7))).isEmpty();
    assertThat(run()).isEqualTo("7");
  }

  @Test
  void descriptionWhoseSourceIsGoneIsNotEvaluatedAgain() throws Exception {
    String helper = "class Helper { static int code() { return %d; } }";
    assertThat(compile(ops("td.def(op.of(\"z\", Helper.code()));"), helper.formatted(3))).isEmpty();
    Files.delete(sources.resolve("p/Ops.java"));
    assertThat(compile(helper.formatted(99))).isEmpty();
  }

  @Test
  void helperOfAnnotatedTypesIsNotCompiledWithoutThem() throws Exception {
    String helper = "class Helper { static int code() { return 1; } }";
    String op = "@RecordClass record Op(int n) {}";
    assertThat(compile(op, "@Defs interface All { Op A = new Op(Helper.code()); }", helper))
        .isEmpty();
    assertThat(compile(helper))
        .containsMatch("'p.All' is not being compiled.*\\[partial-compilation]");
  }

  @Test
  void helperThatIsNotCompiledAgainIsTakenFromItsClass() throws Exception {
    compile("class Helper { static class Inner { static String text() { return \"kept\"; } } }");
    String description = ops("td.def(\"c\", op.of(Helper.Inner.text(), 3));" + TABLE);
    assertThat(compile(description, main("LoadsTable.rows().get(2).text()"))).isEmpty();
    assertThat(run()).isEqualTo("kept");
  }

  @Test
  void descriptionSeesTheNewOutputOfAnother() throws Exception {
    String user = main("CountsTable.rows().get(0).n()");
    assertThat(compile(COUNTS, ops(TABLE), user)).isEmpty();
    assertThat(compile(COUNTS, ops(THIRD + TABLE), user)).doesNotContain("error");
    assertThat(run()).isEqualTo("3");
    assertThat(classes.resolve("p").toFile().list((folder, name) -> name.contains("Round")))
        .isEmpty();
  }

  @Test
  void rowsChangeShapeUnderASignatureThatNamesThem() throws Exception {
    String user =
        "class User { static LoadsTable.Row first() { return LoadsTable.rows().get(0); } }";
    assertThat(compile(ops(TABLE), user, main("User.first()"))).isEmpty();
    assertThat(compile(ops(TABLE.replace("CODE4, ", "")), user, main("User.first()"))).isEmpty();
    assertThat(run()).isEqualTo("Row[text=x]");
    assertThat(Files.readString(classes.resolve("p/LoadsTable.java"))).doesNotContain("opcode");
  }

  @Test
  void oldCopyOfItsOwnOutputIsRefused() throws Exception {
    assertThat(compile(ops(TABLE))).isEmpty();
    String log = compile(ops(TABLE + "\ntd.def(op.of(\"\", LoadsTable.rows().size()));"));
    assertThat(log).containsMatch("Ops.java:9: error: .*\\[uses-generated]");
    assertThat(log).contains("1 error");
  }

  @Test
  void failureLeavesEarlierOutputWholeAndAddsNone() throws Exception {
    assertThat(compile(ops(TABLE))).isEmpty();
    Path table = classes.resolve("p/LoadsTable.java");
    String earlier = Files.readString(table);
    String user = "class User { LoadsTable loads; StoresTable stores; }";
    assertThat(compile(ops(THIRD + THIRD + TABLE), user)).contains("1 error");
    assertThat(Files.readString(table)).isEqualTo(earlier);
    assertThat(Files.exists(classes.resolve("p/StoresTable.java"))).isFalse();
  }

  @Test
  void someOfAPackagesAnnotatedTypesAreNotEvaluatedAlone() throws Exception {
    String op = "@RecordClass record Op(int n) {}";
    String first = "@Defs interface First { Op A = new Op(1); }";
    String second = "class Second { @Defs interface Inner { Op B = new Op(2); } }";
    String table = "@Table(rows = Op.class) interface Loads {}";
    String user = main("LoadsTable.rows()");
    assertThat(compile(op, first, second, table, user)).isEmpty();

    String log = compile(op, first, table);
    assertThat(log).containsMatch("First.java:1: error: .*'p.Second'.*\\[partial-compilation]");
    assertThat(log).contains("1 error");
    assertThat(run()).isEqualTo("[Row[n=1], Row[n=2]]");

    Files.delete(classes.resolve("p/Second.class"));
    assertThat(compile(op, first, table, user)).isEmpty();
    assertThat(run()).isEqualTo("[Row[n=1]]");
  }

  @Test
  void annotatedTypeIsEvaluatedWithTheDescriptionThatIncludesIt() throws Exception {
    String description =
        ops(
            "td.include(Flag.class); td.table(\"Flags\", recordClass(\"Flag\")).columns(integer(\"n\"));");
    String flag = "@RecordClass enum Flag { A(%d); final int n; Flag(int n) { this.n = n; } }";
    assertThat(compile(description, flag.formatted(1), main("FlagsTable.rows()"))).isEmpty();
    assertThat(compile(flag.formatted(2))).isEmpty();
    assertThat(run()).isEqualTo("[Row[n=2]]");
  }

  @Test
  void libraryIsGuardedAndItsErrorsAreAtTheDescription() throws Exception {
    compile("package lib; public class Quit { public static void now() { System.exit(1); } }");
    assertThat(compile(ops("lib.Quit.now();")))
        .containsMatch("Ops.java:8: error: .*\\[description-exited]");
  }

  @Test
  void descriptionReadsAResource() throws Exception {
    Files.writeString(Files.createDirectory(classes.resolve("p")).resolve("name.txt"), "read");
    String statements =
        "td.def(\"c\", op.of(new Scanner(Ops.class.getResourceAsStream(\"name.txt\")).next(), 3));";
    assertThat(compile(ops(statements + TABLE), main("LoadsTable.rows().get(2).text()"))).isEmpty();
    assertThat(run()).isEqualTo("read");
  }

  @Test
  void typeWithOnlyAnAnnotationOfTheUsersCountsAsADescription() throws Exception {
    String annotation =
        """
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
        @Expands(Mine.Meaning.class) @interface Mine {
          final class Meaning implements Expander<Mine> {
            public void expand(Mine mine, Class<?> type, Scope td) { td.def("made"); }
          }
        }
        """;
    assertThat(compile("@Mine class Marked {}", annotation)).doesNotContain("error");
    Files.delete(classes.resolve("jtablegen-uses.txt"));
    assertThat(compile(annotation)).containsMatch("'p.Marked'.*\\[uses-lost]");

    MavenRebuilds.discardDescriptions(classes, List.of(classes));
    assertThat(Files.exists(classes.resolve("p/Marked.class"))).isFalse();
  }
}
