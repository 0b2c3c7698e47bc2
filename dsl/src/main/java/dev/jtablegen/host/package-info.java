/**
 * What hosts run a description with, and what ties each call of the API to that run and to its
 * place in the source.
 */
@NullMarked
package dev.jtablegen.host;

import org.jspecify.annotations.NullMarked;
