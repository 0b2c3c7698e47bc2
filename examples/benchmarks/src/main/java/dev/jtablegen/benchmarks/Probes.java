package dev.jtablegen.benchmarks;

import java.util.List;

/** The programs that answer a query for every key in a file, and sum the answers. */
final class Probes {
  private Probes() {}

  /** {@code Probe}, with a class {@code Query0} and so on inside it, and {@code FirstUse}. */
  static String java(Scenario scenario) {
    StringBuilder members = new StringBuilder(scenario.preamble().java());
    StringBuilder parsers = new StringBuilder();
    for (int n = 0; n < scenario.parts().size(); n++) {
      Scenario.Part part = scenario.parts().get(n);
      members.append(
          "final %1$s[] key%2$d = new %1$s[%3$d];\n"
              .formatted(part.javaType, n, ProbeBenchmark.KEYS));
      parsers.append("word = words[%1$d]; key%1$d[i] = %2$s;\n".formatted(n, part.javaParser));
    }
    for (int n = 0; n < scenario.queries().size(); n++) {
      members.append(
          """
          public static final class Query%1$d extends Probe {
            public Query%1$d(List<String> lines) { super(lines); }
            @Override long answer(int i) { %2$s }
          }
          """
              .formatted(n, scenario.queries().get(n).answer().java()));
    }
    return """
        package probe;

        import java.util.List;
        import java.util.function.LongSupplier;

        public abstract class Probe implements LongSupplier {
          %s
          Probe(List<String> lines) {
            for (int i = 0; i < lines.size(); i++) {
              String[] words = lines.get(i).split(" ");
              String word;
              %s
            }
          }

          abstract long answer(int i);

          @Override public long getAsLong() {
            long sum = 0;
            for (int i = 0; i < key0.length; i++) sum += answer(i);
            return sum;
          }
        }

        class FirstUse {
          public static void main(String[] args) {
            long start = System.nanoTime();
            %s
            System.out.println((System.nanoTime() - start) / 1e9);
          }
        }
        """
        .formatted(members, parsers, scenario.firstUse());
  }

  /**
   * Takes a query's number and a file of keys. Prints the sum, then the nanoseconds that an answer
   * takes in the fastest round.
   */
  static String cpp(Scenario scenario, Jmh jmh) {
    StringBuilder members = new StringBuilder();
    StringBuilder readers = new StringBuilder();
    StringBuilder sums = new StringBuilder();
    for (int n = 0; n < scenario.parts().size(); n++) {
      members.append("%s key%d[Keys];\n".formatted(scenario.parts().get(n).cppType, n));
      readers.append(" >> key%d[i]".formatted(n));
    }
    List<Scenario.Query> queries = scenario.queries();
    for (int n = 0; n < queries.size(); n++) {
      members.append(
          "inline uint64_t answer%d(int i) { %s }\n".formatted(n, queries.get(n).answer().cpp()));
      sums.append("sumOf<answer%d>, ".formatted(n));
    }
    return """
        #include "llvm/ADT/ArrayRef.h"
        #include "llvm/ADT/StringRef.h"
        #include <chrono>
        #include <fstream>
        #include <iostream>
        using namespace llvm;
        %s
        constexpr int Keys = %d;
        %s
        template <uint64_t answer(int)> uint64_t sumOf() {
          uint64_t sum = 0;
          for (int i = 0; i < Keys; i++) sum += answer(i);
          return sum;
        }
        uint64_t (*volatile sums[])() = {%s};

        int main(int, char **argv) {
          int query = std::stoi(argv[1]);
          std::ifstream in(argv[2]);
          for (int i = 0; i < Keys; i++) in%s;
          using Clock = std::chrono::steady_clock;
          double best = 1e18;
          for (int round = 0; round < %d; round++) {
            auto start = Clock::now();
            double answers = 0;
            for (; Clock::now() - start < std::chrono::milliseconds(%d); answers += Keys) sums[query]();
            std::chrono::duration<double, std::nano> spent = Clock::now() - start;
            best = std::min(best, spent.count() / answers);
          }
          std::cout << sums[query]() << ' ' << best << '\\n';
        }
        """
        .formatted(
            scenario.preamble().cpp(),
            ProbeBenchmark.KEYS,
            members,
            sums,
            readers,
            jmh.rounds(),
            jmh.roundMillis());
  }
}
