package dev.jtablegen.scoping;

import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.model.ClassRecord;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Identifier;
import dev.jtablegen.td.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The local variables that are in scope where a statement is being made. Java tells variables apart
 * as objects and TableGen by name, so each use is checked to be in scope and hidden by no other.
 */
public final class Locals {
  public static final String SPELLING =
      "use ASCII letters, digits and underscores, and start with no digit";

  /** The variable that every class and multiclass has. */
  public static final String OWN_NAME = "NAME";

  private static final String LAMBDA_VARIABLE = "_it";

  private record Binding(Variable variable, String name, @Nullable Binding hidden) {}

  private final RecordSet records;
  private final List<Binding> stack = new ArrayList<>();
  private final Map<Variable, String> spellings = new HashMap<>();
  private final Map<String, Binding> visible = new HashMap<>();
  private Set<String> fieldsAsParameters = Set.of();
  public final SizeGuard sizeGuard = new SizeGuard();
  private @Nullable Consumer<HiddenVariables.Use> watcher;
  private int invented;
  private int fieldMentions;
  private int ownNameMentions;

  public Locals(RecordSet records) {
    this.records = records;
  }

  /** The name of the parameter that gives {@code field} its value. */
  public static String parameterFor(String field) {
    return field + "_";
  }

  /** Checks that an exported {@code .td} file could hold {@code name}. */
  public static Identifier declare(String name, String what, Location at) {
    if (!Names.isIdentifier(name)) {
      String advice =
          Names.isKeyword(name) ? "it is a keyword of TableGen; write '" + name + "_'" : SPELLING;
      throw DslProblem.UNSPELLABLE_NAME.failure(at, name, what, advice);
    }
    return new Identifier(at, name);
  }

  /** A name that nothing else has. In llvm-tblgen a lambda could capture a reused one. */
  public String invent(String stem) {
    return "_" + stem + ++invented;
  }

  /** Messages show it, so it is {@code _it} unless a lambda around this one has that. */
  private String freeLambdaName() {
    String name = LAMBDA_VARIABLE;
    for (int depth = 2; isLocal(name); depth++) {
      name = LAMBDA_VARIABLE + depth;
    }
    return name;
  }

  /** Brings a lambda's variable into scope until {@link #restore}. */
  public Identifier bind(Variable variable) {
    String given = variable.name;
    String name = given == null ? freeLambdaName() : given;
    Identifier identifier = declare(name, "variable", variable.declaration);
    bindUnchecked(variable, name);
    return identifier;
  }

  /** As {@link #bind}, for a variable whose declaration checks its name. */
  public void bindUnchecked(Variable variable, String name) {
    Binding binding = new Binding(variable, name, visible.get(name));
    stack.add(binding);
    spellings.put(variable, name);
    visible.put(name, binding);
  }

  public int mark() {
    return stack.size();
  }

  /** Ends the scope of the variables that were bound since {@code mark}. */
  public void restore(int mark) {
    while (stack.size() > mark) {
      Binding binding = stack.remove(stack.size() - 1);
      spellings.remove(binding.variable());
      if (binding.hidden() == null) {
        visible.remove(binding.name());
      } else {
        visible.put(binding.name(), binding.hidden());
      }
    }
  }

  String spell(Variable variable, Location use) {
    String name = spellings.get(variable);
    if (name == null) {
      String given = variable.name;
      throw DslProblem.ESCAPED_VARIABLE
          .at(use, given == null ? "a lambda's variable" : "variable '" + given + "'")
          .withNote(variable.declaration, "it is declared here")
          .toException();
    }
    Binding innermost = visible.get(name);
    if (innermost != null && !innermost.variable().equals(variable)) {
      throw DslProblem.HIDDEN_VARIABLE
          .at(use, name, "an inner variable")
          .withNote(innermost.variable().declaration, "the inner one is declared here")
          .toException();
    }
    if (watcher != null) {
      watcher.accept(new HiddenVariables.Use(variable, name, use));
    }
    return name;
  }

  /** Makes {@code syntax} tell {@code listener} of each variable that it uses. */
  public <T> Supplier<T> watching(Consumer<HiddenVariables.Use> listener, Supplier<T> syntax) {
    return () -> {
      watcher = listener;
      try {
        return syntax.get();
      } finally {
        watcher = null;
      }
    };
  }

  public boolean isLocal(String name) {
    return visible.containsKey(name);
  }

  public Expression field(String name, Location use) {
    fieldMentions++;
    return new Expression.Name(use, fieldsAsParameters.contains(name) ? parameterFor(name) : name);
  }

  /** Makes the syntax of a class's header, where its fields exist only as their parameters. */
  public <T> T inHeader(Set<String> fields, Supplier<T> syntax) {
    fieldsAsParameters = fields;
    try {
      return syntax.get();
    } finally {
      fieldsAsParameters = Set.of();
    }
  }

  public Expression ownName(Location use) {
    ownNameMentions++;
    return field(OWN_NAME, use);
  }

  /** Grows whenever an expression needs a record around it. */
  public int fieldMentions() {
    return fieldMentions;
  }

  /** Grows whenever an expression mentions {@code NAME}. */
  public int ownNameMentions() {
    return ownNameMentions;
  }

  /** The parameter that a named argument means: that of a field, unless one has this very name. */
  public String parameter(String className, String argument) {
    List<String> declared =
        records.findClass(className).map(ClassRecord::parameters).orElse(List.of()).stream()
            .map(ClassRecord.Parameter::simpleName)
            .toList();
    String ofField = parameterFor(argument);
    return !declared.contains(argument) && declared.contains(ofField) ? ofField : argument;
  }
}
