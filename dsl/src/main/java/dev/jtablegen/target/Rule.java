package dev.jtablegen.target;

import dev.jtablegen.target.rules.RuleTree;
import java.util.List;
import java.util.stream.Stream;

/** A match and what is done with it, for {@link Combiner#rule} and {@link Target#select}. */
public final class Rule {
  /** A rule of one parameter. */
  @FunctionalInterface
  public interface Of1 {
    Rule write(Operand a);
  }

  /** A rule of two parameters. */
  @FunctionalInterface
  public interface Of2 {
    Rule write(Operand a, Operand b);
  }

  /** A rule of three parameters. */
  @FunctionalInterface
  public interface Of3 {
    Rule write(Operand a, Operand b, Operand c);
  }

  /** A rule of four parameters. */
  @FunctionalInterface
  public interface Of4 {
    Rule write(Operand a, Operand b, Operand c, Operand d);
  }

  /** A rule of five parameters. */
  @FunctionalInterface
  public interface Of5 {
    Rule write(Operand a, Operand b, Operand c, Operand d, Operand e);
  }

  /** A rule of six parameters. */
  @FunctionalInterface
  public interface Of6 {
    Rule write(Operand a, Operand b, Operand c, Operand d, Operand e, Operand f);
  }

  /** A rule of seven parameters. */
  @FunctionalInterface
  public interface Of7 {
    Rule write(Operand a, Operand b, Operand c, Operand d, Operand e, Operand f, Operand g);
  }

  final RuleTree tree;

  Rule(RuleTree tree) {
    this.tree = tree;
  }

  /**
   * {@code (match ...)}: instructions in any order. The root is the one whose results no other
   * reads.
   */
  public static Match match(InstructionPattern first, InstructionPattern... others) {
    return new Match(
        Stream.concat(Stream.of(first), Stream.of(others)).map(pattern -> pattern.tree).toList(),
        false,
        List.of(),
        List.of());
  }

  /** {@code (wip_match_opcode ...):$root}: any instruction with one of these opcodes. */
  public static Match matchOpcode(Operand root, Operation first, Operation... others) {
    return new Match(
        Stream.concat(Stream.of(first), Stream.of(others))
            .map(opcode -> opcode.of().as(root).tree)
            .toList(),
        true,
        List.of(),
        List.of());
  }

  /** A constant value; or, where an instruction holds a number, that number. */
  public static Operand imm(long number) {
    return Operand.fresh(number);
  }

  /**
   * Matches a value that is a constant, and lets a parameter stand for its number. The rule then
   * matches only if that number fits each operand that receives it.
   */
  public static Operand constant(Operand number) {
    Operand value = Operand.fresh(null);
    value.use.variable().numberOfConstant = number.use;
    return value;
  }

  /** A further parameter, for a rule that needs more than its lambda can have. */
  public static Operand operand(String name) {
    return Operand.fresh(null).named(name);
  }
}
