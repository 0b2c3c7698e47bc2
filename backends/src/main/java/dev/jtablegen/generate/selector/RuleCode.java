package dev.jtablegen.generate.selector;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.emit.rules.FitMethods;
import dev.jtablegen.emit.rules.Members;
import dev.jtablegen.emit.rules.Paths;
import dev.jtablegen.machine.selection.Argument;
import dev.jtablegen.machine.selection.Computed;
import dev.jtablegen.machine.selection.Guard;
import java.util.ArrayList;
import java.util.List;

/** Spells the guards of rules, and the operands that they make. */
final class RuleCode {
  private final Members members;
  private final SelectorHooks hooks;
  private final FitMethods ranges;

  RuleCode(Members members) {
    this.members = members;
    this.hooks = new SelectorHooks(members);
    this.ranges = new FitMethods(members);
  }

  CodeBlock guard(Guard guard) {
    if (guard instanceof Guard.Fits fits) {
      return ranges.test(fits.kind(), number(fits.number()));
    } else if (guard instanceof Guard.Between range) {
      String min = JavaText.number(range.min());
      return range.min() == range.max()
          ? CodeBlock.of("$L == $L", number(range.number()), min)
          : CodeBlock.of(
              "between($L, $L, $L)", number(range.number()), min, JavaText.number(range.max()));
    } else if (guard instanceof Guard.Method test) {
      return hooks.condition(test).call(number(test.number()));
    } else if (guard instanceof Guard.Custom test) {
      return hooks.condition(test).call(plain(test.subject()));
    } else if (guard instanceof Guard.Complex complex) {
      return CodeBlock.of(
          "keep($L, $L, $L)",
          complex.index(),
          complex.width(),
          hooks.matcher(complex).call("root", Paths.operand(complex.path())));
    } else if (guard instanceof Guard.TypeByMode type) {
      return CodeBlock.of("shape($L) == $L", Paths.operand(type.path()), type(type.codes()));
    } else if (guard instanceof Guard.IsFloat sort) {
      return CodeBlock.of("$Lir.isFloat($L)", sort.wanted() ? "" : "!", Paths.operand(sort.path()));
    } else if (guard instanceof Guard.Pointer pointer) {
      return CodeBlock.of("pointsInto($L, $L)", Paths.operand(pointer.path()), pointer.space());
    }
    return onInstruction(guard);
  }

  private static CodeBlock onInstruction(Guard guard) {
    if (guard instanceof Guard.Uses uses) {
      return CodeBlock.of(
          "ir.useCount(ir.operand($L, 0)) == $L", Paths.instruction(uses.path()), uses.count());
    } else if (guard instanceof Guard.Whole whole) {
      return CodeBlock.of(
          "$LisWhole($L)", whole.wanted() ? "" : "!", Paths.instruction(whole.path()));
    } else if (guard instanceof Guard.Ordering ordering) {
      String instruction = Paths.instruction(ordering.path());
      return ordering.mask() == 1
          ? CodeBlock.of("!isAtomic($L)", instruction)
          : CodeBlock.of(
              "hasOrdering($L, 0b$L)", instruction, Integer.toBinaryString(ordering.mask()));
    } else if (guard instanceof Guard.Aligned aligned) {
      return CodeBlock.of(
          "ir.alignment($L) >= $L", Paths.instruction(aligned.path()), aligned.bytes());
    }
    Guard.InSpace in = (Guard.InSpace) guard;
    String space = "ir.addressSpace(" + Paths.instruction(in.path()) + ") == ";
    return CodeBlock.of(
        "($L)",
        in.spaces().stream().map(one -> space + JavaText.number(one)).collect(joining(" || ")));
  }

  /** The code of a type, which may depend on the hardware mode. */
  String type(List<Integer> codes) {
    if (codes.size() > 1) {
      return members.typeByMode(codes) + "[mode]";
    }
    return codes.get(0) == 0 ? "0" : members.type(codes.get(0));
  }

  CodeBlock operand(Argument argument) {
    return argument instanceof Computed number
        ? CodeBlock.of("ir.immediate($L)", number(number))
        : plain(argument);
  }

  /** A number stays a {@code long}. */
  CodeBlock plain(Argument argument) {
    if (argument instanceof Computed number) {
      return number(number);
    } else if (argument instanceof Argument.Operand operand) {
      return Paths.operand(operand.path());
    } else if (argument instanceof Argument.Node node) {
      return CodeBlock.of("$L", Paths.instruction(node.path()));
    } else if (argument instanceof Argument.Result result) {
      return CodeBlock.of("value$L", result.instruction() + 1);
    } else if (argument instanceof Argument.Register register) {
      String id = members.number("register " + register.id(), register.name(), register.id());
      return CodeBlock.of("ir.register($L)", id);
    } else if (argument instanceof Argument.Part part) {
      return CodeBlock.of("part($L, $L)", part.complex(), part.index());
    }
    Argument.Transformed made = (Argument.Transformed) argument;
    return hooks.transform(made.transform(), made.code(), made.input()).call(plain(made.input()));
  }

  private CodeBlock number(Computed number) {
    if (number instanceof Computed.Literal literal) {
      return CodeBlock.of("$L", JavaText.number(literal.value()));
    } else if (number instanceof Computed.Constant constant) {
      return CodeBlock.of("numberOf($L)", Paths.instruction(constant.path()));
    } else if (number instanceof Computed.Held held) {
      return CodeBlock.of("ir.number($L)", Paths.operand(held.path()));
    } else if (number instanceof Computed.Transformed made) {
      return hooks
          .transform(made.transform(), made.code(), made.input())
          .call(number(made.input()));
    }
    Computed.Operation operation = (Computed.Operation) number;
    List<Object> operands =
        new ArrayList<>(operation.operands().stream().map(this::number).toList());
    if (operation.operands().get(0) instanceof Computed.Literal left) {
      // An int on the left would make it an operation on ints.
      operands.set(0, left.value() + "L");
    }
    String format =
        switch (operation.operator()) {
          case ADD -> "($L + $L)";
          case SUB -> "($L - $L)";
          case AND -> "($L & $L)";
          case XOR -> "($L ^ $L)";
          case SHL -> "($L << $L)";
          case SRA -> "($L >> $L)";
          case ZEXT -> "unsigned($L, $L)";
          case SEXT -> "signed($L, $L)";
          case CTZ -> "trailingZeros($L)";
        };
    return CodeBlock.of(format, operands.toArray());
  }
}
