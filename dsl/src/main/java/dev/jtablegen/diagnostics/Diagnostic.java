package dev.jtablegen.diagnostics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** One message about one place, with notes that point to related places. */
public record Diagnostic(
    Severity severity, String tag, Location location, String message, List<Note> notes) {

  /** A related place, such as an instantiation that led to the mistake. */
  public record Note(Location location, String message) {
    /** The lines that a terminal shows for this note alone. */
    public String render() {
      return DiagnosticText.render(location, Severity.NOTE, message);
    }
  }

  public Diagnostic {
    notes = List.copyOf(notes);
  }

  public Diagnostic withNote(Location place, String text) {
    return withNotes(List.of(new Note(place, text)));
  }

  public Diagnostic withNotes(List<Note> more) {
    List<Note> all = new ArrayList<>(notes);
    all.addAll(more);
    return new Diagnostic(severity, tag, location, message, all);
  }

  public Diagnostic withSeverity(Severity other) {
    return new Diagnostic(other, tag, location, message, notes);
  }

  /** This diagnostic, placed at {@code fallback} if it has no place of its own. */
  public Diagnostic orAt(Location fallback) {
    return location.equals(Location.NOWHERE)
        ? new Diagnostic(severity, tag, fallback, message, notes)
        : this;
  }

  /** Adds "did you mean" if one of {@code candidates} is close to {@code misspelt}. */
  public Diagnostic suggesting(String misspelt, Collection<String> candidates) {
    return Spelling.closest(misspelt, candidates)
        .map(name -> message + "; did you mean '" + name + "'?")
        .map(text -> new Diagnostic(severity, tag, location, text, notes))
        .orElse(this);
  }

  /** An exception that abandons the work at hand; whoever catches it reports this diagnostic. */
  public DiagnosticException toException() {
    return new DiagnosticException(this);
  }

  /** The lines that a terminal shows: each message, its source line and a caret. */
  public String render() {
    StringBuilder text =
        new StringBuilder(DiagnosticText.render(location, severity, message + " [" + tag + "]"));
    for (Note note : notes) {
      text.append(note.render());
    }
    return text.toString();
  }
}
