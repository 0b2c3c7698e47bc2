package dev.jtablegen.target;

import dev.jtablegen.Scope;
import java.util.List;

/** Declares the intrinsics that have one target prefix. It needs no {@link Target}. */
public final class IntrinsicGroup {
  private final Scope td;
  private final String prefix;

  private IntrinsicGroup(Scope td, String prefix) {
    this.td = td;
    this.prefix = prefix;
  }

  /**
   * Includes LLVM's {@code Intrinsics.td}, or else the prelude's, unless one of them already is.
   *
   * @param prefix such as {@code "warp"}, or the empty string for intrinsics of no target
   */
  public static IntrinsicGroup of(Scope td, String prefix) {
    td.extension().includeFor("Intrinsic", "llvm/IR/Intrinsics.td");
    return new IntrinsicGroup(td, prefix);
  }

  /** <code>def int_prefix_name : Intrinsic&lt;...&gt;</code>, named {@code llvm.prefix.name}. */
  public Intrinsic declare(String name) {
    return new Intrinsic(td, prefix, name);
  }

  /**
   * Begins a family with a member for each combination of the axes' values.
   *
   * @param pattern a member's name, with <code>{axis}</code> for its value on each axis
   */
  public Family family(String pattern, Axis<?>... axes) {
    return new Family(td, this, pattern, List.of(axes));
  }
}
