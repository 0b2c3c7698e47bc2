package dev.jtablegen.convert;

import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Expression.Operation;
import dev.jtablegen.syntax.Operator;
import dev.jtablegen.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the DSL's spelling of each bang operator that binds no variable. */
record OperatorConverter(JavaScope scope, ValueConverter values) {
  JavaValue convert(Operation operation) {
    String own = operation.operator().spelling().substring(1);
    return switch (operation.operator()) {
      case ADD, MUL, AND, OR, XOR -> associative(operation, own);
      case SUB, DIV, SHL, SRA, SRL -> arithmetic(operation, own);
      case EQ, NE, LT, LE, GT, GE -> comparison(operation, own);
      case NOT -> method(operation, DslType.BIT, DslType.BIT, own);
      case LOGTWO -> method(operation, DslType.INT, DslType.INT, "log2");
      case IF, COND -> choice(operation);
      case SWITCH -> cases(operation);
      case CAST, ISA, EXISTS, INSTANCES, GETDAGOP, GETDAGARG -> withType(operation);
      case INITIALIZED -> methodOn(values.value(first(operation)), operation, DslType.BIT, "isSet");
      case REPR -> methodOn(values.value(first(operation)), operation, DslType.STR, own);
      case SIZE -> methodOn(sized(first(operation)), operation, DslType.INT, own);
      case EMPTY -> methodOn(sized(first(operation)), operation, DslType.BIT, "isEmpty");
      case STRCONCAT -> function(operation, DslType.STR, own);
      case SUBSTR -> method(operation, DslType.STR, DslType.STR, own);
      case FIND -> method(operation, DslType.STR, DslType.INT, own);
      case MATCH -> method(operation, DslType.STR, DslType.BIT, own);
      case TOLOWER -> method(operation, DslType.STR, DslType.STR, "toLower");
      case TOUPPER -> method(operation, DslType.STR, DslType.STR, "toUpper");
      case SUBST -> subst(operation.operands());
      case HEAD, TAIL, LISTCONCAT, LISTREMOVE, LISTFLATTEN, INTERLEAVE -> onList(operation);
      case LISTSPLAT -> splat(operation);
      case RANGE ->
          values.isList(first(operation))
              ? onList(operation)
              : function(operation, DslType.INT_LIST, own);
      case DAG -> function(operation, DslType.DAG, "dagOf");
      case CON -> dagMethod(operation, DslType.DAG, "concat");
      case SETDAGOP -> dagMethod(operation, DslType.REC, "withOperator");
      case GETDAGOPNAME -> method(operation, DslType.DAG, DslType.STR, "operatorName");
      case SETDAGOPNAME -> method(operation, DslType.DAG, DslType.DAG, "withOperatorName");
      case GETDAGNAME -> method(operation, DslType.DAG, DslType.STR, "argName");
      case SETDAGARG -> method(operation, DslType.DAG, DslType.DAG, "withArg");
      case SETDAGNAME -> method(operation, DslType.DAG, DslType.DAG, "withArgName");
    };
  }

  private static Expression first(Operation operation) {
    return operation.operands().get(0);
  }

  private static List<Expression> others(Operation operation) {
    return operation.operands().subList(1, operation.operands().size());
  }

  private JavaValue function(Operation operation, DslType result, String name) {
    return new JavaValue(JavaCode.function(name, values.arguments(operation.operands())), result);
  }

  /** A method of the first operand, which gets the Java type {@code receiver}. */
  private JavaValue method(Operation operation, DslType receiver, DslType result, String name) {
    return methodOn(values.value(first(operation)).as(receiver), operation, result, name);
  }

  /** The same, where the first operand is already converted. */
  private JavaValue methodOn(JavaValue receiver, Operation operation, DslType result, String name) {
    return receiver.call(result, name, values.arguments(others(operation)));
  }

  /** A method of a dag whose arguments have a Java type. */
  private JavaValue dagMethod(Operation operation, DslType argument, String name) {
    JavaValue dag = values.value(first(operation)).as(DslType.DAG);
    return dag.call(
        DslType.DAG,
        name,
        values.arguments(others(operation), each -> values.value(each).as(argument).code()));
  }

  private JavaValue sized(Expression operand) {
    JavaValue value = values.typed(operand);
    return value.dslType() == DslType.ANY ? value.as(DslType.ANY_LIST) : value;
  }

  private JavaValue associative(Operation operation, String name) {
    boolean isPlainPair =
        operation.operands().size() == 2 && !(first(operation) instanceof Expression.IntLiteral);
    return isPlainPair ? arithmetic(operation, name) : function(operation, DslType.INT, name);
  }

  private JavaValue arithmetic(Operation operation, String name) {
    JavaValue left = values.value(first(operation)).as(DslType.INT);
    JavaValue right = values.value(operation.operands().get(1)).asArgument(DslType.INT);
    boolean isLogic =
        List.of(Operator.AND, Operator.OR, Operator.XOR).contains(operation.operator());
    boolean staysBit = isLogic && left.dslType() == DslType.BIT && right.dslType() == DslType.BIT;
    return left.call(staysBit ? DslType.BIT : DslType.INT, name, List.of(right.code()));
  }

  private JavaValue comparison(Operation operation, String name) {
    boolean isEquality = operation.operator() == Operator.EQ || operation.operator() == Operator.NE;
    JavaValue left = values.typed(first(operation));
    JavaValue right = values.value(operation.operands().get(1));
    DslType dslType = left.dslType().isNumber() ? DslType.INT : left.dslType();
    if (dslType == DslType.ANY && !isEquality) {
      dslType = right.dslType() == DslType.STR ? DslType.STR : DslType.INT;
    }
    boolean takesIt =
        dslType == DslType.ANY
            || (isEquality && dslType == DslType.INT && right.dslType() == DslType.BIT);
    return left.as(dslType)
        .call(DslType.BIT, name, List.of((takesIt ? right : right.asArgument(dslType)).code()));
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
    List<JavaCode> parts =
        values.arguments(
            arms,
            part -> {
              boolean isCondition = converted.size() % 2 == 0 && converted.size() < arms.size() - 1;
              converted.add(isCondition ? values.value(part).as(DslType.BIT) : values.value(part));
              return converted.get(converted.size() - 1).code();
            });
    JavaCode chain = JavaCode.function(isIf ? "when" : "cond", parts.subList(0, 2));
    for (int i = 2; i + 1 < parts.size(); i += 2) {
      chain = chain.step("when", parts.subList(i, i + 2));
    }
    chain =
        parts.size() % 2 == 0
            ? chain.step("orError", List.of())
            : chain.step("otherwise", List.of(parts.get(parts.size() - 1)));
    return new JavaValue(chain, converted.get(1).dslType());
  }

  private JavaValue cases(Operation operation) {
    List<DslType> types = new ArrayList<>();
    List<JavaCode> parts = values.typedArguments(operation.operands(), types);
    int last = parts.size() - 1;
    JavaCode chain = JavaCode.function("switchOn", parts.subList(0, 1));
    for (int i = 1; i < last; i += 2) {
      chain = chain.step("when", parts.subList(i, i + 2));
    }
    return new JavaValue(chain.step("otherwise", List.of(parts.get(last))), types.get(last));
  }

  private JavaValue withType(Operation operation) {
    if (operation.operator() == Operator.GETDAGOP && operation.type() == null) {
      return method(operation, DslType.DAG, DslType.REC, "operator");
    }
    TypeSyntax type = scope.declarations.expand(Objects.requireNonNull(operation.type()));
    DslType dslType = DslType.of(type);
    if (operation.operator() == Operator.CAST && dslType == DslType.STR) {
      return methodOn(values.value(first(operation)), operation, dslType, "toStr");
    }
    JavaCode typeValue = scope.type(type);
    Operator operator = operation.operator();
    if (operator == Operator.EXISTS) {
      return onClass(typeValue, operation, DslType.BIT, "exists");
    } else if (operator == Operator.INSTANCES) {
      return onClass(typeValue, operation, DslType.REC_LIST, "instances");
    } else if (operator == Operator.CAST
        && dslType == DslType.REC
        && scope.observations.dslTypeOf(first(operation)) == DslType.STR) {
      return onClass(typeValue, operation, DslType.REC, "named");
    }
    JavaValue receiver = values.value(first(operation));
    return switch (operator) {
      case CAST -> receiver.call(dslType, "cast", List.of(typeValue));
      case ISA -> receiver.call(DslType.BIT, "isa", List.of(typeValue));
      case GETDAGOP -> receiver.as(DslType.DAG).call(DslType.REC, "operator", List.of(typeValue));
      default ->
          receiver
              .as(DslType.DAG)
              .call(dslType, "arg", List.of(typeValue, values.code(operation.operands().get(1))));
    };
  }

  private JavaValue onClass(
      JavaCode recordClass, Operation operation, DslType result, String name) {
    return new JavaValue(recordClass.call(name, values.arguments(operation.operands())), result);
  }

  private JavaValue subst(List<Expression> operands) {
    List<JavaCode> arguments = new ArrayList<>(values.arguments(operands.subList(0, 2)));
    JavaValue value = values.value(operands.get(2)).lifted();
    if (value.dslType() == DslType.STR) {
      return value.call(DslType.STR, "replace", arguments);
    }
    arguments.add(value.code());
    return new JavaValue(JavaCode.function("subst", arguments), value.dslType());
  }

  private JavaValue onList(Operation operation) {
    JavaValue list = values.asList(first(operation));
    return switch (operation.operator()) {
      case HEAD -> methodOn(list, operation, list.dslType().element(), "head");
      case TAIL -> methodOn(list, operation, list.dslType(), "tail");
      case LISTCONCAT -> methodOn(list, operation, list.dslType(), "concat");
      case LISTREMOVE -> methodOn(list, operation, list.dslType(), "without");
      case LISTFLATTEN -> methodOn(list, operation, DslType.ANY_LIST, "flatten");
      case INTERLEAVE -> methodOn(list, operation, DslType.STR, "join");
      default -> methodOn(list, operation, DslType.INT_LIST, "indices");
    };
  }

  private JavaValue splat(Operation operation) {
    JavaValue element = values.value(first(operation)).lifted();
    JavaCode count = values.code(operation.operands().get(1));
    return new JavaValue(
        JavaCode.function("repeat", element.code(), count), element.dslType().list());
  }
}
