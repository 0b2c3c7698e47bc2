package dev.jtablegen.eval;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.syntax.DeepStack;
import dev.jtablegen.td.TdReader;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** What evaluating some {@code .td} text gives. */
record Evaluated(RecordSet records, List<Diagnostic> diagnostics) {
  static Evaluated of(String td) {
    return of(td, Limits.DEFAULT);
  }

  static Evaluated of(String td, Limits limits) {
    FutureTask<Evaluated> task = new FutureTask<>(() -> onThisThread(td, limits));
    DeepStack.start("evaluation", task);
    try {
      return task.get();
    } catch (InterruptedException | ExecutionException e) {
      throw new AssertionError(td, e);
    }
  }

  static Evaluated onThisThread(String td, Limits limits) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics, limits);
    new TdReader(List.of(), List.of(), diagnostics)
        .read("test.td", td.getBytes(UTF_8))
        .forEach(evaluator::execute);
    return new Evaluated(evaluator.records(), diagnostics.all());
  }

  /** Evaluates text that has no error. */
  static Evaluated cleanly(String td) {
    Evaluated evaluated = of(td);
    assertThat(evaluated.errors().stream().map(Diagnostic::render).toList()).isEmpty();
    return evaluated;
  }

  List<Diagnostic> errors() {
    return diagnostics.stream().filter(each -> each.severity() == Severity.ERROR).toList();
  }

  Diagnostic onlyError() {
    assertThat(errors()).hasSize(1);
    return errors().get(0);
  }

  /** The spelling of {@code Def.field}. */
  String get(String path) {
    String[] names = path.split("\\.");
    return records.findDef(names[0]).orElseThrow().get(names[1]).toString();
  }

  List<String> defNames() {
    return records.defs().stream().map(DefRecord::name).toList();
  }

  String printed() {
    return TextOutput.capture(
        out -> {
          out.append("------------- Classes -----------------\n");
          records.classes().forEach(each -> each.printDefinitionTo(out.append("class ")));
          out.append("------------- Defs -----------------\n");
          records.defs().forEach(each -> each.printDefinitionTo(out.append("def ")));
        });
  }
}
