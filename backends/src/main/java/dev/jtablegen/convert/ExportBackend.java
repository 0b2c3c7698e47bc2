package dev.jtablegen.convert;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.generate.BuiltInBackend;
import dev.jtablegen.td.TdPrinter;

/** {@code -gen-td}: the description as one {@code .td} file. */
@AutoService(Backend.class)
public final class ExportBackend extends BuiltInBackend {
  public ExportBackend() {
    super("gen-td", "Export the description as one .td file", Language.TEXT);
  }

  @Override
  public boolean readsDescription() {
    return true;
  }

  @Override
  public void run(Job job) {
    job.text().append(TdPrinter.print(job.description(), job.records()).text());
  }
}
