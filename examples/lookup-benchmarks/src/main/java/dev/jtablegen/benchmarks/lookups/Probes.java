package dev.jtablegen.benchmarks.lookups;

import java.util.List;

/** The programs that ask a scenario's lookup for every key in a file, and sum the answers. */
final class Probes {
  private Probes() {}

  /** {@code Probe}, whose {@code main} prints the milliseconds that one first lookup takes. */
  static String java(Scenario scenario) {
    StringBuilder fields = new StringBuilder();
    StringBuilder parsers = new StringBuilder();
    List<Scenario.Part> parts = scenario.parts();
    for (int n = 0; n < parts.size(); n++) {
      fields.append(
          "final %1$s[] key%2$d = new %1$s[%3$d];\n"
              .formatted(parts.get(n).javaType, n, LookupBenchmark.KEYS));
      parsers.append(
          "word = lines.get(i).split(\" \")[%1$d]; key%1$d[i] = %2$s;\n"
              .formatted(n, parts.get(n).javaParser));
    }
    return """
        package probe;

        import java.util.List;
        import java.util.function.LongSupplier;

        public final class Probe implements LongSupplier {
          %s
          public Probe(List<String> lines) {
            for (int i = 0; i < lines.size(); i++) {
              String word;
              %s
            }
          }

          long answer(int i) {
            %s
          }

          @Override public long getAsLong() {
            long sum = 0;
            for (int i = 0; i < key0.length; i++) {
              sum += answer(i);
            }
            return sum;
          }

          public static void main(String[] key) {
            Probe probe = new Probe(List.of(key));
            long start = System.nanoTime();
            probe.answer(0);
            System.out.println((System.nanoTime() - start) / 1e6);
          }
        }
        """
        .formatted(fields, parsers, scenario.javaAnswer());
  }

  /** Prints the sum, then the nanoseconds that a lookup takes in the fastest of several rounds. */
  static String cpp(Scenario scenario) {
    StringBuilder arrays = new StringBuilder();
    StringBuilder readers = new StringBuilder();
    for (int n = 0; n < scenario.parts().size(); n++) {
      arrays.append("%s key%d[Keys];\n".formatted(scenario.parts().get(n).cppType, n));
      readers.append(" >> key%d[i]".formatted(n));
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
        __attribute__((noinline)) uint64_t sum() {
          asm volatile("" ::: "memory");
          uint64_t sum = 0;
          for (int i = 0; i < Keys; i++) sum += %s;
          return sum;
        }

        int main(int, char **argv) {
          std::ifstream in(argv[1]);
          for (int i = 0; i < Keys; i++) in%s;
          using Clock = std::chrono::steady_clock;
          double best = 1e18;
          for (int round = 0; round < %d; round++) {
            auto start = Clock::now();
            double lookups = 0;
            for (; Clock::now() - start < std::chrono::milliseconds(%d); lookups += Keys) sum();
            std::chrono::duration<double, std::nano> spent = Clock::now() - start;
            best = std::min(best, spent.count() / lookups);
          }
          std::cout << sum() << ' ' << best << '\\n';
        }
        """
        .formatted(
            scenario.cppPreamble(),
            LookupBenchmark.KEYS,
            arrays,
            scenario.cppAnswer(),
            readers,
            LookupBenchmark.ROUNDS,
            LookupBenchmark.ROUND_MILLIS);
  }
}
