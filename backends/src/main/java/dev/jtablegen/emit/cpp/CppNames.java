package dev.jtablegen.emit.cpp;

import static dev.jtablegen.llvm.CppWords.isWord;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.machine.registers.Enumerated;
import dev.jtablegen.model.DefRecord;
import java.util.Set;

/**
 * The check of a user's name that goes into C++, so that it compiles and cannot act as code. A
 * method that takes a def returns the name, or ends the job with an error at that def.
 */
public final class CppNames {
  /** Takes what has the name, and the name. For a generator that reports it and goes on. */
  public static final DefProblem NOT_CPP_NAME =
      DefProblem.error("not-cpp-name", "%s is '%s', which is not a name in C++");

  private CppNames() {}

  /** The name of a def, where C++ uses it as it is. */
  public static String identifier(DefRecord def) {
    return identifier(def, def.name());
  }

  /** A name that a def gives, where C++ uses it as it is. */
  public static String identifier(DefRecord def, String name) {
    return checked(isIdentifier(name), def, name);
  }

  /** A name that is only pasted into longer ones, and so may be a keyword. */
  public static String stem(DefRecord def, String name) {
    return checked(isWord(name), def, name);
  }

  /** Identifiers with {@code ::} between them and perhaps before them, or nothing. */
  public static String namespace(DefRecord def, String name) {
    boolean isValid = true;
    for (String part : name.substring(name.startsWith("::") ? 2 : 0).split("::", -1)) {
      isValid &= isIdentifier(part);
    }
    return checked(isValid || name.isEmpty(), def, name);
  }

  /** {@code namespace::name}, or the name alone if the namespace is empty. */
  public static String qualified(DefRecord def, String namespace, String name) {
    return namespace.isEmpty()
        ? identifier(def, name)
        : namespace(def, namespace) + "::" + identifier(def, name);
  }

  /** The same for a register or an index, or with a suffix for a class. */
  public static String qualified(Enumerated item, String suffix) {
    return qualified(item.origin(), item.namespace(), item.name() + suffix);
  }

  /** Whether C++ can declare the name. */
  public static boolean isIdentifier(String name) {
    return isWord(name) && !isKeyword(name);
  }

  public static boolean isKeyword(String text) {
    return Keywords.ALL.contains(text);
  }

  private static String checked(boolean isValid, DefRecord def, String name) {
    if (!isValid) {
      String role = name.equals(def.name()) ? "the def's name" : "a name in '" + def.name() + "'";
      throw NOT_CPP_NAME.thrownAt(def, role, name);
    }
    return name;
  }

  /** Those of C++17, loaded when first needed. */
  private static final class Keywords {
    static final Set<String> ALL =
        Set.of(
            """
            alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t \
            char32_t class compl const const_cast constexpr continue decltype default delete do \
            double dynamic_cast else enum explicit export extern false float for friend goto if \
            inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq \
            private protected public register reinterpret_cast return short signed sizeof static \
            static_assert static_cast struct switch template this thread_local throw true try \
            typedef typeid typename union unsigned using virtual void volatile wchar_t while xor \
            xor_eq\
            """
                .split(" ", 0));
  }
}
