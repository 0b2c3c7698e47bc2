package dev.jtablegen.benchmarks.lookups;

import java.util.List;

/**
 * One lookup in both languages, and keys to ask it for. A key is words with a space between each
 * two, and an answer is a number that is 0 for a miss.
 *
 * @param td the description, from which {@code action} generates both
 * @param parts the type of each word; the code reads the first as {@code key0[i]}, and so on
 * @param javaAnswer statements that return the answer
 * @param cppPreamble declares what {@code cppAnswer} uses; llvm-tblgen's output is {@code out.inc}
 */
record Scenario(
    String name,
    String td,
    String action,
    List<Part> parts,
    String javaAnswer,
    String cppPreamble,
    String cppAnswer,
    List<String> hits,
    List<String> misses) {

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
