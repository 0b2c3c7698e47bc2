package dev.jtablegen.compiler;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls in a source file, in the order that {@link CompiledCalls} ranks them in. */
final class WrittenCalls extends TreeScanner<@Nullable Void, @Nullable Void> {
  private record Key(int line, String callee) {}

  private final ParsedFile file;
  private final Map<Key, List<MethodInvocationTree>> calls = new HashMap<>();

  WrittenCalls(ParsedFile file) {
    this.file = file;
    scan(file.unit(), null);
  }

  List<MethodInvocationTree> on(int line, String callee) {
    return calls.getOrDefault(new Key(line, callee), List.of());
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
    super.visitMethodInvocation(call, null);
    CharSequence callee =
        call.getMethodSelect() instanceof MemberSelectTree select
            ? select.getIdentifier()
            : ((IdentifierTree) call.getMethodSelect()).getName();
    Key key = new Key(file.line(file.caret(call)), callee.toString());
    calls.computeIfAbsent(key, absent -> new ArrayList<>()).add(call);
    return null;
  }
}
