package dev.jtablegen.benchmarks;

import java.nio.file.Path;
import java.util.List;

/**
 * Code that both tools generate from one description, and what to ask it.
 *
 * @param td the description, from which {@code action} generates both languages
 * @param includePath what it needs beside LLVM's {@code include}
 * @param parts the type of each word of a key; code reads the first as {@code key0[i]}, and so on
 * @param firstUse a Java statement
 */
record Scenario(
    String name,
    String td,
    List<Path> includePath,
    String action,
    List<Part> parts,
    Code preamble,
    String firstUse,
    List<Query> queries) {

  /**
   * The same thing in each language. As a preamble, it is members of a Java class, and declarations
   * in C++, where llvm-tblgen's output is {@code out.inc}.
   */
  record Code(String java, String cpp) {}

  /**
   * @param answer statements that return a number
   * @param goal how many times as fast the Java should be
   */
  record Query(String name, Code answer, Keys keys, double goal) {}

  /** Keys to choose from at random, each with a space between its words. */
  interface Keys {
    List<String> of(ClassLoader generated) throws ReflectiveOperationException;
  }

  /** The type of a word in each language, and how Java parses {@code word}. */
  enum Part {
    NUMBER("int", "Integer.parseInt(word)", "unsigned"),
    ENUM("Kind", "Kind.forValue(Integer.parseInt(word))", "unsigned"),
    TEXT("String", "word", "std::string");

    final String javaType;
    final String javaParser;
    final String cppType;

    Part(String javaType, String javaParser, String cppType) {
      this.javaType = javaType;
      this.javaParser = javaParser;
      this.cppType = cppType;
    }
  }
}
