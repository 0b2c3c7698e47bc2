package dev.jtablegen.inspect;

import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Field;
import dev.jtablegen.model.Value;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;

/**
 * 64-bit digests of values and records, which are the same in two evaluations whatever numbers the
 * anonymous defs got: such a def counts by its contents, and any other by its name.
 */
final class Digests {
  private static final String ANONYMOUS = "anonymous_";
  private static final Pattern NUMBERED = Pattern.compile(ANONYMOUS + "[0-9]+");

  // Each sort of value starts its digest differently.
  private static final long NUMBER = 1;
  private static final long BIT = 2;
  private static final long UNSET = 3;
  private static final long TEXT = 4;
  private static final long NAME = 5;
  private static final long BITS = 6;
  private static final long BIT_OF = 7;
  private static final long LIST = 8;
  private static final long DAG = 9;
  private static final long EXPRESSION = 10;
  private static final long RECORD = 11;

  private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>();

  /** Also true of the defs of an anonymous defm, whose names start with its number. */
  static boolean isNumbered(AnyRecord record) {
    return record.name().contains(ANONYMOUS) && NUMBERED.matcher(record.name()).find();
  }

  static String withoutNumbers(String text) {
    return text.contains(ANONYMOUS) ? NUMBERED.matcher(text).replaceAll(ANONYMOUS) : text;
  }

  /** Of a record's name, ancestors and fields; the order of the fields does not count. */
  long ofContents(AnyRecord record) {
    long digest = mix(mix(RECORD, record.name()), Spellings.shape(record));
    List<Field> fields = record.fields();
    for (int i = 0; i < fields.size(); i++) {
      digest += mix(ofField(fields.get(i)), of(record.valueAt(i)));
    }
    return digest;
  }

  long ofField(Field field) {
    Long digest = known.get(field);
    if (digest == null) {
      digest = mix(mix(field.hasFieldKeyword() ? 1 : 0, field.name()), field.type().toString());
      known.put(field, digest);
    }
    return digest;
  }

  long of(Value value) {
    if (value instanceof Value.Bit bit) {
      return mix(BIT, bit.isSet() ? 1 : 0);
    } else if (value instanceof Value.Int number) {
      return mix(NUMBER, number.value());
    } else if (value instanceof Value.Unset) {
      return mix(UNSET, 0);
    } else if (value instanceof Value.BitOf bit) {
      return mix(mix(BIT_OF, bit.index()), of(bit.source()));
    } else if (value instanceof Value.Text text) {
      return mix(TEXT, text.text());
    }
    Long digest = known.get(value);
    if (digest == null) {
      if (value instanceof DefRecord) {
        // What a def that refers to itself finds meanwhile.
        known.put(value, 0L);
      }
      digest = ofCompound(value);
      known.put(value, digest);
    }
    return digest;
  }

  private long ofCompound(Value value) {
    if (value instanceof DefRecord def) {
      return isNumbered(def) ? ofContents(def) : mix(NAME, def.name());
    } else if (value instanceof Value.Bits bits) {
      long digest = mix(BITS, bits.width());
      for (int i = 0; i < bits.width(); i++) {
        digest = mix(digest, of(bits.bit(i)));
      }
      return digest;
    } else if (value instanceof Value.ListOf list) {
      return ofAll(LIST, list.elements());
    } else if (value instanceof Value.Dag dag) {
      long digest = mix(mix(DAG, of(dag.operator())), dag.operatorName().orElse(""));
      for (int i = 0; i < dag.arguments().size(); i++) {
        digest = mix(digest, dag.argumentName(i).orElse(""));
      }
      return ofAll(digest, dag.arguments());
    }
    return mix(EXPRESSION, value.toString());
  }

  private long ofAll(long start, List<Value> values) {
    long digest = mix(start, values.size());
    for (Value value : values) {
      digest = mix(digest, of(value));
    }
    return digest;
  }

  private static long mix(long digest, String text) {
    String plain = withoutNumbers(text);
    long result = mix(digest, plain.length());
    for (int i = 0; i < plain.length(); i++) {
      result = mix(result, plain.charAt(i));
    }
    return result;
  }

  /** Two rounds of multiplying and shifting, so that each bit of the part reaches all the bits. */
  private static long mix(long digest, long part) {
    long mixed = (digest + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 32 ^ part) * 0xBF58476D1CE4E5B9L;
    return mixed ^ mixed >>> 29;
  }
}
