package dev.jtablegen;

import dev.jtablegen.syntax.TypeSyntax;

/**
 * The types, and the constants that name fields, classes and defs. {@link Td} inherits them all.
 *
 * <p>Making a constant defines nothing, so it is safe in a static initialiser. Java runs those in
 * no fixed order: one should not mention a constant of another class, which is why a class can also
 * be given by name here.
 */
public abstract class Declarations {
  /** The type {@code int}. */
  public static final TdType<Int> INT = TdType.primitive(ExprType.INT, TypeSyntax.Primitive.INT);

  /** The type {@code bit}. */
  public static final TdType<Bit> BIT = TdType.primitive(ExprType.BIT, TypeSyntax.Primitive.BIT);

  /** The type {@code string}. */
  public static final TdType<Str> STRING =
      TdType.primitive(ExprType.STR, TypeSyntax.Primitive.STRING);

  /** The type {@code code}, which is another spelling of {@code string}. */
  public static final TdType<Str> CODE = TdType.primitive(ExprType.STR, TypeSyntax.Primitive.CODE);

  /** The type {@code dag}. */
  public static final TdType<Dag> DAG = TdType.primitive(ExprType.DAG, TypeSyntax.Primitive.DAG);

  Declarations() {}

  /** The type {@code bits<width>}. */
  public static TdType<Bits> bitsType(long width) {
    return new TdType<>(ExprType.BITS, use -> new TypeSyntax.Bits(use, width));
  }

  /** The type {@code list<element>}. */
  public static <L extends Expr> TdType<L> listType(TdType<? extends Element<L>> element) {
    Require.nonNull(element, "the type");
    return element.list(element.sort().list());
  }

  /** The class of this name. */
  public static RecClass recordClass(String name) {
    return new RecClass(Require.nonNull(name, "the name"));
  }

  /** The multiclass of this name. */
  public static Multiclass multiclass(String name) {
    return new Multiclass(Require.nonNull(name, "the name"));
  }

  /** The def of this name. */
  public static Def def(String name) {
    return new Def(Require.nonNull(name, "the name"));
  }

  /** {@code int name}. */
  public static IntField integer(String name) {
    return new IntField(typed(INT, name));
  }

  /** {@code bit name}. */
  public static BitField bit(String name) {
    return new BitField(typed(BIT, name));
  }

  /** {@code bits<width> name}. */
  public static BitsField bits(long width, String name) {
    return new BitsField(typed(bitsType(width), name));
  }

  /** {@code string name}. */
  public static StrField string(String name) {
    return new StrField(typed(STRING, name));
  }

  /** {@code code name}. */
  public static StrField codeField(String name) {
    return new StrField(typed(CODE, name));
  }

  /** {@code dag name}. */
  public static DagField dag(String name) {
    return new DagField(typed(DAG, name));
  }

  /** {@code Class name}. */
  public static RecField rec(TdType<Rec> type, String name) {
    return new RecField(typed(type, name));
  }

  /** {@code Class name}. */
  public static RecField rec(String className, String name) {
    return new RecField(typed(recordClass(className), name));
  }

  /** {@code list<int> name}. */
  public static IntListField intList(String name) {
    return new IntListField(listOf(INT, ExprType.INT_LIST, name));
  }

  /** {@code list<bit> name}. */
  public static BitListField bitList(String name) {
    return new BitListField(listOf(BIT, ExprType.BIT_LIST, name));
  }

  /** {@code list<bits<width>> name}. */
  public static BitsListField bitsList(long width, String name) {
    return new BitsListField(listOf(bitsType(width), ExprType.BITS_LIST, name));
  }

  /** {@code list<string> name}. */
  public static StrListField stringList(String name) {
    return new StrListField(listOf(STRING, ExprType.STR_LIST, name));
  }

  /** {@code list<dag> name}. */
  public static DagListField dagList(String name) {
    return new DagListField(listOf(DAG, ExprType.DAG_LIST, name));
  }

  /** {@code list<Class> name}. */
  public static RecListField recList(TdType<Rec> type, String name) {
    return new RecListField(listOf(type, ExprType.REC_LIST, name));
  }

  /** {@code list<Class> name}. */
  public static RecListField recList(String className, String name) {
    return new RecListField(listOf(recordClass(className), ExprType.REC_LIST, name));
  }

  /** {@code list<element> name}, for a list of lists. */
  public static AnyListField anyList(TdType<?> element, String name) {
    return new AnyListField(listOf(element, ExprType.ANY_LIST, name));
  }

  /** {@code type name}, for a type that {@link Scope#deftype} names. */
  public static AnyField field(TdType<?> type, String name) {
    return new AnyField(typed(Require.nonNull(type, "the type").withSort(ExprType.ANY), name));
  }

  private static <T extends Expr> Nodes.FieldName<T> typed(TdType<T> type, String name) {
    return new Nodes.FieldName<>(
        Require.nonNull(name, "the name"), Require.nonNull(type, "the type"));
  }

  private static <L extends Expr> Nodes.FieldName<L> listOf(
      TdType<?> element, ExprType<L> sort, String name) {
    return typed(Require.nonNull(element, "the type").list(sort), name);
  }
}
