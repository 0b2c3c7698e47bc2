package dev.jtablegen.syntax;

import java.util.Locale;

/**
 * The bang operators that bind no variable. The evaluator checks the number of operands and the
 * presence of a type, so readers need not.
 */
public enum Operator {
  ADD,
  AND,
  CAST,
  CON,
  COND,
  DAG,
  DIV,
  EMPTY,
  EQ,
  EXISTS,
  FIND,
  GE,
  GETDAGARG,
  GETDAGNAME,
  GETDAGOP,
  GETDAGOPNAME,
  GT,
  HEAD,
  IF,
  INITIALIZED,
  INSTANCES,
  INTERLEAVE,
  ISA,
  LE,
  LISTCONCAT,
  LISTFLATTEN,
  LISTREMOVE,
  LISTSPLAT,
  LOGTWO,
  LT,
  MATCH,
  MUL,
  NE,
  NOT,
  OR,
  RANGE,
  REPR,
  SETDAGARG,
  SETDAGNAME,
  SETDAGOP,
  SETDAGOPNAME,
  SHL,
  SIZE,
  SRA,
  SRL,
  STRCONCAT,
  SUB,
  SUBST,
  SUBSTR,
  SWITCH,
  TAIL,
  TOLOWER,
  TOUPPER,
  XOR;

  private final String spelling = "!" + name().toLowerCase(Locale.ROOT);

  /** As written in {@code .td}, such as {@code !add}. */
  public String spelling() {
    return spelling;
  }
}
