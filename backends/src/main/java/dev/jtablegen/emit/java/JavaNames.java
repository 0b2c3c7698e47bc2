package dev.jtablegen.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.model.UniqueNames;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * Spells names for Java. The static methods each return a legal identifier; an instance keeps the
 * identifiers of one scope apart.
 */
public final class JavaNames {
  /**
   * Apt to hide the JDK's types from the user's own code. Generated code does not rely on this set,
   * and a change to it renames types that users refer to.
   */
  private static final Set<String> RESERVED_TYPES =
      Set.of(
          "Object",
          "String",
          "Integer",
          "Long",
          "Math",
          "System",
          "Override",
          "Iterable",
          "IllegalArgumentException",
          "IllegalStateException",
          "Record",
          "Enum");

  private static final Set<String> RESERVED_MEMBERS = reservedMembers();

  private final Set<String> taken = new HashSet<>();
  private final UniqueNames unique = new UniqueNames(name -> taken.add(keyOf(name)));
  private final boolean ignoresCase;

  /** A scope in which generated code already uses {@code reserved}. */
  public JavaNames(String... reserved) {
    this(false);
    taken.addAll(List.of(reserved));
  }

  private JavaNames(boolean ignoresCase) {
    this.ignoresCase = ignoresCase;
  }

  /** A scope for types, which become files and so must differ by more than case. */
  public static JavaNames ofTypes(String... reserved) {
    JavaNames names = new JavaNames(true);
    for (String name : reserved) {
      names.claim(name);
    }
    return names;
  }

  /** A scope for more fields of a type, whose code calls nothing through the name of a type. */
  public static JavaNames ofFields(TypeSpec type) {
    JavaNames names = new JavaNames();
    names.taken.addAll(JavaClasses.fieldNames(type));
    return names;
  }

  /**
   * A scope for the constants of a type that is otherwise complete. They give way to its fields,
   * and to what its code has no other way to name: its nested types, the {@code peers} that it uses
   * in its package, and the package of the JDK's types.
   */
  public static JavaNames ofVariables(TypeSpec type, ClassName... peers) {
    JavaNames names = ofFields(type);
    names.taken.addAll(type.nestedTypesSimpleNames());
    for (ClassName peer : peers) {
      names.reserve(peer.simpleName());
    }
    names.reserve("java");
    return names;
  }

  /** Keeps later claims from taking a name, which may be taken already. */
  public void reserve(String name) {
    taken.add(keyOf(name));
  }

  /** Takes {@code identifier} or, if that is taken, the first free of {@code identifier_2}, .... */
  public String claim(String identifier) {
    return unique.claim(identifier);
  }

  /** Takes the {@link #identifier} of a name or, if that is taken, of {@code name_suffix}. */
  public String claim(String name, String suffix) {
    String plain = identifier(name);
    return claim(taken.contains(keyOf(plain)) ? identifier(name + "_" + suffix) : plain);
  }

  private String keyOf(String identifier) {
    return ignoresCase ? identifier.toLowerCase(Locale.ROOT) : identifier;
  }

  /** The name as written, with {@code _} for what Java forbids and after a reserved word. */
  public static String identifier(String name) {
    StringBuilder result = new StringBuilder(name.length() + 1);
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      result.append(Character.isLetterOrDigit(c) ? c : '_');
    }
    if (result.isEmpty() || Character.isDigit(result.charAt(0))) {
      result.insert(0, '_');
    }
    String legal = result.toString();
    boolean reserved = SourceVersion.isKeyword(legal) || RESERVED_MEMBERS.contains(legal);
    return reserved ? legal + "_" : legal;
  }

  /** For a type: {@code image_op} is {@code ImageOp}, and {@code MIMGInfo} stays. */
  public static String upperCamel(String name) {
    String legal = identifier(capitalised(words(name)));
    return RESERVED_TYPES.contains(legal) ? legal + "_" : legal;
  }

  /** For a method or variable: {@code VAddrDwords} is {@code vAddrDwords}. */
  public static String lowerCamel(String name) {
    List<String> words = words(name);
    String first = words.isEmpty() ? "" : words.remove(0).toLowerCase(Locale.ROOT);
    return identifier(first + capitalised(words));
  }

  private static String capitalised(List<String> words) {
    StringBuilder result = new StringBuilder();
    for (String word : words) {
      result.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
    }
    return result.toString();
  }

  /** For a constant: {@code findByName} is {@code FIND_BY_NAME}. */
  public static String upperSnake(String name) {
    return identifier(String.join("_", words(name)).toUpperCase(Locale.ROOT));
  }

  /** The methods that every class inherits, and a word that cannot start a call. */
  private static Set<String> reservedMembers() {
    Set<String> names = new HashSet<>(Set.of("yield"));
    for (Method method : Object.class.getDeclaredMethods()) {
      if (!Modifier.isPrivate(method.getModifiers())) {
        names.add(method.getName());
      }
    }
    return names;
  }

  private static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= name.length(); i++) {
      boolean separator = i == name.length() || !Character.isLetterOrDigit(name.charAt(i));
      if (separator || startsWord(name, i)) {
        if (i > start) {
          words.add(name.substring(start, i));
        }
        start = separator ? i + 1 : i;
      }
    }
    return words;
  }

  private static boolean startsWord(String name, int at) {
    return at > 0
        && Character.isUpperCase(name.charAt(at))
        && (Character.isLowerCase(name.charAt(at - 1))
            || (at + 1 < name.length() && Character.isLowerCase(name.charAt(at + 1))));
  }
}
