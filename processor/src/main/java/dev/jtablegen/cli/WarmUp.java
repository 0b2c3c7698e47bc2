package dev.jtablegen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.util.List;

/**
 * Has the JVM load and link the reader and the evaluator on a core that is idle while the backends
 * are found. It makes each kind of term, since loading one later would discard compiled code.
 */
final class WarmUp implements Runnable {
  static final String TD =
      """
      class A<int n, bits<2> b = {?, 1}> {
        bits<2> B = b;
        bit Low = B{0};
        list<int> L = !filter(x, !foreach(i, !range(n), !add(i, 1)), !gt(x, 0));
        int N = !cond(n: !foldl(0, L, sum, x, !if(x, L[0], sum)), true: !size(L));
        string S = !subst("a", "b", NAME # n);
      }
      def op;
      multiclass M<int n> { def a : A<n, 0b01> { dag D = !con((op "":$x), (op !isa<A>(op))); } }
      foreach i = [1] in let Low = 1 in defm m # i : M<i>;
      class C<int n> { int N = n; assert n, ""; }
      class D<int n> { int N = C<n>.N; }
      def : D<1>;
      """;

  private WarmUp() {}

  static void start() {
    DeepStack.start("warm-up", new WarmUp());
  }

  @Override
  public void run() {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    for (Statement statement :
        new TdReader(List.of(), List.of(), diagnostics).read("", TD.getBytes(UTF_8))) {
      evaluator.execute(statement);
    }
  }
}
