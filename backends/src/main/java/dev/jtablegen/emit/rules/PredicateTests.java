package dev.jtablegen.emit.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.features.FeatureSetClass;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.machine.rules.Gate;
import dev.jtablegen.model.DefRecord;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tests whether the subtarget satisfies the predicates of rules: by a set of features where those
 * decide it, and otherwise by a method that is left to the user.
 */
public final class PredicateTests {
  private final Members members;
  private final Map<DefRecord, CodeBlock> tests = new HashMap<>();
  private final Map<String, CodeBlock> decided = new LinkedHashMap<>();

  public PredicateTests(Members members) {
    this.members = members;
  }

  public boolean needsFeatures() {
    return !decided.isEmpty();
  }

  public List<CodeBlock> of(List<Gate> gates) {
    return gates.stream()
        .map(gate -> tests.computeIfAbsent(gate.def(), def -> test(gate)))
        .toList();
  }

  /**
   * Makes the constructor take the features, if they are needed, and decide each predicate once.
   */
  public void addTo(GeneratedMethod constructor) {
    if (needsFeatures()) {
      constructor.takes(FeatureSetClass.of(members.job()).name(), "features");
      decided.forEach((field, test) -> constructor.spec.addStatement("$L = $L", field, test));
    }
  }

  private CodeBlock test(Gate gate) {
    DefRecord predicate = gate.def();
    String name = JavaNames.lowerCamel(predicate.name());
    Optional<CodeBlock> onFeatures = FeatureSetClass.of(members.job()).test(predicate, "features");
    if (onFeatures.isPresent()) {
      String field = members.truth(predicate, name);
      decided.put(field, onFeatures.get());
      return CodeBlock.of("$L", field);
    }
    String doc = "Whether the predicate " + JavaText.comment(predicate.name()) + " holds.";
    return members
        .hook(TypeName.BOOLEAN, name)
        .doc(doc + SnippetMethods.inCpp(gate.condition()))
        .call();
  }
}
