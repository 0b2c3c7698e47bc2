package com.example.riscv.compiler;

import static com.example.riscv.RiscVOperands.XReg64.SP;
import static com.example.riscv.RiscVRegisterClass.Scratch;

import com.example.riscv.RiscVAssembler;
import com.example.riscv.RiscVOperands.XReg64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Writes the code that copies values between registers and the stack. */
final class Mover {
  private final RiscVAssembler code;
  private final int frameSize;

  Mover(RiscVAssembler code, int frameSize) {
    this.code = code;
    this.frameSize = frameSize;
  }

  /** One of the two registers that no value is given. */
  static Place.Register scratch(int index) {
    return new Place.Register(Scratch.register(index));
  }

  void move(Place to, Place from) {
    if (to.equals(from)) {
      return;
    }
    if (to instanceof Place.Register target && from instanceof Place.Register source) {
      code.mv(named(target), named(source));
    } else if (to instanceof Place.Register target) {
      code.ld(named(target), offsetOf(from), SP);
    } else if (from instanceof Place.Register source) {
      code.sd(named(source), offsetOf(to), SP);
    } else {
      move(scratch(0), from);
      move(to, scratch(0));
    }
  }

  /** Gives each key what its value held before any of them was written. */
  void moveAll(Map<Place, Place> sources) {
    Map<Place, Place> left = new LinkedHashMap<>(sources);
    left.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
    while (!left.isEmpty()) {
      Optional<Map.Entry<Place, Place>> unread =
          left.entrySet().stream().filter(move -> !left.containsValue(move.getKey())).findFirst();
      if (unread.isPresent()) {
        move(unread.get().getKey(), unread.get().getValue());
        left.remove(unread.get().getKey());
      } else {
        // Only cycles are left. Setting one value aside opens its cycle.
        Place aside = left.keySet().iterator().next();
        move(scratch(1), aside);
        left.replaceAll((to, from) -> from.equals(aside) ? scratch(1) : from);
      }
    }
  }

  private int offsetOf(Place place) {
    return place instanceof Place.Incoming incoming
        ? frameSize + incoming.offset()
        : ((Place.Slot) place).offset();
  }

  private static XReg64 named(Place.Register register) {
    return XReg64.of(register.id());
  }
}
