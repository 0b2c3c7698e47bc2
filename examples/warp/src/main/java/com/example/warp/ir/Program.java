package com.example.warp.ir;

import com.example.ir.Graph;
import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.Intrinsics;
import com.example.warp.WarpIr;
import com.example.warp.WarpOpcodes;
import java.util.List;

/** One block of instructions. It implements the interface that generated combiners work through. */
public class Program extends Graph implements WarpIr<Inst, Value> {
  public Program() {
    super(WarpOpcodes.G_CONSTANT);
  }

  /** Makes a value an output of the program. */
  public void export(Value value) {
    append(WarpOpcodes.W_EXPORT, 0, 0, new int[0], List.of(value));
  }

  @Override
  public boolean hasEffects(Inst inst) {
    return WarpOpcodes.hasEffects(inst.opcode());
  }

  @Override
  protected String name(Inst inst) {
    return inst.intrinsic() == 0
        ? WarpOpcodes.name(inst.opcode())
        : Intrinsics.name(inst.intrinsic());
  }
}
