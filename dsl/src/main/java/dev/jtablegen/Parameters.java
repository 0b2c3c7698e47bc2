package dev.jtablegen;

/**
 * Declares the parameters of a class or multiclass, in the order of the calls. Each call returns
 * the parameter's value, and a {@code fallback} is its default.
 */
public sealed interface Parameters permits ClassBody, Header {
  /** {@code <type name>}, for any type. */
  <T extends Expr> T param(Field<T> parameter);

  /** {@code <type name = fallback>}, for any type. */
  <T extends Expr> T param(Field<T> parameter, Object fallback);

  /** {@code int name}. */
  default Int integer(String name) {
    return param(Td.integer(name));
  }

  /** {@code int name = fallback}. */
  default Int integer(String name, Object fallback) {
    return param(Td.integer(name), fallback);
  }

  /** {@code bit name}. */
  default Bit bit(String name) {
    return param(Td.bit(name));
  }

  /** {@code bit name = fallback}. */
  default Bit bit(String name, Object fallback) {
    return param(Td.bit(name), fallback);
  }

  /** {@code bits<width> name}. */
  default Bits bits(long width, String name) {
    return param(Td.bits(width, name));
  }

  /** {@code bits<width> name = fallback}. */
  default Bits bits(long width, String name, Object fallback) {
    return param(Td.bits(width, name), fallback);
  }

  /** {@code string name}. */
  default Str string(String name) {
    return param(Td.string(name));
  }

  /** {@code string name = fallback}. */
  default Str string(String name, Object fallback) {
    return param(Td.string(name), fallback);
  }

  /** {@code dag name}. */
  default Dag dag(String name) {
    return param(Td.dag(name));
  }

  /** {@code dag name = fallback}. */
  default Dag dag(String name, Object fallback) {
    return param(Td.dag(name), fallback);
  }

  /** {@code Class name}. */
  default Rec rec(TdType<Rec> type, String name) {
    return param(Td.rec(type, name));
  }

  /** {@code Class name = fallback}. */
  default Rec rec(TdType<Rec> type, String name, Object fallback) {
    return param(Td.rec(type, name), fallback);
  }

  /** {@code list<int> name}. */
  default IntList intList(String name) {
    return param(Td.intList(name));
  }

  /** {@code list<int> name = fallback}. */
  default IntList intList(String name, Object fallback) {
    return param(Td.intList(name), fallback);
  }

  /** {@code list<string> name}. */
  default StrList stringList(String name) {
    return param(Td.stringList(name));
  }

  /** {@code list<string> name = fallback}. */
  default StrList stringList(String name, Object fallback) {
    return param(Td.stringList(name), fallback);
  }

  /** {@code list<dag> name}. */
  default DagList dagList(String name) {
    return param(Td.dagList(name));
  }

  /** {@code list<dag> name = fallback}. */
  default DagList dagList(String name, Object fallback) {
    return param(Td.dagList(name), fallback);
  }

  /** {@code list<Class> name}. */
  default RecList recList(TdType<Rec> type, String name) {
    return param(Td.recList(type, name));
  }

  /** {@code list<Class> name = fallback}. */
  default RecList recList(TdType<Rec> type, String name, Object fallback) {
    return param(Td.recList(type, name), fallback);
  }
}
