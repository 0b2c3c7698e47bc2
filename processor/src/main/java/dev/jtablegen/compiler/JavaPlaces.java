package dev.jtablegen.compiler;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.SourceText;
import dev.jtablegen.host.CallSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds in a program's sources what its run time knows only roughly. It parses a file again when a
 * place in it is first shown, so a run without diagnostics pays nothing.
 */
final class JavaPlaces {
  private record CallKey(int line, String callee) {}

  private final Program program;
  private final ProgramLoader loader;
  private final Map<JavaFile, ParsedFile> parsed = new HashMap<>();
  private final Map<ParsedFile, Map<CallKey, List<MethodInvocationTree>>> writtenCalls =
      new HashMap<>();
  private final Map<String, CompiledCalls> compiledCalls = new HashMap<>();

  JavaPlaces(Program program, ProgramLoader loader) {
    this.program = program;
    this.loader = loader;
  }

  synchronized Location of(CallSite site) {
    StackWalker.StackFrame frame = site.caller();
    Optional<JavaFile> source = program.sourceOf(frame.getClassName());
    if (source.isEmpty() || frame.getLineNumber() < 1) {
      return site.approximate();
    }
    CompiledCalls calls = compiledCalls.computeIfAbsent(frame.getClassName(), this::readCalls);
    CompiledCalls.Call call = calls.at(frame);
    ParsedFile file = parse(source.get());
    List<MethodInvocationTree> candidates =
        call == null
            ? List.of()
            : writtenCalls
                .computeIfAbsent(file, JavaPlaces::callsIn)
                .getOrDefault(new CallKey(frame.getLineNumber(), call.callee()), List.of());
    if (call == null || candidates.isEmpty()) {
      return startOfLine(source.get(), frame.getLineNumber());
    }
    MethodInvocationTree tree = candidates.get(calls.rank(call) % candidates.size());
    List<? extends ExpressionTree> arguments = tree.getArguments();
    boolean meansArgument = site.argument() >= 0 && !arguments.isEmpty();
    // An array that is passed for varargs is one argument in the source and many at run time.
    Tree meant =
        meansArgument ? arguments.get(Math.min(site.argument(), arguments.size() - 1)) : tree;
    return source.get().text().at(file.caret(meant));
  }

  /** Empty for a frame of a library, of JTableGen or of the JDK. */
  synchronized Optional<Location> of(StackTraceElement frame) {
    return program
        .sourceOf(frame.getClassName())
        .filter(source -> frame.getLineNumber() > 0)
        .map(source -> startOfLine(source, frame.getLineNumber()));
  }

  /** Empty for a class of a library. */
  synchronized Optional<Location> of(DeclarationSite site) {
    return program
        .sourceOf(ClassNames.topLevel(site.className()))
        .map(
            source -> {
              SourceText text = source.text();
              return text.at(new DeclarationFinder(parse(source), text.text()).find(site));
            });
  }

  private Location startOfLine(JavaFile source, int line) {
    String text = source.text().text();
    int offset = (int) parse(source).unit().getLineMap().getStartPosition(line);
    while (offset < text.length() && (text.charAt(offset) == ' ' || text.charAt(offset) == '\t')) {
      offset++;
    }
    return source.text().at(offset);
  }

  private ParsedFile parse(JavaFile source) {
    return parsed.computeIfAbsent(source, unused -> Javac.parse(source.code()));
  }

  private CompiledCalls readCalls(String className) {
    try {
      // A frame's offset is into the code that ran, guards and all.
      return new CompiledCalls(loader.classFile(className));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In the order that {@link CompiledCalls} ranks them in. */
  private static Map<CallKey, List<MethodInvocationTree>> callsIn(ParsedFile file) {
    Map<CallKey, List<MethodInvocationTree>> calls = new HashMap<>();
    for (Tree tree : ParsedFile.nodesOf(file.unit())) {
      if (tree instanceof MethodInvocationTree call) {
        String callee = ParsedFile.lastName(call.getMethodSelect());
        CallKey key = new CallKey(file.line(file.caret(call)), callee);
        calls.computeIfAbsent(key, absent -> new ArrayList<>()).add(call);
      }
    }
    return calls;
  }
}
