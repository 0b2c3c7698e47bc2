/** All that depends on LLVM's release: how to recognise it, and what differs between releases. */
@NullMarked
package dev.jtablegen.llvm;

import org.jspecify.annotations.NullMarked;
