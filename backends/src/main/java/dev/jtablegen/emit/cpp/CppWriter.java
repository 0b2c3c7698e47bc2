package dev.jtablegen.emit.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.Template;
import dev.jtablegen.machine.registers.Enumerated;
import dev.jtablegen.model.TextOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes C++ from templates with named holes.
 *
 * <pre>{@code
 * out.with("name", table).with("size", 4).print("const int ${name}Size = ${size};\n");
 * out.array("int Ids[]", () -> out.each(registers, "  ${id}, // ${name}\n"));
 * }</pre>
 *
 * <p>A template is fixed text of ours, and what fills a hole is never searched for more holes. A
 * user's text goes through {@link CppNames} or {@link CppText} first.
 */
public final class CppWriter {
  /** Fills a hole by writing, where a value would be too long or too slow to hold. */
  public interface Content {
    void writeTo(CppWriter out);
  }

  private final TextOutput text;
  private final boolean avoidsLongStrings;

  /** Each is cut once, so that printing a row of a long table searches nothing. */
  private final Map<String, Template> templates = new HashMap<>();

  private final Map<String, Object> lasting = new HashMap<>();

  /** The holes of {@link #with}, each before its value. An outer print's are below {@code base}. */
  private final List<Object> given = new ArrayList<>();

  private int base;

  private @Nullable Enumerated subject;

  public CppWriter(Job job) {
    this(job.text(), job.option(Job.LONG_STRING_LITERALS).orElse(""));
  }

  CppWriter(TextOutput text, String longStrings) {
    this.text = text;
    avoidsLongStrings = longStrings.equals("0") || longStrings.equalsIgnoreCase("false");
  }

  /** Fills a hole in all later templates. */
  public CppWriter bind(String hole, Object value) {
    lasting.put(hole, value);
    return this;
  }

  /** Fills a hole in the next template, with a number, a string or {@link Content}. */
  public CppWriter with(String hole, Object value) {
    given.add(hole);
    given.add(value);
    return this;
  }

  public CppWriter with(String hole, Content content) {
    return with(hole, (Object) content);
  }

  /** Fills {@code name}, {@code id} and {@code qualified} in later templates that lack them. */
  public CppWriter about(Enumerated subject) {
    this.subject = subject;
    return this;
  }

  /** Writes a row {@link #about} each of some subjects. */
  public CppWriter each(Iterable<? extends Enumerated> subjects, String row) {
    Enumerated outer = subject;
    for (Enumerated each : subjects) {
      about(each).print(row);
    }
    subject = outer;
    return this;
  }

  /** Writes a row for each of some numbers, which fills <code>${value}</code>. */
  public CppWriter each(int[] values, String row) {
    for (int value : values) {
      with("value", value).print(row);
    }
    return this;
  }

  /** Spells a row for each subject once, by id, for a table that has it very many times. */
  public static byte[][] prepare(List<? extends Enumerated> subjects, String row) {
    Template parts = Template.cut(row);
    byte[][] rows = new byte[subjects.size() + 1][];
    for (Enumerated each : subjects) {
      rows[each.id()] = parts.fill(hole -> valueOf(hole, each)).getBytes(UTF_8);
    }
    return rows;
  }

  /** Writes a template, in which a hole is spelt <code>${name}</code>. */
  public CppWriter print(String template) {
    Template parts = templates.computeIfAbsent(template, Template::cut);
    int first = base;
    int end = given.size();
    base = end;
    for (int i = 0; i < parts.holes().size(); i++) {
      text.append(parts.texts().get(i));
      Object value = valueOf(parts.holes().get(i), first, end);
      if (value instanceof Content content) {
        content.writeTo(this);
      } else {
        text.append(value.toString());
      }
    }
    text.append(parts.texts().get(parts.holes().size()));
    for (base = first; end > first; end--) {
      given.remove(end - 1);
    }
    return this;
  }

  /** Writes text that is no template: a checked name, an escaped literal or a user's code. */
  public CppWriter raw(String cpp) {
    text.append(cpp);
    return this;
  }

  /** The same in UTF-8, such as a row from {@link #prepare}. */
  public CppWriter raw(byte[] cpp) {
    text.append(cpp);
    return this;
  }

  CppWriter number(long value) {
    text.append(value);
    return this;
  }

  /** Writes the comment that opens a generated file. */
  public CppWriter banner(String title) {
    CppText.banner(text, title);
    return this;
  }

  /** Writes what only a file that defines a macro gets. */
  public CppWriter guard(String macro, Runnable body) {
    with("macro", macro).print("#ifdef ${macro}\n");
    body.run();
    return print("#endif\n\n");
  }

  /** A {@link #guard} that consumes its macro, so that the file can be included again. */
  public CppWriter section(String macro, Runnable body) {
    with("macro", macro).print("#ifdef ${macro}\n#undef ${macro}\n");
    body.run();
    return with("macro", macro).print("#endif // ${macro}\n");
  }

  /** Writes a body in a namespace, or alone if the name is empty. */
  public CppWriter namespace(String name, Runnable body) {
    with("name", name).print(name.isEmpty() ? "" : "namespace ${name} {\n");
    body.run();
    return with("name", name).print(name.isEmpty() ? "" : "} // end namespace ${name}\n");
  }

  /** Defines an array, whose declaration is a template. Its brace closes at the same indent. */
  public CppWriter array(String declaration, Runnable elements) {
    print(declaration).print(" = {\n");
    elements.run();
    return print(declaration.startsWith("  ") ? "  };\n" : "};\n");
  }

  /** Whether the user's compiler cannot take a very long string literal. */
  boolean avoidsLongStrings() {
    return avoidsLongStrings;
  }

  private Object valueOf(String hole, int first, int end) {
    for (int i = first; i < end; i += 2) {
      if (hole.equals(given.get(i))) {
        return given.get(i + 1);
      }
    }
    Object bound = lasting.get(hole);
    return bound != null ? bound : valueOf(hole, requireNonNull(subject, hole));
  }

  private static Object valueOf(String hole, Enumerated subject) {
    return switch (hole) {
      case "name" -> subject.name();
      case "id" -> subject.id();
      case "qualified" ->
          subject.namespace().isEmpty()
              ? subject.name()
              : subject.namespace() + "::" + subject.name();
      default -> throw new IllegalArgumentException(hole);
    };
  }
}
