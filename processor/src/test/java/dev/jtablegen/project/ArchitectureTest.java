package dev.jtablegen.project;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.jtablegen.backend.Backend;
import dev.jtablegen.backend.Job;
import dev.jtablegen.model.AnyRecord;
import dev.jtablegen.model.TextOutput;
import org.junit.jupiter.api.Test;

/** Holds the arrows between the packages. */
class ArchitectureTest {
  private static final String ROOT = "dev.jtablegen";
  private static final String[] DSL = {
    ROOT,
    ROOT + ".annotated..",
    ROOT + ".scoping..",
    ROOT + ".host..",
    ROOT + ".target..",
    ROOT + ".syntax..",
    ROOT + ".td..",
    ROOT + ".eval..",
    ROOT + ".model..",
    ROOT + ".diagnostics.."
  };

  private final JavaClasses product = Product.Classes.ALL;

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInAnyPackage(ROOT + "..")
        .ensureAllClassesAreContainedInArchitecture()
        .layer("diagnostics")
        .definedBy(ROOT + ".diagnostics..")
        .layer("syntax")
        .definedBy(ROOT + ".syntax..")
        .layer("model")
        .definedBy(ROOT + ".model..")
        .layer("td")
        .definedBy(ROOT + ".td..")
        .layer("eval")
        .definedBy(ROOT + ".eval..")
        .layer("api")
        .definedBy(ROOT, ROOT + ".annotated..", ROOT + ".scoping..", ROOT + ".host..")
        .layer("vocabulary")
        .definedBy(ROOT + ".target..")
        .layer("llvm")
        .definedBy(ROOT + ".llvm..")
        .layer("backends")
        .definedBy(
            ROOT + ".backend..",
            ROOT + ".machine..",
            ROOT + ".emit..",
            ROOT + ".generate..",
            ROOT + ".convert..",
            ROOT + ".inspect..")
        .layer("driver")
        .definedBy(ROOT + ".driver..")
        .layer("java")
        .definedBy(ROOT + ".compiler..")
        .layer("hosts")
        .definedBy(ROOT + ".cli..", ROOT + ".processor..")
        .whereLayer("diagnostics")
        .mayNotAccessAnyLayer()
        .whereLayer("syntax")
        .mayOnlyAccessLayers("diagnostics")
        .whereLayer("model")
        .mayOnlyAccessLayers("diagnostics")
        .whereLayer("td")
        .mayOnlyAccessLayers("syntax", "model", "diagnostics")
        .whereLayer("eval")
        .mayOnlyAccessLayers("syntax", "model", "diagnostics")
        .whereLayer("vocabulary")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("llvm")
        .mayOnlyAccessLayers("td", "model", "diagnostics")
        .whereLayer("llvm")
        .mayOnlyBeAccessedByLayers("backends", "driver", "hosts")
        .whereLayer("backends")
        .mayOnlyBeAccessedByLayers("driver", "java", "hosts")
        .whereLayer("driver")
        .mayOnlyBeAccessedByLayers("java", "hosts")
        .whereLayer("hosts")
        .mayNotBeAccessedByAnyLayer()
        .check(product);
  }

  /**
   * {@code annotated}, {@code host}, {@code eval.statements} and {@code target.*} are hidden halves
   * of an API. Terms, operators and records are one recursion, since a def is a value and a value
   * can make one.
   */
  @Test
  void packagesFormNoCycle() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage(ROOT), resideInAnyPackage(ROOT + ".annotated", ROOT + ".host"))
        .ignoreDependency(
            resideInAPackage(ROOT + ".eval.(terms|operators|records)"),
            resideInAPackage(ROOT + ".eval..")
                .and(resideOutsideOfPackage(ROOT + ".eval.statements")))
        .ignoreDependency(simpleName("Evaluator"), resideInAPackage(ROOT + ".eval.statements"))
        .ignoreDependency(resideInAPackage(ROOT + ".target.*"), resideInAPackage(ROOT + ".target"))
        .check(product);
  }

  @Test
  void generatorsStandOnTheModelAndTheEmitters() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("llvm")
        .definedBy(ROOT + ".llvm..")
        .layer("machine")
        .definedBy(ROOT + ".machine..")
        .layer("emit")
        .definedBy(ROOT + ".emit..")
        .layer("generate")
        .definedBy(ROOT + ".generate..")
        .whereLayer("llvm")
        .mayNotAccessAnyLayer()
        .whereLayer("machine")
        .mayOnlyAccessLayers("llvm")
        .whereLayer("emit")
        .mayOnlyAccessLayers("machine", "llvm")
        .check(product);
  }

  @Test
  void noGeneratorUsesAnother() {
    slices().matching(ROOT + ".generate.(*)..").should().notDependOnEachOther().check(product);
  }

  /** The generators that are left out work on any records, and have no target. */
  @Test
  void noGeneratorOfATargetReadsAField() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + ".generate..", ROOT + ".emit..")
        .and()
        .resideOutsideOfPackages(
            "..generate.records", "..generate.sets", "..generate.bindings", "..tables.model")
        .should()
        .accessTargetWhere(
            targetOwner(assignableTo(AnyRecord.class))
                .and(target(nameMatching("(get|find).*|has|isUnset|fields|valueAt"))))
        .check(product);
  }

  @Test
  void cppIsWrittenOnlyThroughItsWriter() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".generate..")
        .and(simpleNameStartingWith("Cpp").or(resideInAnyPackage("..cpp..", "..combiner.table")))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(TextOutput.class)
        .orShould()
        .callMethod(Job.class, "text")
        .check(product);
  }

  @Test
  void whatUsersImportNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAnyPackage(DSL)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("java..", "javax..", "org.jspecify..", ROOT + "..")
        .check(product);
  }

  @Test
  void theServiceInterfaceHidesTheRelocatedJavaPoet() {
    noClasses()
        .that()
        .belongToAnyOf(Backend.class, Job.class)
        .or()
        .resideInAPackage(ROOT + ".backend.host")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..javapoet..")
        .check(product);
  }

  @Test
  void onlyTheCommandLinePrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".cli..")
        .should(ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "halt", int.class)
        .check(product);
  }

  @Test
  void noStaticFieldIsAssignedAgain() {
    fields().that().areStatic().should().beFinal().check(product);
  }
}
