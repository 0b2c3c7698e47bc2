package dev.jtablegen.project;

import static com.google.common.truth.Truth.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Two threads that enter a cycle of static initialisers at different classes wait for ever. */
class InitialisationTest {
  private final Map<JavaClass, Set<JavaClass>> needs = new HashMap<>();

  @Test
  void noTwoClassesWaitForEachOther() {
    Product.Classes.ALL.forEach(type -> needs.put(type, neededBy(type)));
    List<String> cycles = new ArrayList<>();
    for (JavaClass type : needs.keySet()) {
      Set<JavaClass> reached = new HashSet<>();
      needs.get(type).forEach(first -> reach(first, reached));
      if (reached.contains(type)) {
        cycles.add(type.getName());
      }
    }
    assertThat(cycles).isEmpty();
  }

  private void reach(JavaClass type, Set<JavaClass> reached) {
    if (reached.add(type)) {
      needs.getOrDefault(type, Set.of()).forEach(next -> reach(next, reached));
    }
  }

  /** The other classes whose initialisation that of a class starts, through the calls it names. */
  private static Set<JavaClass> neededBy(JavaClass type) {
    Set<JavaClass> needed = new HashSet<>(type.getAllRawSuperclasses());
    type.getAllRawInterfaces().stream()
        .filter(InitialisationTest::hasDefaultMethod)
        .forEach(needed::add);
    Set<JavaCodeUnit> seen = new HashSet<>();
    Deque<JavaCodeUnit> pending = new ArrayDeque<>(type.getStaticInitializer().stream().toList());
    while (!pending.isEmpty()) {
      for (JavaAccess<?> access : pending.remove().getAccessesFromSelf()) {
        JavaMember member = access.getTarget().resolveMember().orElse(null);
        if (member == null
            || access.isDeclaredInLambda()
            || !Product.Classes.ALL.contain(member.getOwner().getName())) {
          continue;
        }
        if (member instanceof JavaConstructor
            || member.getModifiers().contains(JavaModifier.STATIC)) {
          needed.add(member.getOwner());
        }
        if (member instanceof JavaCodeUnit code && seen.add(code)) {
          pending.add(code);
        }
      }
    }
    needed.remove(type);
    return needed;
  }

  /** Only such an interface is initialised with the classes that implement it. */
  private static boolean hasDefaultMethod(JavaClass type) {
    return type.getMethods().stream()
        .map(JavaMember::getModifiers)
        .anyMatch(
            each -> !each.contains(JavaModifier.ABSTRACT) && !each.contains(JavaModifier.STATIC));
  }
}
