package com.example.backend;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.RecordSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes a constant of each def of {@code class ErrorCode { int number; }}, for C and for Java. */
public final class ErrorCodesBackend implements Backend {
  /** For {@link java.util.ServiceLoader}. */
  public ErrorCodesBackend() {}

  @Override
  public String action() {
    return "gen-error-codes";
  }

  @Override
  public String summary() {
    return "Generate a constant for each ErrorCode";
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("ErrorCode").isEmpty();
  }

  @Override
  public void run(Job job) {
    SortedMap<Integer, DefRecord> codes = byNumber(job);
    if (job.language() == Language.TEXT) {
      codes.forEach(
          (number, code) -> job.text().append("#define " + code.name() + " " + number + "\n"));
      return;
    }
    StringBuilder source = new StringBuilder("package " + job.javaPackage() + ";\n\n");
    source.append("final class ErrorCodes {\n");
    codes.forEach(
        (number, code) ->
            source.append("  static final int " + code.name() + " = " + number + ";\n"));
    job.writeJava("ErrorCodes", source.append("}\n").toString());
  }

  private static SortedMap<Integer, DefRecord> byNumber(Job job) {
    SortedMap<Integer, DefRecord> codes = new TreeMap<>();
    for (DefRecord code : job.records().instancesOf("ErrorCode")) {
      if (!code.name().matches("[A-Z][A-Z0-9_]*")) {
        job.diagnostics().report(ErrorCodeProblem.BAD_ERROR_NAME.at(code.location(), code.name()));
      }
      int number = code.getInt("number");
      DefRecord rival = codes.putIfAbsent(number, code);
      if (rival != null) {
        var clash =
            ErrorCodeProblem.ERROR_NUMBER_TAKEN.at(
                code.location(), code.name(), number, rival.name());
        job.diagnostics().report(clash.withNote(rival.location(), "the number is taken here"));
      }
    }
    return codes;
  }
}
