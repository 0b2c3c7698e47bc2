package dev.jtablegen.target.conventions;

import static dev.jtablegen.Td.bit;
import static dev.jtablegen.Td.recordClass;

import dev.jtablegen.Def;
import dev.jtablegen.Instance;
import dev.jtablegen.Pending;
import dev.jtablegen.Scope;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.ValueType;
import dev.jtablegen.target.writing.MadeDefs;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the rules of a calling convention, and writes its def.
 *
 * <p>Each rule is a def of its own, at the user's call. Anonymous instances with the same arguments
 * are shared, so a mistake in one would be shown at the first call that made it.
 */
public final class ConventionRecords {
  private static final Problem BAD_CONVENTION_CALL =
      Problem.error("bad-convention-call", "in the convention '%s', %s");
  private static final List<String> CAN_SHADOW = List.of("CCAssignToReg", "CCAssignToStack");

  /** One of LLVM's classes, with its arguments except the action inside it. */
  private record Layer(String className, List<Object> arguments) {}

  /** Its layers are conditions, from the outside in, and then what it does. */
  private record Rule(Location call, List<Layer> layers) {}

  private final Scope td;
  private final String name;
  private final Pending pending;
  private final List<Rule> rules = new ArrayList<>();
  private final List<Layer> conditions = new ArrayList<>();
  private int stackAlignment = 1;

  public ConventionRecords(Scope td, String name) {
    this.td = td;
    this.name = name;
    this.pending = td.extension().pending("the convention '" + name + "'", this::define);
  }

  public Def def() {
    return Td.def(name);
  }

  /** Begins the convention for the results. */
  public ConventionRecords results() {
    if (!conditions.isEmpty()) {
      throw failure("results() cannot be called inside when(...)");
    }
    return new ConventionRecords(td, "Ret" + name);
  }

  public void alignStack(int alignment) {
    if (!conditions.isEmpty()) {
      throw failure("alignStack(...) cannot be called inside when(...)");
    }
    if (pending.mayChange()) {
      stackAlignment = alignment;
    }
  }

  public void add(String className, Object... arguments) {
    if (pending.mayChange()) {
      List<Layer> layers = new ArrayList<>(conditions);
      layers.add(new Layer(className, List.of(arguments)));
      rules.add(new Rule(td.extension().here(), layers));
    }
  }

  public void addFor(List<ValueType> types, String className, Object... arguments) {
    under("CCIfType", List.of(List.copyOf(types)), () -> add(className, arguments));
  }

  /** Puts each rule that {@code body} adds inside a condition. */
  public void under(String className, List<Object> arguments, Runnable body) {
    conditions.add(new Layer(className, arguments));
    body.run();
    conditions.remove(conditions.size() - 1);
  }

  /** Gives the last rule shadows. */
  public void shadow(List<Def> registers) {
    if (!pending.mayChange()) {
      return;
    }
    List<Layer> layers = rules.isEmpty() ? List.of() : rules.get(rules.size() - 1).layers;
    int last = layers.size() - 1;
    if (last < 0 || !CAN_SHADOW.contains(layers.get(last).className)) {
      throw failure("shadowing(...) must come straight after assign(...) or stack(...)");
    }
    List<Object> arguments = new ArrayList<>(layers.get(last).arguments);
    arguments.add(registers);
    layers.set(last, new Layer(layers.get(last).className + "WithShadow", arguments));
  }

  /** What to throw for a set whose members only the register analysis knows. */
  public RuntimeException unlisted() {
    return failure("give registers singly, or as files, ranges and unions of those");
  }

  private RuntimeException failure(String reason) {
    return td.extension().failure(BAD_CONVENTION_CALL, name, reason);
  }

  private void define() {
    List<Def> actions = new ArrayList<>();
    for (Rule rule : rules) {
      Def action = Td.def(name + "_rule" + (actions.size() + 1));
      td.extension().at(rule.call, () -> td.def(action, instanceOf(rule.layers)));
      actions.add(action);
    }
    td.def(name, recordClass("CallingConv").of(actions))
        .let(bit("Entry"), true)
        .field(MadeDefs.FROM_VOCABULARY, true)
        .field(Td.integer("StackAlignment"), stackAlignment);
  }

  private static Instance instanceOf(List<Layer> layers) {
    List<Object> arguments = new ArrayList<>(layers.get(0).arguments);
    if (layers.size() > 1) {
      arguments.add(instanceOf(layers.subList(1, layers.size())));
    }
    return recordClass(layers.get(0).className).of(arguments.toArray());
  }
}
