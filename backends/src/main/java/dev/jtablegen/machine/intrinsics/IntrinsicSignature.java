package dev.jtablegen.machine.intrinsics;

import java.util.List;

/**
 * The types of an intrinsic.
 *
 * @param types the results, then the parameters with any vararg
 * @param overloaded those of {@code types} that stand for any of several
 */
public record IntrinsicSignature(List<IrType> types, int resultCount, List<IrType> overloaded) {
  public boolean isOverloaded() {
    return !overloaded.isEmpty();
  }

  public boolean isVarArg() {
    return types.size() > resultCount && types.get(types.size() - 1).isVoid();
  }

  public List<IrType> results() {
    return resultCount == 1 && types.get(0).isVoid() ? List.of() : types.subList(0, resultCount);
  }

  /** The parameters, without the vararg. */
  public List<IrType> parameters() {
    return types.subList(resultCount, types.size() - (isVarArg() ? 1 : 0));
  }

  /** The overloaded type that {@code type} is the same as, or else {@code type}. */
  public IrType resolve(IrType type) {
    return type.kind() == IrType.Kind.SAME ? overloaded.get(type.matched()) : type;
  }
}
