package dev.jtablegen.generate.codec;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.BackendTester;
import dev.jtablegen.backend.Exports;
import dev.jtablegen.backend.GeneratedJava;
import dev.jtablegen.generate.features.FeaturesBackend;
import dev.jtablegen.generate.opcodes.OpcodesBackend;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the straight code of the typed layer with the encoder and the shrinker. */
final class AssemblerPropertyTest {
  /** It runs beside the generated code, and returns how often each outcome was seen. */
  private static final String DRIVER =
      """
      package p;

      import java.lang.reflect.*;
      import java.nio.ByteBuffer;
      import java.nio.ByteOrder;
      import java.util.*;

      public class Driver extends TVisitor {
        private final List<Object> seen = new ArrayList<>();

        @Override protected void otherwise(TInst inst) { seen.add(inst.toString()); }
      %s
        public static Map<String, Integer> run(Map<String, List<Integer>> sources, long seed) throws Exception {
          Random random = new Random(seed);
          Map<String, Integer> outcomes = new TreeMap<>();
          List<Method> methods = new ArrayList<>(List.of(TAssembler.class.getMethods()));
          methods.removeIf(it -> !sources.containsKey(it.getName()));
          methods.sort(Comparator.comparing(Method::toString));
          if (methods.size() != sources.size()) throw new AssertionError(methods);
          for (int i = 0; i < 20_000; i++) {
            Method method = methods.get(random.nextInt(methods.size()));
            outcomes.merge(compare(method, sources.get(method.getName()), random), 1, Integer::sum);
          }
          return outcomes;
        }

        private static String compare(Method method, List<Integer> sources, Random random) throws Exception {
          Object[] arguments = new Object[method.getParameterCount()];
          for (int i = 0; i < arguments.length; i++) {
            Object[] all = method.getParameterTypes()[i].getEnumConstants();
            int shift = random.nextBoolean() ? 60 : random.nextInt(64);
            arguments[i] = all != null ? all[random.nextInt(all.length)] : random.nextLong() >> shift << random.nextInt(3);
          }
          TInst inst = new TInst().reset(TOpcodes.named(method.getName().toUpperCase(Locale.ROOT).replace('A', 'I')));
          for (int source : sources) {
            inst.add(number(source < 0 ? TOperands.RReg64.R1 : arguments[source]));
          }
          TFeatures features = TFeatures.parse(List.of("+extra", "+small", "+extra,+small").get(random.nextInt(3)));
          boolean shrinks = random.nextBoolean();
          ByteBuffer expected = ByteBuffer.allocate(16);
          TInst written = new TInst().copyFrom(inst);
          String outcome = "written";
          try {
            new TEncoder(features).encode(inst, ByteBuffer.allocate(16));
            outcome = shrinks && new TShrinker(features).shrink(written) ? "shrunk" : outcome;
          } catch (IllegalArgumentException e) {
            outcome = "refused";
          }
          if (!outcome.equals("refused")) new TEncoder(features).encode(written, expected);

          ByteBuffer actual = ByteBuffer.allocate(16).order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
          try {
            method.invoke(new TAssembler(actual, features).shrinking(shrinks), arguments);
          } catch (InvocationTargetException e) {
            if (!(e.getCause() instanceof IllegalArgumentException)) throw e;
          }
          String call = method.getName() + Arrays.toString(arguments);
          if (actual.position() != expected.position() || !Arrays.equals(actual.array(), expected.array())) {
            throw new AssertionError(call + " gave " + Arrays.toString(actual.array()) + " for " + written);
          }
          if (!outcome.equals("refused") && method.getName().startsWith("i")) {
            Driver visitor = new Driver();
            new TDecoder(features).decode(actual.flip(), 0, visitor);
            if (!visitor.seen.equals(List.of(method.getName(), List.of(arguments)))) {
              throw new AssertionError(call + " was visited as " + visitor.seen);
            }
          }
          if (outcome.equals("shrunk") && !(new TShrinker(features).expand(written) && written.equals(inst))) {
            throw new AssertionError(call + " expanded to " + written);
          }
          return outcome;
        }

        private static long number(Object value) throws Exception {
          if (value instanceof Long number) return number;
          String getter = value.getClass().getSimpleName().matches(".Reg64|High|Gappy") ? "number" : "value";
          return ((Number) value.getClass().getMethod(getter).invoke(value)).longValue();
        }
      }
      """;

  private static final Pattern METHOD = Pattern.compile("public void (i\\d+)\\(([^)]*)\\)");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void agreesWithTheEncoderOnARandomTarget(long number) {
    long seed = Long.getLong("seed", 0) + number;
    RandomTypedIsa isa = new RandomTypedIsa(seed);
    String td = Exports.toTd(isa);
    Map<String, String> sources = new HashMap<>();
    for (Backend backend :
        List.of(
            new OpcodesBackend(),
            new FeaturesBackend(),
            new CodecBackend(),
            new AssemblerBackend())) {
      sources.putAll(BackendTester.of(backend).java("p", td));
    }
    sources.put(
        "p/Driver.java",
        DRIVER.formatted(overrides(requireNonNull(sources.get("p/TVisitor.java")))));

    Object outcomes =
        GeneratedJava.compile(folder, sources).call("p.Driver", "run", isa.sources, seed);

    assertThat(((Map<?, ?>) requireNonNull(outcomes)).keySet())
        .containsExactly("written", "shrunk", "refused");
  }

  /** Only the long instructions are noted, so a short one must reach its long one's method. */
  private static String overrides(String visitor) {
    return METHOD
        .matcher(visitor)
        .results()
        .map(
            it ->
                "@Override %s { seen.add(\"%s\"); seen.add(List.of(%s)); }\n"
                    .formatted(
                        it.group()
                            .replaceAll("([A-Z][\\w.]*) ", "TOperands.$1 ")
                            .replace("TOperands.TOperands", "TOperands"),
                        it.group(1),
                        it.group(2).replaceAll("[\\w.]+ (\\w+)", "$1")))
        .collect(joining());
  }
}
