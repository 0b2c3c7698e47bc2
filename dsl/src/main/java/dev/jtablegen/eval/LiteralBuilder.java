package dev.jtablegen.eval;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.terms.BitTerm;
import dev.jtablegen.eval.terms.BitsTerm;
import dev.jtablegen.eval.terms.DagTerm;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.ListTerm;
import dev.jtablegen.eval.terms.StringTerm;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.eval.terms.VariableTerm;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the literals of bits, lists and dags. */
final class LiteralBuilder {
  private LiteralBuilder() {}

  static Term binary(Expression.BinaryLiteral literal, Limits limits) {
    String digits = literal.digits();
    limits.checkBits(digits.length(), literal.location());
    Term[] bits = new Term[digits.length()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = BitTerm.of(digits.charAt(bits.length - 1 - i) == '1');
    }
    return BitsTerm.of(bits);
  }

  static Term bits(Expression.BitsLiteral literal, ExpressionBuilder builder) {
    List<Term> highestFirst = new ArrayList<>();
    for (Expression element : literal.elements()) {
      Term value = builder.build(element);
      if (standsForItsBits(value)) {
        builder.evaluation.limits.checkBits(
            (long) highestFirst.size() + value.type.width, literal.location());
        for (int i = value.type.width - 1; i >= 0; i--) {
          highestFirst.add(value.bit(i));
        }
      } else {
        highestFirst.add(asBit(value, element.location()));
      }
    }
    Collections.reverse(highestFirst);
    return BitsTerm.of(highestFirst.toArray(Term.NONE));
  }

  /** As in llvm-tblgen, an unfolded operator of one bit is cast to a bit instead. */
  private static boolean standsForItsBits(Term value) {
    return value.type.kind == Type.Kind.BITS
        && (value.type.width != 1
            || value instanceof BitsTerm
            || value instanceof VariableTerm
            || value instanceof FieldReference);
  }

  private static Term asBit(Term value, Location location) {
    Term bit = value.castTo(TermType.BIT, location);
    if (bit == null) {
      throw value.mismatch(location, "an element of {...}", "a bit or bits");
    }
    return bit;
  }

  /** Its type is the one written, or else that of its elements, or else the one expected. */
  static Term list(
      Expression.ListLiteral literal, @Nullable TermType expected, ExpressionBuilder builder) {
    TypeSyntax written = literal.elementType();
    TermType stated = written == null ? null : builder.evaluation.types.resolve(written);
    TermType wanted = expected != null && expected.isList() ? expected.element() : null;
    Term[] elements = new Term[literal.elements().size()];
    TermType common = TermType.UNSET;
    for (int i = 0; i < elements.length; i++) {
      Expression element = literal.elements().get(i);
      elements[i] = builder.build(element, wanted != null ? wanted : stated);
      TermType joined = common.join(elements[i].type);
      if (joined == null) {
        throw elements[i].mismatch(element.location(), "an element of this list", common);
      }
      requireElement(elements[i], stated != null ? stated : wanted, element.location());
      common = joined;
    }
    TermType type = stated != null ? stated : common.kind != Type.Kind.UNSET ? common : wanted;
    if (type == null) {
      throw EvalProblem.UNTYPED_LIST.failure(literal.location());
    }
    return elements.length == 0 ? type.emptyList() : ListTerm.of(type.list(), elements);
  }

  private static void requireElement(Term element, @Nullable TermType type, Location location) {
    if (type == null || element instanceof UnsetTerm) {
      return;
    }
    if (!element.type.convertsTo(type) && !(element.type.isNumeric() && type.isNumeric())) {
      throw element.mismatch(location, "an element of this list", type);
    }
  }

  static Term dag(Expression.Dag literal, ExpressionBuilder builder) {
    Term operator = builder.build(literal.operator().value());
    Term[] arguments = new Term[literal.arguments().size()];
    Term[] names = new Term[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      Expression.DagPart argument = literal.arguments().get(i);
      arguments[i] = builder.build(argument.value());
      names[i] = argument.name() == null ? UnsetTerm.LITERAL : StringTerm.of(argument.name());
    }
    return new DagTerm(
        operator, literal.operator().name(), DagTerm.row(arguments), DagTerm.row(names));
  }
}
