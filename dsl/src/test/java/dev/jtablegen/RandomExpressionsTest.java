package dev.jtablegen;

import static dev.jtablegen.Td.intList;
import static dev.jtablegen.Td.integer;
import static dev.jtablegen.Td.string;

import dev.jtablegen.RandomExpressions.Twin;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomExpressionsTest {
  private static final int DEPTH = 4;
  private static final IntField P = integer("p");

  static LongStream seeds() {
    return LongStream.range(0, 200);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void javaAndTdMakeTheSameRecords(long seed) {
    var random = new RandomExpressions(seed, P);
    Twin<?> number = random.number(DEPTH);
    Twin<?> text = random.text(DEPTH);
    Twin<?> list = random.numbers(DEPTH);

    Twins.assertSameRecords(
        """
        class Random<int p> { int number = %s; string text = %s; list<int> numbers = %s; }
        def Result : Random<%d>;
        """
            .formatted(number.td(), text.td(), list.td(), seed),
        td -> {
          var holder =
              td.recordClass(
                  "Random",
                  c -> {
                    c.param(P);
                    c.field(integer("number"), number.java());
                    c.field(string("text"), text.java());
                    c.field(intList("numbers"), list.java());
                  });
          td.def("Result", holder.of(seed));
        });
  }
}
