package dev.jtablegen;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Severity;
import dev.jtablegen.eval.Evaluator;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.host.DescriptionRunner;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.TextOutput;
import dev.jtablegen.td.TdPrinter;
import dev.jtablegen.td.TdReader;
import java.util.List;

/** Compares a Java description with the same one in {@code .td}. */
public final class Twins {
  private Twins() {}

  /** Asserts that the two make the same records, and that the exported Java one does too. */
  public static void assertSameRecords(String td, Description java) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    TdReader reader = new TdReader(List.of(), List.of(), diagnostics);
    var runner = new DescriptionRunner(evaluator, reader, diagnostics, CallSite::approximate);
    runner.run(java);
    assertWithMessage(td).that(errors(diagnostics)).isEmpty();

    String records = print(evaluator.records());
    assertWithMessage(td).that(records).isEqualTo(recordsOf(td));
    String exported = TdPrinter.print(runner.statements(), evaluator.records()).text();
    assertWithMessage(exported).that(recordsOf(exported)).isEqualTo(records);
  }

  private static String recordsOf(String td) {
    Diagnostics diagnostics = new Diagnostics();
    Evaluator evaluator = new Evaluator(diagnostics);
    new TdReader(List.of(), List.of(), diagnostics)
        .read("twin.td", td.getBytes(UTF_8))
        .forEach(evaluator::execute);
    assertThat(errors(diagnostics)).isEmpty();
    return print(evaluator.records());
  }

  private static List<String> errors(Diagnostics diagnostics) {
    return diagnostics.all().stream()
        .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
        .map(Diagnostic::render)
        .toList();
  }

  private static String print(RecordSet records) {
    return TextOutput.capture(
        out -> {
          records.classes().forEach(each -> each.printDefinitionTo(out));
          records.defs().forEach(each -> each.printDefinitionTo(out));
        });
  }
}
