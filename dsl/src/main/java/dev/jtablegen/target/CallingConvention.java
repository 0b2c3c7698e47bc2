package dev.jtablegen.target;

import dev.jtablegen.Def;
import dev.jtablegen.Expr;
import dev.jtablegen.Expressible;
import dev.jtablegen.target.conventions.ConventionRecords;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Rules that say where arguments go, which become a def of LLVM's {@code CallingConv}. Each value
 * goes through them in order, until one gives it a place.
 *
 * <p>Where a method takes registers, give single ones, files, ranges, or unions of those.
 */
public final class CallingConvention implements Expressible {
  /** What a rule can ask of a value, or of its call, besides the type. */
  public enum When {
    /** It points to a structure, which is copied. */
    BY_VALUE("CCIfByVal"),
    IN_REGISTER("CCIfInReg"),
    /** It is the static chain of a nested function. */
    NEST("CCIfNest"),
    POINTER("CCIfPtr"),
    /** It is the first part of a larger value. */
    SPLIT("CCIfSplit"),
    /** It points to where the result goes. */
    STRUCT_RETURN("CCIfSRet"),
    /** The function takes any number of arguments. */
    VARIADIC("CCIfVarArg"),
    NOT_VARIADIC("CCIfNotVarArg");

    private final String className;

    When(String className) {
      this.className = className;
    }
  }

  private static final List<ValueType> INTEGERS =
      List.of(
          ValueType.I1, ValueType.I8, ValueType.I16, ValueType.I32, ValueType.I64, ValueType.I128);
  private static final List<ValueType> FLOATS =
      List.of(ValueType.F16, ValueType.F32, ValueType.F64, ValueType.F128);

  private final ConventionRecords records;

  CallingConvention(ConventionRecords records) {
    this.records = records;
  }

  /** Widens all narrower integers to an integer, or all narrower IEEE numbers to one of those. */
  public CallingConvention promote(ValueType wide) {
    List<ValueType> family = FLOATS.contains(wide) ? FLOATS : INTEGERS;
    return promote(family.subList(0, Math.max(0, family.indexOf(wide))), wide);
  }

  /** {@code CCPromoteToType}: widens these types. Later rules see the wide one. */
  public CallingConvention promote(List<ValueType> types, ValueType wide) {
    records.addFor(types, "CCPromoteToType", wide);
    return this;
  }

  /** {@code CCBitConvertToType}: passes the same bits as another type. */
  public CallingConvention reinterpret(ValueType type, ValueType as) {
    records.addFor(List.of(type), "CCBitConvertToType", as);
    return this;
  }

  /** {@code CCPassIndirect}: passes a pointer to a copy. */
  public CallingConvention indirect(ValueType type, ValueType pointer) {
    records.addFor(List.of(type), "CCPassIndirect", pointer);
    return this;
  }

  /** {@code CCAssignToReg}: gives a value of this type the first free register, if there is one. */
  public CallingConvention assign(ValueType type, Object... registers) {
    return assign(List.of(type), registers);
  }

  /** The same for several types. */
  public CallingConvention assign(List<ValueType> types, Object... registers) {
    records.addFor(types, "CCAssignToReg", listed(registers));
    return this;
  }

  /** {@code CCAssignToRegTuple}: the same for tuples, by names such as {@code "R0_R1"}. */
  public CallingConvention assignTuples(ValueType type, String... names) {
    records.addFor(List.of(type), "CCAssignToRegTuple", List.of(names));
    return this;
  }

  /** {@code CCAssignToStack}: gives any value the next slot, in bytes. */
  public CallingConvention stack(int size, int alignment) {
    records.add("CCAssignToStack", size, alignment);
    return this;
  }

  /** The same for values of one type. */
  public CallingConvention stack(ValueType type, int size, int alignment) {
    records.addFor(List.of(type), "CCAssignToStack", size, alignment);
    return this;
  }

  /**
   * Makes the rule before this use up more registers. After {@code assign}, the nth register takes
   * the nth of these with it. After {@code stack}, a slot takes them all.
   */
  public CallingConvention shadowing(Object... registers) {
    records.shadow(listed(registers));
    return this;
  }

  /**
   * {@code CCPassByVal}: copies each structure that is passed by value to a slot at least so big.
   */
  public CallingConvention copyStructures(int size, int alignment) {
    return when(When.BY_VALUE, rules -> records.add("CCPassByVal", size, alignment));
  }

  /** {@code CCDelegateTo}: tries the rules of an earlier convention. */
  public CallingConvention delegateTo(Expressible convention) {
    records.add("CCDelegateTo", convention);
    return this;
  }

  /** {@code CCCustom}: calls hand-written code, which is an abstract method in Java. */
  public CallingConvention custom(String function) {
    records.add("CCCustom", function);
    return this;
  }

  /** Makes the rules that {@code body} adds apply only under a condition. */
  public CallingConvention when(When condition, Consumer<CallingConvention> body) {
    records.under(condition.className, List.of(), () -> body.accept(this));
    return this;
  }

  /** {@code CCIf}: the same under a condition in C++, which is an abstract method in Java. */
  public CallingConvention when(String cpp, Consumer<CallingConvention> body) {
    records.under("CCIf", List.of(cpp), () -> body.accept(this));
    return this;
  }

  /** States the bytes to which the stack is aligned at a call, whatever its slots need. */
  public CallingConvention alignStack(int alignment) {
    records.alignStack(alignment);
    return this;
  }

  /** Ends these rules, and begins those for results, whose def has {@code Ret} before the name. */
  public CallingConvention results() {
    return new CallingConvention(records.results());
  }

  @Override
  public Expr toExpr() {
    return records.def();
  }

  private List<Def> listed(Object[] registers) {
    return Stream.of(registers)
        .flatMap(set -> RegisterSet.listOf(set).orElseThrow(records::unlisted).stream())
        .toList();
  }
}
