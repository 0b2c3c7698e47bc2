package dev.jtablegen.machine.assembly.checks;

import static dev.jtablegen.backend.DefProblem.error;
import static dev.jtablegen.backend.DefProblem.warning;

import dev.jtablegen.backend.DefProblem;

/**
 * What can be wrong with assembly. Each message starts with a def's name, or with an alias's text.
 * A warning is an error in what the vocabulary made.
 */
interface AssemblyProblem {
  DefProblem UNKNOWN_ASSEMBLY_OPERAND =
      error(
          "unknown-assembly-operand",
          "the assembly of '%s' names '%s', which is not one of its operands (a dollar sign is written $$)");
  DefProblem UNBALANCED_BRACES =
      warning(
          "unbalanced-braces",
          "the assembly of '%s' has %s; a brace that is text needs a backslash before it");
  DefProblem BAD_ALIAS = warning("bad-alias", "the alias '%s' %s");
  DefProblem OPERAND_NOT_IN_TEXT =
      warning("operand-not-in-text", "the assembly of '%s' omits %s, so no text can set it");
  DefProblem AMBIGUOUS_ASSEMBLY =
      warning("ambiguous-assembly", "'%s' cannot be told from %s: '%s' could mean either");
  DefProblem BAD_MNEMONIC_ALIAS = warning("bad-mnemonic-alias", "'%s' is read as '%s', %s");
  DefProblem REGISTER_NAME_TWICE =
      warning("register-name-twice", "'%s' is spelt '%s', as '%s' is, so no text can mean it");
}
