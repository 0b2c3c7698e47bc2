package dev.jtablegen.convert;

import dev.jtablegen.convert.code.BlockItem;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.Local;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Moves statements into methods of their own where one method could not hold them all.
 *
 * <p>Sizes are estimated from above, as nothing is compiled here. Statements keep their order, and
 * one that declares a variable never moves, so that those after it can take it as an argument.
 */
final class Splitter {
  /** Below the 65,535 bytes of a method. */
  private static final int METHOD_BYTES = 60_000;

  /** So little code that, with its lambdas, it cannot fill a constant pool. */
  private static final int CLASS_BYTES = 100_000;

  private final ConvertedClass unit;
  private final int depth;
  private final List<BlockItem> kept = new ArrayList<>();
  private final List<BlockItem> run = new ArrayList<>();
  private int runBytes;

  /** Takes the {@code depth} of the variables that are declared directly in the code to split. */
  Splitter(ConvertedClass unit, int depth) {
    this.unit = unit;
    this.depth = depth;
  }

  /** Whether a method that is split off could have this name, and so hide another. */
  static boolean isPartName(String name) {
    return name.matches("part\\d+");
  }

  JavaCode.Block block(List<BlockItem> lines) {
    JavaCode.Block whole = new JavaCode.Block(lines);
    if (whole.bytes() <= METHOD_BYTES && (!unit.nestsParts || deepBytes(whole) <= CLASS_BYTES)) {
      return whole;
    }
    return split(lines);
  }

  /**
   * The same arguments, or if they are too many, one array that joins the lists of several methods.
   */
  List<JavaCode> variadic(List<JavaCode> arguments) {
    if (JavaCode.function("", arguments).bytes() <= METHOD_BYTES / 2) {
      return arguments;
    }
    // The types are named in full, since a constant or variable may be called List.
    List<JavaCode> calls = new ArrayList<>();
    int start = 0;
    int bytes = 0;
    for (int end = 1; end <= arguments.size(); end++) {
      bytes += arguments.get(end - 1).bytes() + JavaCode.BYTES_PER_ELEMENT;
      if (bytes > METHOD_BYTES / 2 || end == arguments.size()) {
        calls.add(
            extract(JavaCode.function("java.util.List.<Object>of", arguments.subList(start, end))));
        start = end;
        bytes = 0;
      }
    }
    return List.of(
        JavaCode.function("java.util.stream.Stream.of", calls)
            .call("flatMap", new JavaCode.Text("java.util.List::stream"))
            .call("toArray"));
  }

  private static int deepBytes(JavaCode code) {
    int bytes = code instanceof JavaCode.Block ? code.bytes() : 0;
    for (JavaCode part : code.parts()) {
      bytes +=
          deepBytes(part)
              + (code instanceof JavaCode.Lambda && !(part instanceof JavaCode.Block)
                  ? part.bytes()
                  : 0);
    }
    return bytes;
  }

  private JavaCode.Block split(List<BlockItem> lines) {
    for (BlockItem line : lines) {
      if (!(line instanceof BlockItem.Statement statement)) {
        run.add(line);
      } else if (statement.variable() != null) {
        endRun();
        kept.add(line);
      } else {
        int bytes =
            statement.code().bytes() + 2 + (unit.nestsParts ? deepBytes(statement.code()) : 0);
        if (runBytes + bytes > METHOD_BYTES) {
          endRun();
        }
        run.add(line);
        runBytes += bytes;
      }
    }
    endRun();
    return new JavaCode.Block(kept);
  }

  /** Moves out the statements so far. The comments just above the next one stay with it. */
  private void endRun() {
    int end = run.size();
    while (end > 0
        && run.get(end - 1) instanceof BlockItem.Comment comment
        && !comment.endsPreviousLine()) {
      end--;
    }
    List<BlockItem> moved = run.subList(0, runBytes == 0 ? run.size() : end);
    if (runBytes == 0) {
      kept.addAll(moved);
    } else {
      kept.add(new BlockItem.Statement(extract(new JavaCode.Block(BlockItem.tidy(moved)))));
    }
    moved.clear();
    runBytes = 0;
  }

  /** Makes a method of {@code body}, and returns the call of it. */
  private JavaCode extract(JavaCode body) {
    Set<Local> captured =
        new TreeSet<>(
            Comparator.<Local>comparingInt(local -> local.depth)
                .thenComparing(local -> local.name));
    collectCaptured(body, captured);
    int number = unit.parts.size() + 1;
    unit.parts.add(new ConvertedClass.Part("part" + number, List.copyOf(captured), body));
    String method = unit.nestsParts ? "Part" + number + ".part" + number : "part" + number;
    return JavaCode.function(method, captured.stream().map(Local::use).toList());
  }

  private void collectCaptured(JavaCode code, Set<Local> captured) {
    if (code instanceof JavaCode.Variable variable && variable.local().depth <= depth) {
      captured.add(variable.local());
    }
    code.parts().forEach(part -> collectCaptured(part, captured));
  }
}
