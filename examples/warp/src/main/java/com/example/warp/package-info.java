/**
 * Warp, a small GPU target. {@link com.example.warp.Warp} describes it, and {@link
 * com.example.warp.Main} calls the code that javac generates from that.
 */
@NullMarked
package com.example.warp;

import org.jspecify.annotations.NullMarked;
