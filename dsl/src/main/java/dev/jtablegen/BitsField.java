package dev.jtablegen;

/** A field of type {@code bits<n>}, of which a {@code let} can set some bits alone. */
public final class BitsField extends Bits implements Field<Bits> {
  /** One bit of a field, to read or to set. */
  public static final class OneBit extends Bit implements Assignable {
    final Setting.Target target;

    private OneBit(BitsField field, Span span) {
      super(field.selection(span));
      this.target = new Setting.Target(field.name(), span);
    }
  }

  /** Some bits of a field, to read or to set. */
  public static final class Slice extends Bits implements Assignable {
    final Setting.Target target;

    private Slice(BitsField field, Span span) {
      super(field.selection(span));
      this.target = new Setting.Target(field.name(), span);
    }
  }

  BitsField(Nodes.FieldName<Bits> name) {
    super(name);
  }

  @Override
  public OneBit bit(long index) {
    return new OneBit(this, Span.ofArguments(index));
  }

  @Override
  public Slice bits(long high, long low) {
    return new Slice(this, Span.between(high, low));
  }

  @Override
  public Slice select(Object... indicesAndSpans) {
    return new Slice(this, Span.ofArguments(indicesAndSpans));
  }
}
