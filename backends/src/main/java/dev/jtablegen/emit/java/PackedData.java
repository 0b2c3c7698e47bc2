package dev.jtablegen.emit.java;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Spells arrays of any size for one generated class and the classes nested in it. A method holds
 * only some 8,000 literals, so all but small arrays are packed into strings, and the class gets
 * private methods named {@code unpack...} that read them.
 *
 * <p>A number is packed as its zigzagged difference from the one before, in base 32 with the
 * highest digit first. A digit is the low five bits of a character, which is from {@code ]} up if
 * it is the number's last and below that otherwise.
 */
public final class PackedData {
  private static final int LITERALS_PER_ARRAY = 64;
  private static final int LITERALS_PER_CLASS = 2_000;
  private static final String LEADING_DIGITS = "@ABCDEFGHIJKLMNO0123456789:;<=>?";
  private static final String LAST_DIGITS = "`abcdefghijklmnopqrstuvwxyz{|]^_";

  private final Consumer<MethodSpec> owner;
  private final JavaNames methods;
  private final Map<String, String> readers = new HashMap<>();
  private int literals;

  /** The readers give way to the {@code methods} that users name. */
  PackedData(Consumer<MethodSpec> owner, JavaNames methods) {
    this.owner = owner;
    this.methods = methods;
  }

  /** Bit sets end to end, each padded to the same number of words. */
  public static long[] words(List<BitSet> sets, int wordsPerSet) {
    long[] words = new long[sets.size() * wordsPerSet];
    for (int i = 0; i < sets.size(); i++) {
      long[] set = sets.get(i).toLongArray();
      System.arraycopy(set, 0, words, i * wordsPerSet, set.length);
    }
    return words;
  }

  /** An expression for a new {@code int[]}. */
  public CodeBlock ints(int[] values) {
    return numbers("unpackInts", int[].class, Arrays.stream(values).asLongStream().toArray());
  }

  /** An expression for a new {@code long[]}. */
  public CodeBlock longs(long[] values) {
    return numbers("unpackLongs", long[].class, values);
  }

  private CodeBlock numbers(String wanted, Class<?> array, long[] values) {
    if (spellsOut(values.length)) {
      return literals(
          array,
          Arrays.stream(values)
              .mapToObj(value -> CodeBlock.of("$L", JavaText.number(value)))
              .toList());
    }
    return call(reader(wanted, name -> numberReader(name, array)), values.length, pack(values));
  }

  /** An expression for a new {@code String[]}. */
  public CodeBlock strings(List<String> values) {
    if (spellsOut(values.size())) {
      return literals(String[].class, values.stream().map(JavaText::literal).toList());
    }
    String reader = reader("unpackStrings", PackedData::stringReader);
    int[] lengths = values.stream().mapToInt(String::length).toArray();
    return call(reader, ints(lengths), String.join("", values));
  }

  /** An expression that cuts a generated list into a list of unmodifiable lists. */
  public CodeBlock slices(Object list, int[] lengths) {
    return CodeBlock.of(
        "$L($L, $L)", reader("unpackLists", PackedData::slicer), list, ints(lengths));
  }

  /** Gives the class a method unless it has it, and returns the name that it got. */
  private String reader(String wanted, Function<String, MethodSpec> method) {
    return readers.computeIfAbsent(
        wanted,
        unused -> {
          String name = methods.claim(wanted);
          owner.accept(method.apply(name));
          return name;
        });
  }

  private boolean spellsOut(int count) {
    boolean fits = count <= LITERALS_PER_ARRAY && literals + count <= LITERALS_PER_CLASS;
    literals += fits ? count : 0;
    return fits;
  }

  private static CodeBlock literals(Class<?> array, List<CodeBlock> values) {
    return CodeBlock.of("new $T {$L}", array, CodeBlock.join(values, ",$W"));
  }

  private static CodeBlock call(String reader, Object size, String packed) {
    return CodeBlock.of("$L($L,$>\n$L$<)", reader, size, JavaText.constants(packed));
  }

  private static String pack(long[] values) {
    StringBuilder packed = new StringBuilder(values.length * 2);
    long previous = 0;
    for (long value : values) {
      long difference = value - previous;
      long zigzag = (difference << 1) ^ (difference >> 63);
      for (int shift = (63 - Long.numberOfLeadingZeros(zigzag)) / 5 * 5; shift > 0; shift -= 5) {
        packed.append(LEADING_DIGITS.charAt((int) (zigzag >>> shift) & 31));
      }
      packed.append(LAST_DIGITS.charAt((int) zigzag & 31));
      previous = value;
    }
    return packed.toString();
  }

  private static MethodSpec.Builder privateStatic(TypeName result, String name) {
    return MethodSpec.methodBuilder(name).returns(result).addModifiers(PRIVATE, STATIC);
  }

  private static MethodSpec numberReader(String name, Class<?> array) {
    return privateStatic(TypeName.get(array), name)
        .addJavadoc("Reads zigzagged differences in base 32, each ending at a digit from ']' up.\n")
        .addParameter(int.class, "count")
        .addParameter(String[].class, "packed")
        .varargs()
        .addCode(
            """
            $1T[] values = new $1T[count];
            int next = 0;
            long value = 0;
            long zigzag = 0;
            for ($2T part : packed) {
              for (byte digit : part.getBytes($3T.ISO_8859_1)) {
                zigzag = zigzag << 5 | digit & 31;
                if (digit >= ']') {
                  value += zigzag >>> 1 ^ -(zigzag & 1);
                  values[next++] = $4Lvalue;
                  zigzag = 0;
                }
              }
            }
            return values;
            """,
            array.getComponentType(),
            String.class,
            StandardCharsets.class,
            array == int[].class ? "(int) " : "")
        .build();
  }

  private static MethodSpec slicer(String name) {
    TypeVariableName element = TypeVariableName.get("T");
    TypeName slices = listOf(listOf(element));
    return privateStatic(slices, name)
        .addTypeVariable(element)
        .addParameter(listOf(element), "all")
        .addParameter(int[].class, "lengths")
        .addCode(
            """
            $T slices = new $T<>(lengths.length);
            for (int i = 0, start = 0; i < lengths.length; start += lengths[i++]) {
              slices.add($T.copyOf(all.subList(start, start + lengths[i])));
            }
            return slices;
            """,
            slices,
            ArrayList.class,
            List.class)
        .build();
  }

  private static MethodSpec stringReader(String name) {
    return privateStatic(TypeName.get(String[].class), name)
        .addParameter(int[].class, "lengths")
        .addParameter(String[].class, "packed")
        .varargs()
        .addCode(
            """
            $1T text = $1T.join("", packed);
            $1T[] values = new $1T[lengths.length];
            for (int i = 0, start = 0; i < values.length; start += lengths[i++]) {
              values[i] = text.substring(start, start + lengths[i]);
            }
            return values;
            """,
            String.class)
        .build();
  }
}
