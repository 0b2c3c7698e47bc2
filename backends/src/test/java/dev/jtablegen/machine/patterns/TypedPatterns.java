package dev.jtablegen.machine.patterns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Spells our patterns and those in the comments of {@code -gen-dag-isel} alike: the typed nodes of
 * the source, the complexity, and the typed nodes of the result. The source's are sorted, because
 * llvm-tblgen also lists commuted and reassociated forms.
 */
final class TypedPatterns {
  private static final Pattern NODE =
      Pattern.compile("(?<=^|[( ])([\\w?-]+)((?::\\{ \\*:\\[\\w+] })*)");
  private static final Pattern INTRINSIC =
      Pattern.compile("\\(intrinsic_\\w+((?::\\{ \\*:\\[\\w+] })*) \\d+:\\{ \\*:\\[iPTR] }");

  private TypedPatterns() {}

  static Set<String> inComments(Path matcherTable) throws IOException {
    Set<String> all = new TreeSet<>();
    try (Stream<String> stream = Files.lines(matcherTable)) {
      for (Iterator<String> lines = stream.iterator(); lines.hasNext(); ) {
        String[] source = lines.next().split("// Src: | - Complexity = ", -1);
        if (source.length == 3) {
          String result = lines.next().split("// Dst: ", -1)[1];
          all.add(spell(nodesIn(source[1]), Long.parseLong(source[2]), nodesIn(result)));
        }
      }
    }
    return all;
  }

  static Set<String> of(List<SelectionPattern> patterns) {
    Set<String> all = new TreeSet<>();
    for (SelectionPattern pattern : patterns) {
      for (int mode : pattern.modes()) {
        List<String> source = nodesOf(pattern.source(), mode, new ArrayList<>());
        List<String> result = nodesOf(pattern.result(), mode, new ArrayList<>());
        all.add(spell(source, pattern.complexity(), result));
      }
    }
    return all;
  }

  private static String spell(List<String> source, long complexity, List<String> result) {
    return source.stream().sorted().toList() + " " + complexity + " " + result;
  }

  private static List<String> nodesIn(String comment) {
    List<String> nodes = new ArrayList<>();
    Matcher node = NODE.matcher(INTRINSIC.matcher(comment).replaceAll("(intrinsic$1"));
    while (node.find()) {
      String head = Set.of("node", "srcvalue").contains(node.group(1)) ? "?" : node.group(1);
      nodes.add(head + node.group(2).replace("{ *:[", "").replace("] }", ""));
    }
    return nodes;
  }

  private static List<String> nodesOf(PatternNode node, int mode, List<String> nodes) {
    StringBuilder text =
        new StringBuilder(
            switch (node.kind()) {
              case INTRINSIC -> "intrinsic";
              case NUMBER -> Long.toString(node.number());
              default -> node.def().map(def -> def.name()).orElse("?");
            });
    for (int result = 0; result < node.resultCount(); result++) {
      text.append(':').append(node.type(mode, result).def().getString("LLVMName"));
    }
    nodes.add(text.toString());
    for (PatternNode child : node.children()) {
      if (!child.isDefault()) {
        nodesOf(child, mode, nodes);
      }
    }
    return nodes;
  }
}
