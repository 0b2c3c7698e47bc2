package dev.jtablegen.eval;

import dev.jtablegen.model.TextOutput;

/**
 * The provisional name of an unnamed def or defm. It becomes a string only in the last pass, since
 * every copy of a def but the first has to be renamed.
 */
final class AnonymousName extends Term {
  private final StringTerm text;

  AnonymousName(int serial) {
    super(TermType.STRING, Summary.FIELD | Summary.UNRESOLVED);
    this.text = spell(serial);
  }

  static StringTerm spell(int serial) {
    return StringTerm.of("anonymous_".concat(Integer.toString(serial)));
  }

  StringTerm text() {
    return text;
  }

  @Override
  Term substitute(Pass pass) {
    return pass.valueOf(this);
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(text.text());
  }
}
