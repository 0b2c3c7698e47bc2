package dev.jtablegen.convert.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A Java expression that is not laid out yet. */
public sealed interface JavaCode {
  /** The width of what never fits on one line. */
  int BROKEN = 1_000;

  /** What it takes to store an argument in the array of a variadic call. */
  int BYTES_PER_ELEMENT = 5;

  /** Its width on one line, or at least {@link #BROKEN}. */
  int width();

  /** A little more than the bytecode that it adds to its own method, which excludes lambdas. */
  default int bytes() {
    return parts().stream().mapToInt(JavaCode::bytes).sum();
  }

  default List<JavaCode> parts() {
    return List.of();
  }

  static Call function(String name, List<JavaCode> arguments) {
    return Call.of(null, name, arguments, false);
  }

  static Call function(String name, JavaCode... arguments) {
    return function(name, List.of(arguments));
  }

  default JavaCode call(String name, List<JavaCode> arguments) {
    return Call.of(this, name, arguments, false);
  }

  default JavaCode call(String name, JavaCode... arguments) {
    return call(name, List.of(arguments));
  }

  /** A call that gets a line of its own if its chain needs several. */
  default JavaCode step(String name, List<JavaCode> arguments) {
    return Call.of(this, name, arguments, true);
  }

  default BlockItem asStatement() {
    return new BlockItem.Statement(this);
  }

  /** A literal or a constant. */
  record Text(String text) implements JavaCode {
    @Override
    public int width() {
      return text.indexOf('\n') < 0 ? Math.min(text.length(), BROKEN) : BROKEN;
    }

    @Override
    public int bytes() {
      // A number is boxed as well as loaded.
      return Character.isDigit(text.charAt(text.length() - 1)) ? 6 : 4;
    }
  }

  /** A use of a variable or a parameter. */
  record Variable(Local local) implements JavaCode {
    @Override
    public int width() {
      return local.name.length();
    }

    @Override
    public int bytes() {
      return 2;
    }
  }

  /** A call, which keeps its measures, as chains are long. */
  record Call(
      @Nullable JavaCode receiver,
      String name,
      List<JavaCode> arguments,
      boolean isStep,
      int width,
      int bytes)
      implements JavaCode {
    /** For the call itself, and the array that it may need. */
    private static final int OWN_BYTES = 7;

    /** Up to this many, each index in a variadic array is pushed by a one-byte instruction. */
    private static final int FEW_ARGUMENTS = 6;

    private static final int BYTES_PER_EARLY_ELEMENT = 3;

    static Call of(
        @Nullable JavaCode receiver, String name, List<JavaCode> arguments, boolean isStep) {
      int width = ownWidth(name, arguments) + (receiver == null ? 0 : receiver.width() + 1);
      int bytes = OWN_BYTES + (receiver == null ? 0 : receiver.bytes());
      for (JavaCode argument : arguments) {
        bytes +=
            argument.bytes()
                + (arguments.size() > FEW_ARGUMENTS ? BYTES_PER_ELEMENT : BYTES_PER_EARLY_ELEMENT);
      }
      return new Call(receiver, name, arguments, isStep, Math.min(width, BROKEN), bytes);
    }

    static int ownWidth(String name, List<JavaCode> arguments) {
      return name.length()
          + Math.max(2, arguments.stream().mapToInt(argument -> argument.width() + 2).sum());
    }

    @Override
    public List<JavaCode> parts() {
      List<JavaCode> parts = new ArrayList<>(arguments);
      if (receiver != null) {
        parts.add(receiver);
      }
      return parts;
    }
  }

  /** An argument with comments on the lines before it, or at the end of its own. */
  record Commented(List<String> before, JavaCode code, List<String> after) implements JavaCode {
    public static Commented around(JavaCode code) {
      return code instanceof Commented commented
          ? commented
          : new Commented(List.of(), code, List.of());
    }

    @Override
    public int width() {
      return BROKEN;
    }

    @Override
    public List<JavaCode> parts() {
      return List.of(code);
    }
  }

  /** An argument after a comment that shares its line, such as the name of its parameter. */
  record Labelled(String label, JavaCode code) implements JavaCode {
    @Override
    public int width() {
      return label.length() + 1 + code.width();
    }

    @Override
    public List<JavaCode> parts() {
      return List.of(code);
    }
  }

  /** A lambda. It has braces if its body is a {@link Block}. */
  record Lambda(List<Local> parameters, JavaCode body) implements JavaCode {
    String head() {
      String names = parameters.stream().map(local -> local.name).collect(Collectors.joining(", "));
      return (parameters.size() == 1 ? names : "(" + names + ")") + " ->";
    }

    @Override
    public int width() {
      return head().length() + 1 + body.width();
    }

    @Override
    public int bytes() {
      return 24;
    }

    @Override
    public List<JavaCode> parts() {
      return List.of(body);
    }
  }

  /** The lines between two braces. */
  record Block(List<BlockItem> lines) implements JavaCode {
    @Override
    public int width() {
      return lines.isEmpty() ? 2 : BROKEN;
    }

    @Override
    public int bytes() {
      return parts().stream().mapToInt(statement -> statement.bytes() + 2).sum();
    }

    @Override
    public List<JavaCode> parts() {
      return lines.stream()
          .filter(BlockItem.Statement.class::isInstance)
          .map(line -> ((BlockItem.Statement) line).code())
          .toList();
    }
  }
}
