package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.FixedLocation;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.generate.mc.McEntry;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.text.ParseException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers each line of standard input with one of standard output, through an {@link McEntry}. */
final class McDialogue {
  private static final Problem BAD_INSTRUCTION = Problem.error("bad-instruction", "%s");
  private static final Problem BAD_FEATURES = Problem.error("bad-features", "%s");
  private static final Problem SOFT_FAILURE =
      Problem.warning("soft-failure", "this word has bits that should have another value");

  private static final String INPUT = "<stdin>";
  private static final HexFormat BYTES = HexFormat.ofDelimiter(" ").withPrefix("0x");
  private static final Pattern WORD = Pattern.compile("[^\\s,\\[\\]]+");
  private static final Pattern BYTE = Pattern.compile("0[xX]\\p{XDigit}{1,2}");

  private final Console console;
  private final Object entry;
  private final Method translate;

  McDialogue(Console console, Class<?> type, String processor, String features) {
    this.console = console;
    try {
      entry = type.getConstructor(String.class, String.class).newInstance(processor, features);
      translate = type.getMethod(McEntry.METHOD, Object.class);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IllegalArgumentException unknown) {
        throw BAD_FEATURES.refuse(String.valueOf(unknown.getMessage()));
      }
      throw new IllegalStateException(e);
    }
  }

  /** Returns whether every line was accepted. */
  boolean translateAll(boolean readsBytes) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
    Writer out = new BufferedWriter(new OutputStreamWriter(console.out(), UTF_8));
    boolean acceptedAll = true;
    int number = 0;
    for (String read = in.readLine(); read != null; read = in.readLine()) {
      String line = ++number == 1 ? read.replaceFirst("^\uFEFF", "") : read;
      try {
        out.write(line.isBlank() ? "" : answer(readsBytes ? bytesIn(line) : line, number, line));
      } catch (ParseException e) {
        out.write('-');
        Location place = new FixedLocation(INPUT, number, e.getErrorOffset() + 1, line);
        console.show(BAD_INSTRUCTION.at(place, String.valueOf(e.getMessage())));
        acceptedAll = false;
      }
      out.write('\n');
      // Someone who is typing waits for this answer.
      if (!in.ready()) {
        out.flush();
      }
    }
    out.flush();
    return acceptedAll;
  }

  private String answer(Object input, int number, String line) throws ParseException {
    Object[] parts;
    try {
      parts = (Object[]) translate.invoke(entry, input);
    } catch (InvocationTargetException | IllegalAccessException e) {
      if (e.getCause() instanceof ParseException refusal) {
        throw refusal;
      }
      throw new IllegalStateException(e.getCause());
    }
    if ((Boolean) parts[3]) {
      console.show(SOFT_FAILURE.at(new FixedLocation(INPUT, number, 1, line)));
    }
    // An imported text may have tabs and line ends of its own.
    String text = parts[2].toString().replace('\t', ' ').replace('\n', ' ').strip();
    return BYTES.formatHex((byte[]) parts[0]) + '\t' + parts[1] + '\t' + text;
  }

  /** Takes commas and brackets too, as llvm-mc prints an encoding with them. */
  private static byte[] bytesIn(String line) throws ParseException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Matcher word = WORD.matcher(line);
    while (word.find()) {
      if (!BYTE.matcher(word.group()).matches()) {
        throw new ParseException("expected a byte, such as 0x3f", word.start());
      }
      bytes.write(Integer.decode(word.group()));
    }
    return bytes.toByteArray();
  }
}
