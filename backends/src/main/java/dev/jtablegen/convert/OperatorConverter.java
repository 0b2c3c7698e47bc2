package dev.jtablegen.convert;

import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.Operation;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the DSL's spelling of each bang operator that binds no variable. */
final class OperatorConverter {
  private final Environment environment;
  private final ValueConverter values;

  OperatorConverter(Environment environment, ValueConverter values) {
    this.environment = environment;
    this.values = values;
  }

  JavaValue convert(Operation operation) {
    String own = operation.operator().spelling().substring(1);
    return switch (operation.operator()) {
      case ADD, MUL, AND, OR, XOR -> associative(operation, own);
      case SUB, DIV, SHL, SRA, SRL -> arithmetic(operation, own);
      case EQ, NE, LT, LE, GT, GE -> comparison(operation, own);
      case NOT -> method(operation, Sort.BIT, Sort.BIT, own);
      case LOGTWO -> method(operation, Sort.INT, Sort.INT, "log2");
      case IF, COND -> choice(operation);
      case SWITCH -> cases(operation);
      case CAST, ISA, EXISTS, INSTANCES, GETDAGOP, GETDAGARG -> withType(operation);
      case INITIALIZED -> methodOn(values.value(first(operation)), operation, Sort.BIT, "isSet");
      case REPR -> methodOn(values.value(first(operation)), operation, Sort.STR, own);
      case SIZE -> methodOn(sized(first(operation)), operation, Sort.INT, own);
      case EMPTY -> methodOn(sized(first(operation)), operation, Sort.BIT, "isEmpty");
      case STRCONCAT -> function(operation, Sort.STR, own);
      case SUBSTR -> method(operation, Sort.STR, Sort.STR, own);
      case FIND -> method(operation, Sort.STR, Sort.INT, own);
      case MATCH -> method(operation, Sort.STR, Sort.BIT, own);
      case TOLOWER -> method(operation, Sort.STR, Sort.STR, "toLower");
      case TOUPPER -> method(operation, Sort.STR, Sort.STR, "toUpper");
      case SUBST -> subst(operation.operands());
      case HEAD, TAIL, LISTCONCAT, LISTREMOVE, LISTFLATTEN, INTERLEAVE -> onList(operation);
      case LISTSPLAT -> splat(operation);
      case RANGE ->
          values.isList(first(operation))
              ? onList(operation)
              : function(operation, Sort.INT_LIST, own);
      case DAG -> function(operation, Sort.DAG, "dagOf");
      case CON -> dagMethod(operation, Sort.DAG, "concat");
      case SETDAGOP -> dagMethod(operation, Sort.REC, "withOperator");
      case GETDAGOPNAME -> method(operation, Sort.DAG, Sort.STR, "operatorName");
      case SETDAGOPNAME -> method(operation, Sort.DAG, Sort.DAG, "withOperatorName");
      case GETDAGNAME -> method(operation, Sort.DAG, Sort.STR, "argName");
      case SETDAGARG -> method(operation, Sort.DAG, Sort.DAG, "withArg");
      case SETDAGNAME -> method(operation, Sort.DAG, Sort.DAG, "withArgName");
    };
  }

  private static Expression first(Operation operation) {
    return operation.operands().get(0);
  }

  private static List<Expression> others(Operation operation) {
    return operation.operands().subList(1, operation.operands().size());
  }

  private JavaValue function(Operation operation, Sort result, String name) {
    return new JavaValue(Code.function(name, values.arguments(operation.operands())), result);
  }

  /** A method of the first operand, which gets the Java type {@code receiver}. */
  private JavaValue method(Operation operation, Sort receiver, Sort result, String name) {
    return methodOn(values.value(first(operation)).as(receiver), operation, result, name);
  }

  /** The same, where the first operand is already converted. */
  private JavaValue methodOn(JavaValue receiver, Operation operation, Sort result, String name) {
    return receiver.call(result, name, values.arguments(others(operation)));
  }

  /** A method of a dag whose arguments have a Java type. */
  private JavaValue dagMethod(Operation operation, Sort argument, String name) {
    JavaValue dag = values.value(first(operation)).as(Sort.DAG);
    return dag.call(
        Sort.DAG,
        name,
        values.arguments(others(operation), each -> values.value(each).as(argument).code()));
  }

  private JavaValue sized(Expression operand) {
    JavaValue value = values.typed(operand);
    return value.sort() == Sort.ANY ? value.as(Sort.ANY_LIST) : value;
  }

  private JavaValue associative(Operation operation, String name) {
    boolean isPlainPair =
        operation.operands().size() == 2 && !(first(operation) instanceof Expression.IntLiteral);
    return isPlainPair ? arithmetic(operation, name) : function(operation, Sort.INT, name);
  }

  private JavaValue arithmetic(Operation operation, String name) {
    JavaValue left = values.value(first(operation)).as(Sort.INT);
    JavaValue right = values.value(operation.operands().get(1)).asArgument(Sort.INT);
    boolean isLogic =
        List.of(Operator.AND, Operator.OR, Operator.XOR).contains(operation.operator());
    boolean staysBit = isLogic && left.sort() == Sort.BIT && right.sort() == Sort.BIT;
    return left.call(staysBit ? Sort.BIT : Sort.INT, name, List.of(right.code()));
  }

  private JavaValue comparison(Operation operation, String name) {
    boolean isEquality = operation.operator() == Operator.EQ || operation.operator() == Operator.NE;
    JavaValue left = values.typed(first(operation));
    JavaValue right = values.value(operation.operands().get(1));
    Sort sort = left.sort().isNumber() ? Sort.INT : left.sort();
    if (sort == Sort.ANY && !isEquality) {
      sort = right.sort() == Sort.STR ? Sort.STR : Sort.INT;
    }
    boolean takesIt =
        sort == Sort.ANY || (isEquality && sort == Sort.INT && right.sort() == Sort.BIT);
    return left.as(sort)
        .call(Sort.BIT, name, List.of((takesIt ? right : right.asArgument(sort)).code()));
  }

  /** {@code !cond}, or an {@code !if} with those that are its else. */
  private JavaValue choice(Operation operation) {
    boolean isIf = operation.operator() == Operator.IF;
    List<Expression> arms = new ArrayList<>(operation.operands());
    while (isIf
        && arms.get(arms.size() - 1) instanceof Operation inner
        && inner.operator() == Operator.IF) {
      arms.remove(arms.size() - 1);
      arms.addAll(inner.operands());
    }
    if (!isIf
        && arms.size() > 2
        && arms.get(arms.size() - 2) instanceof Expression.IntLiteral always
        && always.value() == 1) {
      arms.remove(arms.size() - 2);
    }
    List<JavaValue> converted = new ArrayList<>();
    List<Code> parts =
        values.arguments(
            arms,
            part -> {
              boolean isCondition = converted.size() % 2 == 0 && converted.size() < arms.size() - 1;
              converted.add(isCondition ? values.value(part).as(Sort.BIT) : values.value(part));
              return converted.get(converted.size() - 1).code();
            });
    Code chain = Code.function(isIf ? "when" : "cond", parts.subList(0, 2));
    for (int i = 2; i + 1 < parts.size(); i += 2) {
      chain = chain.step("when", parts.subList(i, i + 2));
    }
    chain =
        parts.size() % 2 == 0
            ? chain.step("orError", List.of())
            : chain.step("otherwise", List.of(parts.get(parts.size() - 1)));
    return new JavaValue(chain, converted.get(1).sort());
  }

  private JavaValue cases(Operation operation) {
    List<Sort> sorts = new ArrayList<>();
    List<Code> parts =
        values.arguments(
            operation.operands(),
            part -> {
              JavaValue value = values.value(part);
              sorts.add(value.sort());
              return value.code();
            });
    int last = parts.size() - 1;
    Code chain = Code.function("switchOn", parts.subList(0, 1));
    for (int i = 1; i < last; i += 2) {
      chain = chain.step("when", parts.subList(i, i + 2));
    }
    return new JavaValue(chain.step("otherwise", List.of(parts.get(last))), sorts.get(last));
  }

  private JavaValue withType(Operation operation) {
    if (operation.operator() == Operator.GETDAGOP && operation.type() == null) {
      return method(operation, Sort.DAG, Sort.REC, "operator");
    }
    TypeSyntax type = environment.declarations.expand(Objects.requireNonNull(operation.type()));
    Sort sort = Sort.of(type);
    if (operation.operator() == Operator.CAST && sort == Sort.STR) {
      return methodOn(values.value(first(operation)), operation, sort, "toStr");
    }
    Code typeValue = environment.type(type);
    Operator operator = operation.operator();
    if (operator == Operator.EXISTS) {
      return onClass(typeValue, operation, Sort.BIT, "exists");
    } else if (operator == Operator.INSTANCES) {
      return onClass(typeValue, operation, Sort.REC_LIST, "instances");
    } else if (operator == Operator.CAST
        && sort == Sort.REC
        && environment.observations.sortOf(first(operation)) == Sort.STR) {
      return onClass(typeValue, operation, Sort.REC, "named");
    }
    JavaValue receiver = values.value(first(operation));
    return switch (operator) {
      case CAST -> receiver.call(sort, "cast", List.of(typeValue));
      case ISA -> receiver.call(Sort.BIT, "isa", List.of(typeValue));
      case GETDAGOP -> receiver.as(Sort.DAG).call(Sort.REC, "operator", List.of(typeValue));
      default ->
          receiver
              .as(Sort.DAG)
              .call(
                  sort,
                  "arg",
                  List.of(typeValue, values.value(operation.operands().get(1)).code()));
    };
  }

  private JavaValue onClass(Code recordClass, Operation operation, Sort result, String name) {
    return new JavaValue(recordClass.call(name, values.arguments(operation.operands())), result);
  }

  private JavaValue subst(List<Expression> operands) {
    List<Code> arguments = new ArrayList<>(values.arguments(operands.subList(0, 2)));
    JavaValue value = values.value(operands.get(2)).lifted();
    if (value.sort() == Sort.STR) {
      return value.call(Sort.STR, "replace", arguments);
    }
    arguments.add(value.code());
    return new JavaValue(Code.function("subst", arguments), value.sort());
  }

  private JavaValue onList(Operation operation) {
    JavaValue list = values.asList(first(operation));
    return switch (operation.operator()) {
      case HEAD -> methodOn(list, operation, list.sort().element(), "head");
      case TAIL -> methodOn(list, operation, list.sort(), "tail");
      case LISTCONCAT -> methodOn(list, operation, list.sort(), "concat");
      case LISTREMOVE -> methodOn(list, operation, list.sort(), "without");
      case LISTFLATTEN -> methodOn(list, operation, Sort.ANY_LIST, "flatten");
      case INTERLEAVE -> methodOn(list, operation, Sort.STR, "join");
      default -> methodOn(list, operation, Sort.INT_LIST, "indices");
    };
  }

  private JavaValue splat(Operation operation) {
    JavaValue element = values.value(first(operation)).lifted();
    Code count = values.value(operation.operands().get(1)).code();
    return new JavaValue(Code.function("repeat", element.code(), count), element.sort().list());
  }
}
