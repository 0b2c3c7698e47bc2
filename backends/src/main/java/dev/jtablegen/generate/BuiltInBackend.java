package dev.jtablegen.generate;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Language;
import dev.jtablegen.model.RecordSet;
import java.util.Set;

/** A backend of JTableGen's own, which says in its constructor what it is called and writes. */
public abstract class BuiltInBackend implements Backend {
  private final String action;
  private final String summary;
  private final Set<Language> languages;

  protected BuiltInBackend(String action, String summary, Language... languages) {
    this.action = action;
    this.summary = summary;
    this.languages = Set.of(languages);
  }

  @Override
  public final String action() {
    return action;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public final Set<Language> languages() {
    return languages;
  }

  /** What it writes would be nearly all upstream's, so an extension must ask for it. */
  @Override
  public boolean isCalledForByExtension(RecordSet records) {
    return false;
  }
}
