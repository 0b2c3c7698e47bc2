package dev.jtablegen.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** One compilation with the processor, under {@code -Xlint:all -Werror}. */
final class Build {
  /** Marks the line of a source that a diagnostic is expected on. */
  static final String HERE = "// here";

  private static final String HEADER =
      "package p; import dev.jtablegen.*; import java.util.*; import static dev.jtablegen.Td.*; ";
  private static final Pattern FIRST_TYPE =
      Pattern.compile("(?:class|interface|record|enum) (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("package (\\w+);");

  private final List<JavaFileObject> files = new ArrayList<>();
  private final List<Object> options = new ArrayList<>(List.of("-Xlint:all", "-Werror"));
  private final List<Processor> processors =
      new ArrayList<>(List.of(new TableGenProcessor(), new TableGenProcessor.Claimer()));
  private Compilation compilation;

  /** Each source is a file, in package {@code p} and with the usual imports unless it says so. */
  static Build of(String... sources) {
    Build build = new Build();
    for (String source : sources) {
      String text = complete(source);
      build.files.add(JavaFileObjects.forSourceString(classNameOf(text), text));
    }
    return build;
  }

  static String complete(String source) {
    return source.startsWith("package") ? source : HEADER + source;
  }

  static String classNameOf(String text) {
    Matcher packageName = PACKAGE.matcher(text);
    Matcher type = FIRST_TYPE.matcher(text);
    assertThat(packageName.find() && type.find()).isTrue();
    return packageName.group(1) + "." + type.group(1);
  }

  /** The description {@code Ops}, whose class {@code op} has the defs {@code a} and {@code b}. */
  static String ops(String annotation, String statements) {
    return annotation
        + """
         final class Ops implements Description {
          static final StrField TEXT = string("text");
          static final BitsField CODE4 = bits(4, "opcode");
          @Override public void describe(Scope td) {
            var op = td.recordClass("Op", TEXT, CODE4);
            td.def("a", op.of("x", 1));
            td.def("b", op.of("y", 2));
        """
        + statements
        + "\n}}";
  }

  static String ops(String statements) {
    return ops("@TableGen", statements);
  }

  /** A class whose {@code get} returns an expression as a string. */
  static String main(String expression) {
    return "public class Main { public static String get() { return \"\" + ("
        + expression
        + "); } }";
  }

  Build with(String option) {
    options.add(option);
    return this;
  }

  Build without(String option) {
    options.remove(option);
    return this;
  }

  Build and(Processor processor) {
    processors.add(processor);
    return this;
  }

  Compilation compile() {
    if (compilation == null) {
      compilation = Compiler.javac().withProcessors(processors).withOptions(options).compile(files);
    }
    return compilation;
  }

  /** Asserts that there is one error, of this tag and on the marked line, and returns it. */
  Shown failsWith(String tag) {
    return only(compile().errors(), tag);
  }

  Shown warnsOf(String tag) {
    assertThat(without("-Werror").compile()).succeeded();
    return only(compile().warnings(), tag);
  }

  /** Compiles without a warning, and returns what {@link #main} gives. */
  String run() throws ReflectiveOperationException {
    assertThat(compile()).succeededWithoutWarnings();
    ClassLoader loader =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            String path = name.replace('.', '/') + ".class";
            try (InputStream in =
                compilation
                    .generatedFile(StandardLocation.CLASS_OUTPUT, path)
                    .orElseThrow(() -> new ClassNotFoundException(name))
                    .openInputStream()) {
              byte[] bytes = in.readAllBytes();
              return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new ClassNotFoundException(name, e);
            }
          }
        };
    return (String) loader.loadClass("p.Main").getMethod("get").invoke(null);
  }

  /** The text of a file among the generated sources. */
  String generated(String path) {
    assertThat(compile()).succeededWithoutWarnings();
    return textOf(compilation.generatedFile(StandardLocation.SOURCE_OUTPUT, path).orElseThrow());
  }

  /** A message, and its line from the start of what it points at. */
  record Shown(String message, String pointsAt) {}

  private Shown only(List<Diagnostic<? extends JavaFileObject>> found, String tag) {
    assertWithMessage("%s", compilation.diagnostics()).that(found).hasSize(1);
    Diagnostic<? extends JavaFileObject> diagnostic = found.get(0);
    String message = diagnostic.getMessage(Locale.ROOT);
    assertThat(message).contains("[" + tag + "]");
    JavaFileObject marked =
        files.stream().filter(file -> textOf(file).contains(HERE)).findFirst().orElseThrow();
    String text = textOf(marked);
    assertThat(diagnostic.getSource().getName()).isEqualTo(marked.getName());
    assertWithMessage("%s", diagnostic)
        .that(diagnostic.getLineNumber())
        .isEqualTo(text.substring(0, text.indexOf(HERE) + 1).lines().count());
    int start = (int) diagnostic.getStartPosition();
    return new Shown(message, text.substring(start, text.indexOf(HERE)).strip());
  }

  private static String textOf(JavaFileObject file) {
    try {
      return file.getCharContent(false).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
