package dev.jtablegen.convert.code;

import java.util.ArrayList;
import java.util.List;

/**
 * Breaks Java into lines. JavaPoet wraps greedily, wherever a line is full, which hides the
 * structure of nested calls; this breaks the outermost call first.
 */
public final class LineBreaker {
  /** The width of a line inside a method. */
  private static final int WIDTH = 96;

  private static final int BLOCK = 2;
  private static final int CONTINUATION = 4;
  private static final int MAX_INDENT = 56;

  /** Room for the closing parentheses that may follow. */
  private static final int SLACK = 2;

  /** Room for a first argument, without which a call may as well start a new line. */
  private static final int HUGGED_START = 20;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  private LineBreaker() {}

  /** The body of a method. */
  public static String of(JavaCode.Block body) {
    LineBreaker breaker = new LineBreaker();
    breaker.lines(body.lines(), 0);
    return breaker.text.isEmpty() ? "" : breaker.text.substring(1) + "\n";
  }

  public static String of(JavaCode code) {
    LineBreaker breaker = new LineBreaker();
    breaker.print(code, 0);
    return breaker.text.toString();
  }

  private void lines(List<BlockItem> lines, int indent) {
    boolean followsStatement = false;
    for (BlockItem line : lines) {
      if (line instanceof BlockItem.Comment comment) {
        if (comment.endsPreviousLine() && followsStatement) {
          text.append(' ');
        } else {
          newLine(comment.text().isEmpty() ? 0 : indent);
        }
        indented(comment.text(), indent);
      } else if (line instanceof BlockItem.Statement statement) {
        newLine(indent);
        Local variable = statement.variable();
        if (variable != null && variable.isUsed) {
          text.append("var ").append(variable.name).append(" = ");
        }
        print(statement.code(), indent);
        text.append(';');
      }
      followsStatement = line instanceof BlockItem.Statement;
    }
  }

  private void newLine(int indent) {
    lineStart = text.append('\n').length();
    text.append(" ".repeat(Math.min(indent, MAX_INDENT)));
  }

  private void indented(String lines, int indent) {
    String[] each = lines.split("\n", -1);
    for (int i = 0; i < each.length; i++) {
      if (i > 0) {
        newLine(each[i].isEmpty() ? 0 : indent);
      }
      text.append(each[i]);
    }
  }

  private int column() {
    return text.length() - lineStart;
  }

  private boolean fits(int width) {
    return column() + width + SLACK <= WIDTH;
  }

  /** Prints code whose further lines are indented relative to {@code indent}. */
  private void print(JavaCode code, int indent) {
    if (code instanceof JavaCode.Text literal) {
      indented(literal.text(), indent + CONTINUATION);
    } else if (code instanceof JavaCode.Variable variable) {
      text.append(variable.local().name);
    } else if (code instanceof JavaCode.Call call) {
      chain(call, indent);
    } else if (code instanceof JavaCode.Lambda lambda) {
      lambda(lambda, indent);
    } else if (code instanceof JavaCode.Labelled labelled) {
      text.append(labelled.label()).append(' ');
      print(labelled.code(), indent);
    } else if (code instanceof JavaCode.Commented commented) {
      print(commented.code(), indent);
    } else if (code instanceof JavaCode.Block block) {
      text.append('{');
      lines(block.lines(), indent + BLOCK);
      if (!block.lines().isEmpty()) {
        newLine(indent);
      }
      text.append('}');
    }
  }

  private void lambda(JavaCode.Lambda lambda, int indent) {
    text.append(lambda.head());
    if (lambda.body() instanceof JavaCode.Block || fits(lambda.body().width() + 1)) {
      text.append(' ');
      print(lambda.body(), indent);
    } else {
      newLine(indent + CONTINUATION);
      print(lambda.body(), indent + CONTINUATION);
    }
  }

  private void chain(JavaCode.Call last, int indent) {
    boolean isFlat = fits(last.width());
    List<JavaCode.Call> calls = new ArrayList<>();
    JavaCode root = last;
    while (root instanceof JavaCode.Call call) {
      calls.add(0, call);
      root = call.receiver();
    }
    if (root != null) {
      print(root, indent);
    }
    boolean hasSteps = !isFlat && calls.stream().anyMatch(JavaCode.Call::isStep);
    int callIndent = hasSteps ? indent + CONTINUATION : indent;
    for (int i = 0; i < calls.size(); i++) {
      JavaCode.Call call = calls.get(i);
      if (i > 0 && !isFlat && (call.isStep() || !fits(shortestStart(call)))) {
        callIndent = indent + CONTINUATION;
        newLine(callIndent);
      }
      text.append(call.receiver() == null ? "" : ".").append(call.name()).append('(');
      arguments(call.arguments(), callIndent);
      text.append(')');
    }
  }

  /** How much of a call should fit on the line of its receiver. */
  private static int shortestStart(JavaCode.Call call) {
    List<JavaCode> arguments = call.arguments();
    int last = arguments.size() - 1;
    if (last >= 0 && arguments.get(last) instanceof JavaCode.Lambda lambda) {
      return JavaCode.Call.ownWidth(call.name(), arguments.subList(0, last))
          + lambda.head().length();
    }
    return Math.min(JavaCode.Call.ownWidth(call.name(), arguments), WIDTH / 2);
  }

  private void arguments(List<JavaCode> arguments, int indent) {
    int inner = indent + CONTINUATION;
    int firstLine = lineStart;
    boolean mustBreak = false;
    for (int i = 0; i < arguments.size(); i++) {
      JavaCode argument = arguments.get(i);
      boolean isLast = i == arguments.size() - 1;
      JavaCode.Commented comments = JavaCode.Commented.around(argument);
      for (String comment : comments.before()) {
        newLine(comment.isEmpty() ? 0 : inner);
        indented(comment, inner);
        mustBreak = true;
      }
      int width = comments.code().width();
      boolean hugs = isLast && !mustBreak && hugs(argument, inner, firstLine == lineStart);
      if (mustBreak || (!hugs && (!fits(width + 1) || (i == 0 && hasComments(arguments))))) {
        newLine(inner);
      } else if (i > 0) {
        text.append(' ');
      }
      int argumentLine = lineStart;
      boolean isBlock =
          argument instanceof JavaCode.Lambda lambda && lambda.body() instanceof JavaCode.Block;
      print(argument, isBlock || (hugs && firstLine == lineStart) ? indent : inner);
      text.append(isLast ? "" : ",");
      for (String comment : comments.after()) {
        text.append(' ');
        indented(comment, inner);
      }
      mustBreak = argumentLine != lineStart || !comments.after().isEmpty();
      if (isLast && !comments.after().isEmpty()) {
        newLine(indent);
      }
    }
  }

  private static boolean hasComments(List<JavaCode> arguments) {
    return arguments.stream().anyMatch(JavaCode.Commented.class::isInstance);
  }

  /** Whether a last argument starts on the current line even if it does not end there. */
  private boolean hugs(JavaCode argument, int inner, boolean isFirstLine) {
    if (argument instanceof JavaCode.Lambda lambda) {
      return fits(lambda.head().length() + 1);
    }
    boolean fitsNextLine = inner + argument.width() + SLACK <= WIDTH;
    boolean isTextBlock =
        argument instanceof JavaCode.Text literal && literal.text().startsWith("\"\"\"");
    return isTextBlock
        || (isFirstLine
            && !fitsNextLine
            && argument instanceof JavaCode.Call call
            && !call.isStep()
            && fits(headWidth(call) + HUGGED_START));
  }

  /** The width of a chain up to its first opening parenthesis. */
  private static int headWidth(JavaCode.Call call) {
    JavaCode receiver = call.receiver();
    if (receiver instanceof JavaCode.Call earlier) {
      return Math.max(
          headWidth(earlier), Math.min(earlier.width() + call.name().length(), WIDTH / 2));
    }
    return call.name().length() + 2 + (receiver == null ? 0 : receiver.width());
  }
}
