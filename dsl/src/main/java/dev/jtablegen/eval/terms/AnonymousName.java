package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;

/**
 * The provisional name of an unnamed def or defm. It is settled only in the last pass, since every
 * copy of a def but the first has to be renamed, and is spelt only if someone reads it.
 */
public final class AnonymousName extends Term {
  public static final String PREFIX = "anonymous_";

  public final int serial;

  public AnonymousName(int serial) {
    super(TermType.STRING, Summary.FIELD | Summary.UNRESOLVED);
    this.serial = serial;
  }

  public static String spell(int serial) {
    return PREFIX.concat(Integer.toString(serial));
  }

  /** The inverse of {@link #spell}, or -1. */
  public static int serialOf(String name) {
    int digits = name.length() - PREFIX.length();
    if (!name.startsWith(PREFIX)
        || digits == 0
        || digits > 9
        || (digits > 1 && name.charAt(PREFIX.length()) == '0')) {
      return -1;
    }
    int serial = 0;
    for (int i = PREFIX.length(); i < name.length(); i++) {
      if (name.charAt(i) < '0' || name.charAt(i) > '9') {
        return -1;
      }
      serial = serial * 10 + name.charAt(i) - '0';
    }
    return serial;
  }

  @Override
  public Term substitute(Pass pass) {
    return pass.valueOf(this);
  }

  @Override
  public void printTo(TextOutput out) {
    out.append(PREFIX).append(serial);
  }
}
