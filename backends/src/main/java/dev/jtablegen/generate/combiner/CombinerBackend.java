package dev.jtablegen.generate.combiner;

import com.google.auto.service.AutoService;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.backend.Language;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** {@code -gen-global-isel-combiner}. */
@AutoService(Backend.class)
public final class CombinerBackend implements Backend {
  static final String COMBINERS = "combiners";

  @Override
  public String action() {
    return "gen-global-isel-combiner";
  }

  @Override
  public String summary() {
    return "Generate the combiners named by -combiners";
  }

  @Override
  public Set<String> options() {
    return Set.of(COMBINERS);
  }

  @Override
  public Set<Language> languages() {
    return Set.of(Language.TEXT, Language.JAVA);
  }

  @Override
  public boolean isCalledFor(RecordSet records) {
    return !records.instancesOf("GICombiner").isEmpty();
  }

  @Override
  public void checkBeforeHandingOn(Job job) {
    Combiners.checkLlvmKeepsOrder(job);
  }

  @Override
  public void run(Job job) {
    Combiners.generate(job);
  }
}
