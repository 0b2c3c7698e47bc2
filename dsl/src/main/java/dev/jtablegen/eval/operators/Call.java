package dev.jtablegen.eval.operators;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.terms.Pass;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.TypeSyntax;
import org.jspecify.annotations.Nullable;

/** A bang operator as written, whose operands its family builds and checks from left to right. */
public final class Call {
  static final int MANY = Integer.MAX_VALUE;

  final Operator operator;
  final Location location;
  final int count;

  /** The type that the context wants, which only helps to type an empty list. */
  final @Nullable TermType expected;

  final ExpressionBuilder builder;
  private final Expression.Operation syntax;

  public Call(Expression.Operation syntax, @Nullable TermType expected, ExpressionBuilder builder) {
    this.syntax = syntax;
    this.operator = syntax.operator();
    this.location = syntax.location();
    this.count = syntax.operands().size();
    this.expected = expected;
    this.builder = builder;
  }

  public Term build() {
    if (syntax.type() != null && !takesType()) {
      throw badType("takes no type");
    }
    return switch (operator) {
      case ADD, SUB, MUL, DIV, AND, OR, XOR, SHL, SRA, SRL, NOT, LOGTWO -> Arithmetic.build(this);
      case EQ, NE, LT, LE, GT, GE -> RelationalOperator.build(this);
      case IF -> If.build(this);
      case COND -> Cond.build(this);
      case SWITCH -> Cond.buildSwitch(this);
      case CAST -> Cast.build(this);
      case ISA, EXISTS, INSTANCES -> RecordQuery.build(this);
      case SIZE, EMPTY, INITIALIZED, REPR -> Inspection.build(this);
      case STRCONCAT, INTERLEAVE, SUBSTR, FIND, MATCH, TOLOWER, TOUPPER ->
          StringOperator.build(this);
      case SUBST -> Replacement.build(this);
      case LISTCONCAT, LISTREMOVE, LISTSPLAT, LISTFLATTEN, HEAD, TAIL -> ListOperator.build(this);
      case RANGE -> IntRange.build(this);
      case CON,
          DAG,
          GETDAGOP,
          SETDAGOP,
          GETDAGARG,
          SETDAGARG,
          GETDAGNAME,
          SETDAGNAME,
          GETDAGOPNAME,
          SETDAGOPNAME ->
          DagOperator.build(this);
    };
  }

  private boolean takesType() {
    return switch (operator) {
      case CAST, ISA, EXISTS, INSTANCES, GETDAGOP, GETDAGARG -> true;
      default -> false;
    };
  }

  Pass pass() {
    return builder.folding();
  }

  Call takes(int exactly) {
    return takes(exactly, exactly);
  }

  Call takes(int least, int most) {
    if (count < least || count > most) {
      String wanted =
          least == most ? "" + least : most == MANY ? least + " or more" : least + " to " + most;
      throw EvalProblem.OPERAND_COUNT.failure(location, operator.spelling(), wanted, count);
    }
    return this;
  }

  /** The mistake of a wrong or missing type between the angle brackets. */
  DiagnosticException badType(String complaint) {
    return EvalProblem.OPERATOR_TYPE.failure(location, operator.spelling(), complaint);
  }

  boolean hasType() {
    return syntax.type() != null;
  }

  /** The type between the angle brackets. */
  TermType type() {
    TypeSyntax written = syntax.type();
    if (written == null) {
      throw badType("needs a type in <>");
    }
    return builder.evaluation.types.resolve(written);
  }

  Expression syntaxOf(int index) {
    return syntax.operands().get(index);
  }

  Location locationOf(int index) {
    return syntaxOf(index).location();
  }

  Term any(int index) {
    return any(index, null);
  }

  Term any(int index, @Nullable TermType hint) {
    return builder.build(syntaxOf(index), hint);
  }

  Term number(int index) {
    Term operand = any(index);
    return require(operand.type.isNumeric(), index, operand, "a bit, bits or an int");
  }

  /** A number or {@code ?}, which is an error only once it has to decide. */
  Term condition(int index) {
    Term test = any(index);
    boolean fits = test.type.isNumeric() || test.type.kind == Type.Kind.UNSET;
    return require(fits, index, test, "a bit, bits or an int");
  }

  Term integer(int index) {
    return ofKind(index, Type.Kind.INT, "an int");
  }

  Term string(int index) {
    return ofKind(index, Type.Kind.STRING, "a string");
  }

  Term dag(int index) {
    return ofKind(index, Type.Kind.DAG, "a dag");
  }

  Term list(int index, @Nullable TermType hint) {
    Term operand = any(index, hint);
    return require(operand.type.isList(), index, operand, "a list");
  }

  Term ofKind(int index, Type.Kind kind, String wanted) {
    Term operand = any(index);
    return require(operand.type.kind == kind, index, operand, wanted);
  }

  Term require(boolean acceptable, int index, Term operand, String wanted) {
    if (!acceptable) {
      throw mismatch(index, operand, wanted);
    }
    return operand;
  }

  DiagnosticException mismatch(int index, Term operand, String wanted) {
    String role = "operand " + (index + 1) + " of " + operator.spelling();
    return operand.mismatch(locationOf(index), role, wanted);
  }

  /** As {@link #chain(Primitive, Term[])}, for operands that all have the type of the result. */
  Term chain(Primitive primitive, String wanted) {
    Term[] operands = new Term[takes(2, MANY).count];
    for (int i = 0; i < count; i++) {
      operands[i] = ofKind(i, primitive.type.kind, wanted);
    }
    return chain(primitive, operands);
  }

  /** Applies a binary operator to two or more operands, grouping them to the right. */
  Term chain(Primitive primitive, Term[] operands) {
    Term result = operands[operands.length - 1];
    for (int i = operands.length - 2; i >= 0; i--) {
      result = primitive.apply(operands[i], result, pass());
    }
    return result;
  }
}
