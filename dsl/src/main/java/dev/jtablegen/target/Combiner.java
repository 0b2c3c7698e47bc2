package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.listFrom;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.target.Operand.fresh;

import dev.jtablegen.Rec;
import dev.jtablegen.Scope;
import dev.jtablegen.target.rules.RuleRecords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A list of rules, which becomes a def of LLVM's {@code GICombiner} when the description ends. */
public final class Combiner {
  /** The combiners of a description, by name. */
  private static final class All {
    final Map<String, Combiner> byName = new HashMap<>();
  }

  private final Scope td;
  private final String name;
  private final List<Rec> members = new ArrayList<>();

  private Combiner(Scope td, String name) {
    this.td = td;
    this.name = name;
    td.extension().includeFor("GICombiner", "llvm/Target/GlobalISel/Combine.td");
    td.extension()
        .atEnd(
            () ->
                td.def(
                    name,
                    recordClass("GICombiner")
                        .of(name + "Impl", listFrom(recordClass("GICombine"), members))));
  }

  static Combiner of(Scope td, String name) {
    return td.extension()
        .state(All.class, All::new)
        .byName
        .computeIfAbsent(name, first -> new Combiner(td, first));
  }

  /** Adds a rule, whose operands are the parameters of a lambda. Rules are tried in this order. */
  public Combiner rule(String ruleName, Rule.Of1 rule) {
    return add(ruleName, rule.write(fresh()));
  }

  /** Adds a rule of two parameters. */
  public Combiner rule(String ruleName, Rule.Of2 rule) {
    return add(ruleName, rule.write(fresh(), fresh()));
  }

  /** Adds a rule of three parameters. */
  public Combiner rule(String ruleName, Rule.Of3 rule) {
    return add(ruleName, rule.write(fresh(), fresh(), fresh()));
  }

  /** Adds a rule of four parameters. */
  public Combiner rule(String ruleName, Rule.Of4 rule) {
    return add(ruleName, rule.write(fresh(), fresh(), fresh(), fresh()));
  }

  /** Adds a rule of five parameters. */
  public Combiner rule(String ruleName, Rule.Of5 rule) {
    return add(ruleName, rule.write(fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /** Adds a rule of six parameters. */
  public Combiner rule(String ruleName, Rule.Of6 rule) {
    return add(ruleName, rule.write(fresh(), fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /** Adds a rule of seven parameters. */
  public Combiner rule(String ruleName, Rule.Of7 rule) {
    return add(ruleName, rule.write(fresh(), fresh(), fresh(), fresh(), fresh(), fresh(), fresh()));
  }

  /** Adds rules or groups that are already defined, here or in an included file, by their names. */
  public Combiner include(String... rulesAndGroups) {
    for (String member : rulesAndGroups) {
      members.add(def(member));
    }
    return this;
  }

  /** Adds the rules that another combiner has so far. */
  public Combiner include(Combiner other) {
    members.addAll(other.members);
    return this;
  }

  /** The name of its def, and of its Java class. */
  public String name() {
    return name;
  }

  private Combiner add(String ruleName, Rule rule) {
    td.extension().at(td.extension().here(), new RuleRecords(td, ruleName, rule.tree)::define);
    return include(ruleName);
  }
}
