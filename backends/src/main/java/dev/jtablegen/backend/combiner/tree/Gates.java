package dev.jtablegen.backend.combiner.tree;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PROTECTED;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.jtablegen.backend.combiner.model.Rule;
import dev.jtablegen.backend.java.JavaNames;
import dev.jtablegen.backend.java.JavaText;
import dev.jtablegen.model.DefRecord;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The methods that tell whether the subtarget satisfies the predicates of rules. */
final class Gates {
  private final Members members;
  private final Map<DefRecord, MethodSpec> methods = new LinkedHashMap<>();

  Gates(Members members) {
    this.members = members;
  }

  Collection<MethodSpec> methods() {
    return methods.values();
  }

  List<CodeBlock> of(Rule rule) {
    List<CodeBlock> gates = new ArrayList<>();
    for (DefRecord predicate : rule.predicates()) {
      if (!predicate.getString("CondString").isEmpty()) {
        gates.add(CodeBlock.of("$N()", methods.computeIfAbsent(predicate, this::declare)));
      }
    }
    return gates;
  }

  private MethodSpec declare(DefRecord predicate) {
    return MethodSpec.methodBuilder(members.methodName(JavaNames.lowerCamel(predicate.name())))
        .addModifiers(PROTECTED, ABSTRACT)
        .returns(boolean.class)
        .addJavadoc("Whether the predicate $L holds.", JavaText.comment(predicate.name()))
        .addJavadoc(Hooks.inCpp(predicate.getString("CondString")))
        .build();
  }
}
