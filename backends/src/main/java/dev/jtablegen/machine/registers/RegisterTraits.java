package dev.jtablegen.machine.registers;

import dev.jtablegen.model.DefRecord;
import dev.jtablegen.model.Value;
import java.util.List;

/** What a tuple takes over from its first register. */
public record RegisterTraits(
    String namespace,
    int encoding,
    List<Integer> costs,
    boolean constant,
    boolean artificial,
    long position) {
  private static final int MAX_COST = 0xFF;
  private static final int ENCODING_BITS = 31;

  static RegisterTraits of(DefRecord def) {
    Value.Bits bits = def.getBits("HWEncoding");
    int encoding = 0;
    for (int i = 0; i < Math.min(bits.width(), ENCODING_BITS); i++) {
      if (bits.bit(i) instanceof Value.Bit bit && bit.isSet()) {
        encoding |= 1 << i;
      }
    }
    List<Long> written = def.getLongs("CostPerUse");
    Integer[] costs = new Integer[written.size()];
    for (int i = 0; i < costs.length; i++) {
      costs[i] = RegisterProblem.inRange(def, "CostPerUse", written.get(i), 0, MAX_COST);
    }
    return new RegisterTraits(
        def.getString("Namespace"),
        encoding,
        List.of(costs),
        def.getBoolean("isConstant"),
        def.getBoolean("isArtificial"),
        def.getLong("PositionOrder"));
  }
}
