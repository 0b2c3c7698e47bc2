package dev.jtablegen.annotated;

import dev.jtablegen.Check;
import dev.jtablegen.Computed;
import dev.jtablegen.Extension;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.syntax.Expression;
import dev.jtablegen.syntax.Member;
import dev.jtablegen.syntax.Reference;
import dev.jtablegen.syntax.Statement;
import dev.jtablegen.td.TdReader;
import java.util.ArrayList;
import java.util.List;

/** Reads the TableGen in annotations, with each token located within its string. */
record Texts(TdReader reader, Extension extension) {
  Location locate(DeclarationSite site) {
    return extension.locate(site);
  }

  Expression expression(String text, DeclarationSite site) {
    return reader
        .expression(text, offset -> locate(site.character(text, offset)))
        .orElseThrow(Extension::abandon);
  }

  List<Reference> parents(String text, DeclarationSite site) {
    return inClass("class C : ", text, "\n;", site).parents();
  }

  /** The items of a type's {@link Computed}. */
  List<Member> computed(Class<?> type) {
    Computed computed = type.getAnnotation(Computed.class);
    String[] items = computed == null ? new String[0] : computed.value();
    DeclarationSite site = DeclarationSite.of(type).annotation(Computed.class);
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < items.length; i++) {
      String end = items[i].strip().endsWith(";") ? "\n}" : "\n;}";
      members.addAll(inClass("class C {", items[i], end, site.attribute("value", i)).members());
    }
    return members;
  }

  List<Statement.Assert> checks(Class<?> type) {
    List<Statement.Assert> checks = new ArrayList<>();
    for (Check check : type.getAnnotationsByType(Check.class)) {
      DeclarationSite site = DeclarationSite.of(type).annotation(Check.class, checks.size());
      Expression condition = expression(check.value(), site.attribute("value", 0));
      Location at = locate(site.attribute("message", 0));
      Expression message = new Expression.StringLiteral(at, check.message(), false);
      checks.add(new Statement.Assert(condition.location(), condition, message));
    }
    return checks;
  }

  private Statement.ClassDefinition inClass(
      String before, String text, String after, DeclarationSite site) {
    List<Statement> statements = new ArrayList<>();
    reader
        .statements(
            before + text + after,
            offset -> locate(site.character(text, Math.max(0, offset - before.length()))))
        .forEach(statements::add);
    statements.removeIf(Statement.Comment.class::isInstance);
    if (statements.size() == 1 && statements.get(0) instanceof Statement.ClassDefinition parsed) {
      return parsed;
    }
    if (statements.stream().noneMatch(Statement.Invalid.class::isInstance)) {
      extension.report(
          AnnotationProblem.MISPLACED_ANNOTATION.at(locate(site), "this is not a part of a class"));
    }
    throw Extension.abandon();
  }
}
