package dev.jtablegen.generate.codec.words;

import static dev.jtablegen.generate.MachineCode.LIMIT;

import com.palantir.javapoet.ClassName;
import dev.jtablegen.backend.Job;
import dev.jtablegen.emit.java.TargetTypes;
import dev.jtablegen.generate.CodecTypes;
import dev.jtablegen.generate.MachineCode;
import dev.jtablegen.machine.Machine;
import dev.jtablegen.machine.encoding.Encoding;
import dev.jtablegen.machine.types.HwModes;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** What the parts of one generated codec agree on: names, sizes and the numbers of encodings. */
public final class Codec {
  private static final int MAX_SIZE = 256;

  /** A holder marks its raw operands in one {@code long}. */
  private static final int MAX_OPERANDS = Long.SIZE;

  public final Job job;
  public final Machine machine;
  public final ByteOrder order;

  /** An encoding's position is its number. Those of the default mode come first. */
  public final List<Encoding> encodings = new ArrayList<>();

  public final int maxSize;

  /** How many it takes to hold the longest word. */
  public final int longs;

  public Codec(Job job) {
    this.job = job;
    machine = Machine.of(job);
    MachineCode code = MachineCode.of(job);
    order = code.order();
    List<Encoding> inOtherModes = new ArrayList<>();
    int longest = 0;
    for (Encoding encoding : code.encodings()) {
      if (encoding.size() > MAX_SIZE) {
        throw LIMIT.thrownAbout(encoding.def(), MAX_SIZE, "bytes");
      }
      if (encoding.instruction().flatOperands().size() > MAX_OPERANDS) {
        throw LIMIT.thrownAbout(encoding.def(), MAX_OPERANDS, "operands");
      }
      (encoding.isInMode(HwModes.DEFAULT) ? encodings : inOtherModes).add(encoding);
      longest = Math.max(longest, encoding.size());
    }
    encodings.addAll(inOtherModes);
    maxSize = longest;
    longs = (longest + Long.BYTES - 1) / Long.BYTES;
  }

  public ClassName type(CodecTypes type) {
    return type.in(job);
  }

  public ClassName type(String suffix) {
    return TargetTypes.named(job, suffix);
  }

  /** Whether a word takes several {@code long}s. */
  public boolean isWide() {
    return longs > 1;
  }

  public int opcodeOf(Encoding encoding) {
    return machine.opcodes().opcodeOf(encoding.instruction().def());
  }

  /** A number for each encoding. */
  public int[] column(ToIntFunction<Encoding> cell) {
    int[] column = new int[encodings.size()];
    for (int i = 0; i < column.length; i++) {
      column[i] = cell.applyAsInt(encodings.get(i));
    }
    return column;
  }

  public int[] operandCounts() {
    return column(it -> it.instruction().flatOperands().size());
  }

  /** A word for each encoding, lowest bits first. */
  public long[] words(Function<Encoding, BigInteger> cell) {
    long[] words = new long[encodings.size() * longs];
    for (int i = 0; i < encodings.size(); i++) {
      BigInteger word = cell.apply(encodings.get(i));
      for (int part = 0; part < longs; part++) {
        words[i * longs + part] = WordCode.part(word, part);
      }
    }
    return words;
  }
}
