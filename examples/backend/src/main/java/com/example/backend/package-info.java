/** A backend of one's own. */
@NullMarked
package com.example.backend;

import org.jspecify.annotations.NullMarked;
