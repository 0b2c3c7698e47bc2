package dev.jtablegen.eval.statements;

import dev.jtablegen.diagnostics.DiagnosticException;
import dev.jtablegen.diagnostics.Limit;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.eval.EvalProblem;
import dev.jtablegen.eval.ExpressionBuilder;
import dev.jtablegen.eval.Overrun;
import dev.jtablegen.eval.Ranges;
import dev.jtablegen.eval.operators.DagOperator;
import dev.jtablegen.eval.operators.ListOperator;
import dev.jtablegen.eval.operators.Primitive;
import dev.jtablegen.eval.operators.StringOperator;
import dev.jtablegen.eval.records.Draft;
import dev.jtablegen.eval.records.HistoryStep;
import dev.jtablegen.eval.records.Origin;
import dev.jtablegen.eval.terms.Failure;
import dev.jtablegen.eval.terms.FieldName;
import dev.jtablegen.eval.terms.FieldReference;
import dev.jtablegen.eval.terms.Term;
import dev.jtablegen.eval.terms.TermType;
import dev.jtablegen.eval.terms.UnsetTerm;
import dev.jtablegen.model.Assignment;
import dev.jtablegen.model.Type;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Member.Assignment.Mode;
import org.jspecify.annotations.Nullable;

/** A {@code let} whose value is built, ready to be applied to any number of records. */
final class BuiltLet {
  static final int[] WHOLE = {};

  private final Assignment.Kind kind;
  private final Mode mode;
  private final FieldName field;
  private final Term value;
  private final Location valueLocation;

  /** Where each bit of the value goes; empty if it is for the whole field. */
  private final int[] bits;

  private @Nullable Origin lastOrigin;

  private BuiltLet(Assignment.Kind kind, Member.Assignment syntax, int[] bits, Term value) {
    this.kind = kind;
    this.mode = syntax.mode();
    this.field = new FieldName(syntax.field().text(), syntax.location());
    this.bits = bits;
    this.value = value;
    this.valueLocation = syntax.value().location();
  }

  /** A {@code let} around statements, which does not know the field's type yet. */
  static BuiltLet around(Member.Assignment syntax, ExpressionBuilder builder) {
    try {
      int[] bits = positions(syntax, builder);
      return new BuiltLet(
          Assignment.Kind.ENCLOSING_LET, syntax, bits, builder.build(syntax.value()));
    } catch (DiagnosticException e) {
      builder.evaluation.reporter.report(e.diagnostic());
    } catch (Overrun e) {
      builder.evaluation.reporter.report(e.diagnostic.orAt(syntax.location()));
    }
    return new BuiltLet(Assignment.Kind.ENCLOSING_LET, syntax, WHOLE, Failure.reported());
  }

  /** A {@code let} in the body of a record. */
  static BuiltLet inBody(Member.Assignment syntax, Draft record, ExpressionBuilder builder) {
    int slot = slotOf(new FieldName(syntax.field().text(), syntax.location()), record);
    int[] bits = positions(syntax, builder);
    return new BuiltLet(
        Assignment.Kind.BODY_LET,
        syntax,
        bits,
        builder.build(syntax.value(), record.layout.field(slot).type));
  }

  private static int[] positions(Member.Assignment syntax, ExpressionBuilder builder) {
    return syntax.bits().isEmpty()
        ? WHOLE
        : Ranges.bitPositions(
            syntax.bits(), builder.evaluation.limits.get(Limit.BIT_WIDTH), builder);
  }

  private static int slotOf(FieldName field, Draft record) {
    int slot = field.slotIn(record.layout);
    if (slot < 0) {
      throw EvalProblem.UNKNOWN_FIELD
          .at(field.location, record.displayName(), field.text)
          .suggesting(field.text, record.layout.names())
          .toException();
    }
    return slot;
  }

  /** Sets a whole field, as a declaration's initialiser or a {@code let} does. */
  static void assign(Draft record, int slot, Term value, Location at) {
    String name = record.layout.field(slot).name;
    if (value instanceof FieldReference reference && reference.field.text.equals(name)) {
      throw EvalProblem.SELF_ASSIGNMENT.failure(at, name);
    }
    if (!record.set(slot, value, at)) {
      throw record.mismatch(slot, value, at);
    }
  }

  void applyTo(FieldWriter writer, ExpressionBuilder builder) {
    Draft record = writer.record;
    int slot = slotOf(field, record);
    builder.observeField(record, slot, field.location);
    record.origins = originAfter(record.origins);
    Term whole = mode == Mode.REPLACE ? value : joined(record, slot, builder);
    HistoryStep.wrote(record, field.text, kind, field.location, whole, bits);
    if (bits.length == 0) {
      writer.discard(slot);
      assign(record, slot, whole, valueLocation);
    } else {
      setBits(record.layout.field(slot).type, slot, writer);
    }
  }

  /** The field's value so far, with this one appended or prepended. */
  private Term joined(Draft record, int slot, ExpressionBuilder builder) {
    TermType type = record.layout.field(slot).type;
    Primitive concatenation =
        switch (type.kind) {
          case LIST -> ListOperator.concatenation(type, valueLocation);
          case STRING -> StringOperator.concatenation(valueLocation);
          case DAG -> DagOperator.concatenation(valueLocation);
          default ->
              throw EvalProblem.BAD_TYPE.failure(
                  field.location,
                  "the field of a let " + mode.keyword(),
                  type + ", which is no list, string or dag");
        };
    Term current = record.get(slot);
    if (current instanceof UnsetTerm || value.hasFailed()) {
      return value;
    }
    Term added = value.castTo(type, valueLocation);
    if (added == null) {
      throw record.mismatch(slot, value, valueLocation);
    }
    return builder.evaluation.budget.admit(
        mode == Mode.APPEND
            ? concatenation.apply(current, added, builder.folding())
            : concatenation.apply(added, current, builder.folding()));
  }

  /** The records under one let mostly have the same history, and so can share it. */
  @SuppressWarnings("ReferenceEquality")
  private Origin originAfter(@Nullable Origin earlier) {
    if (lastOrigin == null || lastOrigin.earlier() != earlier) {
      lastOrigin = new Origin(field.text, field.location, false, earlier);
    }
    return lastOrigin;
  }

  private void setBits(TermType type, int slot, FieldWriter writer) {
    if (type.kind != Type.Kind.BITS) {
      throw EvalProblem.BAD_TYPE.failure(field.location, "a field that is set bit by bit", type);
    }
    Term source = value.castTo(TermType.bits(bits.length), valueLocation);
    if (source == null) {
      throw value.mismatch(
          valueLocation,
          "the value for these bits of '" + field.text + "'",
          TermType.bits(bits.length));
    }
    FieldWriter.Patch patch = writer.patch(slot);
    for (int i = 0; i < bits.length; i++) {
      if (bits[i] >= type.width) {
        throw EvalProblem.INDEX_OUT_OF_RANGE.failure(
            field.location, bits[i], "the field '" + field.text + "'", type.width);
      }
      if (!patch.set(bits[i], source.bit(i))) {
        throw EvalProblem.BIT_SET_TWICE.failure(field.location, bits[i], field.text);
      }
    }
  }
}
