package com.example.warp.ir;

import com.example.ir.Inst;
import com.example.ir.Value;
import com.example.warp.Intrinsics;
import com.example.warp.PreLegalizer;
import com.example.warp.WarpFeatures;
import com.example.warp.WarpOpcodes;
import java.util.List;

/** The generated combiner, completed with the conditions and actions that its rules name. */
public final class Optimizer extends PreLegalizer<Inst, Value> {
  public Optimizer(Program program, WarpFeatures features) {
    super(program, features);
  }

  @Override
  protected boolean hasOneUse(Value value) {
    return ir.useCount(value) == 1;
  }

  @Override
  protected boolean foldsTo(Inst root, MatchData<Long> result) {
    Value a = source(root.input(0));
    Value b = source(root.input(1));
    if (!a.isConstant() || !b.isConstant()) {
      return false;
    }
    result.set(
        switch (root.opcode()) {
          case WarpOpcodes.G_ADD -> a.constant() + b.constant();
          case WarpOpcodes.G_SUB -> a.constant() - b.constant();
          default -> a.constant() * b.constant();
        });
    return true;
  }

  @Override
  protected void replaceWithConstant(Inst root, MatchData<Long> result) {
    replace(root.result(), constant(ir.type(root.result()), result.get()));
  }

  @Override
  protected boolean isPowerOfTwo(Value factor, MatchData<Long> shift) {
    long number = source(factor).isConstant() ? source(factor).constant() : 0;
    if (Long.bitCount(number) != 1) {
      return false;
    }
    shift.set((long) Long.numberOfTrailingZeros(number));
    return true;
  }

  @Override
  protected void shiftLeft(Value dst, Value value, MatchData<Long> shift) {
    int type = ir.type(dst);
    replace(dst, build(WarpOpcodes.G_SHL, type, List.of(value, constant(type, shift.get()))));
  }

  @Override
  protected boolean isLengthOfDifference(Inst root) {
    return root.intrinsic() == Intrinsics.Ids.WARP_LENGTH
        && opcodeOf(definition(root, 1)) == WarpOpcodes.G_FSUB;
  }

  @Override
  protected void buildDistance(Inst root) {
    int[] type = {ir.type(root.result())};
    Inst distance =
        build(
            WarpOpcodes.G_INTRINSIC,
            Intrinsics.Ids.WARP_DISTANCE,
            0,
            type,
            definition(root, 1).inputs());
    replace(root.result(), distance.result());
  }
}
