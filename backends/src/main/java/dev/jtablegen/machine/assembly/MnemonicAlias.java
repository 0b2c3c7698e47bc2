package dev.jtablegen.machine.assembly;

import dev.jtablegen.model.DefRecord;
import java.util.Locale;

/**
 * A mnemonic that is read as another, whatever the operands are. Both are in lower case.
 *
 * @param def has its predicates
 */
public record MnemonicAlias(DefRecord def, String from, String to) {
  static MnemonicAlias of(DefRecord def) {
    return new MnemonicAlias(
        def,
        def.getString("FromMnemonic").toLowerCase(Locale.ROOT),
        def.getString("ToMnemonic").toLowerCase(Locale.ROOT));
  }
}
