package dev.jtablegen.generate.selector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** Compiles a generated selector beside an IR that is read from text and printed. */
final class Selectors {
  private Selectors() {}

  /** {@code main} is the body of the class {@code p.Main}. */
  static GeneratedJava compile(Path folder, String td, String main) throws IOException {
    Map<String, String> sources =
        new HashMap<>(BackendTester.of(new SelectorBackend()).java("p", td));
    sources.putAll(BackendTester.of(new OpcodesBackend()).java("p", td));
    return compile(folder, sources, "Toy", main);
  }

  static GeneratedJava compile(
      Path folder, Map<String, String> generated, String target, String main) throws IOException {
    Map<String, String> sources = new HashMap<>(generated);
    String program = Resources.toString(Selectors.class.getResource("Program.java.txt"), UTF_8);
    sources.put("p/Program.java", program.replace("Toy", target));
    sources.put(
        "p/Main.java",
        "package p; import java.util.*; public final class Main { private Main() {} " + main + "}");
    return GeneratedJava.compile(folder, sources);
  }

  /** About how many bytes the longest method has of a selector that is compiled in a folder. */
  static int longestMethod(Path folder) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(out, out, "-c", "-p", "-cp", folder.toString(), "p.ToySelector");
    return Pattern.compile("(?m)^ +(\\d+): i?return")
        .matcher(listing.toString())
        .results()
        .mapToInt(offset -> Integer.parseInt(offset.group(1)))
        .max()
        .orElseThrow();
  }
}
