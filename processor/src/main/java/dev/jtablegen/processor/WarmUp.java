package dev.jtablegen.processor;

import static dev.jtablegen.target.Generic.G_ADD;
import static dev.jtablegen.target.Rule.constant;
import static dev.jtablegen.target.Rule.imm;
import static dev.jtablegen.target.Rule.match;
import static dev.jtablegen.target.ValueType.I64;

import dev.jtablegen.Description;
import dev.jtablegen.Scope;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import dev.jtablegen.backend.host.Generation;
import dev.jtablegen.backend.host.MemoryOutput;
import dev.jtablegen.backend.host.Request;
import dev.jtablegen.compiler.Subject;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.driver.Backends;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.eval.Limits;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DescriptionRunner;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.target.Target;
import dev.jtablegen.td.TdReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Evaluates a toy target on another thread, while javac compiles a real one.
 *
 * <p>A target runs a thousand of our classes, most of them briefly, so in a new JVM much of its
 * time goes to loading, verifying and linking them. Nothing that the toy makes is used, and nothing
 * waits for it.
 */
final class WarmUp implements Description {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  /** Does nothing for a description that is no target, on one core, or a second time. */
  static void startFor(Subject subject) {
    if (subject.mainFile().codeIfReadable().contains(Target.class.getPackageName())
        && Runtime.getRuntime().availableProcessors() > 1
        && !STARTED.getAndSet(true)) {
      // The task swallows a failure, as when the compilation ends first and closes our jar.
      DeepStack.start("warm-up", new FutureTask<>(WarmUp::run));
    }
  }

  /** Returns the actions that ran and had no complaint. */
  static List<String> run() throws IOException {

    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics, Limits.DEFAULT);
    evaluator.keepHistory();
    TdReader reader = new TdReader(List.of(), List.of(), diagnostics);
    new DescriptionRunner(evaluator, reader, diagnostics, CallSite::approximate).run(new WarmUp());
    reader.finish();
    Generation generation = new Generation("", evaluator.records(), List.of());
    List<String> actions = new ArrayList<>();
    for (Backend backend : new Backends(WarmUp.class.getClassLoader()).all()) {
      if (backend.languages().contains(Language.JAVA)
          && backend.isCalledFor(evaluator.records())
          && generation.run(Request.java(backend, "toy", new MemoryOutput())).isEmpty()) {
        actions.add(backend.action());
      }
    }
    return actions;
  }

  @Override
  public void describe(Scope td) {
    var toy = Target.of(td, "Toy");
    var wide = toy.feature("wide");
    toy.processor("first", wide);
    var x = toy.registers("x", 4, I64).alsoCalled(List.of("zero", "ra", "sp", "s0"));
    var addi =
        toy.instruction("ADDI")
            .out(x, "rd")
            .in(x, "rs")
            .in(toy.signed(8), "imm")
            .assembly("addi $rd, $rs, $imm")
            .encoding("imm:8 rs:2 rd:2 0001");
    toy.requires(
        wide,
        () ->
            toy.instruction("ADD")
                .out(x, "rd")
                .in(x, "a", "b")
                .assembly("add $rd, $a, $b")
                .encoding("000000 a:2 b:2 rd:2 1001")
                .selects(G_ADD));
    toy.instruction("INC")
        .inOut(x, "rd")
        .in(toy.signed(4), "imm")
        .assembly("inc $rd, $imm")
        .encoding("imm:4 rd:2 10")
        .shortens((rd, imm) -> addi.of(rd, rd, imm));
    toy.alias("mv $rd, $rs", (rd, rs) -> addi.of(rd, rs, 0));
    toy.select((d, a, n) -> match(G_ADD.of(d, a, constant(n))).apply(addi.of(d, a, n)));
    toy.callingConvention("C").assign(I64, x.range(2, 3)).stack(I64, 8, 8);
    toy.combiner("Folds").rule("add_zero", (d, a) -> match(G_ADD.of(d, a, imm(0))).replace(d, a));
  }
}
