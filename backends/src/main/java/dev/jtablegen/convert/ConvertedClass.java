package dev.jtablegen.convert;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.Local;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The Java class for one {@code .td} file, as it is being filled. */
final class ConvertedClass {
  /** A method that was split off a larger one: a block, or else a list to return. */
  record Part(String name, List<Local> parameters, JavaCode body) {}

  /** Below the 65,535 entries of a class's constant pool. */
  private static final int POOL_ENTRIES = 60_000;

  private static final int ENTRIES_PER_STRING = 2;
  private static final int ENTRIES_PER_CONSTANT = 3;
  private static final int ENTRIES_PER_FACTORY = 4;
  private static final int ENTRIES_PER_LAMBDA = 7;

  final ClassName name;
  final String file;

  /** How the file was named in its include; empty if this class does not stand in for it. */
  final String includedAs;

  final List<Part> parts = new ArrayList<>();

  /** The symbols whose constants it uses. */
  final Set<Constants.Key> used = new HashSet<>();

  /** The symbols whose factories it calls. */
  final Set<Constants.Key> called = new HashSet<>();

  /** Whether each part needs a nested class, for a constant pool of its own. */
  final boolean nestsParts;

  List<String> header = List.of();
  JavaCode.Block body = new JavaCode.Block(List.of());

  ConvertedClass(ClassName name, String file, String includedAs, boolean nestsParts) {
    this.includedAs = includedAs;
    this.name = name;
    this.file = file;
    this.nestsParts = nestsParts;
  }

  /** Whether its code may mention more than the 65,535 things that one class can. */
  boolean overflowsConstantPool() {
    Set<String> texts = new HashSet<>();
    int lambdas = count(body, texts);
    for (Part part : parts) {
      lambdas += count(part.body(), texts);
    }
    int entries =
        texts.stream()
            .mapToInt(text -> text.startsWith("\"") ? ENTRIES_PER_STRING : ENTRIES_PER_CONSTANT)
            .sum();
    return entries + ENTRIES_PER_FACTORY * called.size() + ENTRIES_PER_LAMBDA * lambdas
        > POOL_ENTRIES;
  }

  /** Counts the lambdas in some code, and collects its literals and constants. */
  private static int count(JavaCode code, Set<String> texts) {
    if (code instanceof JavaCode.Text text) {
      texts.add(text.text());
    }
    int lambdas = code instanceof JavaCode.Lambda ? 1 : 0;
    for (JavaCode part : code.parts()) {
      lambdas += count(part, texts);
    }
    return lambdas;
  }
}
